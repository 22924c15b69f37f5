// Choose a square, and give it a value or a pencil mark.

import { puzzle, say } from "./data.js";
import { button, div, el, icon, iconButton } from "./dom.js";
import { valueKey } from "./keys.js";
import { ARROWS, nearestSquare, squareAt } from "./spots.js";

/** @param {import("./game.js").Game} game @param {() => void} redraw @returns {import("./types.js").Input} */
export function digitsInput(game, redraw) {
  /** @type {import("./types.js").Point | undefined} */
  let cursor;
  let isPencil = false;

  /** @param {string} symbol "" to erase. */
  function enter(symbol) {
    const spot = cursor ? squareAt(cursor) : -1;
    if (spot < 0) return;
    const notes = game.notes[spot];
    if (!symbol) game.set(spot, "", game.values[spot] ? notes : "");
    else if (isPencil)
      game.set(spot, "", notes.includes(symbol) ? notes.replace(symbol, "") : notes + symbol);
    else game.set(spot, symbol);
    game.endMove();
  }

  function togglePencil() {
    isPencil = !isPencil;
    pencil.setAttribute("aria-checked", `${isPencil}`);
    state.textContent = say(isPencil ? "on" : "off");
  }

  const state = el("span", { "aria-hidden": "true" }, say("off"));
  const pencil = button("switch", togglePencil, icon("pencil"), el("b", {}, say("pencil")), state);
  pencil.setAttribute("role", "switch");
  pencil.setAttribute("aria-checked", "false");
  const keys = puzzle.values.map((value) => valueKey(value, () => enter(value.symbol)));
  return {
    controls: div(
      "controls",
      div(
        "keys",
        ...keys,
        iconButton("erase", say("erase"), () => enter("")),
      ),
      pencil,
    ),
    view: () => ({ cursor, selected: cursor && squareAt(cursor) }),
    tap(at) {
      cursor = nearestSquare(at);
      redraw();
    },
    key({ key }) {
      const [way, symbol] = [ARROWS[key], key.toUpperCase()];
      if (way) {
        cursor = nearestSquare(
          cursor ? { x: cursor.x + way.x, y: cursor.y + way.y } : { x: 0, y: 0 },
        );
        redraw();
      } else if (puzzle.values.some((value) => value.symbol === symbol)) enter(symbol);
      else if (["Backspace", "Delete", "0", " "].includes(key)) enter("");
      else if (symbol === "P") togglePencil();
      else return false;
      return true;
    },
  };
}
