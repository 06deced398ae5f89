/** @file A table before its game starts. */

import { catalogue } from "../net/api.js";
import { SEATS, whoAt } from "../net/room.js";
import { settings } from "../settings.js";
import { openPhrases } from "../table/menu.js";
import { button } from "../widgets/controls.js";
import { Dialog } from "../widgets/dialog.js";
import { el, redraw } from "../widgets/dom.js";
import { invitation } from "./invitation.js";
import { openRules } from "./rules.js";
import { askToLeave, hostOptions, seating } from "./seating.js";

/** @import { Room } from "../net/room.js" */

/** The invitation, the seats, and the host's button to start. */
export class WaitingRoom {
  name = "waiting";
  element = el(".page.waiting");
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.refresh();
  }

  refresh() {
    const room = this.#room;
    const { view, words } = room.latest;
    const look = "glass icon-only";
    const clock = view.turnSeconds ? ` · ${view.turnSeconds} s a turn` : "";
    const options = () => new Dialog("host", "Table options", () => (room.view.isHost ? [hostOptions(room)] : null));
    redraw(
      this.element,
      el(
        ".top-bar",
        {},
        button({ id: "leave", label: "Leave the table", icon: "back", look, action: () => askToLeave(room) }),
        el(
          ".heading",
          {},
          el("h1", {}, view.name ?? `${view.hostUsername}’s table`),
          el("p", {}, words.rules.summary + clock),
        ),
        button({ id: "rules", label: "Rules", icon: "help", look, action: () => openRules(words.rules) }),
      ),
      view.code && invitation(view.code, () => this.refresh()),
      seating(room),
      el(
        ".foot",
        {},
        button({ id: "say", label: "Say", icon: "chat", look, action: () => openPhrases(room) }),
        this.#start(),
        view.isHost && button({ id: "table-options", label: "Table options", icon: "settings", look, action: options }),
      ),
    );
  }

  #start() {
    const room = this.#room;
    const { view } = room;
    const free = SEATS.filter((seat) => !whoAt(view, seat)).length;
    if (!view.isHost) {
      let text = `Waiting for ${view.hostUsername} to start.`;
      if (free && view.startsWhenFull)
        text = `The game starts when every seat is filled, or when ${view.hostUsername} starts it.`;
      if (free && !view.seat && view.maySit) text = "Tap a free seat to sit down.";
      return el("p.status", { role: "status" }, text);
    }
    const level = catalogue.levels.find(({ id }) => id === settings.level)?.id;
    return button({
      id: "start",
      label: free ? "Start with bots" : "Start",
      note: free ? `${free} ${free === 1 ? "seat" : "seats"} to fill` : null,
      icon: "play",
      look: "primary large",
      action: () => room.ask("start", { level }),
    });
  }
}
