/** @file The table's menu, and the fixed phrases that stand in for chat. */

import { openKeys } from "../keyboard.js";
import { catalogue } from "../net/api.js";
import { openRules } from "../screens/rules.js";
import { askToLeave, openTableDialog } from "../screens/seating.js";
import { openSettings } from "../screens/settings.js";
import { changeSettings, settings } from "../settings.js";
import { settleMusic } from "../sound.js";
import { confirmFirst, openMenu } from "../widgets/dialog.js";
import { openScoreSheet } from "./panels/sheet.js";

/** @import { Room } from "../net/room.js" */
/** @import { Position } from "../types.js" */

/** @param {Room} room */
export function openPhrases(room) {
  openMenu("phrases", "Say to the table", () =>
    catalogue.phrases.map(({ id, text }) => ({
      id: `phrase.${id}`,
      label: text,
      action: () => room.ask("say", { phrase: id }),
    })),
  );
}

export function toggleMute() {
  changeSettings({ sound: !settings.sound });
  settleMusic();
}

/**
 * @param {Room} room
 * @param {() => Position} shown
 */
export function openTableMenu(room, shown) {
  const concede = { id: "concede", label: "Concede", action: () => room.move("concede") };
  const askToConcede = () => confirmFirst("Concede the game?", "The game ends now, and the other team wins.", concede);
  const mayConcede = () => room.view.seat && !room.latest.words.end && !room.latest.words.rules.solo;
  openMenu("menu", "Menu", () => [
    { id: "score-sheet", label: "Score sheet", icon: "sheet", action: () => openScoreSheet(shown()) },
    {
      id: "table",
      label: "Table",
      icon: "people",
      note: "Invite, and see who is here",
      action: () => openTableDialog(room),
    },
    { id: "menu.say", label: "Say", icon: "chat", action: () => openPhrases(room) },
    { id: "rules", label: "Rules", icon: "help", action: () => openRules(shown().words.rules) },
    { id: "settings", label: "Settings", icon: "settings", action: openSettings },
    { id: "mute", label: settings.sound ? "Mute" : "Sound on", icon: "speaker", action: toggleMute },
    ...(matchMedia("(any-pointer: fine)").matches
      ? [{ id: "keys", label: "Keys", icon: "shift", action: openKeys }]
      : []),
    ...(mayConcede() ? [{ ...concede, icon: "flag", action: askToConcede }] : []),
    { id: "leave", label: "Leave the table", icon: "door", action: () => askToLeave(room) },
  ]);
}
