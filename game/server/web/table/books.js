/** @file The won tricks, which lie crossed before each seat, with an outline for each that is still owed. */

import { SEATS } from "../net/room.js";
import { CARD_BACK, cardPicture, icon } from "../widgets/controls.js";
import { el, redraw } from "../widgets/dom.js";
import { bookPlace, placeOf } from "./layout.js";
import { openLastTrick } from "./panels/last_trick.js";

/** @import { Position, Seat } from "../types.js" */
/** @import { Layout, Pose } from "./layout.js" */

/** How far each book of a side that is set lies out of true, in degrees. */
const SCATTER = [-24, 17, -9, 29, -19, 12, -31];

/** Each seat's row of books. The plates tell a screen reader the same counts. */
export class Books {
  element = el(".books");
  /** @type {Position | null} */
  #shown = null;

  /**
   * @param {Layout} layout
   * @param {Position | null} [position] the last one, unless it is given
   */
  draw(layout, position = this.#shown) {
    this.#shown = position;
    if (!position) return redraw(this.element);
    const { words } = position;
    const latest = Math.max(0, ...SEATS.flatMap((seat) => words.books[seat].won.map(({ number }) => number)));
    const rows = SEATS.map((seat) => {
      const { won, owed, set } = words.books[seat];
      /** @param {number} index */
      const placed = (index) => {
        const { x, y, angle } = bookPose(layout, position, seat, index);
        return { "--x": `${x.toFixed(1)}px`, "--y": `${y.toFixed(1)}px`, "--angle": `${angle}deg`, "--n": index };
      };
      const outlines = Array.from({ length: set ? 0 : owed }, (_, n) =>
        el("span.owed", { "data-id": `owed.${won.length + n}`, ...placed(won.length + n) }),
      );
      const books = won.map(({ number, bag }, index) =>
        el(
          `span.book.${bag ? "bag" : ""}`,
          { "data-id": `book.${number}`, ...placed(index) },
          bag ? icon("bag") : cardPicture({ cell: CARD_BACK }),
        ),
      );
      // The toolbar's Last does the same for a keyboard or a screen reader.
      const target =
        won.at(-1)?.number === latest &&
        el("span.last-book", {
          "data-id": "last-book",
          ...placed(won.length - 1),
          onclick: () => openLastTrick(words),
        });
      return el(".book-row", { "data-id": `books.${seat}` }, el("span", {}, outlines), books, target);
    });
    redraw(this.element, rows);
  }

  /**
   * Makes some books jump, one after another.
   * @param {Seat[]} seats
   * @param {string} selector which of those seats' books
   * @param {number} ms
   */
  hop(seats, selector, ms) {
    const books = seats.flatMap((seat) => [...this.element.querySelectorAll(`[data-id="books.${seat}"] ${selector}`)]);
    const frames = { translate: ["0 0", "0 -70%", "0 0"], scale: [1, 1.25, 1], easing: "ease-out" };
    for (const [n, book] of books.entries())
      book.animate(frames, { duration: ms * 0.35, delay: (ms * 0.6 * n) / books.length });
  }
}

/**
 * Where one of a seat's books lies. Every other one is turned across the last.
 * @param {Layout} layout
 * @param {Position} position
 * @param {Seat} seat
 * @param {number} index
 * @returns {Pose}
 */
export function bookPose(layout, { view, words }, seat, index) {
  const { won, owed, set } = words.books[seat];
  const row = layout.books[seat === view.seat ? "own" : placeOf(seat, view.seat ?? "south")];
  const angle = (index % 2) * 90 + (set ? SCATTER[index % SCATTER.length] : 0);
  return { ...bookPlace(row, layout.book, index, won.length + (set ? 0 : owed)), angle, width: layout.book };
}
