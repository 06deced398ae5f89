/** @file Painting the table behind every screen: felt under a lamp, inside a rail of walnut, brass and leather. */

import { byId } from "./dom.js";

/** @typedef {{x: number, y: number, across: number, down: number, rail: number}} Oval its centre and outer radii */

const ROOM = "#0a0706";
// Where each band of the rail ends, as a part of its width from the outside.
const LEATHER_ENDS = 0.6;
const WOOD_ENDS = 0.96;
let painted = "";

/**
 * Paints the table to fit the window.
 * @param {number | null} top where the far rail begins; null for a close view, with the rail only in the corners
 */
export function paintFelt(top) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("felt"));
  const { clientWidth: width, clientHeight: height } = canvas;
  const key = [width, height, top].join();
  const pen = canvas.getContext("2d", { alpha: false });
  if (key === painted || !pen || !width || !height) return;
  painted = key;
  const density = Math.min(devicePixelRatio, 2);
  canvas.width = width * density;
  canvas.height = height * density;
  pen.scale(density, density);
  pen.fillStyle = ROOM;
  pen.fillRect(0, 0, width, height);

  const oval = fit(width, height, top);
  paintCloth(pen, oval, density);
  if (top !== null) ring(pen, oval, height > width ? 2.1 : 2.7, 0.035, "#d9c06a40");
  paintWood(pen, oval);
  paintLeather(pen, oval);
  fillAround(pen, oval, 1.3, ["#0000", "#0000", "#0000", "#00000026", "#000000b0"]);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number | null} top
 * @returns {Oval}
 */
function fit(width, height, top) {
  const rail = Math.min(width, height) * 0.115;
  const x = width / 2;
  if (top === null) return { x, y: height / 2, across: x * 1.1 + rail, down: height * 0.53 + rail, rail };
  const upright = height > width;
  const bottom = height + rail * (upright ? 0.8 : 1.7);
  return { x, y: (top + bottom) / 2, across: x + rail * (upright ? 1.02 : 0.75), down: (bottom - top) / 2, rail };
}

/**
 * A point of the outline that lies `inset` rail widths inside the table's edge.
 * @param {Oval} oval
 * @param {number} inset
 * @param {number} angle
 * @returns {[number, number]}
 */
function pointAt({ x, y, across, down, rail }, inset, angle) {
  const squareness = across < down ? 3.1 : 2.6;
  /** @param {number} value */
  const bulge = (value) => Math.sign(value) * Math.abs(value) ** (2 / squareness);
  return [x + (across - inset * rail) * bulge(Math.cos(angle)), y + (down - inset * rail) * bulge(Math.sin(angle))];
}

/**
 * @param {Oval} oval
 * @param {number} inset
 */
function outline(oval, inset) {
  const path = new Path2D();
  for (let step = 0; step < 180; step++) path.lineTo(...pointAt(oval, inset, (step * Math.PI) / 90));
  path.closePath();
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Oval} oval
 * @param {number} inset
 * @param {number} width in rail widths
 * @param {string} colour
 * @param {number[]} [dashes]
 */
function ring(pen, oval, inset, width, colour, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width * oval.rail;
  pen.setLineDash(dashes.map((length) => length * oval.rail));
  pen.stroke(outline(oval, inset));
}

/**
 * Fills with colours that run outward from the table's centre, to `reach` times its radii.
 * @param {CanvasRenderingContext2D} pen
 * @param {Oval} oval
 * @param {number} reach
 * @param {string[]} colours
 */
function fillAround(pen, oval, reach, colours) {
  pen.save();
  pen.transform(oval.across * reach, 0, 0, oval.down * reach, oval.x, oval.y);
  const gradient = pen.createRadialGradient(0, -0.04, 0, 0, 0, 1);
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  pen.fillStyle = gradient;
  pen.fillRect(-2, -2, 4, 4);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Oval} oval
 * @param {number} density
 */
function paintCloth(pen, oval, density) {
  const cloth = outline(oval, WOOD_ENDS);
  pen.save();
  pen.clip(cloth);
  fillAround(pen, oval, 1, ["#1f8347", "#187442", "#0f5d37", "#09472a", "#05301c"]);
  const nap = pen.createPattern(noise(), "repeat");
  if (nap) {
    nap.setTransform(new DOMMatrix().scale(1 / density));
    pen.fillStyle = nap;
    pen.fill(cloth);
  }
  for (let step = 1; step <= 6; step++) ring(pen, oval, 1, step * 0.13, "#00000016");
  pen.restore();
}

/** A tile of faint light and dark specks. */
function noise() {
  const tile = Object.assign(document.createElement("canvas"), { width: 160, height: 160 });
  const specks = new ImageData(tile.width, tile.height);
  for (let at = 0; at < specks.data.length; at += 4) {
    const light = Math.random() < 0.4;
    specks.data.set(light ? [120, 230, 160, Math.random() * 15] : [0, 0, 0, Math.random() * 26], at);
  }
  tile.getContext("2d")?.putImageData(specks, 0, 0);
  return tile;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Oval} oval
 */
function paintWood(pen, oval) {
  const width = WOOD_ENDS - LEATHER_ENDS;
  ring(pen, oval, LEATHER_ENDS + width / 2, width, "#6a3d1e");
  for (let line = 0; line < 22; line++) {
    const dashes = [1, 2, 3, 4].map((n) => 0.6 + ((line * 37 * n + n * n * 11) % 47) / 9);
    const colour = line % 3 ? "#2a120666" : "#b0723a66";
    ring(pen, oval, LEATHER_ENDS + (width * (line + 0.5)) / 22, 0.014 + (line % 4) * 0.005, colour, dashes);
  }
  ring(pen, oval, LEATHER_ENDS + 0.05, 0.1, "#00000055");
  for (const inset of [LEATHER_ENDS + 0.035, WOOD_ENDS + 0.015]) {
    ring(pen, oval, inset, 0.06, "#5c431a");
    ring(pen, oval, inset - 0.005, 0.028, "#d8b566");
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Oval} oval
 */
function paintLeather(pen, oval) {
  const bands = 24;
  for (let band = 0; band < bands; band++) {
    const part = (band + 0.5) / bands;
    const roundness = Math.sin(Math.PI * part ** 1.25) ** 0.8;
    const gleam = Math.exp(-(((part - 0.56) / 0.1) ** 2));
    const colour = `hsl(${2 + gleam * 6} ${62 - gleam * 14}% ${6 + roundness * 19 + gleam * 11}%)`;
    ring(pen, oval, part * LEATHER_ENDS, (1.7 * LEATHER_ENDS) / bands, colour);
  }
  ring(pen, oval, LEATHER_ENDS * 0.83, 0.016, "#c98a6a88", [0.08, 0.06]);
  pen.setLineDash([]);
  pen.strokeStyle = "#140403aa";
  pen.lineWidth = oval.rail * 0.035;
  pen.beginPath();
  for (let seam = 0.5; seam < 16; seam++) {
    pen.moveTo(...pointAt(oval, 0, (seam * Math.PI) / 8));
    pen.lineTo(...pointAt(oval, LEATHER_ENDS, (seam * Math.PI) / 8));
  }
  pen.stroke();
}
