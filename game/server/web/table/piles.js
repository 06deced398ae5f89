/** @file Every card on the table, in hands and in the trick, and the moves that take them from pile to pile. */

import { SEATS } from "../net/room.js";
import { icon } from "../widgets/controls.js";
import { afterNextFrame, el } from "../widgets/dom.js";
import { Books, bookPose } from "./books.js";
import { fanPose, handSlots, placeOf, trickPose } from "./layout.js";
import { Sprite } from "./sprite.js";

/** @import { Face, Position, Seat } from "../types.js" */
/** @import { Layout, Pose, Slot } from "./layout.js" */

const LAYERS = { fan: 1, trick: 20, hand: 40, flying: 60 };
const KNOCK_MS = 320;

/** The cards. `Hand` says which of the player's own are raised, touched or dragged. */
export class Piles {
  handElement = el(".pile", { role: "toolbar", "aria-label": "Your hand", "data-id": "hand" });
  #trickElement = el(".pile", { role: "group", "aria-label": "The trick", "data-id": "trick" });
  #othersElement = el(".pile");
  element = el(".cards", {}, this.#othersElement, this.#trickElement, this.handElement);
  books = new Books();

  layout = /** @type {Layout} */ ({});
  /** @type {Seat | null} */
  seat = null;
  /** @type {Record<Seat, Sprite[]>} */
  hands = { north: [], east: [], south: [], west: [] };
  /** @type {Map<Seat, Sprite>} */
  trick = new Map();
  /** @type {Sprite[]} a partner's cards, which lie on the felt until the player has answered them */
  #offered = [];
  /** @type {Set<Sprite>} */
  raised = new Set();
  /** @type {Sprite | null} */
  touched = null;
  /** @type {Sprite | null} */
  dragged = null;
  /** @type {Slot[]} where the player's cards rest */
  slots = [];

  get bottom() {
    return this.seat ?? "south";
  }

  get own() {
    return this.seat ? this.hands[this.seat] : [];
  }

  clear() {
    for (const pile of this.element.children) pile.replaceChildren();
    this.hands = { north: [], east: [], south: [], west: [] };
    this.#offered = [];
    this.trick.clear();
    this.books.draw(this.layout, null);
  }

  /**
   * Brings every pile into line with a position.
   * @param {Position} position
   * @param {number} ms
   */
  match(position, ms) {
    const { view, words } = position;
    if (view.seat !== this.seat) this.clear();
    this.seat = view.seat;
    const partner = SEATS.find((seat) => words.seats[seat].partner);
    const source = partner ? this.#fanOf(partner) : this.#middle();
    const spare = [...this.#offered, ...(words.hand ? this.own : [])];
    const plays = words.trick?.plays ?? [];
    for (const [seat, sprite] of this.trick) {
      if (plays.some((play) => play.name === sprite.face?.name)) continue;
      this.trick.delete(seat);
      this.#leaveTrick(sprite);
      if (seat === this.seat) spare.push(sprite);
      else sprite.remove();
    }
    for (const play of plays)
      if (!this.trick.has(play.seat))
        this.#enterTrick(play.seat, this.#make(source), play, words.seats[play.seat].name);

    /** @param {Face} face */
    const claim = (face) => {
      let at = spare.findIndex((each) => each.face?.name === face.name);
      if (at < 0) at = spare.findIndex((each) => !each.face);
      const sprite = at < 0 ? this.#make(source) : spare.splice(at, 1)[0];
      if (!sprite.face) sprite.turn(face, ms > 0);
      return sprite;
    };
    for (const seat of SEATS) {
      if (seat === this.seat && words.hand) this.hands[seat] = words.hand.map(claim);
      else this.#fill(seat, words.seats[seat].cards);
    }
    this.#offered = (words.passing?.offered ?? []).map(claim);
    this.#adopt(this.handElement, this.own);
    this.#adopt(this.#trickElement, [...this.trick.values(), ...this.#offered]);
    for (const sprite of this.#offered) describe(sprite, sprite.face?.name ?? null);
    for (const sprite of this.own) describe(sprite, null);
    for (const sprite of spare) {
      this.#move(sprite, source, LAYERS.flying, ms);
      sprite.remove(ms);
    }
    this.arrange(ms, position);
  }

  /**
   * Sends every card to its place.
   * @param {number} ms
   * @param {Position} [position] for the books, if they have changed
   */
  arrange(ms, position) {
    const { centre, trickCard, handTop, rem } = this.layout;
    this.books.draw(this.layout, position);
    for (const seat of SEATS) if (seat !== this.seat) this.#arrangeFan(seat);
    for (const [seat, sprite] of this.trick) this.#move(sprite, this.#inTrick(seat, sprite), LAYERS.trick, ms);
    this.#offered.forEach((sprite, index, all) => {
      const x = centre.x + (index - (all.length - 1) / 2) * trickCard * 1.08;
      const y = Math.min(centre.y, handTop - 6.7 * rem - trickCard * 0.7);
      this.#move(sprite, { x, y, angle: sprite.askew, width: trickCard }, LAYERS.trick, ms);
    });
    this.arrangeOwn(ms);
  }

  /**
   * Closes up another seat's small fan at once, since every card that moves needs a layer.
   * @param {Seat} seat
   */
  #arrangeFan(seat) {
    this.hands[seat].forEach((sprite, index, all) => {
      sprite.element.classList.add("in-fan");
      this.#move(sprite, fanPose(this.#fanOf(seat), index, all.length), LAYERS.fan + index, 0);
    });
  }

