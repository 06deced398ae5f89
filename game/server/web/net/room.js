/** @file One table on the server: its latest position, its frames, and the requests that can be made of it. */

import { settings } from "../settings.js";
import { toast } from "../widgets/messages.js";
import { ApiError, request, UNREACHABLE, unless } from "./api.js";
import { Socket } from "./socket.js";

/** @import { Position, Seat, Update, View, Who } from "../types.js" */
/** @typedef {"kicked" | "left" | "full" | "closed" | "removed" | "signed-out"} Ending */

/** @type {Seat[]} in the order of play */
export const SEATS = ["north", "east", "south", "west"];
/** @type {Seat[]} opposite the host first, as the first to arrive is most often their partner */
const SEATING_ORDER = ["south", "east", "west", "north"];
const MOVE_TRIES = 4;
const RETRY_MS = 800;

/**
 * Takes the first seat that is free. Several phones may scan a code at once, so one may go as it is asked for.
 * @param {string} tableId
 * @param {(seat: Seat) => unknown} isTaken
 * @returns {Promise<boolean>} whether there was one
 */
export async function sitAnywhere(tableId, isTaken) {
  for (const seat of SEATING_ORDER) {
    if (isTaken(seat)) continue;
    if (await unless([409], request(`/api/tables/${tableId}/sit`, { seat, portrait: settings.portrait }))) return true;
  }
  return false;
}

/**
 * @param {View} view
 * @param {Seat} seat
 * @returns {Who | null}
 */
export const whoAt = (view, seat) => (view.playerNames ?? view.seats)?.[seat] ?? null;

/**
 * What must be unchanged for a move to be sent again: the game, and but for a concession every move made in it.
 * @param {View} view
 * @param {string} action
 */
function pointInGame(view, action) {
  const counts = [view.bidsPlaced, view.completedTricks, view.currentTrick].map((moves) => moves?.length);
  const moves = [view.handNumber, view.phase, view.blindNilExchange, counts];
  return JSON.stringify([view.gameId, action !== "concede" && moves]);
}

/**
 * @typedef {object} RoomListener
 * @property {(position: Position) => void} joined the table must be drawn afresh
 * @property {(update: Update) => void} updated
 * @property {(said: {seat?: Seat, username?: string, phrase: string}) => void} phrase
 * @property {(connected: boolean) => void} linked
 * @property {(ending: Ending) => void} ended
 */

/** A connection to one table. */
export class Room {
  /** The newest position, which the screen may not have reached. It is set before any listener is called. */
  latest = /** @type {Position} */ ({});
  /** When `latest` arrived, on the clock of `performance.now`. */
  heardAt = 0;
  connected = false;
  #closed = false;
  #listener;
  #socket;

  /**
   * @param {string} id
   * @param {RoomListener} listener
   */
  constructor(id, listener) {
    this.id = id;
    this.#listener = listener;
    this.#socket = new Socket({
      opened: () => this.#socket.send("JOIN", { tableId: id, words: true }),
      frame: (type, payload) => this.#receive(type, payload),
      dropped: () => this.#dropped(),
    });
  }

  get view() {
    return this.latest.view;
  }

  /**
   * @param {string} type
   * @param {any} payload
   */
  #receive(type, payload) {
    if (type === "JOINED" || type === "UPDATE") {
      const follows = type === "UPDATE" && payload.seq === this.view.seq + 1;
      this.latest = payload;
      this.heardAt = performance.now();
      this.#link(true);
      if (follows) this.#listener.updated(payload);
      else this.#listener.joined(payload);
    } else if (type === "PHRASE" || type === "OBSERVER_PHRASE") {
      this.#listener.phrase(payload);
    } else if (type === "LEFT") {
      this.#end(payload.reason);
    } else if (type === "JOIN_DENIED") {
      if (payload.reason === "table_not_found") this.#end("closed");
      else if (payload.reason === "not_seated_or_observing") this.#end("removed");
      else this.#socket.retry();
    }
  }

  /** A browser hides why a socket was refused, so a plain request finds out whether the session still holds. */
  #dropped() {
    this.#link(false);
    request("/api/player/table").catch((error) => error.status === 401 && this.#end("signed-out"));
  }

  /** @param {boolean} connected */
  #link(connected) {
    this.connected = connected;
    this.#listener.linked(connected);
  }

  /** @param {Ending} ending */
  #end(ending) {
    if (this.#closed) return;
    this.close();
    this.#listener.ended(ending);
  }

  /**
   * Posts to one of the table's routes, and shows the reason if it is refused.
   * @param {string} action
   * @param {object} [body]
   * @returns {Promise<boolean>} whether it was accepted
   */
  async ask(action, body = {}) {
    try {
      await request(`/api/tables/${this.id}/${action}`, body);
      return true;
    } catch (error) {
      return this.#refused(error);
    }
  }

  /**
   * Makes a move. Its id lets it be sent again without being made twice.
   * @param {string} action
   * @param {object} [body]
   * @param {() => boolean} [isWanted] false once the player has been asked afresh
   * @returns {Promise<boolean>} whether the game has moved on, by this move or without it
   */
  async move(action, body = {}, isWanted = () => true) {
    const path = `/api/tables/${this.id}`;
    const actionId = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const chosenAt = pointInGame(this.view, action);
    for (let tries = 1; ; tries++) {
      try {
        // The socket may have hung with the request, so only the server can say that the clock has not moved since.
        if (tries > 1 && pointInGame(await request(`${path}/state`), action) !== chosenAt) return true;
        if (this.#closed || !isWanted()) return false;
        await request(`${path}/${action}`, { ...body, actionId });
        return true;
      } catch (error) {
        const mayPass = error instanceof ApiError && [UNREACHABLE, 503].includes(error.status);
        if (!mayPass || this.#closed || tries === MOVE_TRIES) return this.#refused(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** @param {unknown} error */
  #refused(error) {
    if (!(error instanceof ApiError)) throw error;
    if (!this.#closed) toast(error.message);
    return false;
  }

  async leave() {
    if (await this.ask("leave")) this.#end("left");
  }

  reconnect() {
    this.#socket.reconnect();
  }

  close() {
    this.#closed = true;
    this.#socket.close();
  }
}
