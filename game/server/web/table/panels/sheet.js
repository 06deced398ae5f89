/** @file The score sheet: where every point of a hand came from, and the hands before it. */

import { request } from "../../net/api.js";
import { whoAt } from "../../net/room.js";
import { button, icon, portrait } from "../../widgets/controls.js";
import { Dialog } from "../../widgets/dialog.js";
import { el } from "../../widgets/dom.js";
import { toast } from "../../widgets/messages.js";
import { ranked } from "../ranking.js";

/** @import { Position, Sheet, View } from "../../types.js" */

/**
 * @param {string} label
 * @param {string} points
 * @param {string} look
 */
const row = (label, points, look) => el(".line", {}, el("span", {}, label), el(`b.${look}`, {}, points));

/**
 * One hand's points, with a column for each side.
 * @param {Sheet} sheet
 * @param {View} view
 */
function columns({ sides, target }, view) {
  const drawn = ranked(sides).map((side) =>
    el(
      ".column",
      { role: "group", "aria-label": side.name, "data-id": `sheet.${side.id}` },
      el(
        ".who",
        {},
        el(
          ".faces",
          {},
          side.players.map(({ seat }) => portrait(whoAt(view, seat)?.portrait ?? 0)),
        ),
        el("h3.name", {}, side.name),
        side.rank && el("span.rank", {}, side.rank),
        el(
          ".bids",
          {},
          side.players.map(({ text }) => el("span", {}, text)),
        ),
      ),
      el(
        ".lines",
        {},
        side.lines.map((line) => row(line.label, line.pointsText, line.points < 0 ? "bad" : "")),
      ),
      el(".total", {}, row("This hand", side.totalText, side.total < 0 ? "bad" : "good")),
      el(
        ".score",
        {},
        el("b", {}, "Score"),
        el(
          `span.bags.${side.bagsClose ? "warning" : "quiet"}`,
          {},
          icon(side.bagsClose ? "warning" : "bag"),
          side.bagsText,
        ),
        el("strong", {}, side.scoreText),
        target !== null && el("small", {}, `of ${target}`),
      ),
      target !== null && el(".progress", { "--part": Math.max(0, Math.min(1, side.score / target)) }),
    ),
  );
  return el(`.columns.${sides.length > 2 ? "many" : ""}`, { "--sides": sides.length }, drawn);
}

/**
 * The panel that ends each hand.
 * @param {Position} position
 * @param {() => void} goOn
 */
export function handScorePanel({ view, words }, goOn) {
  if (!words.sheet) return [];
  const label = words.end ? "See the result" : "Next hand";
  return [
    el("h2", {}, words.sheet.title),
    el(".scroll", { tabindex: 0, role: "group", "aria-label": "Points" }, columns(words.sheet, view)),
    button({ id: "go-on", label, icon: "forward", look: "primary", isDefault: true, action: goOn }),
  ];
}

/**
 * Opens the latest hand's sheet, from which the player can page back to the first.
 * @param {Position} position
 */
export function openScoreSheet({ view, words }) {
  if (!words.sheet) return toast("No hand has been scored yet");
  const last = words.sheet.hand;
  const known = new Map([[last, words.sheet]]);
  let shown = words.sheet;

  /** @param {number} hand */
  async function turnTo(hand) {
    try {
      const earlier = known.has(hand)
        ? []
        : (await request(`/api/tables/${view.tableId}/sheets?through=${hand}`)).sheets;
      for (const sheet of earlier) known.set(sheet.hand, sheet);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    shown = known.get(hand) ?? shown;
    dialog.refresh();
  }

  /** @type {(id: string, label: string, hand: number) => HTMLElement} */
  const pageButton = (id, label, hand) =>
    button({ id, label, icon: id, look: "icon-only", action: hand >= 1 && hand <= last ? () => turnTo(hand) : null });
  const dialog = new Dialog("score-sheet", "Score sheet", () => [
    el(
      ".pager",
      {},
      pageButton("back", "Earlier hand", shown.hand - 1),
      el("b", { role: "status" }, `${shown.title} of ${last}`),
      pageButton("forward", "Later hand", shown.hand + 1),
    ),
    columns(shown, view),
  ]);
}
