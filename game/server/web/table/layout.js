/** @file Where everything on the table goes, upright and on its side. All lengths are CSS pixels. */

import { SEATS } from "../net/room.js";

/** @import { Seat } from "../types.js" */
/** @typedef {"bottom" | "left" | "top" | "right"} Place */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, angle: number, width: number}} Pose a card's centre, lean in degrees and size */
/** @typedef {Point & {length: number}} Row where a row starts, and how far it may run: to the left if negative */
/** @typedef {Pose & {strip: number, depth: number, row: number}} Slot with how much of the card shows, each way */

/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} rem
 * @property {boolean} upright
 * @property {number} card the width of a card in the hand
 * @property {number} trickCard
 * @property {number} avatar
 * @property {number} handTop
 * @property {number} rowGap how much of the back row shows, when the hand has two
 * @property {number} railTop
 * @property {Point} centre
 * @property {Point} ownPlate
 * @property {Record<Place, Point>} avatars
 * @property {Record<Place, Pose>} fans
 * @property {number} book the width of a won trick
 * @property {Record<Place | "own", Row>} books
 */

export const CARD_ASPECT = 1.4;
const THUMB = 44;
const MOST_IN_AN_UPRIGHT_ROW = 7;
/** @type {Place[]} */
const PLACES = ["bottom", "left", "top", "right"];

/**
 * @param {Seat} seat
 * @param {Seat} bottom the seat nearest the viewer
 */
export const placeOf = (seat, bottom) => PLACES[(SEATS.indexOf(seat) - SEATS.indexOf(bottom) + 4) % 4];

/**
 * @param {number} width
 * @param {number} height
 * @param {number} rem
 * @param {number} boardBottom where the scoreboard ends
 */
export function layOut(width, height, rem, boardBottom) {
  return height >= width ? upright(width, height, rem, boardBottom) : sideways(width, height, rem, boardBottom);
}

/** @type {(width: number, height: number, rem: number, boardBottom: number) => Layout} */
function upright(width, height, rem, boardBottom) {
  const card = Math.min(width * 0.235, height * 0.118);
  const rowGap = Math.max(THUMB + 2, Math.min(card * 0.9, height * 0.094));
  const handTop = height - card * 1.22 - rowGap;
  const avatar = Math.min(width * 0.165, height * 0.085);
  const x = width / 2;
  const topY = boardBottom + 0.5 * rem + avatar / 2;
  const room = handTop - rem - (topY + avatar / 2);
  const trickCard = Math.min(width * 0.225, room / 3.9);
  const centre = { x, y: handTop - rem - Math.max(trickCard * 1.5, room * 0.44) };
  const book = avatar * 0.3;
  // The side seats and their books stay clear of the trick, and the seats of the bid panel.
  const clear =
    Math.min(centre.y - trickCard * 0.7 - 0.8 * rem - book * CARD_ASPECT, handTop - 14.9 * rem) -
    1.9 * rem -
    avatar / 2;
  const sideY = Math.max(clear, topY + avatar * 0.5 + 1.2 * rem);
  const edge = 0.8 * rem + avatar / 2;
  const small = avatar * 0.52;
  const watchedY = handTop + avatar * 0.55;
  const underSide = sideY + avatar / 2 + 2.2 * rem + book * 0.7;
  const besideMiddle = x + avatar / 2 + 0.8 * rem;
  const sideRow = x - trickCard * 0.5 - rem;
  return {
    ...{ width, height, rem, card, trickCard, avatar, handTop, rowGap, centre, book, upright: true },
    books: {
      own: { x: 7.9 * rem, y: handTop - 2.1 * rem, length: width - 9 * rem - 2 * Math.max(THUMB, 2.75 * rem) },
      bottom: { x: besideMiddle, y: watchedY + 1.1 * rem + book * 0.7, length: width - besideMiddle - rem / 2 },
      left: { x: 0.6 * rem, y: underSide, length: sideRow },
      top: { x: besideMiddle, y: topY + 1.1 * rem + book * 0.7, length: width - besideMiddle - rem / 2 },
      right: { x: width - 0.6 * rem, y: underSide, length: -sideRow },
    },
    railTop: topY - avatar * 0.52,
    ownPlate: { x: 0.4 * rem, y: handTop - 2.1 * rem },
    avatars: {
      bottom: { x, y: watchedY },
      left: { x: edge, y: sideY },
      top: { x, y: topY },
      right: { x: width - edge, y: sideY },
    },
    fans: {
      bottom: { x: x - avatar * 1.3, y: watchedY, angle: 0, width: small },
      left: { x: edge + avatar * 1.04, y: sideY - 2, angle: 90, width: small },
      top: { x: x - avatar * 1.3, y: topY + avatar * 0.06, angle: 180, width: small },
      right: { x: width - edge - avatar * 1.04, y: sideY - 2, angle: -90, width: small },
    },
  };
}

