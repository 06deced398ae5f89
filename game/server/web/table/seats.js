/** @file The four seats: each one's face, plate, clock and speech bubble. */

import { SEATS, whoAt } from "../net/room.js";
import { pace, settings } from "../settings.js";
import { button, icon, portrait } from "../widgets/controls.js";
import { el, redraw } from "../widgets/dom.js";
import { placeOf } from "./layout.js";

/** @import { Expressions, Position, Seat, SeatWords, Who } from "../types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Command } from "../widgets/controls.js" */

/**
 * What the seats show beyond the position.
 * @typedef {object} SeatNews
 * @property {Seat | null} turn
 * @property {Position} latest
 * @property {{seat: Seat, left: number, part: number, urgent: boolean} | null} clock
 * @property {(Command & {seat: Seat}) | null} playFor
 */

const PHRASE_MS = 3500;
const REACTION_MS = 2600;

/** The seats' element, and what is shown there for a while: phrases, and the faces' reactions. */
export class Seats {
  element = el("section.seats", { "aria-label": "Players" });
  /** @type {Map<Seat, {value: string}>} */
  #said = new Map();
  /** @type {Map<Seat, {value: string}>} */
  #reactions = new Map();
  #timedKey = "";

  /** @type {(seat: Seat, text: string) => void} */
  say(seat, text) {
    hold(this.#said, seat, text, PHRASE_MS);
  }

  /** @param {Expressions} expressions */
  react(expressions) {
    for (const seat of SEATS)
      if (expressions[seat]) hold(this.#reactions, seat, expressions[seat], REACTION_MS * pace());
  }

  /**
   * @param {Position} position
   * @param {Layout} layout
   * @param {SeatNews} news
   * @param {boolean} onlyIfTimeShows skip it unless a clock, an offer, a phrase or a reaction has changed
   */
  draw(position, layout, news, onlyIfTimeShows) {
    const [said, reactions] = [this.#said, this.#reactions].map((held) =>
      Object.fromEntries([...held].map(([seat, { value }]) => [seat, value])),
    );
    const key = JSON.stringify([news.clock, news.playFor?.seat, said, reactions]);
    if (onlyIfTimeShows && key === this.#timedKey) return;
    this.#timedKey = key;
    const expressions = settings.expressions ? { ...position.words.expressions, ...reactions } : {};
    redraw(this.element, seats(position, layout, { ...news, said, expressions }));
  }
}

/** @type {(held: Map<Seat, {value: string}>, seat: Seat, value: string, ms: number) => void} */
function hold(held, seat, value, ms) {
  const entry = { value };
  held.set(seat, entry);
  setTimeout(() => held.get(seat) === entry && held.delete(seat), ms);
}

/**
 * @param {Position} position
 * @param {Layout} layout
 * @param {SeatNews & {said: Record<string, string>, expressions: Expressions}} news
 */
function seats({ view, words }, layout, news) {
  return SEATS.map((seat) => {
    const own = seat === view.seat;
    const place = placeOf(seat, view.seat ?? "south");
    const { x, y } = own ? layout.ownPlate : layout.avatars[place];
    const told = words.seats[seat];
    const who = whoAt(news.latest.view, seat);
    const onTurn = news.turn === seat;
    const clock = news.clock?.seat === seat ? news.clock : null;
    const bubble = news.said[seat] ?? (view.phase === "bidding" && !own ? told.bid : null);
    const face = portrait(whoAt(view, seat)?.portrait ?? 0, news.expressions[seat]);
    return el(
      `.seat.${onTurn ? "on-turn" : ""}.${who?.away ? "away" : ""}`,
      { "data-id": `seat.${seat}`, "data-place": own ? "own" : place, "--x": `${x}px`, "--y": `${y}px` },
      !own && who && el(".avatar", { "--part": clock?.part ?? 1 }, face),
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
