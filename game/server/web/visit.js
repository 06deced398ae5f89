/** @file A stay at one table: its waiting room and its games in turn, the news of who comes and goes, and its end. */

import { current, setAddress, show } from "./navigation.js";
import { catalogue } from "./net/api.js";
import { Room, SEATS, sitAnywhere, whoAt } from "./net/room.js";
import { showLinkLost, troubleScreen, unreachableScreen } from "./screens/trouble.js";
import { WaitingRoom } from "./screens/waiting_room.js";
import { settings } from "./settings.js";
import { play } from "./sound.js";
import { TableScreen } from "./table/screen.js";
import { refreshDialogs } from "./widgets/dialog.js";
import { el } from "./widgets/dom.js";
import { narrate, toast } from "./widgets/messages.js";

/** @import { Arrival, Go } from "./navigation.js" */
/** @import { Ending } from "./net/room.js" */
/** @import { Position, Seat, Update, View } from "./types.js" */

/** Listens to a table, and shows the screen that its state calls for. */
export class Visit {
  /** @type {TableScreen | WaitingRoom | null} */
  #screen = null;
  /** @type {View | null} */
  #before = null;
  #room;
  #arrival;
  #go;

  /**
   * @param {string} tableId
   * @param {Arrival} arrival
   * @param {Go} go
   */
  constructor(tableId, arrival, go) {
    this.#arrival = arrival;
    this.#go = go;
    show({ name: "joining", element: el(".loading", {}, el("h1", {}, "Spades")) });
    this.#room = new Room(tableId, {
      joined: (position) => this.#receive(position, null),
      updated: (update) => this.#receive(update, update),
      phrase: (said) => this.#hear(said),
      linked: (connected) => this.#link(connected),
      ended: (ending) => this.#end(ending),
    });
  }

  /**
   * @param {Position} position
   * @param {Update | null} update the same, if it follows on from the last
   */
  #receive(position, update) {
    const { view } = position;
    const before = this.#before;
    const screen = this.#screen;
    this.#before = view;
    setAddress(view.tableId, view.code);
    if (!before) this.#arrive(view);
    if (screen instanceof TableScreen && view.gameId === before?.gameId) {
      if (update) screen.receive(update);
      else screen.jump(position);
    } else if (screen instanceof WaitingRoom && !view.gameId) {
      screen.refresh();
    } else if (view.gameId || !this.#arrival.botLevel) {
      this.#open(position);
    }
    refreshDialogs();
    const news = before ? changes(before, view) : [];
    if (news.length) toast(news.join(". "));
  }

  /** @param {Position} position */
  #open(position) {
    this.#arrival = {};
    this.#screen = position.view.gameId ? new TableScreen(this.#room, position) : new WaitingRoom(this.#room);
    show(this.#screen);
  }

  /** @param {View} view */
  async #arrive(view) {
    const { sit, botLevel } = this.#arrival;
    if (botLevel && !(await this.#room.ask("start", { level: botLevel }))) this.#open(this.#room.latest);
    if (!sit || view.seat || view.isHost) return;
    try {
      const seated = await sitAnywhere(view.tableId, (seat) => whoAt(this.#room.view, seat));
      if (!seated) toast("All four seats are taken, so you are watching");
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  }

  /** @param {{seat?: Seat, username?: string, phrase: string}} said */
  #hear({ seat, username, phrase }) {
    const { view } = this.#room;
    const text = catalogue.phrases.find(({ id }) => id === phrase)?.text;
    if (!text || !(settings.phrases || seat === view.seat)) return;
    const line = `${seat ? whoAt(view, seat)?.username : username}: ${text}`;
    play("phrase");
    if (seat && this.#screen instanceof TableScreen && this.#screen.say(seat, text)) narrate(line);
    else toast(line);
  }

  /** @param {boolean} connected */
  #link(connected) {
    if (this.#screen || connected) showLinkLost(!connected);
    else if (current?.name !== "unreachable") show(unreachableScreen(() => this.#room.reconnect()));
  }

  /** @param {Ending} ending */
  #end(ending) {
    showLinkLost(false);
    if (ending === "left") this.#go.home();
    else show(troubleScreen(ending, this.#go));
  }
}

/**
 * A sentence for each person who has come, gone, dropped or returned between two views.
 * @param {View} before
 * @param {View} after
 */
function changes(before, after) {
  const news = SEATS.flatMap((seat) => {
    const [was, who] = [whoAt(before, seat), whoAt(after, seat)];
    if (!who) return [];
    const own = seat === after.seat;
    const name = own ? "you" : who.username;
    if (who.playerId !== was?.playerId) {
      if (was && who.isBot) return after.gameId ? [`${was.username} has left, and a bot takes the seat`] : [];
      const moved = SEATS.some((other) => whoAt(before, other)?.playerId === who.playerId);
      return who.isBot || own || moved ? [] : [`${name} sat down`];
    }
    if (who.standIn && !was.standIn) return own ? [] : [`A bot stands in for ${name}`];
    if (was.standIn && !who.standIn) return own ? [] : [who.away ? `Waiting for ${name}` : `${name} is back`];
    return who.missedTurns > was.missedTurns ? [`Time ran out, so a bot moved for ${name}`] : [];
  });
  return after.isHost && !before.isHost ? [...news, "You are now the host"] : news;
}
