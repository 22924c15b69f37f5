// The buttons that stand for a square's values.

import { puzzle } from "./data.js";
import { button, drawing } from "./dom.js";

/** @param {import("./types.js").Value} value @param {() => void} action */
export function valueKey(value, action) {
  const isNamed = puzzle.input !== "digits";
  const sign =
    isNamed || !/\w/.test(value.name) ? drawing(value.svgs[0], [0, 0, 1, 1]) : value.name;
  const key = button(isNamed ? "key named" : "key", action, sign, isNamed && value.name);
  key.setAttribute("aria-label", value.name);
  return key;
}

/** Marks one of some buttons as chosen. @param {HTMLElement[]} buttons @param {number} chosen */
export function press(buttons, chosen) {
  buttons.forEach((own, place) => own.setAttribute("aria-pressed", `${place === chosen}`));
}
