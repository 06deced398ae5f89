/** @file Showing one screen at a time, and keeping the address bar in step, so that a reload comes back to it. */

import { closeDialogs } from "./widgets/dialog.js";
import { byId, focusDefault } from "./widgets/dom.js";
import { paintFelt } from "./widgets/felt.js";

/**
 * @typedef {object} Screen
 * @property {string} name
 * @property {HTMLElement} element
 * @property {() => void} [opened] called once it is in the document
 * @property {() => void} [resized] a screen that has this paints the felt itself
 * @property {() => void} [closed]
 */

/**
 * The ways from one screen to another.
 * @typedef {object} Go
 * @property {() => void} home
 * @property {(code: string) => Promise<void>} byCode
 * @property {(tableId: string, arrival?: Arrival) => void} table
 */

/** @typedef {{sit?: boolean, botLevel?: string}} Arrival what to do on reaching a table: sit down, or start with bots */

/** @type {Screen | null} */
export let current = null;

/** @param {Screen} screen */
export function show(screen) {
  closeDialogs();
  current?.closed?.();
  current = screen;
  document.body.dataset.screen = screen.name;
  // With `:has` in its place, the browser would check the root's style at every change to the table.
  document.documentElement.classList.toggle("at-table", screen.name === "table");
  byId("screen").replaceChildren(screen.element);
  screen.element.tabIndex = -1;
  // With no name of its own, a screen reader would run all its words together.
  if (!screen.element.hasAttribute("role")) screen.element.setAttribute("role", "group");
  screen.element.setAttribute("aria-label", screen.element.querySelector("h1")?.textContent || "Spades");
  screen.element.focus({ preventScroll: true });
  if (!screen.resized) paintFelt(null);
  screen.opened?.();
  if (!screen.resized) focusDefault(screen.element);
}

export function followResizes() {
  new ResizeObserver(() => (current?.resized ? current.resized() : paintFelt(null))).observe(byId("screen"));
}

/**
 * @param {string | null} tableId
 * @param {string | null} [code]
 */
export function setAddress(tableId, code) {
  const path = code ? `/join/${code}` : "/";
  // Safari limits how often this may be called.
  if (location.pathname !== path || history.state?.tableId !== tableId) history.replaceState({ tableId }, "", path);
}
