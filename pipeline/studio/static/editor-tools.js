// The editor's left pane: the kind's tools and lists, a picture to trace, and the size.

import { div, el, labelled, markIf, options, refill, select } from "./dom.js";
import { release } from "./queue.js";

/** @typedef {import("./open-puzzle.js").OpenPuzzle} OpenPuzzle */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextBox */

/**
 * @param {OpenPuzzle} open @param {import("./types.js").Kind} kind
 * @param {{resize: (width: string, height: string) => void, trace: (file?: File) => void}} on
 */
export function toolsPane(open, kind, on) {
  const toolbox = div("toolbox");
  const lists = open.shown.fields
    .filter((field) => !field.edge)
    .map(({ label, long }) => ({ label, input: long ? el("textarea", { rows: 8 }) : el("input") }));
  const sides = (kind.square ? ["Size"] : ["Columns", "Rows"]).map((label) => ({
    label,
    list: select([]),
  }));
  const picker = el("input", { type: "file", accept: "image/*" });
  let [chosen, drawn] = ["", ""];

  const tool = () => open.shown.tools.find((own) => own.name === chosen) ?? open.shown.tools[0];

  for (const { label, input } of lists) {
    typeInto(open, label, input);
    input.addEventListener("blur", () => open.redraw());
  }
  for (const { list } of sides)
    list.addEventListener("change", () =>
      on.resize(sides[0].list.value, sides.at(-1)?.list.value ?? ""),
    );
  picker.addEventListener("change", () => {
    on.trace(picker.files?.[0]);
    picker.value = "";
  });

  /** @param {import("./types.js").Shown["tools"][0]} own */
  function toolButton({ name, sign }) {
    const isColour = sign.length === 7;
    const icon = el(
      "span",
      {
        class: isColour ? "icon swatch" : "icon",
        "--ink": isColour && sign,
        "aria-hidden": "true",
      },
      !isColour && sign,
    );
    const onclick = () => {
      chosen = name;
      open.redraw();
    };
    const isPressed = String(name === tool().name);
    const attributes = { type: "button", onclick, "aria-pressed": isPressed, "data-id": name };
    return el("button", attributes, icon, name);
  }

  function redraw() {
    const { tools, width, height } = open.shown;
    const wanted = JSON.stringify([tools, tool().name]);
    if (wanted !== drawn) refill(toolbox, ...tools.map(toolButton));
    drawn = wanted;
    for (const { label, input } of lists) showTyped(open, label, input);
    sides.forEach(({ list }, place) => {
      const own = String(place ? height : width);
      if (open.isChanging || list.value === own) return;
      const offered = [...new Set([...kind.sides, Number(own)])].sort((a, b) => a - b).map(String);
      list.replaceChildren(
        ...options(
          offered.map((side) => [side, side]),
          own,
        ),
      );
    });
  }

  const element = el(
    "aside",
    { class: "side fields", "aria-label": "Tools" },
    el("h2", {}, "Tools"),
    toolbox,
    ...lists.map(({ label, input }) => labelled(label, input)),
    kind.traces && labelled("Or drop in a picture", picker),
    div("pair", ...sides.map(({ label, list }) => labelled(label, list))),
  );
  return { element, redraw, tool };
}

/** Makes an input one of the puzzle's fields. @param {OpenPuzzle} open @param {string} label @param {TextBox} input */
export function typeInto(open, label, input) {
  input.addEventListener("input", () => open.type(label, input.value));
  input.addEventListener("change", () => release(label));
  input.addEventListener("blur", () => release(label));
}

/** @param {OpenPuzzle} open @param {string} label @param {TextBox} input */
export function showTyped(open, label, input) {
  const typed = open.typed.get(label);
  const text = (typed ?? open.shown.fields.find((field) => field.label === label))?.text ?? "";
  // Tidying a list while it is being typed would take away the new line, and move the caret.
  const isBeingTyped = input instanceof HTMLTextAreaElement && input === document.activeElement;
  if (input.value !== text && !(isBeingTyped && input.value)) input.value = text;
  markIf(input, typed?.reason);
}
