/** @file The player's name and portrait. */

import { catalogue, request } from "../net/api.js";
import { changeSettings, settings } from "../settings.js";
import { button, portrait } from "../widgets/controls.js";
import { el, redraw } from "../widgets/dom.js";
import { emblem } from "./emblem.js";

/** @import { Screen } from "../navigation.js" */

const LONGEST_NAME = 40;

/**
 * A grid of the portraits.
 * @param {number} chosen
 * @param {(id: number) => void} choose
 * @param {number[]} [taken]
 */
export function portraitPicker(chosen, choose, taken = []) {
  const picks = catalogue.portraits.map(({ id, name }) =>
    el(
      "button.pick",
      {
        type: "button",
        "data-id": `portrait.${id}`,
        "aria-label": `Portrait of ${name}`,
        "aria-pressed": id === chosen,
        disabled: taken.includes(id) ? "" : null,
        onclick: () => choose(id),
      },
      portrait(id),
    ),
  );
  return el(".portraits", { role: "group", "aria-label": "Your portrait" }, picks);
}

/**
 * Asks for a name and a portrait, and signs in with them.
 * @param {string} action the button's label
 * @param {() => void} done
 * @returns {Screen}
 */
export function nameScreen(action, done) {
  let chosen = settings.name ? settings.portrait : Math.floor(Math.random() * catalogue.portraits.length);
  const field = /** @type {HTMLInputElement} */ (
    el("input", {
      value: settings.name,
      maxlength: LONGEST_NAME,
      autocomplete: "given-name",
      autocapitalize: "words",
      spellcheck: false,
      enterkeyhint: "done",
      "aria-describedby": "name-problem",
      "data-id": "name",
    })
  );
  const problem = el("p.problem", { id: "name-problem", role: "alert" });
  const picker = el("div");
  const drawPicker = () =>
    redraw(
      picker,
      portraitPicker(chosen, (id) => {
        chosen = id;
        drawPicker();
      }),
    );
  drawPicker();

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    const username = field.value.trim();
    form.ariaBusy = "true";
    try {
      if (!username) throw new Error("Type a name, so that the others know who you are.");
      const session =
        username === settings.session?.username ? settings.session : await request("/api/auth/guest", { username });
      changeSettings({ session, name: session.username, portrait: chosen });
      done();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      form.ariaBusy = null;
      field.focus();
    }
  }

  const form = el(
    "form.panel.identity",
    { onsubmit: submit },
    el("label.field", {}, el("span", {}, "Your name"), field),
    problem,
    picker,
    button({ id: "continue", label: action, look: "primary large", action: () => {} }, { type: "submit" }),
  );
  return { name: "name", element: el(".page.front", {}, emblem(), form) };
}
