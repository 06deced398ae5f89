/** @file Short messages: a line that comes and goes, and the live region that a screen reader speaks. */

import { byId, el } from "./dom.js";

const LINES_KEPT = 12;
let toastTimer = 0;
let lastSaid = "";
/** @type {string[]} */
const untold = [];

/**
 * Shows one line for as long as it takes to read.
 * @param {string} text
 */
export function toast(text) {
  lastSaid = text;
  byId("toast").replaceChildren(el("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, 2200 + 45 * text.length);
}

export function hideToast() {
  byId("toast").replaceChildren();
}

/**
 * Tells a screen reader what everyone else can see.
 * @param {string} text
 */
export function narrate(text) {
  if (!text) return;
  lastSaid = text;
  if (untold.push(text) === 1) queueMicrotask(tell);
}

/** Adds the lines of one moment as one paragraph, since Orca reads separate ones last first. */
function tell() {
  const log = byId("narration");
  const lines = untold.splice(0).flatMap((line) => [el("span", {}, line), /[.!?]$/.test(line) ? " " : ". "]);
  const paragraph = el("p", {}, lines);
  // Orca drops a paragraph that is the same as the last.
  if (paragraph.textContent === log.lastChild?.textContent) paragraph.prepend("Again. ");
  log.append(paragraph);
  if (log.childElementCount > LINES_KEPT) log.firstChild?.remove();
}

/** Tells a screen reader the last line again. */
export function repeatLast() {
  narrate(lastSaid);
}

/**
 * Puts the messages inside the topmost dialog, since all that is outside a modal one is covered and silenced.
 * @param {HTMLElement} host
 */
export function hostMessages(host) {
  byId("narration").replaceChildren();
  host.append(byId("messages"));
}
