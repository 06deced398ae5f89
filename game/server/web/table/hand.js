/** @file The player's own cards as buttons: raising one, playing it, and picking some to pass. */

import { settings } from "../settings.js";
import { play } from "../sound.js";
import { el } from "../widgets/dom.js";
import { narrate, toast } from "../widgets/messages.js";

/** @import { HeldCard, Words } from "../types.js" */
/** @import { Piles } from "./piles.js" */
/** @import { Sprite } from "./sprite.js" */

export const QUICK_MS = 130;

/** What a tap, a drag or a key does to a card. Out of turn it can only raise one. */
export class Hand {
  /** @type {HeldCard[]} */
  #cards = [];
  /** @type {Words["passing"]} */
  #passing = null;
  #mayPlay = false;
  #piles;
  #playCard;
  #picksChanged;

  /**
   * @param {Piles} piles
   * @param {(card: HeldCard) => void} playCard
   * @param {() => void} picksChanged
   */
  constructor(piles, playCard, picksChanged) {
    this.#piles = piles;
    this.#playCard = playCard;
    this.#picksChanged = picksChanged;
  }

  get mayPlay() {
    return this.#mayPlay;
  }

  get picking() {
    return this.#passing !== null;
  }

  get picked() {
    return this.#piles.own.flatMap((sprite) => (this.#piles.raised.has(sprite) && this.#cardOf(sprite)) || []);
  }

  /** The cards that a key moves among: on the player's turn the legal ones, and otherwise all. */
  get reachable() {
    return this.#piles.own.filter((sprite) => sprite.face && !this.#refusal(sprite));
  }

  /**
   * @param {Words} words
   * @param {string | null} asks what the player may do now
   */
  show(words, asks) {
    const wasPicking = this.picking;
    this.#cards = words.hand ?? [];
    this.#mayPlay = asks === "card";
    this.#passing = asks === "pass" ? words.passing : null;
    const { raised, own } = this.#piles;
    const stale = [...raised].filter(
      (each) => wasPicking !== this.picking || !own.includes(each) || this.#refusal(each),
    );
    for (const sprite of stale) raised.delete(sprite);
    if (stale.some((sprite) => own.includes(sprite))) this.#piles.arrangeOwn(QUICK_MS);
  }

  /** @param {Sprite} sprite */
  tap(sprite) {
    if (this.#passing) this.#pick(sprite, this.#passing);
    else if (this.#mayPlay && (settings.oneTap || this.#piles.raised.has(sprite) || this.#refusal(sprite)))
      this.commit(sprite);
    else this.raise(this.#piles.raised.has(sprite) ? null : sprite);
  }

  /**
   * Plays a card, or picks it, without raising it first.
   * @param {Sprite} sprite
   */
  commit(sprite) {
    const card = this.#cardOf(sprite);
    const refusal = this.#refusal(sprite);
    if (this.#passing) {
      this.#pick(sprite, this.#passing);
    } else if (!this.#mayPlay || !card) {
      this.raise(sprite);
    } else if (refusal) {
      this.#refuse(sprite, refusal);
    } else {
      this.#piles.raised.clear();
      this.#playCard(card);
    }
  }

  /** @param {Sprite | null} sprite */
  raise(sprite) {
    if (this.picking) return;
    this.#piles.raised = new Set(sprite ? [sprite] : []);
    if (sprite) play("select");
    this.#piles.arrangeOwn(QUICK_MS);
    this.dress();
  }

  /** @param {EventTarget | null} target */
  spriteOf(target) {
    return this.#piles.own.find(({ element }) => target instanceof Node && element.contains(target)) ?? null;
  }

  /** @param {Sprite | undefined} sprite */
  focus(sprite) {
    sprite?.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {Sprite} sprite
   * @param {{count: number, tooMany: string}} passing
   */
  #pick(sprite, { count, tooMany }) {
    const { raised } = this.#piles;
    if (!raised.delete(sprite)) {
      if (raised.size === count) return this.#refuse(sprite, tooMany);
      raised.add(sprite);
    }
    narrate(`${sprite.face?.name}, ${raised.has(sprite) ? "picked" : "put back"}`);
    play("select");
    this.#piles.arrangeOwn(QUICK_MS);
    this.#picksChanged();
  }

  /**
   * @param {Sprite} sprite
   * @param {string} reason
   */
  #refuse(sprite, reason) {
    this.raise(null);
    play("thud");
    sprite.shake();
    toast(reason);
  }

  /** @param {Sprite} sprite */
  #cardOf(sprite) {
    return this.#cards.find(({ name }) => name === sprite.face?.name);
  }

  /** @param {Sprite} sprite */
  #refusal(sprite) {
    return (this.#mayPlay && this.#cardOf(sprite)?.refusal) || null;
  }

  /** Gives each card a button over the part of it that shows, and its state. */
  dress() {
    const { own, slots, raised } = this.#piles;
    own.forEach((sprite, index) => {
      const card = this.#cardOf(sprite);
      if (!card) return;
      const { element } = sprite;
      const refusal = this.#refusal(sprite);
      const button = element.querySelector("button") ?? element.appendChild(cardButton(card));
      button.style.width = `${slots[index].strip.toFixed(1)}px`;
      button.style.height = `${slots[index].depth.toFixed(1)}px`;
      button.setAttribute("aria-disabled", String(refusal !== null));
      // As a toggle button, every card's name would be followed by "not pressed".
      const state = raised.has(sprite) && (this.picking ? "Picked" : "Raised");
      button.setAttribute("aria-description", refusal ?? (state || (card.received ? "Just received" : "")));
      button.toggleAttribute("data-playable", this.#mayPlay && !refusal);
      element.classList.add("held");
      element.classList.toggle("raised", raised.has(sprite));
      element.classList.toggle("dimmed", refusal !== null);
      element.classList.toggle("received", card.received);
    });
  }
}

/** @param {HeldCard} card */
function cardButton({ name, card }) {
  const button = el("button", { type: "button", "aria-label": name, "data-card": `${card.rank}-${card.suit}` });
  // The click that follows a tap would land on the felt that a played card has just left, and hurry the table.
  button.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  return button;
}
