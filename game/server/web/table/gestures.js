/** @file A finger or a mouse on the hand: a tap, a slide along the cards, and a drag up to play. */

import { QUICK_MS } from "./hand.js";
import { playLine } from "./layout.js";

/** @import { Hand } from "./hand.js" */
/** @import { Point } from "./layout.js" */
/** @import { Piles } from "./piles.js" */
/** @import { Sprite } from "./sprite.js" */

const TAP_REACH = 10;
const DRAG_RISE = 22;
const CLICK_AFTER_RELEASE_MS = 600;

/** Turns pointer events into the hand's actions, following one pointer at a time. */
export class Gestures {
  /** @type {{id: number, start: Point, anchor: Point, moved: boolean, couldPlay: boolean} | null} */
  #press = null;
  #releasedAt = -Infinity;
  #stage;
  #piles;
  #hand;

  /**
   * @param {HTMLElement} stage
   * @param {Piles} piles
   * @param {Hand} hand
   */
  constructor(stage, piles, hand) {
    this.#stage = stage;
    this.#piles = piles;
    this.#hand = hand;
    const area = piles.handElement;
    area.onpointerdown = (event) => this.#down(event);
    area.onpointermove = (event) => this.#move(event);
    area.onpointerup = (event) => this.#up(event);
    area.onpointercancel = () => this.cancel();
    area.oncontextmenu = (event) => event.preventDefault();
    // A screen reader presses a button with a click and no pointer.
    area.onclick = (event) => {
      const sprite = hand.spriteOf(event.target);
      if (sprite && event.timeStamp - this.#releasedAt > CLICK_AFTER_RELEASE_MS) hand.tap(sprite);
    };
  }

  cancel() {
    this.#press = null;
    this.#piles.touched = this.#piles.dragged = null;
    delete this.#stage.dataset.drag;
    this.#piles.arrangeOwn(QUICK_MS * 2);
  }

  /** @param {PointerEvent} event */
  #point({ clientX, clientY }) {
    const { left, top } = this.#stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const sprite = this.#hand.spriteOf(event.target);
    if (!sprite || !event.isPrimary || event.button !== 0) return;
    const start = this.#point(event);
    this.#piles.handElement.setPointerCapture(event.pointerId);
    this.#press = { id: event.pointerId, start, anchor: start, moved: false, couldPlay: this.#hand.mayPlay };
    this.#piles.touched = sprite;
    this.#piles.arrangeOwn(QUICK_MS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    const piles = this.#piles;
    if (press?.id !== event.pointerId || !piles.touched) return;
    const slot = piles.slots[piles.own.indexOf(piles.touched)];
    if (!slot) return this.cancel();
    const at = this.#point(event);
    press.moved ||= Math.hypot(at.x - press.start.x, at.y - press.start.y) >= TAP_REACH;
    if (!press.moved) return;
    const [dx, dy] = [at.x - press.anchor.x, at.y - press.anchor.y];
    if (-dy > DRAG_RISE) piles.dragged = piles.touched;
    if (piles.dragged) {
      const angle = Math.max(-18, Math.min(18, dx / 7));
      piles.drag(piles.dragged, { x: slot.x + dx, y: slot.y + dy, angle, width: slot.width * 1.04 });
      if (press.couldPlay) this.#stage.dataset.drag = at.y < playLine(piles.layout) ? "past" : "short";
    } else if (Math.abs(dx) > -dy) {
      const under = this.#cardAt(at.x, slot.row);
      if (under === piles.touched) return;
      piles.touched = under;
      press.anchor = at;
      piles.arrangeOwn(QUICK_MS);
    }
  }

  /**
   * @param {number} x
   * @param {number} row
   * @returns {Sprite}
   */
  #cardAt(x, row) {
    const { own, slots } = this.#piles;
    const inRow = own.map((sprite, index) => ({ sprite, ...slots[index] })).filter((each) => each.row === row);
    return (inRow.filter((each) => each.x - each.width / 2 <= x).at(-1) ?? inRow[0]).sprite;
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    const { touched, dragged, layout } = this.#piles;
    if (press?.id !== event.pointerId || !touched) return;
    const pastTheLine = dragged && this.#point(event).y < playLine(layout);
    this.#releasedAt = event.timeStamp;
    // The card is let go first, but not yet sent home, so that a played one flies on from under the finger.
    this.#piles.touched = this.#piles.dragged = null;
    const count = this.#piles.own.length;
    // A press that began out of turn never plays, even if the turn has come since.
    if (this.#hand.mayPlay && !press.couldPlay) this.#hand.raise(touched);
    else if (pastTheLine) this.#hand.commit(touched);
    else if (!press.moved) this.#hand.tap(touched);
    else if (!dragged) this.#hand.raise(touched);
    this.#press = null;
    delete this.#stage.dataset.drag;
    if (this.#piles.own.length === count) this.cancel();
  }
}
