/** @file Keeping a game moving: the turn clock, playing for someone, coming back, and taking a bot's seat. */

import { SEATS, whoAt } from "../net/room.js";
import { button, icon } from "../widgets/controls.js";
import { openMenu } from "../widgets/dialog.js";
import { el } from "../widgets/dom.js";

/** @import { Room } from "../net/room.js" */
/** @import { SeatNews } from "./seats.js" */

const URGENT_SECONDS = 5;
// A host may play for anyone at once, but is not prompted to while they are merely thinking.
const THINKING_SECONDS = 20;
const DROPPED_SECONDS = 4;

/** @param {number} time on the clock of `performance.now` */
const secondsSince = (time) => (performance.now() - time) / 1000;

/**
 * @param {Room} room
 * @returns {SeatNews["clock"]}
 */
export function turnClock({ view, heardAt, connected }) {
  if (!connected || !view.waitingFor || !view.turnSeconds || view.turnSecondsLeft === null) return null;
  const left = Math.max(0, Math.ceil(view.turnSecondsLeft - secondsSince(heardAt)));
  return { seat: view.waitingFor, left, part: left / view.turnSeconds, urgent: left <= URGENT_SECONDS };
}

/**
 * Whether the server would now let this player have a bot stand in for the seat that it waits for.
 * @param {Room} room
 */
export function waitIsOver({ latest, heardAt }) {
  return latest.playForIn !== null && secondsSince(heardAt) >= latest.playForIn;
}

/**
 * The button under a seat that holds the game up.
 * @param {Room} room
 * @param {number} lastMoveAt
 * @returns {SeatNews["playFor"]}
 */
export function playForOffer(room, lastMoveAt) {
  const seat = room.view.waitingFor;
  if (!seat || !waitIsOver(room)) return null;
  const patience = whoAt(room.view, seat)?.away ? DROPPED_SECONDS : THINKING_SECONDS;
  if (room.view.mayPlayForAnyone && secondsSince(lastMoveAt) < patience) return null;
  return {
    seat,
    id: "play-for",
    label: "Play for them",
    look: "primary",
    action: () => room.ask("play-for", { seat }),
  };
}

/**
 * The panel of a player for whom a bot is standing in.
 * @param {Room} room
 */
export function comeBackPanel(room) {
  const action = () => room.ask("resume");
  return [
    el("h2", {}, "A bot is playing for you"),
    button({ id: "resume", label: "I’m back", icon: "hand", look: "primary large", isDefault: true, action }),
  ];
}

/**
 * What a watcher has in place of a hand.
 * @param {Room} room
 */
export function watchersBar(room) {
  /** @param {(typeof SEATS)[number] | null} seat */
  const claim = (seat) => () => room.ask("take-seat", { seat });
  const { claimedSeat, claimableSeats } = room.view;
  const seats = () =>
    SEATS.filter((seat) => room.view.claimableSeats.includes(seat)).map((seat) => ({
      id: `take-seat.${seat}`,
      label: `Take ${whoAt(room.view, seat)?.username}’s seat`,
      note: "You start with the next deal",
      icon: "bot",
      action: claim(seat),
    }));
  const choose = () => openMenu("take-a-seat", "Take a bot’s seat", seats);
  return [
    el("span.chip", { role: "status" }, icon("eye"), claimedSeat ? "You play from the next deal" : "Watching"),
    claimedSeat
      ? button({ id: "keep-watching", label: "Keep watching", look: "glass", action: claim(null) })
      : claimableSeats.length > 0 &&
        button({ id: "take-a-seat", label: "Take a seat", look: "primary", action: choose }),
  ];
}
