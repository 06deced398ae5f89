/** @file Requests to the server's HTTP API, and the guest session that they carry. */

import { changeSettings, settings } from "../settings.js";

/** @import { Catalogue } from "../types.js" */

const TIMEOUT_MS = 15000;
export const UNREACHABLE = 0;

/** A refusal, whose message is a sentence for the player. */
export class ApiError extends Error {
  /**
   * @param {number} status the HTTP status, or UNREACHABLE
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * A GET, or with a body a POST.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const { session } = settings;
  const headers = {
    "content-type": "application/json",
    "x-spades-client": "page",
    ...(session && { "x-session-id": session.sessionId, "x-player-id": session.playerId }),
  };
  const options = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  // Safari 15 has no `AbortSignal.timeout`.
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), TIMEOUT_MS);
  let reply;
  let content;
  try {
    reply = await fetch(path, { ...options, cache: "no-store", signal: limit.signal });
    content = await reply.json();
  } catch {
    throw new ApiError(UNREACHABLE, "The game cannot be reached. Check your Wi-Fi.");
  } finally {
    clearTimeout(timer);
  }
  if (!reply.ok) throw new ApiError(reply.status, content.error);
  return content;
}

/**
 * Gives the result of a request, or null if it is refused with one of these statuses.
 * @param {number[]} statuses
 * @param {Promise<any>} reply
 */
export async function unless(statuses, reply) {
  try {
    return await reply;
  } catch (error) {
    if (error instanceof ApiError && statuses.includes(error.status)) return null;
    throw error;
  }
}

/**
 * Makes sure of a session, since a server that was started afresh has forgotten the old one.
 * @returns {Promise<string | null>} the unfinished table at which the player sits
 */
export async function signIn() {
  const own = settings.session && (await unless([401], request("/api/player/table")));
  if (own) return own.tableId;
  const session = await request("/api/auth/guest", { username: settings.name });
  changeSettings({ session, name: session.username });
  return null;
}

/** The named games, phrases, portraits and bots' levels. `loadCatalogue` fills it before any screen shows. */
export const catalogue = /** @type {Catalogue} */ ({ games: [], phrases: [], portraits: [], levels: [] });

export async function loadCatalogue() {
  if (!catalogue.games.length) Object.assign(catalogue, await request("/api/catalogue"));
}