/** @type {(width: number, height: number, rem: number, boardBottom: number) => Layout} */
function sideways(width, height, rem, boardBottom) {
  const card = Math.min(height * 0.26, width * 0.122, 8 * rem);
  const handTop = height - Math.min(card * 1.2, height * 0.25);
  const avatar = Math.min(height * 0.145, 4.4 * rem);
  const x = width / 2;
  const topY = 0.5 * rem + avatar / 2;
  const room = handTop - rem - (topY + avatar / 2 + 4);
  const trickCard = Math.min(room / 2.9, 6 * rem);
  const centre = { x, y: handTop - rem - room / 2 };
  const sideY = Math.max(centre.y - avatar * 0.45, boardBottom + avatar / 2 + 6);
  const edge = Math.max(4 * rem, x - 30 * rem);
  const small = avatar * 0.6;
  const watchedY = handTop + avatar * 0.6;
  const besideTop = x - avatar * 1.4 - small > 15 * rem;
  const book = avatar * 0.32;
  const underSide = sideY + avatar / 2 + 2.25 * rem + book * 0.7;
  const sideRow = Math.min(book * 9, x - edge + 2 * rem - trickCard * 1.7);
  const besideMiddle = x + Math.max(avatar / 2 + 0.8 * rem, trickCard * 0.6);
  const ownRow = edge + 4.1 * rem;
  return {
    ...{ width, height, rem, card, trickCard, avatar, handTop, centre, book, rowGap: 0, upright: false },
    books: {
      own: { x: ownRow, y: handTop - 1.4 * rem, length: x - trickCard * 0.6 - ownRow },
      bottom: { x: besideMiddle, y: watchedY + 1.1 * rem + book * 0.7, length: book * 9 },
      left: { x: edge - 2 * rem, y: underSide, length: sideRow },
      top: { x: besideMiddle, y: topY + 1.1 * rem + book * 0.7, length: book * 9 },
      right: { x: width - edge + 2 * rem, y: underSide, length: -sideRow },
    },
    railTop: 2,
    ownPlate: { x: edge - 3.5 * rem, y: handTop - 1.4 * rem },
    avatars: {
      bottom: { x, y: watchedY },
      left: { x: edge, y: sideY },
      top: { x, y: topY },
      right: { x: width - edge, y: sideY },
    },
    fans: {
      bottom: { x: x - avatar * 1.4, y: watchedY, angle: 0, width: small },
      left: { x: edge + avatar * 1.45, y: sideY, angle: 100, width: small },
      top: { x: x - avatar * (besideTop ? 1.4 : 0.6), y: topY + avatar * 0.14, angle: 180, width: small },
      right: { x: width - edge - avatar * 1.45, y: sideY, angle: -100, width: small },
    },
  };
}

/**
 * The player's hand: an arc, or on an upright screen two, so that each card shows a thumb's width.
 * @param {Layout} layout
 * @param {(string | undefined)[]} suits each card's, where it is known
 * @param {number} touched the index of the card that the arc opens around, or -1
 * @returns {Slot[]}
 */
