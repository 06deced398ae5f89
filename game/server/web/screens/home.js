/** @file The first screen: a game with bots, a new table, a box for a code, and the open tables. */

import { show } from "../navigation.js";
import { ApiError, request, unless } from "../net/api.js";
import { sitAnywhere } from "../net/room.js";
import { settings } from "../settings.js";
import { button, icon, portrait } from "../widgets/controls.js";
import { el, redraw } from "../widgets/dom.js";
import { toast } from "../widgets/messages.js";
import { emblem } from "./emblem.js";
import { nameScreen } from "./identity.js";
import { chosenGame, createTable, openNewTable } from "./new_table.js";
import { openSettings } from "./settings.js";
import { TROUBLES } from "./trouble.js";

/** @import { Go, Screen } from "../navigation.js" */
/** @import { LobbyRow } from "../types.js" */

const LOBBY_REFRESH_MS = 4000;
const MOST_ROWS = 50;

/**
 * @param {Go} go
 * @returns {Screen}
 */
export function homeScreen(go) {
  const lobby = el(".lobby");
  let busy = false;
  let timer = 0;

  /**
   * Runs one way to a table at a time, so that a second tap opens no second table.
   * @param {() => Promise<void>} attempt
   */
  async function once(attempt) {
    if (busy) return;
    busy = true;
    try {
      await attempt();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 401) go.home();
      else toast(error.message);
    } finally {
      busy = false;
    }
  }

  /** @param {LobbyRow} row */
  async function enter({ tableId, spectating, seats }) {
    if (spectating) await request(`/api/tables/${tableId}/join`, {});
    else if (!(await sitAnywhere(tableId, (seat) => seats[seat]))) return toast(TROUBLES.full.title);
    go.table(tableId, { sit: true });
  }

  async function list() {
    const reply = document.hidden ? null : await request("/api/tables").catch(() => null);
    if (!reply) return;
    /** @type {LobbyRow[]} */
    const rows = reply.tables.filter((/** @type {LobbyRow} */ row) => row.canJoin).slice(0, MOST_ROWS);
    const buttons = rows.map((row) => lobbyRow(row, () => once(() => enter(row))));
    redraw(
      lobby,
      buttons.length ? buttons : el("p.quiet", {}, "None just now. Start one, or ask a host for their code."),
    );
  }

  const game = chosenGame();
  const withBots = async () => go.table(await createTable({ rules: game.rules }), { botLevel: settings.level });
  /** @param {object} options */
  const host = (options) => once(async () => go.table(await createTable(options)));
  const rename = () => show(nameScreen("Done", go.home));
  const element = el(
    ".page.front",
    {},
    el(
      ".top-bar",
      {},
      el(
        "button.button.glass.me",
        {
          type: "button",
          "data-id": "identity",
          "aria-label": `${settings.name}: change name or portrait`,
          onclick: rename,
        },
        portrait(settings.portrait),
        el("span.label", {}, settings.name),
        icon("pencil"),
      ),
      button({ id: "settings", label: "Settings", icon: "settings", look: "glass icon-only", action: openSettings }),
    ),
    emblem(),
    el(
      ".ways",
      {},
      button({
        id: "play-with-bots",
        label: "Play with bots",
        note: game.summary,
        icon: "bot",
        look: "primary large",
        action: () => once(withBots),
      }),
      button({
        id: "new-table",
        label: "New table",
        icon: "people",
        look: "glass large",
        action: () => openNewTable(host),
      }),
      codeForm(go, once),
      el("section.panel.open-tables", { "aria-label": "Open tables" }, el("h2", {}, "Open tables"), lobby),
    ),
  );
  return {
    name: "home",
    element,
    opened() {
      list();
      timer = setInterval(list, LOBBY_REFRESH_MS);
    },
    closed: () => clearInterval(timer),
  };
}

/**
 * @param {Go} go
 * @param {(attempt: () => Promise<void>) => void} once
 */
function codeForm(go, once) {
  const field = /** @type {HTMLInputElement} */ (
    el("input.code", {
      "aria-label": "Table code",
      placeholder: "Table code",
      autocomplete: "off",
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: false,
      enterkeyhint: "go",
      "data-id": "code",
    })
  );
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    // People paste the whole link too.
    const code = (field.value.match(/\/join\/([^/?#\s]+)/)?.[1] ?? field.value).trim();
    if (!code) return toast("Type the code from the host’s screen");
    once(async () => {
      if ((await unless([404], go.byCode(code))) === null) toast(TROUBLES["no-such-code"].text);
    });
  };
  return el(
    "form.code-form",
    { onsubmit },
    field,
    button({ id: "join", label: "Join", look: "glass", action: () => {} }, { type: "submit" }),
  );
}

/**
 * @param {LobbyRow} row
 * @param {() => void} action
 */
function lobbyRow({ tableId, name, hostUsername, ruleset, seatsAvailable }, action) {
  const note = `${ruleset} · ${seatsAvailable} free ${seatsAvailable === 1 ? "seat" : "seats"}`;
  return button({
    id: `table.${tableId}`,
    label: name ?? `${hostUsername}’s table`,
    note,
    icon: "forward",
    look: "row",
    action,
  });
}
