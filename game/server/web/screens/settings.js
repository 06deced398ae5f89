/** @file The player's preferences. */

import { catalogue } from "../net/api.js";
import { changeSettings, settings } from "../settings.js";
import { settleMusic } from "../sound.js";
import { choice, toggle } from "../widgets/controls.js";
import { Dialog } from "../widgets/dialog.js";
import { el } from "../widgets/dom.js";

/** @type {[string, string][]} */
const MUSIC = [
  ["off", "Off"],
  ["alone", "With bots"],
  ["always", "Always"],
];
/** @type {[string, string][]} */
const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
];

export function openSettings() {
  new Dialog("settings", "Settings", (dialog) => {
    /** @param {keyof typeof settings} key */
    const set = (key) => (/** @type {unknown} */ value) => {
      changeSettings({ [key]: value });
      settleMusic();
      dialog.refresh();
    };
    /** @type {[string, string][]} */
    const levels = catalogue.levels.map(({ id, name }) => [id, name]);
    return [
      el(
        ".options",
        {},
        toggle("sound", "Sound", settings.sound, set("sound")),
        toggle("four-colours", "Four-colour deck", settings.fourColours, set("fourColours")),
        toggle("high-contrast", "High contrast", settings.highContrast, set("highContrast")),
        toggle("reduced-motion", "Reduced motion", settings.reducedMotion, set("reducedMotion")),
        toggle("phrases", "Show others’ phrases", settings.phrases, set("phrases")),
        toggle("expressions", "Faces react to the game", settings.expressions, set("expressions")),
        toggle("one-tap", "Play with one tap", settings.oneTap, set("oneTap")),
        toggle("only-card", "Play forced cards for me", settings.playOnlyCard, set("playOnlyCard")),
        toggle("screen-reader", "Screen reader keys", settings.screenReader, set("screenReader")),
        choice("music", "Music", MUSIC, settings.music, set("music")),
        choice("speed", "Speed", SPEEDS, settings.speed, set("speed")),
        choice("level", "Bots at your next table", levels, settings.level, set("level")),
      ),
    ];
  });
}
