// What is wrong with a book, named as the screen names things, with the way to each setting.

import { button, div, el, focusOn } from "./dom.js";
import { problemList } from "./notices.js";
import { settingAt, shownValue } from "./setting-fields.js";

/** @typedef {import("./book.js").View} View */
/** @typedef {import("./open-book.js").OpenBook} OpenBook */
/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./types.js").Problem} Problem */

/** All the book's problems, without duplicates. @param {OpenBook} book */
export function problemsOf({ state, printing }) {
  const all = [...state.problems, ...printing.found, ...printing.ofTheCover];
  const told = (/** @type {Problem} */ { code, file, where, message }) =>
    JSON.stringify([code, file, where, message]);
  return [...new Map(all.map((own) => [told(own), own])).values()];
}

/** The errors that stop the book from being printed. @param {OpenBook} book */
export function errorsOf({ state, printing }) {
  const all = printing.found.length ? printing.found : state.problems;
  return all.filter((problem) => problem.severity === "error");
}

/** The place of the setting that a problem is about. @param {Problem} problem @returns {Place} */
export function placeOf({ setting, where }) {
  const [table, ...keys] = setting ? setting.split(".") : [];
  const isListed = ["section", "front", "back"].includes(table);
  if (isListed) return [table, Number(/\d+/.exec(where)) - 1, ...keys];
  return table ? [table, ...keys] : [];
}

/**
 * The page that a problem is on: 0 for the cover, and null for the whole book.
 * @param {OpenBook} book @param {Problem} problem
 */
export function pageOf(book, problem) {
  const { file, where, setting } = problem;
  const entry = book.state.sections.flat().find((own) => own.file === file);
  if (entry) return entry.page;
  const named =
    /page (\d+) of the book$/.exec(where) ?? (!file ? /^page (\d+)$/.exec(where) : null);
  if (named) return Number(named[1]);
  const isOfTheCover = book.printing.ofTheCover.includes(problem) || setting?.startsWith("cover");
  return isOfTheCover && problem.code !== "spine-needed" ? 0 : null;
}

/** @param {View} view @param {Problem[]} problems */
export function bookProblemList(view, problems) {
  const named = problems.map((problem) => {
    const entry = view.book.state.sections.flat().find((own) => own.file === problem.file);
    return entry ? { ...problem, file: `Puzzle ${entry.number}` } : problem;
  });
  return problemList(named, (problem) => wayTo(view, placeOf(problem)));
}

/** The edits that could not be saved, each with its text and the reason. @param {View} view */
export function stuckList(view) {
  const items = view.book.stuck.map((edit) => {
    const setting = settingAt(edit.place);
    return el(
      "li",
      { class: "error fields" },
      el("p", {}, el("b", {}, `${setting?.label}: `), reasonOf(edit)),
      el("blockquote", {}, shownValue(setting, edit.text ?? edit.value)),
      div(
        "row",
        edit.state !== "gone" && wayTo(view, edit.place),
        button("Discard", () => view.book.discard(edit), { class: "small" }),
      ),
    );
  });
  return el("ul", { class: "problems" }, ...items);
}

/** @param {import("./open-book.js").Edit} edit */
export function reasonOf({ state, reason }) {
  if (state === "gone") return "Not saved. Its section or page is no longer in the book.";
  if (state === "conflict") return "Not saved. It was also changed in another tab or program.";
  return `Not saved. ${reason}`;
}

/** A button that leads to a setting's field, if there is one. @param {View} view @param {Place} place */
function wayTo(view, place) {
  const setting = settingAt(place);
  function go() {
    for (const box of document.querySelectorAll("dialog")) box.close();
    const [list, number] = place;
    view.table = typeof number === "number" ? [String(list), number] : null;
    view.redraw();
    focusOn(`setting ${setting?.label}`);
  }
  return setting && button(`Go to “${setting.label}”`, go, { class: "small" });
}
