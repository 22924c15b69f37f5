// What the judges say of the puzzle in the editor, and a fix that they have checked.

import { gradeMarks } from "./choices.js";
import { button, div, el, refill } from "./dom.js";
import { post } from "./server.js";

/** @type {Record<string, [string, string]>} Each verdict's heading, and what it means. */
export const VERDICTS = {
  ok: ["One solution", "It can be reasoned out with no guessing, and is ready to print."],
  ambiguous: [
    "More than one solution",
    "Another answer fits all your clues. It differs in the lit squares.",
  ],
  "needs-guessing": [
    "It needs guessing",
    "There is one solution, but reasoning stops with the lit squares unsettled.",
  ],
  "no-solution": [
    "No solution",
    "Nothing fits all the clues yet. If you are still drawing, carry on.",
  ],
  "wrong-solution": ["The clues give another answer", "The one that is drawn breaks a rule."],
  undecided: ["Too hard to decide", "The solver ran out of time. Add some clues."],
  "internal-error": ["Something went wrong", ""],
};

/**
 * @param {object} on
 * @param {(squares: number[][], how?: string) => void} on.doubts
 * @param {(puzzle: import("./types.js").Table) => void} on.fix
 */
export function verdictPane(on) {
  const element = el("div", { class: "verdict fields", "aria-live": "polite" });
  const editor = String(Math.random()); // a newer question of this name cancels the one before
  let latest = 0;

  /** Marks the verdict as out of date, and clears its highlights. */
  function withdraw() {
    latest += 1;
    element.classList.add("stale");
    element.inert = true;
    delete element.dataset.verdict;
    on.doubts([]);
    on.doubts([], "suggested");
  }

  /** @param {import("./types.js").Table} puzzle */
  async function check(puzzle) {
    withdraw();
    const own = latest;
    const slow = setTimeout(
      () => own === latest && refill(element, el("h2", {}, "Checking…")),
      400,
    );
    const found = await post("puzzle/verdict", { puzzle, editor }).finally(() =>
      clearTimeout(slow),
    );
    if (own !== latest) return;
    const isEmpty = found.problems.some((/** @type {{code: string}} */ { code }) =>
      ["nothing-to-solve", "empty-picture"].includes(code),
    );
    const [heading, meaning] = isEmpty ? ["Nothing to solve", ""] : VERDICTS[found.verdict];
    /** @type {import("./types.js").Problem[]} */
    const details = found.problems.filter(
      (/** @type {{code: string}} */ problem) => problem.code !== found.verdict || !meaning,
    );
    const isOpen = ["ambiguous", "needs-guessing", "no-solution", "wrong-solution"].includes(
      found.verdict,
    );
    const fix = div("fix fields", el("p", { class: "quiet" }, "Looking for a fix…"));
    element.classList.remove("stale");
    element.inert = false;
    element.dataset.verdict = found.verdict;
    refill(
      element,
      el("h2", { class: found.verdict === "ok" && !isEmpty ? "good" : "warning" }, heading),
      !isEmpty && found.grade && el("p", {}, "Its grade is ", gradeMarks(found.grade)),
      el("p", {}, meaning),
      ...details
        .slice(0, 3)
        .map(({ where, message }) =>
          el("p", { class: "quiet" }, where && el("b", {}, `${where}: `), message),
        ),
      isOpen && fix,
    );
    on.doubts(found.doubts);
    if (!isOpen) return;

    await new Promise((resolve) => setTimeout(resolve, 250)); // another change may be on its way
    const mend = own === latest && (await post("puzzle/mend", { puzzle, editor }));
    if (own !== latest) return;
    if (mend.puzzle) on.doubts(mend.doubts, "suggested");
    else if (!found.doubts.length) on.doubts(mend.doubts ?? []);
    fix.hidden = !mend.message;
    refill(
      fix,
      el(
        "small",
        {},
        mend.puzzle
          ? `Suggested fix${mend.doubts.length ? ", outlined in green" : ""}`
          : "Where to look",
      ),
      el("p", { class: "mend", tabindex: 0 }, mend.where && `${mend.where}: `, mend.message),
      mend.puzzle && el("p", {}, "The grade would be ", gradeMarks(mend.grade)),
      mend.puzzle && button("Apply", () => on.fix(mend.puzzle), { class: "primary" }),
    );
  }

  refill(
    element,
    el("h2", {}, "Start drawing"),
    el("p", {}, "The puzzle is checked after every change."),
  );
  return { element, check, withdraw };
}
