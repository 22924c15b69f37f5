// Tap or drag over squares, to give them the chosen value or take it away.

import { puzzle } from "./data.js";
import { div } from "./dom.js";
import { press, valueKey } from "./keys.js";
import { ARROWS, distance, nearestSquare, NOTHING, squareAt } from "./spots.js";

/** @typedef {import("./types.js").Point} Point */

/** @param {import("./game.js").Game} game @param {() => void} redraw @returns {import("./types.js").Input} */
export function shadingInput(game, redraw) {
  /** @type {Point | undefined} */
  let cursor;
  let [chosen, stroke, replaced] = [0, "", ""];

  /** @param {number} place */
  function choose(place) {
    press(keys, (chosen = place));
  }

  /** The first square decides what a stroke does. @param {Point} at @param {string} symbol */
  function begin(at, symbol) {
    replaced = game.values[squareAt(at)] ?? "";
    stroke = replaced === symbol ? "" : symbol;
  }

  /** It leaves alone the squares that are marked otherwise than its first. @param {Point} at */
  function paint(at) {
    const spot = squareAt(at);
    if (!game.values[spot] || game.values[spot] === replaced) game.set(spot, stroke);
  }

  /** @param {Point} at @param {string} symbol */
  function toggle(at, symbol) {
    begin(at, symbol);
    paint(at);
    game.endMove();
  }

  const keys = puzzle.values.map((value, place) => valueKey(value, () => choose(place)));
  choose(0);
  return {
    controls: div("controls", div("keys wide", ...keys)),
    view: () => ({ cursor }),
    tap(at) {
      cursor = undefined;
      toggle(at, puzzle.values[chosen].symbol);
    },
    drag(from, to, isFirst) {
      if (isFirst) begin(from, puzzle.values[chosen].symbol);
      const parts = Math.ceil(distance(from, to) * 4) || 1;
      for (let part = 0; part <= parts; part++)
        paint({
          x: from.x + ((to.x - from.x) * part) / parts,
          y: from.y + ((to.y - from.y) * part) / parts,
        });
      redraw();
    },
    release: () => game.endMove(),
    key({ key }) {
      const way = ARROWS[key];
      if (way) {
        cursor = nearestSquare(
          cursor ? { x: cursor.x + way.x, y: cursor.y + way.y } : { x: 0, y: 0 },
        );
        redraw();
      } else if (puzzle.values[Number(key) - 1]) choose(Number(key) - 1);
      else if (cursor && [" ", "Enter"].includes(key)) toggle(cursor, puzzle.values[chosen].symbol);
      else if (cursor && key.toUpperCase() === "X") toggle(cursor, NOTHING);
      else return false;
      return true;
    },
  };
}
