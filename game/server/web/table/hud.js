/** @file The scoreboard, and the place where the player's card will land. */

import { icon } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { trickPose } from "./layout.js";
import { ranked } from "./ranking.js";

/** @import { Words } from "../types.js" */
/** @import { Layout } from "./layout.js" */

/** @param {Words} words */
export function scoreboard({ goal, warning, spades, sides }) {
  const broken =
    spades &&
    el(
      `span.spades.${spades.broken ? "broken" : ""}`,
      { role: "img", "aria-label": spades.text },
      icon(spades.broken ? "spade-broken" : "spade"),
      spades.broken ? "broken" : "not broken",
    );
  const someoneLeads = sides.some(({ place }) => place > 1);
  const rows = ranked(sides).map((side) =>
    el(
      `.side.${side.rank && "ranked"}.${side.rank && side.ours ? "ours" : ""}`,
      {
        role: "img",
        "aria-label": side.rank ? `${side.rank}, ${side.label}` : side.label,
        "data-id": `side.${side.id}`,
      },
      el("span.name", {}, someoneLeads && side.rank && el("small.rank", {}, String(side.place)), side.name),
      el("b.score", {}, side.scoreText),
      el(
        `span.bags.${side.bagsClose ? "warning" : "quiet"}`,
        {},
        icon(side.bagsClose ? "warning" : "bag"),
        side.bagsText,
        side.setsText && el("span.sets.bad", {}, side.setsText),
      ),
      el(`span.standing.${side.tone}`, {}, side.standing),
    ),
  );
  return [
    el(".goal", {}, el(`span.${warning ? "superseded" : ""}`, {}, goal), broken),
    ...rows,
    warning && el(".game-point.warning", {}, icon("flag"), warning),
  ];
}

/**
 * The empty place in the trick, and what is wanted there.
 * @param {Words["turn"]} turn
 * @param {Layout} layout
 */
export function prompt({ text, suit }, layout) {
  const { x, y } = trickPose(layout, "bottom");
  return el(
    ".prompt",
    { "--x": `${x}px`, "--y": `${y}px` },
    el("span", {}, text),
    icon(suit?.replace(/s$/, "") ?? "up"),
  );
}
