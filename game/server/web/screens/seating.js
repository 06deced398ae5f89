/** @file Who sits where and who watches, and what the player, or the host, can do about each of them. */

import { catalogue } from "../net/api.js";
import { SEATS, whoAt } from "../net/room.js";
import { changeSettings, settings } from "../settings.js";
import { waitIsOver } from "../table/remedies.js";
import { button, icon, portrait, toggle } from "../widgets/controls.js";
import { confirmFirst, Dialog, openMenu } from "../widgets/dialog.js";
import { el } from "../widgets/dom.js";
import { portraitPicker } from "./identity.js";
import { invitation } from "./invitation.js";
import { clockChoice } from "./new_table.js";

/** @import { Room } from "../net/room.js" */
/** @import { Seat, Who } from "../types.js" */
/** @import { Command } from "../widgets/controls.js" */
/** @typedef {{playerId: string, username: string}} Member */

/**
 * A small table, with a button for each seat, and the watchers under it.
 * @param {Room} room
 */
export function seating(room) {
  const { view, words } = room.latest;
  const ours = words.sides.find((side) => side.ours)?.seats ?? [];
  const places = SEATS.map((seat) => {
    const who = whoAt(view, seat);
    const partner = ours.includes(seat) && seat !== view.seat;
    const notes = [
      seat === view.seat && "you",
      who?.playerId === view.hostPlayerId && "host",
      partner && "partner",
      who && state(who),
    ];
    const note = notes.filter(Boolean).join(" · ");
    const name = who?.username ?? "Free seat";
    const usable = seatCommands(room, seat).length > 0;
    const onclick = () => openMenu("seat", who?.username ?? `The ${seat} seat`, () => seatCommands(room, seat));
    return el(
      `button.pick.place.${seat}.${seat === view.seat ? "own" : ""}`,
      {
        type: "button",
        "data-id": `place.${seat}`,
        "aria-disabled": usable ? null : true,
        onclick: usable ? onclick : null,
      },
      who ? portrait(who.portrait) : el("span.vacant", {}, icon("plus")),
      el("span.unseen", {}, `${seat}: `),
      el("span.label", {}, el("b", {}, name), note && el("small", {}, ` ${note}`)),
    );
  });
  const watchers = view.observers.map((member) => {
    const commands = () =>
      room.view.observers.some(({ playerId }) => playerId === member.playerId) ? hostCommands(room, member) : [];
    const label = member.username + (member.playerId === view.hostPlayerId ? " (host)" : "");
    const action = () => openMenu("watcher", member.username, commands);
    if (!commands().length) return el("span.chip", {}, icon("eye"), label);
    return button({ id: `watcher.${member.playerId}`, label, icon: "eye", look: "glass", action });
  });
  return el(
    "section.seating",
    { "aria-label": "Seats" },
    el(".small-table", {}, el(".cloth"), places),
    watchers.length > 0 && el(".watchers", { role: "group", "aria-label": "Watching" }, watchers),
  );
}

/** @param {Who} who */
function state({ isBot, level, standIn, away }) {
  if (isBot) return `${level} bot`;
  return standIn ? "bot plays" : away && "offline";
}

/**
 * @param {Room} room
 * @param {Seat} seat
 * @returns {Command[]}
 */
function seatCommands(room, seat) {
  const { view } = room;
  const who = whoAt(view, seat);
  const waiting = !view.gameId;
  /** @type {(id: string, label: string, icon: string, route: string, body?: object) => Command} */
  const post = (id, label, icon, route, body = { seat }) => ({ id, label, icon, action: () => room.ask(route, body) });
  /** @type {(Command | false)[]} */
  let commands;
  if (!who) {
    commands = [
      view.seat
        ? post("move-here", "Move here", "forward", "change-seat")
        : view.maySit && post("sit-here", "Sit here", "forward", "sit", { seat, portrait: settings.portrait }),
      ...catalogue.levels.map(
        ({ id, name }) => view.isHost && post(`bot.${id}`, `${name} bot`, "bot", "add-bot", { seat, level: id }),
      ),
    ];
  } else if (seat === view.seat) {
    const [route, body] = view.isHost ? ["assign-seat", { playerId: who.playerId, seat: null }] : ["stand", {}];
    commands = [
      { id: "change-portrait", label: "Change portrait", icon: "pencil", action: () => pickPortrait(room, who) },
      waiting && view.isHost && moveCommand(room, who),
      waiting && post("stand-up", "Stand up and watch", "eye", route, body),
    ];
  } else if (who.isBot) {
    const take = {
      ...post("take-seat", "Take this seat", "forward", "take-seat"),
      note: "You start with the next deal",
    };
    commands = [
      view.claimableSeats.includes(seat) && take,
      waiting && view.isHost && moveCommand(room, who),
      waiting && view.isHost && post("remove-the-bot", "Remove the bot", "close", "remove-bot"),
    ];
  } else {
    const allowed = view.mayPlayForAnyone || (view.waitingFor === seat && waitIsOver(room));
    const playing = !waiting && !room.latest.words.end && !who.standIn;
    commands = [
      playing && allowed && post("play-for-them", "Play for them", "bot", "play-for"),
      ...hostCommands(room, who),
    ];
  }
  return commands.filter((command) => command !== false);
}

