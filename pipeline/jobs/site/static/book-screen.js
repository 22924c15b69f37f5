// The book: a box for a puzzle's number, the sections, and which puzzles are solved.

import { book, say } from "./data.js";
import { div, el, icon, messageLine } from "./dom.js";
import { progressOf } from "./storage.js";

/** @typedef {{number: number, id: string}} Listed */

export function bookScreen() {
  const all = book.sections.flatMap((section) => section.puzzles);
  const sections = book.sections.map(({ title, puzzles }) =>
    el(
      "section",
      {},
      div("spread", el("h2", {}, title), el("span", { class: "quiet" }, solvedOf(puzzles))),
      div("tiles", ...puzzles.map(tile)),
    ),
  );
  return [
    el(
      "header",
      { class: "cover" },
      el("h1", { tabindex: -1 }, book.book),
      el("p", {}, solvedOf(all)),
    ),
    el("main", {}, numberForm(all), ...sections),
  ];
}

/** @param {Listed[]} all */
function numberForm(all) {
  const placeholder = say("range", { total: all.length });
  const box = el("input", { id: "number", inputmode: "numeric", autocomplete: "off", placeholder });
  const message = messageLine();
  const form = el(
    "form",
    {},
    el("label", { for: "number" }, say("number")),
    div("go", box, el("button", { class: "strong" }, say("go"))),
    message.element,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const found = all.find((own) => own.number === Number(box.value.normalize("NFKC")));
    if (found) location.href = pageOf(found);
    else message.tell(say("no_such"), "wrong");
  });
  return form;
}

/** @param {Listed} listed */
function tile(listed) {
  const [isSolved, name] = [
    progressOf(listed.id).isSolved,
    say("puzzle", { number: listed.number }),
  ];
  const label = isSolved ? `${name}: ${say("solved")}` : name;
  const attributes = { href: pageOf(listed), class: isSolved ? "done" : "", "aria-label": label };
  return el("a", attributes, `${listed.number}`, !!isSolved && icon("tick"));
}

/** @param {Listed[]} puzzles */
function solvedOf(puzzles) {
  const number = puzzles.filter((own) => progressOf(own.id).isSolved).length;
  return say("progress", { number, total: puzzles.length });
}

/** @param {Listed} listed */
function pageOf(listed) {
  return `${listed.id}/index.html`;
}