export function handSlots(layout, suits, touched) {
  const count = suits.length;
  const { handTop, rowGap, height } = layout;
  if (!layout.upright) return arc(layout, count, touched, handTop, height - handTop, 0);
  if (count <= MOST_IN_AN_UPRIGHT_ROW) {
    const top = handTop + rowGap * 0.4;
    return arc(layout, count, touched, top, height - top, 0);
  }
  const half = Math.floor(count / 2);
  /** @param {number} at */
  const partsSuits = (at) => suits[at - 1] !== suits[at] && Math.max(at, count - at) <= MOST_IN_AN_UPRIGHT_ROW;
  const back = [half, half + 1, half - 1].find(partsSuits) ?? half;
  return [
    ...arc(layout, back, touched, handTop, rowGap, 0),
    ...arc(layout, count - back, touched - back, handTop + rowGap, height - handTop - rowGap, 1),
  ];
}

/** @type {(layout: Layout, count: number, touched: number, top: number, depth: number, row: number) => Slot[]} */
function arc({ width, card, upright }, count, touched, top, depth, row) {
  const margin = upright ? 16 : card * 0.5;
  const step = Math.max(THUMB, Math.min(card * 0.66, (width - margin - card) / Math.max(1, count - 1)));
  const first = Math.max(card / 2 + 4, (width - step * (count - 1)) / 2);
  const radius = card * (upright ? 15 : 24);
  return Array.from({ length: count }, (_, index) => {
    let x = first + index * step;
    // The ends stay put, so the hand stays on the screen.
    if (touched >= 0 && index > touched) x += (card * 0.3 * (count - 1 - index)) / Math.max(1, count - 2 - touched);
    if (touched < count && index < touched) x -= (card * 0.1 * index) / touched;
    const dx = x - width / 2;
    const drop = (dx * dx) / (2 * radius);
    return {
      ...{ x, row, width: card, y: top + (card * CARD_ASPECT) / 2 + drop },
      angle: ((dx / radius) * 180) / Math.PI,
      strip: index === count - 1 ? Math.min(card, width - x + card / 2) : step,
      depth: Math.min(card * CARD_ASPECT, Math.max(THUMB, depth - drop)),
    };
  });
}

/**
 * One card of another player's fan.
 * @param {Pose} fan
 * @param {number} index
 * @param {number} count
 * @returns {Pose}
 */
export function fanPose(fan, index, count) {
  const lean = (index - (count - 1) / 2) * 3;
  const [at, turn] = [fan.angle + lean, fan.angle].map((degrees) => (degrees * Math.PI) / 180);
  const reach = fan.width * 1.5;
  const x = fan.x + reach * (Math.sin(at) - Math.sin(turn));
  return { x, y: fan.y - reach * (Math.cos(at) - Math.cos(turn)), angle: fan.angle + lean, width: fan.width };
}

/**
 * Where a seat's card lies in the trick.
 * @param {Layout} layout
 * @param {Place} place
 * @returns {Pose}
 */
export function trickPose({ centre, trickCard, upright }, place) {
  const [across, down] = { bottom: [0, 1], left: [-1, 0], top: [0, -1], right: [1, 0] }[place];
  const x = centre.x + across * trickCard * (upright ? 1.09 : 1.16);
  return { x, y: centre.y + down * trickCard * 0.735, angle: 0, width: trickCard };
}

/**
 * The middle of one of `count` books in a row, which closes up when it is full.
 * @param {Row} row
 * @param {number} book
 * @param {number} index
 * @param {number} count
 * @returns {Point}
 */
export function bookPlace({ x, y, length }, book, index, count) {
  const end = (book * CARD_ASPECT) / 2;
  const step = Math.min(book * 1.04, (Math.abs(length) - 2 * end) / Math.max(1, count - 1));
  return { x: x + Math.sign(length) * (end + index * step), y };
}

/**
 * A card that is dragged above this height is played.
 * @param {Layout} layout
 */
export const playLine = ({ handTop, rem }) => handTop - rem;