/**
 * What the host can do with another person.
 * @param {Room} room
 * @param {Member} member
 * @returns {Command[]}
 */
function hostCommands(room, member) {
  const { view } = room;
  const { playerId, username } = member;
  if (!view.isHost || playerId === view.hostPlayerId) return [];
  const playing = view.gameId && SEATS.some((seat) => whoAt(view, seat)?.playerId === playerId);
  const consequence = `${username} will leave the table${playing ? ", and a bot takes the seat" : ""}.`;
  const remove = { id: "remove", label: "Remove", action: () => room.ask("kick", { playerId }) };
  return [
    ...(view.gameId ? [] : [moveCommand(room, member)]),
    { id: "make-host", label: "Make host", icon: "crown", action: () => room.ask("transfer-host", { playerId }) },
    {
      id: "kick",
      label: "Remove from the table",
      icon: "door",
      action: () => confirmFirst("Remove them from the table?", consequence, remove),
    },
  ];
}

/**
 * @param {Room} room
 * @param {Member} member
 * @returns {Command}
 */
function moveCommand(room, { playerId, username }) {
  const destinations = () =>
    SEATS.flatMap((seat) => {
      const there = whoAt(room.view, seat);
      if (there?.playerId === playerId) return [];
      const label = there ? `Swap with ${there.username}` : `To the ${seat} seat`;
      return {
        id: `move.${seat}`,
        label,
        icon: there ? "swap" : "forward",
        action: () => room.ask("assign-seat", { playerId, seat }),
      };
    });
  return {
    id: "move",
    label: "Move to another seat",
    icon: "swap",
    action: () => openMenu("move", `Move ${username}`, destinations),
  };
}

/**
 * @param {Room} room
 * @param {Who} own
 */
function pickPortrait(room, own) {
  new Dialog("portrait", "Your portrait", (dialog) => {
    const others = SEATS.map((seat) => whoAt(room.view, seat)).filter(
      (who) => who && !who.isBot && who.playerId !== own.playerId,
    );
    /** @param {number} portrait */
    const choose = async (portrait) => {
      dialog.close();
      if (await room.ask("portrait", { portrait })) changeSettings({ portrait });
    };
    return [
      portraitPicker(
        own.portrait,
        choose,
        others.map((who) => who?.portrait ?? -1),
      ),
    ];
  });
}

/**
 * The host's choices for the table as a whole.
 * @param {Room} room
 */
export function hostOptions(room) {
  const { view } = room;
  const close = { id: "terminate", label: "Close the table", action: () => room.ask("terminate") };
  const askToClose = () => confirmFirst("Close the table?", "It ends for everyone, and its code stops working.", close);
  /** @param {boolean} standIn */
  const setStandIn = (standIn) => room.ask("stand-in", { standIn });
  return el(
    ".options",
    {},
    !view.gameId && clockChoice(view.turnSeconds, (turnSeconds) => room.ask("turn-clock", { turnSeconds })),
    view.visibility === "private" &&
      toggle(
        "stand-in",
        "A bot plays for anyone who disconnects",
        view.standIn,
        setStandIn,
        "Otherwise the game waits for them",
      ),
    button({ id: "close-the-table", label: "Close the table", icon: "close", action: askToClose }),
  );
}

/**
 * The seats, the invitation and the host's controls, in the middle of a game.
 * @param {Room} room
 */
export function openTableDialog(room) {
  new Dialog("table", room.view.name ?? "Table", (dialog) => [
    room.view.code && invitation(room.view.code, () => dialog.refresh()),
    seating(room),
    room.view.isHost && hostOptions(room),
  ]);
}

/** @param {Room} room */
export function askToLeave(room) {
  const { view, words } = room.latest;
  if (!view.seat || words.end) return room.leave();
  const alone = SEATS.every((seat) => seat === view.seat || whoAt(view, seat)?.isBot !== false);
  let consequence = view.gameId ? "A bot takes your seat, and the others play on." : "Your seat becomes free.";
  if (alone) consequence = view.gameId ? "This game ends." : "Nobody else is seated, so the table closes.";
  confirmFirst("Leave the table?", consequence, { id: "leave", label: "Leave", action: () => room.leave() });
}
