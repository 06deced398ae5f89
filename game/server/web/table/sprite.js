/** @file One card on the table. Only its transform changes, so the browser moves it without the page's help. */

import { settings } from "../settings.js";
import { CARD_BACK, showCell } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";

/** @import { Face } from "../types.js" */
/** @import { Pose } from "./layout.js" */

const FLIP_MS = 110;

/** A card's element, its face if that is known, and its last pose. */
export class Sprite {
  /** @type {Face | null} */
  face = null;
  /** @type {Pose} */
  pose = { x: 0, y: 0, angle: 0, width: 0 };
  /** How many degrees out of true it lands. */
  askew = Math.random() * 8 - 4;
  #transform = "";
  #picture = showCell(el("span.face"), CARD_BACK);
  element = el(".card", {}, this.#picture);

  /**
   * @param {Face | null} face
   * @param {boolean} [flip] whether to be seen turning over
   */
  turn(face, flip = false) {
    this.face = face;
    const show = () => showCell(this.#picture, this.face?.cell ?? CARD_BACK);
    if (!flip || settings.reducedMotion) {
      show();
      return;
    }
    const edgeOn = { transform: ["none", "scaleX(0.02)"] };
    this.#picture.animate(edgeOn, { duration: FLIP_MS, easing: "ease-in" }).onfinish = () => {
      show();
      this.#picture.animate(edgeOn, { duration: FLIP_MS, easing: "ease-in", direction: "reverse" });
    };
  }

  /**
   * @param {Pose} pose
   * @param {number} fullWidth the width that the element is laid out at
   * @param {number} ms
   * @param {number} [delay]
   */
  move(pose, fullWidth, ms, delay = 0) {
    const { x, y, angle, width } = pose;
    const placed = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${angle.toFixed(1)}deg)`;
    const transform = `${placed} scale(${(width / fullWidth).toFixed(3)})`;
    this.pose = pose;
    if (transform === this.#transform) return;
    this.#transform = transform;
    this.element.style.transitionDuration = `${settings.reducedMotion ? 0 : ms}ms`;
    this.element.style.transitionDelay = `${settings.reducedMotion ? 0 : delay}ms`;
    this.element.style.transform = transform;
  }

  /**
   * Bends the flight in progress into an arc.
   * @param {number} rise
   * @param {number} ms
   */
  loft(rise, ms) {
    if (settings.reducedMotion) return;
    const frames = [
      { translate: "0 0", easing: "ease-out" },
      { translate: `0 ${-rise}px`, offset: 0.35, easing: "ease-in-out" },
      { translate: "0 0" },
    ];
    this.element.animate(frames, ms);
  }

  shake() {
    if (settings.reducedMotion) return;
    this.element.animate({ translate: [0, -7, 7, -5, 4, 0].map((x) => `${x}px 0`) }, 320);
  }

  /** @param {number} ms */
  pulse(ms) {
    if (!settings.reducedMotion) this.#picture.animate({ scale: [1.22, 0.97, 1], easing: "ease-out" }, ms);
  }

  /** @param {number} ms how long it fades before it is gone */
  remove(ms = 0) {
    this.element.inert = true;
    if (!ms || settings.reducedMotion) this.element.remove();
    else
      this.element.animate({ opacity: [1, 1, 0] }, { duration: ms, fill: "forwards" }).onfinish = () => this.remove();
  }

  /** Makes the browser take the present pose as the start of the next move. */
  settle() {
    void getComputedStyle(this.element).transform;
  }
}
