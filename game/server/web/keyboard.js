/** @file Every key that the page handles. Tab, and Enter or Space on an ordinary button, are the browser's own. */

import { openTableDialog } from "./screens/seating.js";
import { changeSettings, settings } from "./settings.js";
import { openPhrases, toggleMute } from "./table/menu.js";
import { BidPanel } from "./table/panels/bid.js";
import { openLastTrick } from "./table/panels/last_trick.js";
import { openScoreSheet } from "./table/panels/sheet.js";
import { Dialog, dialogIsOpen } from "./widgets/dialog.js";
import { el } from "./widgets/dom.js";
import { narrate, repeatLast, toast } from "./widgets/messages.js";

/** @import { TableScreen } from "./table/screen.js" */

/**
 * @typedef {object} Binding
 * @property {string[]} keys values of `KeyboardEvent.key`, with letters in lower case
 * @property {string} name the keys, as the list of keys shows them
 * @property {string} does
 * @property {(table: TableScreen, key: string) => unknown} run returns false to leave the key to the browser
 */

const SECOND_DIGIT_MS = 1500;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const AFTER_HURRY_MS = 400;
let typedOneAt = -Infinity;
let hurriedAt = -Infinity;

/** @type {Binding[]} */
const TABLE_KEYS = [
  {
    keys: [...Object.keys(ARROWS), "Home", "End"],
    name: "Arrows",
    does: "Raise the next legal card, or move among buttons. With screen reader keys, go by card and by suit.",
    run: move,
  },
  {
    keys: ["Enter", " "],
    name: "Enter, Space",
    does: "Raise the card in focus, play the raised card, or hurry a wait",
    run: press,
  },
  { keys: [..."0123456789n"], name: "Digits, N", does: "Choose a bid, or nil", run: typeBid },
  { keys: ["w"], name: "W", does: "Whose turn it is", run: answer },
  { keys: ["o"], name: "O", does: "The cards on the table", run: answer },
  {
    keys: ["l"],
    name: "L",
    does: "The last trick",
    run: (table, key) => (settings.screenReader ? answer(table, key) : openLastTrick(table.shown.words)),
  },
  { keys: ["b"], name: "B", does: "Bids and tricks taken", run: answer },
  { keys: ["p"], name: "P", does: "The points and bags", run: answer },
  { keys: ["y"], name: "Y", does: "Your hand", run: answer },
  { keys: ["r"], name: "R", does: "Repeat the last thing said", run: repeatLast },
  { keys: ["s"], name: "S", does: "The score sheet", run: (table) => openScoreSheet(table.shown) },
  { keys: ["c"], name: "C", does: "Say a phrase", run: (table) => openPhrases(table.room) },
  {
    keys: ["t"],
    name: "T",
    does: "The seats, the spectators and the QR code",
    run: (table) => openTableDialog(table.room),
  },
  { keys: ["m"], name: "M", does: "Mute, or turn the sound on", run: toggleMute },
  { keys: ["F2"], name: "F2", does: "Screen reader keys, on or off", run: toggleScreenReader },
  { keys: ["Escape"], name: "Escape", does: "Open the menu, or go back", run: (table) => table.openMenu() },
  { keys: ["?"], name: "?", does: "This list", run: openKeys },
];

/** @param {() => TableScreen | null} currentTable */
export function startKeyboard(currentTable) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    // A key that is held down must not press whatever takes the focus next.
    if (event.repeat && ["Enter", " ", "Escape"].includes(key)) return event.preventDefault();
    const table = dialogIsOpen() ? null : currentTable();
    const binding = TABLE_KEYS.find(({ keys }) => keys.includes(key));
    const handled = table ? binding && binding.run(table, key) !== false : moveFocus(key);
    if (handled) event.preventDefault();
  });
}

export function openKeys() {
  const rows = () => TABLE_KEYS.flatMap(({ name, does }) => [el("dt", {}, name), el("dd", {}, does)]);
  new Dialog("keys", "Keys", () => [el("dl.keys-list", {}, rows())]);
}

/** @type {(table: TableScreen, key: string) => void} */
function answer(table, key) {
  (settings.screenReader ? narrate : toast)(table.shown.words.answers[key]);
}

