// A hint's three stages: where to look, why, and the result.

import { puzzle, say } from "./data.js";
import { button, div, el } from "./dom.js";
import { press } from "./keys.js";

/** @param {(stage: number) => void} onChoose */
export function hintStages(onChoose) {
  const buttons = ["where", "why", "show_me"].map((key, stage) =>
    button(
      "stage",
      () => onChoose(stage),
      el("span", { "aria-hidden": "true" }, `${stage + 1}`),
      say(key),
    ),
  );
  const sentence = el("p", { class: "sentence", role: "status" });
  /** @param {import("./types.js").Hint | undefined} hint @param {number} stage -1 before the first. */
  function show(hint, stage) {
    press(buttons, hint ? stage : -1);
    for (const own of buttons) own.disabled = !hint;
    sentence.textContent = hint ? (puzzle.sentences[hint.says[stage]] ?? "") : say("no_more");
  }
  return { element: div("controls", div("stages", ...buttons), sentence), show };
}
