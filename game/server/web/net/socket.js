/** @file A WebSocket that comes back by itself: after a drop, a locked phone or a restarted server. */

import { settings } from "../settings.js";

const RETRY_MS = [200, 500, 1000, 2000, 3000];
const QUIET_MS = 10000;
const ANSWER_MS = 6000;

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(type: string, payload: any) => void} frame
 * @property {() => void} dropped
 */

/** Keeps one socket open until `close`. */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #ended = new AbortController();
  #listener;

  /** @param {SocketListener} listener */
  constructor(listener) {
    this.#listener = listener;
    const { signal } = this.#ended;
    // A phone that was locked may hold a socket that looks open and is dead.
    const wake = () => document.hidden || this.reconnect();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.#probe(), { signal });
    this.reconnect();
  }

  reconnect() {
    if (this.#ended.signal.aborted) return;
    this.#discard();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const session = encodeURIComponent(settings.session?.sessionId ?? "");
    const socket = new WebSocket(`${scheme}://${location.host}/?sessionId=${session}`);
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      this.#after(QUIET_MS, () => this.#probe());
      const { type, payload } = JSON.parse(data);
      if (type !== "JOIN_DENIED") this.#failures = 0;
      this.#listener.frame(type, payload);
    };
    this.#socket = socket;
    this.#after(ANSWER_MS, () => this.retry());
  }

  /** Gives up on the present socket, and opens another after a wait. */
  retry() {
    this.#discard();
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.reconnect());
    this.#listener.dropped();
  }

  /**
   * @param {string} type
   * @param {object} [payload]
   */
  send(type, payload = {}) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ type, payload }));
  }

  close() {
    this.#ended.abort();
    this.#discard();
  }

  /** A page cannot see pings, so it sends a frame that changes nothing and is always answered. */
  #probe() {
    if (!this.#socket) return;
    this.send("LEAVE_LOBBY");
    this.#after(ANSWER_MS, () => this.retry());
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #discard() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
  }
}
