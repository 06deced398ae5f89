/** @file Choosing a new table's game, its clock, and who may come. */

import { catalogue, request } from "../net/api.js";
import { changeSettings, settings } from "../settings.js";
import { button, cardPicture, choice, toggle } from "../widgets/controls.js";
import { Dialog } from "../widgets/dialog.js";
import { el } from "../widgets/dom.js";

const LONGEST_NAME = 50;
/** @type {[number | null, string][]} */
const CLOCKS = [
  [null, "None"],
  [15, "15 s"],
  [30, "30 s"],
  [60, "1 min"],
  [120, "2 min"],
];

/** The named game that the player last chose. */
export const chosenGame = () => catalogue.games.find(({ name }) => name === settings.game) ?? catalogue.games[0];

/**
 * @param {number | null} seconds
 * @param {(seconds: number | null) => void} change
 */
export const clockChoice = (seconds, change) => choice("clock", "Time for each turn", CLOCKS, seconds, change);

/**
 * @param {object} options
 * @returns {Promise<string>} the table's id
 */
export async function createTable(options) {
  return (await request("/api/tables", { visibility: "private", portrait: settings.portrait, ...options })).tableId;
}

/** @param {(options: object) => void} host */
export function openNewTable(host) {
  const options = {
    name: "",
    visibility: "private",
    spectating: true,
    turnSeconds: /** @type {number | null} */ (null),
  };
  new Dialog("new-table", "New table", (dialog) => {
    /** @param {Partial<typeof options>} changes */
    const change = (changes) => {
      Object.assign(options, changes);
      dialog.refresh();
    };
    const games = catalogue.games.map((game) => {
      const onclick = () => {
        changeSettings({ game: game.name });
        dialog.refresh();
      };
      const state = { "aria-pressed": game === chosenGame(), "aria-description": `${game.note}. ${game.players}` };
      const label = el("span.label", {}, game.name);
      return el(
        "button.pick.game",
        { type: "button", "data-id": `game.${game.name}`, onclick, ...state },
        cardPicture({ cell: game.emblem.cell }),
        label,
      );
    });
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => Object.assign(options, { name: target.value });
    const nameField = el("input", {
      maxlength: LONGEST_NAME,
      placeholder: "Optional",
      autocomplete: "off",
      "data-id": "table-name",
      oninput,
    });
    /** @param {boolean} on */
    const list = (on) => change({ visibility: on ? "public" : "private" });
    const open = () => host({ ...options, rules: chosenGame().rules });
    return [
      el(
        ".game-picker",
        {},
        el(".games", { role: "group", "aria-label": "Game" }, games),
        el("p", {}, el("b", {}, `${chosenGame().name}: `), chosenGame().note),
        el("p.quiet", { "data-id": "who-plays" }, chosenGame().players),
      ),
      el(
        ".options",
        {},
        clockChoice(options.turnSeconds, (turnSeconds) => change({ turnSeconds })),
        el("label.field", {}, el("span", {}, "Table name"), nameField),
        toggle(
          "listed",
          "List as an open table",
          options.visibility === "public",
          list,
          "Anyone here can sit down, with no code",
        ),
        toggle(
          "spectating",
          "Allow spectators",
          options.spectating,
          (spectating) => change({ spectating }),
          "They see nobody’s hand",
        ),
      ),
      el(
        ".dialog-foot",
        {},
        button({
          id: "open-the-table",
          label: "Open the table",
          note: chosenGame().summary,
          look: "primary",
          action: open,
        }),
      ),
    ];
  });
}