function toggleScreenReader() {
  changeSettings({ screenReader: !settings.screenReader });
  toast(settings.screenReader ? "Screen reader keys are on. Question mark lists them." : "Screen reader keys are off.");
}

/**
 * Moves the focus through the whole hand, by card or by suit, and raises nothing.
 * @type {(table: TableScreen, key: string) => void}
 */
function readHand({ hand, piles, shown }, key) {
  const cards = piles.own.filter(({ face }) => face);
  const from = hand.spriteOf(document.activeElement);
  const [across, down] = ARROWS[key] ?? [0, 0];
  const stops = down ? cards.filter(({ face }, at) => face?.suit !== cards[at - 1]?.face?.suit) : cards;
  const at = stops.findIndex((each) => (down ? each.face?.suit === from?.face?.suit : each === from));
  const to = stops.at(key === "End" ? -1 : key === "Home" || at < 0 ? 0 : (at + across + down) % stops.length);
  hand.focus(to);
  if (to?.face && down) narrate(shown.words.holdings[to.face.suit]);
  // The focus has not moved, so the screen reader would say nothing.
  else if (to?.face && to === from) narrate(`${to.face.name}${hand.reachable.includes(to) ? "" : ", unavailable"}`);
}

/** @type {Binding["run"]} */
function move(table, key) {
  const { hand, piles } = table;
  const focused = hand.spriteOf(document.activeElement);
  if (table.panel && !focused) return moveFocus(key);
  if (settings.screenReader) return readHand(table, key);
  if (key === "ArrowUp" && table.panel) return table.focusPanel();
  const { reachable } = hand;
  const from = focused ?? [...piles.raised][0];
  const onward = key === "ArrowRight" || key === "End";
  if (!onward && key !== "ArrowLeft" && key !== "Home") return false;
  if (focused && key in ARROWS && !hand.picking && !piles.raised.size && reachable.includes(focused))
    return hand.raise(focused);
  const inOrder = onward ? reachable : [...reachable].reverse();
  const beyond = inOrder.find((each) => (piles.own.indexOf(each) - piles.own.indexOf(from)) * (onward ? 1 : -1) > 0);
  const next = key in ARROWS ? ((from && beyond) ?? inOrder[0]) : inOrder.at(-1);
  hand.focus(next);
  return hand.raise(next ?? null);
}

/** @type {Binding["run"]} */
function press(table) {
  const { hand, playback } = table;
  const focused = hand.spriteOf(document.activeElement);
  // A key that was meant to hurry a wait must not press what appears next.
  if (performance.now() - hurriedAt < AFTER_HURRY_MS && !playback.busy) return true;
  if (!focused && document.activeElement instanceof HTMLButtonElement) return false;
  if (playback.busy) {
    hurriedAt = performance.now();
    return playback.hurry();
  }
  const card = focused ?? (hand.picking ? null : [...table.piles.raised][0]);
  if (!card) return false;
  return settings.screenReader ? hand.commit(card) : hand.tap(card);
}

/** @type {Binding["run"]} */
function typeBid(table, key) {
  if (!(table.panel instanceof BidPanel)) return false;
  const second = performance.now() - typedOneAt < SECOND_DIGIT_MS && key <= "3";
  const bid = key === "n" ? "nil" : Number(key) + (second ? 10 : 0);
  typedOneAt = bid === 1 ? performance.now() : -Infinity;
  table.panel.choose(bid);
  return table.focusPanel();
}

/**
 * Moves the focus to the nearest button in an arrow's direction, within the open dialog or else the screen.
 * @param {string} key
 */
function moveFocus(key) {
  const from = document.activeElement;
  if (!(key in ARROWS) || !(from instanceof HTMLButtonElement)) return false;
  const [across, down] = ARROWS[key];
  /** @param {Element} element */
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2, width];
  };
  const [x, y] = centre(from);
  const ahead = [...(from.closest("dialog, main")?.querySelectorAll("button") ?? [])].flatMap((button) => {
    const [toX, toY, width] = centre(button);
    const along = (toX - x) * across + (toY - y) * down;
    const aside = Math.abs((toX - x) * down + (toY - y) * across);
    return width && along > 4 ? [{ button, cost: along + 2.5 * aside }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
  return ahead.length > 0;
}
