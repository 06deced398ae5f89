/** @file Playing the server's updates back as motion and sound, one at a time and in order. */

import { SEATS } from "../net/room.js";
import { pace, settings } from "../settings.js";
import { play, vibrate } from "../sound.js";
import { narrate } from "../widgets/messages.js";

/** @import { Expressions, Face, GameEvent, Moment, Position, Seat, Told, Update } from "../types.js" */
/** @import { Moments } from "./moments.js" */
/** @import { Piles } from "./piles.js" */

/** A script yields the milliseconds to wait between its steps. Infinity waits for `resume`. */
/** @typedef {Generator<number, void, void>} Script */

/**
 * @typedef {object} Display
 * @property {(position: Position) => void} show
 * @property {(expressions: Expressions) => void} react
 * @property {() => void} changed `busy` or `atSheet` has changed
 */

const BEFORE_DEAL = 150;
const DEAL_GAP = 21;
const DEAL_FLIGHT = 320;
const FAN_OPEN = 380;
const TURN_PAUSE = 240;
const FLIGHT = 340;
const TRICK_ON_SHOW = 950;
const GATHER = 170;
const SWEEP = 320;
const BANNER = 1200;
const READING_A_LETTER = 45;
/** @type {Record<string, number>} */
const MOMENTS = { made_on_last_trick: 1000, boston: 1850, win: 1600 };
const LONGEST_MOMENT = 1850;
/** A ruff's caption stays while the trick goes on. */
const AFTER_A_RUFF = 300;
/** With more updates than this waiting, the table is falling behind, and plays faster. */
const LONG_QUEUE = 9;

/** A queue of updates, and the script that is playing the first. */
export class Playback {
  /** Whether a hand's score sheet is waiting for the player. */
  atSheet = false;
  /** @type {Update[]} */
  #queue = [];
  /** @type {Script | null} */
  #script = null;
  #timer = 0;
  #dealing = false;
  #landsAt = 0;
  #piles;
  #moments;
  #display;

  /**
   * @param {Piles} piles
   * @param {Moments} moments
   * @param {Display} display
   */
  constructor(piles, moments, display) {
    this.#piles = piles;
    this.#moments = moments;
    this.#display = display;
  }

  get busy() {
    return this.#script !== null;
  }

  /** Drops whatever is playing or waiting. */
  stop() {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.#script = null;
    this.atSheet = this.#dealing = false;
    this.#moments.clear();
  }