  /** @param {number} ms */
  arrangeOwn(ms) {
    const { own, layout } = this;
    const suits = own.map(({ face }) => face?.suit);
    this.slots = handSlots(layout, suits, -1);
    // The hand opens to show which card is under the finger, and a raised one shows already.
    const openAt = this.touched && !this.raised.has(this.touched) ? own.indexOf(this.touched) : -1;
    const opened = handSlots(layout, suits, openAt);
    own.forEach((sprite, index) => {
      if (sprite === this.dragged) return;
      const rise = this.raised.has(sprite) ? layout.rem * 0.9 : sprite === this.touched ? layout.rem * 0.4 : 0;
      this.#move(sprite, { ...opened[index], y: opened[index].y - rise }, LAYERS.hand + index, ms);
    });
  }

  /**
   * @param {Sprite} sprite
   * @param {Pose} pose
   */
  drag(sprite, pose) {
    this.#move(sprite, pose, LAYERS.flying, 0);
  }

  /**
   * Deals from the middle, and yields after each round of the table. Every card that moves costs a slow phone time in
   * every frame, so the deck is one card, and one flies to another seat for every two. `match` then fills the fans.
   * @param {Position} position
   * @param {number} gap the time between one card and the next
   * @param {number} flight
   */
  *deal({ view, words }, gap, flight) {
    this.clear();
    const { card, handTop } = this.layout;
    const first = SEATS.indexOf(view.dealerSeat ?? "north") + 1;
    const order = SEATS.map((_, n) => SEATS[(first + n) % SEATS.length]);
    const rounds = words.seats[order[0]].cards;
    const middle = this.#middle();
    const deck = this.#make(middle);
    deck.element.classList.add("deck");
    deck.element.style.zIndex = "0";
    for (let round = 0; round < rounds; round++) {
      const seats = order.filter((seat, n) => seat === this.seat || (round + n) % 2 === 0);
      const sprites = seats.map((seat) => this.#make(middle, seat === this.seat ? this.handElement : undefined));
      for (const sprite of sprites) sprite.settle();
      sprites.forEach((sprite, n) => {
        const seat = seats[n];
        const stacked = {
          x: middle.x + (round - rounds / 2) * 3,
          y: handTop + card * 0.8,
          angle: sprite.askew,
          width: card,
        };
        const pose = seat === this.seat ? stacked : fanPose(this.#fanOf(seat), round, rounds);
        this.hands[seat].push(sprite);
        this.#move(sprite, pose, LAYERS.fan + round, flight, order.indexOf(seat) * gap);
      });
      if (round === rounds - 1) deck.remove();
      yield;
    }
  }

  /** Ends every flight at once. */
  land() {
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
  }

  /**
   * Throws a card from a hand to the trick.
   * @param {Seat} seat
   * @param {Face} face
   * @param {string} player
   * @param {number} ms
   */
  throw(seat, face, player, ms) {
    const hand = this.hands[seat];
    const at = hand.findIndex((each) => each.face?.name === face.name);
    const sprite = hand.splice(at, 1)[0] ?? this.#make(this.#fanOf(seat));
    // A fan across the table is upside down, and the card need not spin all the way round.
    if (Math.abs(sprite.pose.angle) > 135) this.#move(sprite, { ...sprite.pose, angle: sprite.pose.angle - 180 }, 0, 0);
    for (const { element } of this.trick.values()) element.style.zIndex = String(LAYERS.trick);
    if (seat === this.seat) afterNextFrame(() => this.arrangeOwn(ms));
    else this.#arrangeFan(seat);
    this.#enterTrick(seat, sprite, face, player);
    sprite.settle();
    this.#move(sprite, this.#inTrick(seat, sprite), seat === this.seat ? LAYERS.flying : LAYERS.trick + 1, ms);
    sprite.loft(this.layout.trickCard * 0.3, ms);
  }

  /**
   * Tags the card that was led, and crowns the one that is winning.
   * @param {Seat | null} winning
   * @param {string} [verdict] who has won, once the trick is over
   */
  mark(winning, verdict) {
    [...this.trick].forEach(([seat, { element }], index) => {
      const crown = seat === winning && el("span.crown", {}, icon("crown"), verdict && el("span", {}, verdict));
      element.classList.toggle("winning", seat === winning);
      element.querySelector(".marks")?.remove();
      const led = index === 0 && !(crown && verdict) && el("span.led", {}, "Led");
      element.append(el(".marks", { "data-place": placeOf(seat, this.bottom) }, crown, led));
      if (crown) element.style.zIndex = String(LAYERS.trick + 2);
    });
  }

  /**
   * Knocks a card in the trick aside, away from the trump that has beaten it.
   * @param {Seat} victim
   * @param {Seat} trumper
   */
  knock(victim, trumper) {
    const [ace, trump] = [this.trick.get(victim), this.trick.get(trumper)];
    if (!ace || !trump) return;
    const { x, y, width } = ace.pose;
    const [across, down] = [x - trump.pose.x, y - trump.pose.y];
    ace.askew = Math.sign(across) * 16;
    ace.move({ x: x + across * 0.12, y: y + down * 0.12, angle: ace.askew, width }, this.layout.card, KNOCK_MS);
    trump.pulse(KNOCK_MS);
  }

  /**
   * Gathers the trick on the winning card, and sweeps it to that seat's books.
   * @param {Seat} winner
   * @param {Position} after
   * @param {number} gather
   * @param {number} sweep
   */
  sweep(winner, after, gather, sweep) {
    const gathered = trickPose(this.layout, placeOf(winner, this.bottom));
    const book = bookPose(this.layout, after, winner, after.words.books[winner].won.length - 1);
    for (const [seat, sprite] of this.trick) {
      this.#leaveTrick(sprite);
      const layer = LAYERS.trick + (seat === winner ? 1 : 0);
      this.#move(sprite, { ...gathered, angle: sprite.askew }, layer, gather);
      setTimeout(() => {
        sprite.turn(null, true);
        this.#move(sprite, book, layer, sweep);
        sprite.remove(sweep);
      }, gather);
    }
    this.trick.clear();
  }

  /**
   * Shows face-down cards crossing the table.
   * @param {Seat} from
   * @param {Seat} to
   * @param {number} count
   * @param {number} ms
   */
  pass(from, to, count, ms) {
    for (let n = 0; n < count; n++) {
      const sprite = this.#make(this.#fanOf(from));
      sprite.settle();
      this.#move(sprite, fanPose(this.#fanOf(to), n, count), LAYERS.flying, ms, n * 70);
      sprite.remove(ms + n * 70);
    }
  }

  /** @type {(sprite: Sprite, pose: Pose, layer: number, ms: number, delay?: number) => void} */
  #move(sprite, pose, layer, ms, delay) {
    sprite.element.style.zIndex = String(layer);
    sprite.move(pose, this.layout.card, ms, delay);
  }

  /** @param {Pose} pose */
  #make(pose, pile = this.#othersElement) {
    const sprite = new Sprite();
    pile.append(sprite.element);
    this.#move(sprite, pose, LAYERS.fan, 0);
    return sprite;
  }

