/** @file Modal dialogs: a titled panel, a menu of commands, and a question. */

import { button } from "./controls.js";
import { el, focusDefault, redraw } from "./dom.js";
import { hostMessages } from "./messages.js";

/** @import { Command } from "./controls.js" */
/** @import { Child } from "./dom.js" */

/** @type {Dialog[]} */
const stack = [];

/** A panel over the screen, open from when it is made. It closes once `draw` has nothing to show. */
export class Dialog {
  #body = el(".dialog-body", { tabindex: 0 });
  #element;
  #draw;

  /**
   * @param {string} id
   * @param {string} title
   * @param {(dialog: Dialog) => Child[] | null} draw
   */
  constructor(id, title, draw) {
    this.#draw = draw;
    const close = button({ id: "close", label: "Close", icon: "close", look: "icon-only", action: () => this.close() });
    const panel = el(".panel", { tabindex: -1 }, el(".dialog-head", {}, el("h2", {}, title), close), this.#body);
    this.#element = /** @type {HTMLDialogElement} */ (el("dialog", { "data-id": id, "aria-label": title }, panel));
    this.#element.onclose = () => this.close();
    this.#element.onclick = (event) => {
      if (event.target === this.#element) this.close();
    };
    stack.push(this);
    document.body.append(this.#element);
    hostMessages(this.#element);
    this.#element.showModal();
    this.refresh();
    focusDefault(panel);
  }

  refresh() {
    const children = this.#draw(this);
    if (!children) return this.close();
    redraw(this.#body, children);
    // A keyboard can scroll only what can take the focus.
    this.#body.tabIndex = this.#body.querySelector("button") ? -1 : 0;
  }

  close() {
    if (!stack.includes(this)) return;
    stack.splice(stack.indexOf(this), 1);
    const below = stack.at(-1);
    hostMessages(below ? below.#element : document.body);
    this.#element.close();
    this.#element.remove();
  }
}

export const dialogIsOpen = () => stack.length > 0;

export function refreshDialogs() {
  for (const dialog of [...stack]) dialog.refresh();
}

export function closeDialogs() {
  for (const dialog of [...stack].reverse()) dialog.close();
}

/**
 * Buttons that close a dialog, and then act.
 * @param {Dialog} dialog
 * @param {Command[]} commands
 */
function closingButtons(dialog, commands) {
  return commands.map((command) => {
    const action = () => {
      dialog.close();
      command.action?.();
    };
    return button({ ...command, action });
  });
}

/**
 * Opens a list of commands, which is kept up to date while it is open.
 * @param {string} id
 * @param {string} title
 * @param {() => Command[]} commands
 */
export function openMenu(id, title, commands) {
  new Dialog(id, title, (dialog) => {
    const buttons = closingButtons(dialog, commands());
    return buttons.length ? [el(".menu", {}, buttons)] : null;
  });
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} consequence
 * @param {Command} command
 */
export function confirmFirst(question, consequence, command) {
  const cancel = { id: "cancel", label: "Cancel", action: null, isDefault: true };
  new Dialog("question", question, (dialog) => [
    el("p", {}, consequence),
    el(".button-row", {}, closingButtons(dialog, [cancel, { look: "danger", ...command }])),
  ]);
}
