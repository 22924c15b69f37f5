// Hints for someone on paper: catch up with the slider, and then take the next step in stages.

import { puzzleBoard } from "./board.js";
import { puzzle, say } from "./data.js";
import { button, div, el, iconButton } from "./dom.js";
import { marksOf, startingValues } from "./game.js";
import { topBar } from "./heading.js";
import { hintStages } from "./stages.js";
import { progressOf, saveProgress } from "./storage.js";

export function hintsScreen() {
  const [board, total] = [puzzleBoard(), puzzle.hints.length];
  const slider = el("input", { type: "range", id: "step", min: 0, max: total });
  const count = el("span", { class: "quiet" });
  const stages = hintStages((stage) => show(slider.valueAsNumber, stage));
  let isOpen = false; // until a hint has been opened, it is itself the next
  const next = button(
    "plain",
    () => show(slider.valueAsNumber + Number(isOpen), 0),
    say("next_hint"),
  );

  /** @param {number} wanted How many steps are done. @param {number} stage Of the next, or -1. */
  function show(wanted, stage) {
    const step = Math.max(0, Math.min(wanted, total));
    const [hint, values] = [puzzle.hints[step], startingValues()];
    for (const done of puzzle.hints.slice(0, stage === 2 ? step + 1 : step))
      for (const [spot, value] of marksOf(done)) values[spot] = value;
    board.show({ values, stage, hint: stage < 0 ? undefined : hint });
    stages.show(hint, stage);
    if ((isOpen = stage >= 0)) stages.element.scrollIntoView({ block: "nearest" });
    [slider.valueAsNumber, next.disabled] = [step, step === total];
    count.textContent = say("step", { number: step, total });
    slider.setAttribute("aria-valuetext", count.textContent);
    saveProgress(puzzle.id, { step });
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber, -1));
  show(Number(progressOf(puzzle.id).step) || 0, -1);
  return [
    topBar(say("hints")),
    el(
      "main",
      {},
      board.element,
      div("spread", el("label", { for: "step" }, say("how_far")), count),
      div(
        "slider",
        iconButton("minus", say("earlier"), () => show(slider.valueAsNumber - 1, -1)),
        slider,
        iconButton("plus", say("later"), () => show(slider.valueAsNumber + 1, -1)),
      ),
      el("p", { class: "quiet" }, say("slide")),
      stages.element,
      next,
    ),
  ];
}
