// The finished puzzle: because the player solved it, or asked for its answer.

import { puzzle, say } from "./data.js";
import { button, div, drawing, el, icon } from "./dom.js";
import { topBar } from "./heading.js";
import { progressOf, saveProgress } from "./storage.js";

export function answerScreen() {
  return [topBar(say("answer")), el("main", {}, ...finishedPuzzle(), ...waysOn())];
}

/** @param {() => void} onAgain */
export function solvedScreen(onAgain) {
  const total = Math.round(progressOf(puzzle.id).seconds ?? 0);
  const time = say("time", { minutes: Math.floor(total / 60), seconds: total % 60 });
  function again() {
    saveProgress(puzzle.id, { values: [], notes: [], seconds: 0 });
    onAgain();
  }
  return [
    topBar(puzzle.kind),
    el(
      "main",
      {},
      el("h2", { class: "solved" }, icon("tick"), say("solved")),
      ...finishedPuzzle(),
      el("p", {}, time),
      ...waysOn(),
      button("link quiet", again, say("again")),
    ),
  ];
}

function finishedPuzzle() {
  return [
    div("picture", drawing(puzzle.solved.svg, puzzle.solved.box, say("answer"))),
    puzzle.credit && el("p", { class: "credit" }, puzzle.credit),
    puzzle.title && el("h2", {}, puzzle.title),
  ];
}

function waysOn() {
  return [
    puzzle.next && el("a", { href: `../${puzzle.next}/index.html`, class: "strong" }, say("next")),
    el("a", { href: "../index.html", class: "link quiet" }, say("all")),
  ];
}
