/** @file What this browser remembers: the player's name, session and preferences. */

const KEY = "spades";

const DEFAULTS = {
  name: "",
  portrait: 0,
  session: /** @type {{sessionId: string, playerId: string, username: string} | null} */ (null),
  game: "",
  level: "standard",
  sound: true,
  music: "alone",
  fourColours: false,
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  highContrast: matchMedia("(prefers-contrast: more)").matches,
  speed: "normal",
  oneTap: false,
  playOnlyCard: false,
  screenReader: false,
  phrases: true,
  expressions: true,
};

/** @type {Record<string, number>} */
const PACES = { slow: 1.5, normal: 1, fast: 0.55 };

/** @returns {Partial<typeof DEFAULTS>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const settings = { ...DEFAULTS, ...stored() };

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  applyLooks();
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // A browser that blocks storage can still play, until the page is closed.
  }
}

/** Hands the style sheets the settings that they act on. */
export function applyLooks() {
  document.documentElement.classList.toggle("four-colours", settings.fourColours);
  document.documentElement.classList.toggle("high-contrast", settings.highContrast);
  document.documentElement.classList.toggle("reduced-motion", settings.reducedMotion);
}

/** What every wait and flight is multiplied by. */
export const pace = () => PACES[settings.speed] ?? 1;
