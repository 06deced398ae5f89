/** @file What the page says when it cannot reach the game or a table, and the way on from each. */

import { setAddress } from "../navigation.js";
import { button, icon } from "../widgets/controls.js";
import { Dialog } from "../widgets/dialog.js";
import { byId, el } from "../widgets/dom.js";
import { hideToast } from "../widgets/messages.js";

/** @import { Go, Screen } from "../navigation.js" */
/** @import { Child } from "../widgets/dom.js" */

const RETRY_MS = 4000;
/** Most drops mend themselves sooner than this, and need no word. */
const GRACE_MS = 1200;

export const TROUBLES = {
  "no-such-code": {
    icon: "search",
    title: "That code does not work",
    text: "No table has that code. It may be mistyped, or the table may have closed. Ask the host for the code on their screen.",
  },
  full: {
    icon: "people",
    title: "That table is full",
    text: "Every seat is taken, and there is no place to watch from. Ask the host to make room, or start a table of your own.",
  },
  kicked: { icon: "door", title: "You were removed", text: "The host has removed you from the table." },
  removed: { icon: "door", title: "You are no longer at that table", text: "To go back, ask the host for its code." },
  closed: { icon: "door", title: "The table has closed", text: "Its host closed it, or everyone left." },
  gone: {
    icon: "door",
    title: "You are no longer at that table",
    text: "It has closed, or you were removed from it. If the game is still on, ask the host for its code.",
  },
  "signed-out": {
    icon: "lock",
    title: "The server no longer knows you",
    text: "The host may have restarted the game. Scan their new code to join again.",
  },
  refused: { icon: "warning", title: "You cannot join just now", text: "" },
};

/**
 * @param {string} name
 * @param {{icon: string, title: string}} heading
 * @param {Child[]} body
 */
function notice(name, heading, body) {
  const panel = el(
    ".panel.notice",
    { "data-id": `trouble.${name}` },
    icon(heading.icon),
    el("h1", {}, heading.title),
    body,
  );
  return el(".page.centred", {}, panel);
}

/**
 * @param {keyof typeof TROUBLES} kind
 * @param {Go} go
 * @param {string} [text] the server's own sentence
 * @returns {Screen}
 */
export function troubleScreen(kind, go, text = TROUBLES[kind].text) {
  const mayPass = kind === "full" || kind === "refused";
  // Otherwise a reload would give the code again, and undo a kick.
  if (!mayPass) setAddress(null);
  const home = { id: "home", label: "Find another table", look: "primary", action: go.home };
  const again = { id: "try-again", label: "Try again", action: () => location.reload() };
  const body = [
    el("p", { role: "alert" }, text),
    el(".button-row", {}, mayPass && location.pathname !== "/" && button(again), button(home)),
  ];
  return { name: "trouble", element: notice(kind, TROUBLES[kind], body), opened: hideToast };
}

function tips() {
  return el(
    "ul.tips",
    {},
    el("li", {}, "Join the same Wi-Fi as the host, and not a guest network. Turn off any VPN."),
    el(
      "li",
      {},
      "Check that the game is still open on the host’s computer, and that its firewall lets Spades through.",
    ),
    el("li", {}, `This page uses ${location.host}. If the host’s screen shows another address, try that one.`),
  );
}

/**
 * @param {() => void} retry also called every few seconds
 * @returns {Screen}
 */
export function unreachableScreen(retry) {
  const timer = setInterval(retry, RETRY_MS);
  const body = [
    tips(),
    button({ id: "try-again", label: "Try again", icon: "refresh", look: "primary", action: retry }),
  ];
  const element = notice("unreachable", { icon: "wifi-off", title: "The game cannot be reached" }, body);
  return { name: "unreachable", element, closed: () => clearInterval(timer) };
}

let linkTimer = 0;
/** @type {Dialog | null} */
let advice = null;

/**
 * Shows or hides the line that says that a table's connection is being mended.
 * @param {boolean} lost
 */
export function showLinkLost(lost) {
  document.body.dataset.link = lost ? "lost" : "connected";
  if (lost) {
    linkTimer ||= setTimeout(() => {
      const help = button({ id: "link-help", label: "What to try", action: openAdvice });
      byId("link-state").replaceChildren(icon("wifi-off"), el("span", {}, "Reconnecting…"), help);
    }, GRACE_MS);
  } else if (linkTimer) {
    clearTimeout(linkTimer);
    linkTimer = 0;
    byId("link-state").replaceChildren();
    advice?.close();
  }
}

function openAdvice() {
  advice?.close();
  advice = new Dialog("advice", "The connection is lost", () => [
    el("p", {}, "Your place is kept, and this page keeps trying."),
    tips(),
  ]);
}
