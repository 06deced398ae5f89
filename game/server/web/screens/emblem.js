/** @file The logo, over a fan of cards. */

import { cardPicture } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";

/** The atlas's cells for the ten, jack, queen, king and ace of spades. */
const FAN = [8, 9, 10, 11, 12];

export function emblem() {
  const cards = FAN.map((cell, index) => el(".leaf", { "--lean": index - 2 }, cardPicture({ cell })));
  return el(
    ".emblem",
    {},
    el(".fan", {}, cards),
    el("h1", {}, el("img", { src: "/web/assets/logo.webp", alt: "Spades" })),
  );
}
