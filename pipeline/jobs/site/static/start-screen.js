// What a code opens: the puzzle and its choices, with nothing given away.

import { puzzle, say } from "./data.js";
import { button, div, drawing, el, icon, openSheet } from "./dom.js";
import { puzzleName } from "./heading.js";

/** @param {() => void} showAnswer */
export function startScreen(showAnswer) {
  function ask() {
    openSheet(say("ask_answer"), (close) => [
      el("p", { class: "quiet" }, say("ask_answer_note")),
      button("strong", close, say("not_yet")),
      button("plain", () => (close(), showAnswer()), say("yes_show")),
    ]);
  }
  const title = puzzle.isTitleSecret ? "" : puzzle.title;
  const pips = "◆".repeat(puzzle.grade) + "◇".repeat(puzzle.grade && 5 - puzzle.grade);
  return [
    el(
      "header",
      { class: "bar" },
      div("square"),
      el("p", { class: "book" }, puzzle.book),
      el("a", { href: "../index.html", class: "square", "aria-label": say("all") }, icon("all")),
    ),
    el(
      "main",
      {},
      el("h1", { tabindex: -1 }, puzzleName()),
      el(
        "p",
        { class: "quiet" },
        [title, puzzle.kind, puzzle.gradeName].filter(Boolean).join(" · "),
        el("span", { class: "pips", "aria-hidden": "true" }, pips),
      ),
      div("picture small", drawing(puzzle.figure.svg, puzzle.figure.box, puzzle.kind)),
      choice("hints", "hint", "hint_me"),
      choice("check", "check", "check_one"),
      choice("play", "play", "play"),
      button("link quiet", ask, say("show_answer")),
    ),
  ];
}

/** @param {string} screen @param {import("./dom.js").IconName} picture @param {string} key */
function choice(screen, picture, key) {
  const words = el("span", {}, el("b", {}, say(key)), el("small", {}, say(`${key}_note`)));
  const classes = screen === "hints" ? "choice strong" : "choice";
  return el("a", { href: `#${screen}`, class: classes }, icon(picture), words, icon("onward"));
}
