/** @file Who won, why, and what comes next. */

import { whoAt } from "../../net/room.js";
import { settings } from "../../settings.js";
import { button, icon, portrait } from "../../widgets/controls.js";
import { el } from "../../widgets/dom.js";
import { openPhrases } from "../menu.js";
import { ranked } from "../ranking.js";
import { openScoreSheet } from "./sheet.js";

/** @import { Room } from "../../net/room.js" */
/** @import { End, Position } from "../../types.js" */

/**
 * @param {End} end
 * @param {Position} position
 * @param {Room} room
 */
export function gameEndPanel(end, position, room) {
  const { view, words } = position;
  const expressions = settings.expressions ? words.expressions : {};
  const sides = ranked(words.sides).map((side) =>
    el(
      `.finisher.${side.id === end.winner ? "won" : ""}`,
      {},
      side.rank && el("span.rank", {}, side.rank),
      el(
        ".faces",
        {},
        side.seats.map((seat) => portrait(whoAt(view, seat)?.portrait ?? 0, expressions[seat])),
        side.id === end.winner && el("span.crown", {}, icon("crown")),
      ),
      el("b", {}, side.scoreText),
      el("span.name", {}, side.name),
    ),
  );
  const { isHost, hostUsername } = room.view;
  const hosts = [
    button({
      id: "rematch",
      label: "Rematch",
      icon: "refresh",
      look: "primary",
      isDefault: true,
      action: () => room.ask("rematch"),
    }),
    button({ id: "change-seats", label: "Change seats", icon: "swap", action: () => room.ask("reopen") }),
  ];
  return [
    el(`h2.title.${end.outcome ?? ""}`, {}, end.title),
    el(".finishers", {}, sides),
    end.reason && el("p", {}, end.reason),
    el(
      ".next",
      {},
      isHost ? el(".button-row", {}, hosts) : el("p.quiet", {}, `${hostUsername} can start a rematch.`),
      el(
        ".button-row.minor",
        {},
        words.sheet && button({ id: "scores", label: "Scores", icon: "sheet", action: () => openScoreSheet(position) }),
        button({ id: "end.say", label: "Say", icon: "chat", action: () => openPhrases(room) }),
        button({ id: "end.leave", label: "Leave", icon: "door", action: () => room.leave() }),
      ),
    ),
  ];
}
