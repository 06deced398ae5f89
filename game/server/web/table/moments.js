/** @file The pictures of a game's moments, such as a set or a broken nil, and the banners for lesser news. */

import { settings } from "../settings.js";
import { CARD_BACK, cardPicture, icon } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";

/** @import { Banner, Moment } from "../types.js" */
/** @import { Piles } from "./piles.js" */

const SPARKS = 18;
const BOOKS_IN_A_BOSTON = 13;

/** @type {(count: number, make: (n: number) => HTMLElement) => HTMLElement[]} */
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const ring = () => el("span.ring");
const sparks = () =>
  times(SPARKS, (n) => el("span.spark", { "--turn": `${n / SPARKS}turn`, "--far": 0.6 + ((n * 7) % 5) / 10 }));
/** @param {string} name */
const medal = (name) => el("span.medal", {}, icon(name));
/** @param {string} [part] */
const nil = (part = "") => el(`span.medal.nil-token.${part}`, {}, "Nil");

/**
 * What each kind of moment shows in the middle of the table. The style sheet gives each its motion.
 * @type {Record<string, (moment: Moment) => HTMLElement[]>}
 */
const EMBLEMS = {
  set: ({ tone }) => [ring(), ...(tone === "good" ? sparks() : []), el("span.stamp", {}, "SET")],
  made_on_last_trick: (moment) => [ring(), medal(moment.icon)],
  nil_broken: () => [nil("left"), nil("right")],
  nil_made: () => [...sparks(), nil()],
  bag_penalty: (moment) => [ring(), medal(moment.icon)],
  boston: () => [
    ...sparks(),
    ...times(BOOKS_IN_A_BOSTON, (n) => el("span.paraded", { "--n": n }, cardPicture({ cell: CARD_BACK }))),
    medal("crown"),
  ],
  win: (moment) => (moment.sound === "win" ? [ring(), ...sparks(), medal(moment.icon)] : []),
};
/** @type {Record<string, string>} */
const BOOKS_THAT_HOP = { made_on_last_trick: ".book", bag_penalty: ".bag" };

/** The layer over the table on which they are shown. The live region tells a screen reader the same. */
export class Moments {
  element = el(".moment-layer", { "aria-hidden": true });
  #piles;

  /** @param {Piles} piles */
  constructor(piles) {
    this.#piles = piles;
  }

  /**
   * @param {Banner} banner
   * @param {number} ms
   */
  announce(banner, ms) {
    this.#show(el(".banner-place", {}, caption(banner)), ms);
  }

  /**
   * With reduced motion a moment has only its caption.
   * @param {Moment} moment
   * @param {number} ms
   */
  play(moment, ms) {
    const { kind, seats, victim, tone } = moment;
    if (victim) this.#piles.knock(victim, seats[0]);
    const emblem = settings.reducedMotion ? [] : (EMBLEMS[kind]?.(moment) ?? []);
    if (!emblem.length) return this.announce(moment, ms);
    if (kind in BOOKS_THAT_HOP) this.#piles.books.hop(seats, BOOKS_THAT_HOP[kind], ms);
    const attributes = { "data-moment": kind, "--time": `${ms}ms` };
    this.#show(el(`.moment.${tone}`, attributes, el(".emblem-place", {}, emblem), caption(moment)), ms);
  }

  clear() {
    this.element.replaceChildren();
  }

  /** @type {(shown: HTMLElement, ms: number) => void} */
  #show(shown, ms) {
    this.element.replaceChildren(shown);
    setTimeout(() => shown.remove(), ms);
  }
}

/** @param {Banner} banner */
function caption({ text, icon: name, tone }) {
  return el(`.banner.${tone}`, {}, icon(name), text);
}
