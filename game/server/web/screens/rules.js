/** @file The rules in force at a table, in the server's words. */

import { cardPicture } from "../widgets/controls.js";
import { Dialog } from "../widgets/dialog.js";
import { el } from "../widgets/dom.js";

/** @import { Words } from "../types.js" */

/** @param {Words["rules"]} rules */
export function openRules({ summary, topics, trumps }) {
  new Dialog("rules", summary, () => [
    el(
      "dl.topics",
      {},
      el("dt", {}, "The top trumps, highest first"),
      el("dd.trumps", {}, trumps.map(cardPicture)),
      topics.flatMap(({ topic, text }) => [el("dt", {}, topic), el("dd", {}, text)]),
    ),
  ]);
}
