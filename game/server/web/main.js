/** @file Starts the page, and leads from its address to a screen. */

import { startKeyboard } from "./keyboard.js";
import { current, followResizes, setAddress, show } from "./navigation.js";
import { ApiError, loadCatalogue, request, signIn, unless } from "./net/api.js";
import { homeScreen } from "./screens/home.js";
import { nameScreen } from "./screens/identity.js";
import { troubleScreen, unreachableScreen } from "./screens/trouble.js";
import { applyLooks, settings } from "./settings.js";
import { startSound } from "./sound.js";
import { TableScreen } from "./table/screen.js";
import { Visit } from "./visit.js";
import { loadIcons } from "./widgets/controls.js";

/** @import { Go } from "./navigation.js" */

let starting = false;

/** @type {Go} */
const go = {
  home() {
    setAddress(null);
    start();
  },

  async byCode(code) {
    const { tableId } = await request("/api/tables/by-code", { code });
    if (await unless([403], request(`/api/tables/${tableId}/state`))) go.table(tableId, { sit: true });
    else show(troubleScreen("full", go));
  },

  table(tableId, arrival = {}) {
    new Visit(tableId, arrival, go);
  },
};

/** @param {unknown} error */
function failed(error) {
  if (!(error instanceof ApiError)) throw error;
  if (error.status === 404) show(troubleScreen("no-such-code", go));
  else if (error.status >= 400 && error.status < 500) show(troubleScreen("refused", go, error.message));
  else if (current?.name !== "unreachable") show(unreachableScreen(start));
}

/** Goes where the address says: back to a table, to the table of a code, or home. */
async function start() {
  if (starting) return;
  starting = true;
  const code = location.pathname.match(/^\/join\/([^/]+)/)?.[1];
  try {
    await Promise.all([loadCatalogue(), loadIcons()]);
    if (!settings.name) return show(nameScreen(code ? "Join the table" : "Continue", start));
    const seatedAt = await signIn();
    const earlier = history.state?.tableId;
    if (earlier && (await unless([403, 404], request(`/api/tables/${earlier}/state`)))) go.table(earlier);
    else if (earlier) show(troubleScreen("gone", go));
    else if (code) await go.byCode(code);
    else if (seatedAt) go.table(seatedAt);
    else show(homeScreen(go));
  } catch (error) {
    failed(error);
  } finally {
    starting = false;
  }
}

applyLooks();
startSound();
startKeyboard(() => (current instanceof TableScreen ? current : null));
followResizes();
start();