  /**
   * @param {Seat} seat
   * @param {number} count
   */
  #fill(seat, count) {
    const hand = this.hands[seat];
    for (const sprite of hand.splice(count)) sprite.remove();
    while (hand.length < count) hand.push(this.#make(this.#fanOf(seat)));
  }

  /**
   * Puts cards into a group in their order, which is the order in which a screen reader meets them.
   * @param {HTMLElement} group
   * @param {Sprite[]} sprites
   */
  #adopt(group, sprites) {
    const present = [...group.children].filter((child) => sprites.some(({ element }) => element === child));
    if (sprites.every(({ element }, index) => element === present[index])) return;
    group.append(...sprites.map(({ element }) => element));
    for (const sprite of sprites) sprite.settle();
  }

  /** @type {(seat: Seat, sprite: Sprite, face: Face, player: string) => void} */
  #enterTrick(seat, sprite, face, player) {
    sprite.element.querySelector("button")?.remove();
    sprite.element.className = "card played";
    sprite.turn(face);
    describe(sprite, `${player}: ${face.name}`);
    this.#trickElement.append(sprite.element);
    this.trick.set(seat, sprite);
  }

  /** @param {Sprite} sprite */
  #leaveTrick({ element }) {
    element.querySelector(".marks")?.remove();
    element.className = "card";
  }

  /** @type {(seat: Seat, sprite: Sprite) => Pose} */
  #inTrick(seat, sprite) {
    return { ...trickPose(this.layout, placeOf(seat, this.bottom)), angle: sprite.askew };
  }

  /** @param {Seat} seat */
  #fanOf(seat) {
    return this.layout.fans[placeOf(seat, this.bottom)];
  }

  #middle() {
    return { ...this.layout.centre, angle: 0, width: this.layout.trickCard * 0.85 };
  }
}

/**
 * Names a card that is a picture, and not a button.
 * @param {Sprite} sprite
 * @param {string | null} name
 */
function describe({ element }, name) {
  for (const [key, value] of Object.entries({ role: "img", "aria-label": name })) {
    if (name && value) element.setAttribute(key, value);
    else element.removeAttribute(key);
  }
}
