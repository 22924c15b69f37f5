// Drag from a word's first letter to its last, or tap both.

import { puzzle, say } from "./data.js";
import { el, icon, refill } from "./dom.js";
import { ARROWS, distance, endsOf, nearestSquare, spotsThat } from "./spots.js";

/** @typedef {import("./types.js").Point} Point */

/**
 * @param {(spot: number | undefined) => void} onTry Gets the word that was marked, if it is one.
 * @param {() => void} redraw
 * @returns {import("./types.js").Input}
 */
export function wordsInput(onTry, redraw) {
  /** @type {Point | undefined} */
  let cursor;
  /** @type {Point[] | undefined} */
  let trace;

  function finish() {
    const [first, last] = trace ?? [];
    trace = undefined;
    if (!first || !distance(first, last)) return redraw();
    const isTraced = (/** @type {Point[]} */ [one, other]) =>
      !distance(one, first) && !distance(other, last);
    onTry(spotsThat((spot) => isTraced(endsOf(spot)) || isTraced(endsOf(spot).reverse()))[0]);
  }

  /** @param {Point} at */
  function mark(at) {
    const square = nearestSquare(at);
    const isLast = !!trace;
    trace = [trace?.[0] ?? square, square];
    if (isLast) finish();
    else redraw();
  }

  return {
    controls: el("p", { class: "quiet" }, say("how.words")),
    view: () => ({ cursor, trace }),
    tap: mark,
    drag(from, to, isFirst) {
      const first = (!isFirst && trace?.[0]) || nearestSquare(from);
      trace = [first, inLineWith(first, to)];
      redraw();
    },
    release: finish,
    key({ key }) {
      const way = ARROWS[key];
      if (way) {
        cursor = nearestSquare(
          cursor ? { x: cursor.x + way.x, y: cursor.y + way.y } : { x: 0, y: 0 },
        );
        if (trace) trace = [trace[0], cursor];
        redraw();
      } else if (cursor && [" ", "Enter"].includes(key)) mark(cursor);
      else return false;
      return true;
    },
  };
}

/** The square nearest to a point that is across, down or on a slant from another. @param {Point} first @param {Point} point */
function inLineWith(first, point) {
  const turn =
    (Math.round(Math.atan2(point.y - first.y, point.x - first.x) / (Math.PI / 4)) * Math.PI) / 4;
  const [right, down] = [Math.round(Math.cos(turn)), Math.round(Math.sin(turn))];
  const steps = Math.round(distance(first, point) / Math.hypot(right, down));
  return nearestSquare({ x: first.x + right * steps, y: first.y + down * steps });
}

/** The words to find, with a tick by those that are found. */
export function wordList() {
  const element = el("ul", { class: "word-list" });
  /** @param {string[]} values */
  function show(values) {
    const items = puzzle.labels.map((word, spot) =>
      values[spot] ? el("li", {}, icon("tick"), el("s", {}, word)) : el("li", {}, word),
    );
    refill(element, ...items);
  }
  return { element: puzzle.labels.length > 0 && element, show };
}
