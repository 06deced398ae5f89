/** @file What is always in view: the scoreboard, each seat, and the place where the player's card will land. */

import { SEATS, whoAt } from "../net/room.js";
import { button, icon, portrait } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { placeOf, trickPose } from "./layout.js";
import { ranked } from "./ranking.js";

/** @import { Position, Seat, SeatWords, Who, Words } from "../types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Command } from "../widgets/controls.js" */

/**
 * What the seats show beyond the position.
 * @typedef {object} SeatNews
 * @property {Seat | null} turn
 * @property {Position} latest
 * @property {Map<Seat, string>} said
 * @property {{seat: Seat, left: number, part: number, urgent: boolean} | null} clock
 * @property {(Command & {seat: Seat}) | null} playFor
 */

/** @param {Words} words */
export function scoreboard({ goal, spades, sides }) {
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
  return [el(".goal", {}, el("span", {}, goal), broken), ...rows];
}

/**
 * @param {Position} position
 * @param {Layout} layout
 * @param {SeatNews} news
 */
export function seats({ view, words }, layout, news) {
  return SEATS.map((seat) => {
    const own = seat === view.seat;
    const place = placeOf(seat, view.seat ?? "south");
    const { x, y } = own ? layout.ownPlate : layout.avatars[place];
    const told = words.seats[seat];
    const who = whoAt(news.latest.view, seat);
    const onTurn = news.turn === seat;
    const clock = news.clock?.seat === seat ? news.clock : null;
    const bubble = news.said.get(seat) ?? (view.phase === "bidding" && !own ? told.bid : null);
    return el(
      `.seat.${onTurn ? "on-turn" : ""}.${who?.away ? "away" : ""}`,
      { "data-id": `seat.${seat}`, "data-place": own ? "own" : place, "--x": `${x}px`, "--y": `${y}px` },
      !own && who && el(".avatar", { "--part": clock?.part ?? 1 }, portrait(whoAt(view, seat)?.portrait ?? 0)),
      plate(told, own && onTurn),
      seat === view.dealerSeat && el("span.dealer", { role: "img", "aria-label": "Dealer" }, "D"),
      clock &&
        el(
          `span.clock.${clock.urgent ? "urgent" : ""}`,
          { role: "timer", "aria-label": `${clock.left} seconds left` },
          String(clock.left),
        ),
      bubble &&
        el(`span.bubble.${bubble.length < 3 ? "number" : ""}`, { "data-id": bubble, "aria-hidden": true }, bubble),
      news.playFor?.seat === seat ? button(news.playFor) : !own && who && absence(who),
    );
  });
}

/**
 * @param {SeatWords} told
 * @param {boolean} yourTurn
 */
function plate({ name, partner, tally, nil, tricks, label }, yourTurn) {
  let figure = tally ? el("b.tally", {}, tally) : partner && el("small.partner", {}, "partner");
  if (nil === "standing") figure = el("b.nil", {}, tally);
  if (nil === "broken") figure = el("span.broken-nil", {}, el("b", {}, "Nil"), el("b", {}, String(tricks)));
  return el(
    ".plate",
    { role: "img", "aria-label": label },
    el("span.name", {}, yourTurn && !nil ? "Your turn" : name),
    figure,
  );
}

/** @param {Who} who */
function absence({ standIn, away }) {
  if (!standIn && !away) return null;
  return el("span.chip.warning", {}, icon(standIn ? "bot" : "wifi-off"), standIn ? "Bot plays" : "Offline");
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
