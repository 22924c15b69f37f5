// A lesson that was made: one pupil's sheet again or on the whiteboard, and the next lesson.

import { tell } from "./dialogs.js";
import { button, div, el } from "./dom.js";
import { get } from "./server.js";
import { showSteps } from "./steps.js";
import { downloadLink, runInDialog } from "./tasks.js";

/** @param {string} lesson The path of its file. @param {string} name @param {() => void} [onMade] */
export function lessonButtons(lesson, name, onMade) {
  async function makeNext() {
    const outcome = await runInDialog("Making the next lesson", "next-lesson", { lesson });
    if (!outcome) return;
    const news = `The same class, with new puzzles. It is saved in ${outcome.result.folder}.`;
    const links = ["sheets", "key"].map((own, file) =>
      downloadLink(outcome, file, `Download ${own}`),
    );
    tell("The next lesson", el("p", {}, news), div("row", ...links));
    onMade?.();
  }
  return [
    button("Pupils", () => showPupils(lesson), { class: "small", "aria-label": `Pupils: ${name}` }),
    button("Next lesson", makeNext, { class: "small", "aria-label": `Next lesson: ${name}` }),
  ];
}

/** @param {string} lesson */
async function showPupils(lesson) {
  const { pupils, language } = await get("lesson/pupils", { lesson });

  /** @param {{name: string, group: string, steps: string[]}} pupil @param {number} place */
  function rowOf({ name, group, steps }, place) {
    const called = name || `Sheet ${place + 1}`;
    async function printAgain() {
      const outcome = await runInDialog("Making the sheet", "sheet-again", { lesson, pupil: name });
      if (outcome) again.replaceWith(downloadLink(outcome, 0, "Download"));
    }
    const again = button("Print again", printAgain, {
      class: "small",
      "aria-label": `Print again: ${called}`,
    });
    const boards = steps.map((file) =>
      button("Whiteboard", () => showSteps({ file, language }), {
        class: "small",
        "aria-label": `Whiteboard: ${called}`,
      }),
    );
    return div(
      "row",
      el("b", {}, called),
      el("small", { class: "far" }, group),
      name && again,
      ...boards,
    );
  }
  tell("Pupils", div("fields", ...pupils.map(rowOf)));
}
