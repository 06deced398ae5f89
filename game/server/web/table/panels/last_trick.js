/** @file Another look at the last trick. */

import { cardPicture, icon } from "../../widgets/controls.js";
import { Dialog } from "../../widgets/dialog.js";
import { el } from "../../widgets/dom.js";
import { toast } from "../../widgets/messages.js";

/** @import { Words } from "../../types.js" */

/** @param {Words} words */
export function openLastTrick({ lastTrick: trick, seats }) {
  if (!trick) return toast("No trick has been played in this hand yet");
  const plays = () =>
    trick.plays.map((play) =>
      el(
        `li.${play.seat === trick.winning ? "winning" : ""}`,
        {},
        el("b.name", {}, seats[play.seat].name),
        cardPicture(play),
        play.seat === trick.leader && el("span.led", {}, "Led"),
      ),
    );
  new Dialog("last-trick", trick.title, () => [
    el("ol.last-trick", {}, plays()),
    el("p.verdict", {}, icon("crown"), trick.text),
  ]);
}
