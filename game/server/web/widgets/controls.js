/** @file Buttons, switches, icons and pictures. */

import { el } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const ATLAS_COLUMNS = 13;
const ATLAS_ROWS = 5;
const PORTRAIT_COLUMNS = 4;
/** In the order of their picture's columns. */
const EXPRESSIONS = ["delighted", "surprised", "rueful", "intent"];
export const CARD_BACK = 56;

/** @type {Map<string, Element>} */
const drawings = new Map();

/** Fetches the icons once. A `<use>` would ask the server again, and show nothing just when it cannot be reached. */
export async function loadIcons() {
  if (drawings.size) return;
  const reply = fetch("/web/assets/icons.svg").then((each) => each.text());
  const sheet = new DOMParser().parseFromString(await reply.catch(() => ""), "image/svg+xml");
  for (const drawing of sheet.querySelectorAll("svg > g")) {
    drawings.set(drawing.id, drawing);
    drawing.removeAttribute("id");
  }
}

/** @param {string} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.append(drawings.get(name)?.cloneNode(true) ?? "");
  return svg;
}

/**
 * Something that the player can do. With no `action` it is shown as unavailable.
 * @typedef {object} Command
 * @property {string} id
 * @property {string} label
 * @property {(() => unknown) | null} action
 * @property {string} [icon]
 * @property {string | null} [note] a second line
 * @property {string} [look] classes, such as "primary", "danger", "glass" and "icon-only"
 * @property {boolean} [isDefault] whether it takes the focus when its panel opens
 */

/**
 * @param {Command} command
 * @param {Record<string, unknown>} [attributes]
 */
export function button(command, attributes = {}) {
  const { id, label, action, note, look = "" } = command;
  return el(
    `button.button.${look.replaceAll(" ", ".")}`,
    {
      type: "button",
      "data-id": id,
      "data-default": command.isDefault ? "" : null,
      "aria-disabled": action ? null : true,
      onclick: action && (() => action()),
      ...attributes,
    },
    command.icon && icon(command.icon),
    el("span.label", {}, label, note && el("small", {}, ` ${note}`)),
  );
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} change
 * @param {string} [note]
 */
export function toggle(id, label, on, change, note) {
  return el(
    "button.toggle",
    { type: "button", role: "switch", "data-id": id, "aria-checked": on, onclick: () => change(!on) },
    el("span.label", {}, label, note && el("small", {}, ` ${note}`)),
    el("span.track"),
  );
}

/**
 * A labelled row of buttons, one of which is chosen.
 * @template T
 * @param {string} id
 * @param {string} label
 * @param {[T, string][]} options each value with its label
 * @param {T} chosen
 * @param {(value: T) => void} change
 */
export function choice(id, label, options, chosen, change) {
  const keys = options.map(([value, text]) =>
    button({ id: `${id}.${value}`, label: text, action: () => change(value) }, { "aria-pressed": value === chosen }),
  );
  return el(".choice", { role: "group", "aria-label": label }, el("span.label", {}, label), el(".keys", {}, keys));
}

/**
 * A face. An expression lies over the calm one, which shows until the expressions' picture has loaded.
 * @param {number} index
 * @param {string} [expression]
 */
export function portrait(index, expression = "calm") {
  const column = EXPRESSIONS.indexOf(expression);
  return el(
    "span.portrait",
    { "--column": index % PORTRAIT_COLUMNS, "--row": Math.floor(index / PORTRAIT_COLUMNS) },
    column >= 0 && el("span.expression", { "data-id": expression, "--column": column, "--row": index }),
  );
}

/**
 * Makes an element of class "face" show one cell of the card atlas.
 * @param {HTMLElement} element
 * @param {number} cell
 */
export function showCell(element, cell) {
  const [column, row] = [cell % ATLAS_COLUMNS, Math.floor(cell / ATLAS_COLUMNS)];
  element.style.backgroundPosition = `${(column * 100) / (ATLAS_COLUMNS - 1)}% ${(row * 100) / (ATLAS_ROWS - 1)}%`;
  return element;
}

/**
 * A card that lies still. One with no name is only decoration.
 * @param {{cell: number, name?: string}} face
 */
export function cardPicture({ cell, name }) {
  return showCell(el("span.face", name ? { role: "img", "aria-label": name } : {}), cell);
}
