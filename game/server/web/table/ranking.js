/** @file The order in which sides are shown. */

/**
 * Two sides stay as they came, with the player's own first. More are ranked, and each says its place.
 * @template {{place: number, placeText: string}} T
 * @param {T[]} sides
 * @returns {(T & {rank: string})[]}
 */
export function ranked(sides) {
  if (sides.length <= 2) return sides.map((side) => ({ ...side, rank: "" }));
  return sides.map((side) => ({ ...side, rank: side.placeText })).sort((a, b) => a.place - b.place);
}
