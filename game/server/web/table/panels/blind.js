/** @file The choice between seeing the cards and bidding blind. */

import { button, toggle } from "../../widgets/controls.js";
import { el } from "../../widgets/dom.js";

/** @import { Blind, BlindOption } from "../../types.js" */
/** @import { PanelHost } from "../screen.js" */

/** @param {BlindOption} option */
const idsOf = ({ route }) =>
  route === "bid" ? { offer: "blind-nil", confirm: "bid-blind-nil" } : { offer: "blind-call", confirm: "call-blind" };

/** Asks a player whose cards are face down, and asks again before a blind bid. */
export class BlindPanel {
  /** @type {BlindOption | null} */
  #confirming = null;
  #blind;
  #host;

  /**
   * @param {Blind} blind
   * @param {PanelHost} host
   */
  constructor(blind, host) {
    this.#blind = blind;
    this.#host = host;
  }

  draw() {
    return this.#confirming ? this.#drawQuestion(this.#confirming) : this.#drawChoice();
  }

  #drawChoice() {
    const host = this.#host;
    const { title, earlier, look, options } = this.#blind;
    const see = () => host.move("reveal-hand");
    return [
      el("h2", {}, title),
      el("p", {}, earlier),
      el(
        ".button-row",
        {},
        options.map((option) =>
          button({ id: idsOf(option).offer, label: option.label, action: () => this.#confirm(option) }),
        ),
        button({ id: "see-cards", label: look, icon: "eye", look: "primary wide", isDefault: true, action: see }),
      ),
      toggle("never-blind", "Don’t ask again this game", host.neverBlind, (on) => {
        host.neverBlind = on;
        host.drawPanel();
      }),
    ];
  }

  /** @param {BlindOption} option */
  #drawQuestion(option) {
    const { question, terms, confirm, route, body } = option;
    return [
      el("h2", {}, question),
      el("p", {}, terms),
      el(
        ".button-row",
        {},
        button(
          { id: "back", label: "Back", isDefault: true, action: () => this.#confirm(null) },
          { "aria-description": `${question} ${terms}` },
        ),
        button({
          id: idsOf(option).confirm,
          label: confirm,
          look: "primary",
          action: () => this.#host.move(route, body),
        }),
      ),
    ];
  }

  /** @param {BlindOption | null} option */
  #confirm(option) {
    this.#confirming = option;
    this.#host.drawPanel();
    this.#host.focusPanel();
  }
}