  /** @param {Update} update */
  add(update) {
    this.#queue.push(update);
    if (this.#script) return;
    this.#script = this.#playQueue();
    this.#step();
  }

  /**
   * Drops what is waiting, so that this position comes next.
   * @param {Position} position
   */
  skipTo(position) {
    this.#queue = [{ ...position, events: [], told: [] }];
  }

  /** Cuts the present wait short; in a deal, all of them. The score sheet waits for its button. */
  hurry() {
    if (!this.#script || this.atSheet) return;
    do this.#step();
    while (this.#dealing);
    this.#piles.land();
  }

  /** Goes on from the score sheet. */
  resume() {
    if (!this.atSheet) return;
    this.atSheet = false;
    this.#step();
    this.#display.changed();
  }

  /**
   * Sends a card to the trick. The player's own goes before the server has answered.
   * @param {Seat} seat
   * @param {Face} face
   * @param {string} player
   */
  throw(seat, face, player) {
    this.#piles.throw(seat, face, player, this.#time(FLIGHT));
    this.#landsAt = performance.now() + this.#time(FLIGHT) * 0.8;
  }

  #step() {
    clearTimeout(this.#timer);
    const next = this.#script?.next();
    if (!next || next.done) {
      this.#script = null;
      this.#display.changed();
    } else if (next.value !== Infinity) {
      this.#timer = setTimeout(() => this.#step(), next.value);
    }
  }

  /** @param {number} ms */
  #time(ms) {
    const behind = this.#queue.length / LONG_QUEUE;
    return (ms * pace()) / Math.max(1, behind * behind);
  }

  /** @returns {Script} */
  *#playQueue() {
    for (let update = this.#queue.shift(); update; update = this.#queue.shift()) {
      for (const [index, event] of update.events.entries()) {
        const told = update.told[index];
        yield* this.#event(event, told, update);
      }
      this.#piles.match(update, this.#time(FAN_OPEN));
      this.#display.show(update);
    }
  }

  /** @type {(event: GameEvent, told: Told, after: Update) => Script} */
  *#event(event, told, after) {
    const own = event.seat === after.view.seat;
    if (!own && ["bidPlaced", "cardPlayed", "cardsPassed"].includes(event.type)) yield this.#time(TURN_PAUSE);
    narrate(told.text);
    switch (event.type) {
      case "handDealt":
        yield* this.#deal(after);
        break;
      case "handShown":
        play("flip");
        this.#piles.match(after, this.#time(FAN_OPEN));
        yield this.#time(FAN_OPEN);
        break;
      case "bidPlaced":
        play("bid");
        break;
      case "biddingClosed":
        // Still as the bidding, so that the last bid is seen spoken like the others.
        this.#display.show({ ...after, view: { ...after.view, phase: "bidding" } });
        yield this.#time(900);
        break;
      case "cardsPassed":
        yield* this.#pass(event, after);
        break;
      case "cardPlayed":
        if (!this.#piles.trick.has(event.seat))
          this.throw(event.seat, told.cards[0], after.words.seats[event.seat].name);
        yield Math.max(0, this.#landsAt - performance.now());
        play("snap");
        this.#piles.mark(told.winning);
        break;
      case "trickWon":
        yield* this.#trick(event.winner, after);
        break;
    }
    this.#display.react(told.expressions);
    for (const moment of told.moments) yield* this.#moment(moment, told);
    for (const banner of told.banners) {
      play(banner.sound);
      if (!told.text.includes(banner.text)) narrate(banner.text);
      const ms = Math.max(BANNER, READING_A_LETTER * banner.text.length);
      this.#moments.announce(banner, ms * pace());
      if (event.type !== "spadesBroken") yield this.#time(ms);
    }
    if (event.type === "handScored") {
      this.atSheet = true;
      this.#display.show(after);
      yield Infinity;
    }
  }

  /** @type {(moment: Moment, told: Told) => Script} */
  *#moment(moment, told) {
    play(moment.sound);
    if (!told.text.includes(moment.text)) narrate(moment.text);
    const reading = Math.min(LONGEST_MOMENT, READING_A_LETTER * moment.text.length);
    const ms = this.#time(Math.max(MOMENTS[moment.kind] ?? BANNER, reading));
    this.#moments.play(moment, ms);
    yield moment.victim ? this.#time(AFTER_A_RUFF) : ms;
    if (!moment.victim) this.#moments.clear();
  }

  /** @type {(after: Update) => Script} */
  *#deal(after) {
    this.#display.show(after);
    if (settings.reducedMotion) {
      play("deal");
      return;
    }
    const gap = this.#time(DEAL_GAP);
    this.#dealing = true;
    // A new table takes a slow phone several frames to draw, and the first cards would jump.
    yield this.#time(BEFORE_DEAL);
    for (const _ of this.#piles.deal(after, gap, this.#time(DEAL_FLIGHT))) {
      play("deal");
      yield gap * SEATS.length;
    }
    this.#dealing = false;
    yield this.#time(DEAL_FLIGHT) * 0.8;
  }

  /** @type {(event: GameEvent, after: Update) => Script} */
  *#pass({ seat, count }, after) {
    const side = after.words.sides.find(({ seats }) => seats.includes(seat));
    const partner = side?.seats.find((other) => other !== seat);
    play("deal");
    if (partner && !side?.ours) this.#piles.pass(seat, partner, count, this.#time(550));
    this.#piles.match(after, this.#time(550));
    yield this.#time(600);
  }

  /** @type {(winner: Seat, after: Update) => Script} */
  *#trick(winner, after) {
    const { words, view } = after;
    this.#piles.mark(winner, words.lastTrick?.text);
    if (words.sides.some(({ ours, seats }) => ours && seats.includes(winner))) play("trick");
    if (winner === view.seat) vibrate();
    yield this.#time(TRICK_ON_SHOW);
    play("sweep");
    this.#piles.sweep(winner, after, this.#time(GATHER), this.#time(SWEEP));
    yield this.#time(GATHER + SWEEP * 0.8);
    this.#piles.books.draw(this.#piles.layout, after);
    // After the last trick, the position has the scores that the sheet is about to tell.
    if (view.phase === "playing") this.#display.show(after);
  }
}
