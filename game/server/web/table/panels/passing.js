/** @file Passing cards to a partner. */

import { button } from "../../widgets/controls.js";
import { el } from "../../widgets/dom.js";

/** @import { Face, Passing } from "../../types.js" */
/** @import { PanelHost } from "../screen.js" */

/**
 * Counts the cards picked, and passes them.
 * @param {Passing} passing
 * @param {Face[]} picked
 * @param {PanelHost} host
 */
export function passPanel({ count, title, tip, confirm }, picked, host) {
  const ready = picked.length === count;
  const pass = () => host.move("blind-nil-exchange", { cards: picked.map(({ card }) => card) });
  const label = ready ? confirm : `${picked.length} of ${count}`;
  return [
    el(".sums", {}, el("b", {}, title), el("span.advice.quiet", {}, tip)),
    button({ id: "pass", label, look: "primary", isDefault: true, action: ready ? pass : null }),
  ];
}
