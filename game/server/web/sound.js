/** @file Sound effects, music and vibration. A browser allows none of them before the first touch or key. */

import { settings } from "./settings.js";

const FREQUENT = ["click", "select", "deal", "flip", "snap", "sweep", "trick", "turn", "bid", "thud", "tick"];
/** How far each play may stray from the recorded pitch. Chimes are tuned to the music, so they stay put. */
const PITCH_SPREAD = new Map(Object.entries({ deal: 0.1, flip: 0.06, snap: 0.08, sweep: 0.05, select: 0.05 }));
const EFFECTS_VOLUME = 0.8;
const MUSIC_VOLUME = 0.6;
const LATEST_START_MS = 400;
const SHORTEST_REPEAT_MS = 30;

/** @type {AudioContext | null} */
let output = null;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const buffers = new Map();
/** @type {Map<string, number>} */
const lastPlayed = new Map();
/** @type {HTMLAudioElement | null} */
let music = null;
/** @type {"alone" | "company" | null} */
let scene = null;

export function startSound() {
  for (const type of ["pointerup", "keydown"]) addEventListener(type, unlock, true);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".button, .toggle, .pick")) play("click");
  });
  document.addEventListener("visibilitychange", settleMusic);
}

function unlock() {
  if (!settings.sound) return;
  // Opening the device can take a tenth of a second, which the touch that allows it should not wait for.
  if (!output) setTimeout(open, 60);
  else if (output.state !== "running") output.resume().catch(() => {});
  settleMusic();
}

function open() {
  if (output) return;
  output = new AudioContext();
  FREQUENT.forEach(load);
  settleMusic();
}

/** @param {string} name */
function load(name) {
  const loading =
    buffers.get(name) ??
    fetch(`/web/assets/sounds/${name}.mp3`)
      .then((reply) => reply.arrayBuffer())
      .then((bytes) => output?.decodeAudioData(bytes) ?? null)
      .catch(() => {
        buffers.delete(name);
        return null;
      });
  buffers.set(name, loading);
  return loading;
}

/**
 * @param {AudioNode} source
 * @param {number} gain
 */
function connect(source, gain) {
  source.connect(new GainNode(source.context, { gain })).connect(source.context.destination);
}

/** @param {string} name */
export async function play(name) {
  const asked = performance.now();
  if (!settings.sound || output?.state !== "running") return;
  if (asked - (lastPlayed.get(name) ?? 0) < SHORTEST_REPEAT_MS) return;
  lastPlayed.set(name, asked);
  const buffer = await load(name);
  if (!buffer || performance.now() - asked > LATEST_START_MS) return;
  const playbackRate = 1 + (PITCH_SPREAD.get(name) ?? 0) * (2 * Math.random() - 1);
  const source = new AudioBufferSourceNode(output, { buffer, playbackRate });
  connect(source, EFFECTS_VOLUME);
  source.start();
}

/**
 * Says where the player is. By default music plays only among bots, as four phones in a room would clash.
 * @param {typeof scene} next
 */
export function setMusicScene(next) {
  if (next === scene) return;
  scene = next;
  settleMusic();
}

/** Starts or stops the music, as the settings and the scene now ask. It is streamed, and only once it is wanted. */
export function settleMusic() {
  const wanted = settings.sound && scene !== null && (settings.music === "always" || settings.music === scene);
  if (!wanted || !output || document.hidden) return music?.pause();
  if (!music) {
    music = Object.assign(new Audio("/web/assets/sounds/music.mp3"), { loop: true });
    // An iPhone ignores an element's own volume.
    connect(output.createMediaElementSource(music), MUSIC_VOLUME);
  }
  // Safari refuses this outside a touch, so each touch asks again.
  if (music.paused) music.play().catch(() => {});
}

export function vibrate() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(25);
}
