// The bar at the top of a puzzle's screens, and the rules that it opens.

import { puzzle, say } from "./data.js";
import { button, div, drawing, el, icon, openSheet } from "./dom.js";

export function puzzleName() {
  return say("puzzle", { number: puzzle.number });
}

/** @param {string} screen What follows the puzzle's number. */
export function topBar(screen) {
  return el(
    "header",
    { class: "bar" },
    el("a", { href: "#start", class: "square", "aria-label": say("back") }, icon("back")),
    el("h1", { tabindex: -1 }, el("b", {}, puzzleName()), ` · ${screen}`),
    button("link", showRules, say("rules")),
  );
}

/** @param {import("./types.js").Legend} legend */
export function legendLines(legend) {
  return legend.map(({ svg, text }) => div("legend", drawing(svg, [-0.1, -0.1, 1.2, 1.2]), text));
}

function showRules() {
  openSheet(puzzle.kind, (close) => [
    ...puzzle.rules.map((paragraph) => el("p", {}, paragraph)),
    ...legendLines(puzzle.legend),
    el("p", { class: "quiet" }, say(`how.${puzzle.input}`)),
    button("strong", close, say("close")),
  ]);
}
