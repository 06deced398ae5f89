/** @file Choosing a bid: a keypad, the sums for the bid that is chosen, and a button to confirm it. */

import { button } from "../../widgets/controls.js";
import { el } from "../../widgets/dom.js";
import { hideToast, narrate, toast } from "../../widgets/messages.js";

/** @import { Bidding, BidOption } from "../../types.js" */
/** @import { PanelHost } from "../screen.js" */

const USUAL_BID = 3;

/** The bids on offer, and the one that is chosen. */
export class BidPanel {
  /** @type {BidOption | null} */
  #chosen = null;
  #bidding;
  #host;

  /**
   * @param {Bidding} bidding
   * @param {PanelHost} host
   */
  constructor(bidding, host) {
    this.#bidding = bidding;
    this.#host = host;
  }

  /** @param {number | string} bid */
  choose(bid) {
    const option = this.#bidding.options.find((each) => each.bid === bid);
    if (!option) return;
    if (option.refusal) return toast(option.refusal);
    this.#chosen = option;
    hideToast();
    narrate(`${option.sums}. ${option.advice}`);
    this.#host.drawPanel();
  }

  draw() {
    const { options, prompt } = this.#bidding;
    const chosen = this.#chosen;
    const legal = options.filter(({ refusal }) => !refusal);
    const first = chosen ? null : (legal.find(({ bid }) => bid === USUAL_BID) ?? legal[0]);
    const keys = options.map((option) => {
      const { bid, label, note, refusal } = option;
      const look = `${typeof bid === "number" ? "" : "apart"} ${option === chosen ? "primary" : ""}`;
      const command = {
        id: `bid.${bid}`,
        label,
        look,
        isDefault: option === first,
        action: () => this.choose(bid),
      };
      return button(command, {
        "aria-pressed": option === chosen,
        "aria-disabled": refusal ? true : null,
        "aria-label": label,
        "aria-description": refusal ?? note,
        "data-stake": note,
      });
    });
    const { advice, tone } = chosen ?? this.#bidding;
    return [
      el(".keypad", { role: "toolbar", "aria-label": "Bids" }, keys),
      el(".sums", {}, el("b", {}, chosen?.sums ?? prompt), el(`span.advice.${tone}`, {}, advice)),
      button({
        id: "bid",
        label: chosen?.confirm ?? "Bid",
        note: chosen?.confirmNote,
        look: "primary confirm",
        isDefault: chosen !== null,
        action: chosen && (() => this.#host.move("bid", { bid: chosen.bid })),
      }),
    ];
  }
}
