// Where the spots are, and what may be put on them.

import { puzzle, say } from "./data.js";

/** @typedef {import("./types.js").Point} Point */

export const [NOTHING, ONE, TWO, USED] = [".", "1", "2", "o"];

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** @param {number} spot */
export function isSquare(spot) {
  return puzzle.spots[spot].length === 2;
}

/** @param {number} spot */
export function endsOf(spot) {
  const [x, y, farX = x, farY = y] = puzzle.spots[spot];
  return [
    { x: x / 2, y: y / 2 },
    { x: farX / 2, y: farY / 2 },
  ];
}

/** @param {number} spot */
export function middleOf(spot) {
  const [near, far] = endsOf(spot);
  return { x: (near.x + far.x) / 2, y: (near.y + far.y) / 2 };
}

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {(spot: number) => boolean} isWanted */
export function spotsThat(isWanted) {
  return [...puzzle.spots.keys()].filter(isWanted);
}

/** The middle of the grid's square that is nearest to a point. @param {Point} point */
export function nearestSquare(point) {
  const [x, y] = [point.x, point.y].map(
    (length, axis) => Math.max(0, Math.min(Math.floor(length), puzzle.size[axis] - 1)) + 0.5,
  );
  return { x, y };
}

/** The number of the square spot under a point, or -1. @param {Point} point */
export function squareAt(point) {
  const [x, y] = [point.x, point.y].map((length) => 2 * Math.floor(length) + 1);
  return puzzle.spots.findIndex((own) => own.length === 2 && own[0] === x && own[1] === y);
}

/** The number of the line that passes nearest to a point, or -1. @param {Point} point */
export function lineAt(point) {
  let [best, least] = [-1, 0.55];
  for (const spot of spotsThat((own) => !isSquare(own))) {
    const [[near, far], middle] = [endsOf(spot), middleOf(spot)];
    const [wide, high] = [far.x - near.x, far.y - near.y].map((own) => Math.max(0, own / 2 - 0.7));
    const across = Math.max(0, Math.abs(point.x - middle.x) - wide);
    const away = Math.hypot(across, Math.max(0, Math.abs(point.y - middle.y) - high));
    if (away < least) [best, least] = [spot, away];
  }
  return best;
}

/** The nearest of some points in a direction. @param {Point[]} points @param {Point} from @param {Point} way */
export function nextTowards(points, from, way) {
  let [best, least] = [from, Infinity];
  for (const point of points) {
    const along = (point.x - from.x) * way.x + (point.y - from.y) * way.y;
    const aside = Math.abs((point.x - from.x) * way.y + (point.y - from.y) * way.x);
    if (along > 0 && along + 100 * aside < least) [best, least] = [point, along + 100 * aside];
  }
  return best;
}

/** The values that a spot can have, each with its name. @param {number} spot */
export function choicesFor(spot) {
  if (puzzle.input !== "lines") return puzzle.values.map((own) => [own.symbol, own.name]);
  const lines = [
    [isSquare(spot) ? USED : ONE, say("line")],
    [TWO, say("two_lines")],
  ];
  return [...lines.slice(0, puzzle.mostLines), [NOTHING, say("no_line")]];
}

/** Where a point is, and what is there, for a screen reader. @param {Point} point @param {string[]} values */
export function described(point, values) {
  const place = say("place", { row: Math.floor(point.y) + 1, column: Math.floor(point.x) + 1 });
  const spot = squareAt(point);
  const choice = spot < 0 ? undefined : choicesFor(spot).find(([own]) => own === values[spot]);
  return choice ? `${place}: ${choice[1]}` : place;
}
