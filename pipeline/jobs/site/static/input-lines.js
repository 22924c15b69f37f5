// Drag from point to point to draw lines, and tap for a cross.

import { puzzle, say } from "./data.js";
import { el } from "./dom.js";
import {
  ARROWS,
  distance,
  endsOf,
  isSquare,
  lineAt,
  nextTowards,
  NOTHING,
  ONE,
  spotsThat,
  squareAt,
  TWO,
} from "./spots.js";

/** @typedef {import("./types.js").Point} Point */

const TO_DRAW = 0.62; // how far along a line a finger must go, in squares

/** @param {import("./game.js").Game} game @param {() => void} redraw @returns {import("./types.js").Input} */
export function linesInput(game, redraw) {
  const lines = spotsThat((spot) => !isSquare(spot));
  const points = lines.flatMap(endsOf);
  /** @type {Point | undefined} */
  let cursor;
  let head = points[0]; // the point that a stroke has reached
  /** @type {{spot: number, was: string}[]} */
  let drawn = [];
  /** @type {boolean | undefined} */
  let isErasing;

  /** The line that leaves a point in a direction, and its other end. @param {Point} from @param {Point} way */
  function lineFrom(from, way) {
    for (const spot of lines) {
      const [near, far] = way.x + way.y > 0 ? endsOf(spot) : endsOf(spot).reverse();
      if (
        !distance(near, from) &&
        Math.sign(far.x - near.x) === way.x &&
        Math.sign(far.y - near.y) === way.y
      )
        return { spot, far };
    }
    return undefined;
  }

  /** One line, then two where that may be, and then none. @param {number} spot */
  function stepped(spot) {
    const value = game.values[spot];
    return value === ONE && puzzle.mostLines > 1 ? TWO : [ONE, TWO].includes(value) ? "" : ONE;
  }

  /** Going back over the last line undoes it. A stroke's first line decides if it erases. @param {number} spot */
  function cross(spot) {
    const last = drawn.at(-1);
    if (last?.spot === spot) {
      drawn.pop();
      return game.set(spot, last.was);
    }
    drawn.push({ spot, was: game.values[spot] });
    if (!puzzle.given.includes(spot)) isErasing ??= !stepped(spot);
    game.set(spot, puzzle.mostLines > 1 ? stepped(spot) : isErasing ? "" : ONE);
    for (const end of isErasing ? [] : endsOf(spot))
      if (game.values[squareAt(end)] === NOTHING) game.set(squareAt(end), "");
  }

  /** Follows a finger as far as lines lead toward it. @param {Point} to */
  function follow(to) {
    const [across, down] = [to.x - head.x, to.y - head.y];
    const ways = [
      { x: Math.sign(across), y: 0, length: Math.abs(across) },
      { x: 0, y: Math.sign(down), length: Math.abs(down) },
    ].sort((one, other) => other.length - one.length);
    for (const way of ways) {
      const line = lineFrom(head, way);
      if (line && way.length > distance(head, line.far) - 1 + TO_DRAW) {
        head = line.far;
        cross(line.spot);
        return follow(to);
      }
    }
  }

  /** @param {number} spot */
  function toggleCross(spot) {
    game.set(spot, game.values[spot] ? "" : NOTHING);
    game.endMove();
  }

  return {
    controls: el("p", { class: "quiet" }, say("how.lines")),
    view: () => ({ cursor }),
    tap(at) {
      const [square, line] = [squareAt(at), lineAt(at)];
      const isCentral = square >= 0 && distance(at, endsOf(square)[0]) < 0.38;
      cursor = undefined;
      toggleCross(isCentral || line < 0 ? square : line);
    },
    drag(from, to, isFirst) {
      if (isFirst) {
        head = points.reduce((best, own) =>
          distance(own, from) < distance(best, from) ? own : best,
        );
        [drawn, isErasing, cursor] = [[], undefined, undefined];
      }
      follow(to);
      redraw();
    },
    release: () => game.endMove(),
    key({ key, shiftKey }) {
      const way = ARROWS[key];
      const line = cursor && way && shiftKey && lineFrom(cursor, way);
      if (line) {
        cursor = line.far;
        game.set(line.spot, stepped(line.spot));
        game.endMove();
      } else if (way) {
        if (!cursor || !shiftKey) cursor = cursor ? nextTowards(points, cursor, way) : points[0];
        redraw();
      } else if (cursor && key.toUpperCase() === "X") toggleCross(squareAt(cursor));
      else return false;
      return true;
    },
  };
}
