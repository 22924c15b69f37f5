// The book's outline: its own pages, sections and puzzles, in order.

import { addOwnPage, addPuzzles } from "./adding.js";
import {
  movePuzzle,
  moveTable,
  nudgePuzzle,
  removePuzzle,
  removeTable,
  replacePuzzle,
} from "./arranging.js";
import { counted, gradeMarks } from "./choices.js";
import { button, div, el, refill, signButton } from "./dom.js";
import { address } from "./server.js";
import { showSteps } from "./steps.js";

/** @typedef {import("./book.js").View} View */
/** @typedef {import("./types.js").Entry} Entry */

/** @param {View} view */
export function outlinePane(view) {
  const list = el("ul", { class: "outline" });
  const adding = div(
    "row adding",
    button("+ Puzzles", () => addPuzzles(view, false), {
      class: "small",
      "aria-label": "Add puzzles",
    }),
    button("+ Section", () => addPuzzles(view, true), {
      class: "small",
      "aria-label": "Add a section",
    }),
    button("+ Own page", () => addOwnPage(view), {
      class: "small",
      "aria-label": "Add your own page",
    }),
  );
  const element = el(
    "nav",
    { class: "side", "aria-label": "Outline" },
    el("h2", {}, "Outline"),
    list,
    adding,
  );

  let drawn = "";

  function redraw() {
    adding.hidden = !view.book.state.settings;
    // Drawing it afresh would end a drag or lose a click, so only a change does that.
    const [parts, { stamp }] = [partsOf(view), view.book.state];
    const wanted = JSON.stringify([parts, stamp, view.table, view.puzzle]);
    if (wanted !== drawn) refill(list, ...parts.map((part) => partItem(view, part)));
    drawn = wanted;
  }
  return { element, redraw };
}

/**
 * The outline's parts, including those with no page, such as an empty section.
 * @param {View} view
 */
function partsOf({ book }) {
  const parts = [...book.state.parts];
  const order = ["front", "section", "back"];
  for (const table of order) {
    /** @type {{title?: string}[]} */
    const tables = book.setting([table]) ?? [];
    tables.forEach((own, place) => {
      const last = parts.findLastIndex((part) => part.table === table && part.place <= place);
      if (parts[last]?.place === place) return;
      const first = parts.findIndex((part) => order.indexOf(part.table) >= order.indexOf(table));
      const at = last >= 0 ? last + 1 : first >= 0 ? first : parts.length;
      parts.splice(at, 0, { table, place, title: own.title ?? "", page: 0 });
    });
  }
  return parts;
}

/** @param {View} view @param {import("./types.js").BookState["parts"][0]} part */
function partItem(view, { table, place, title, page }) {
  const { book } = view;
  const isChosen = view.table?.[0] === table && view.table[1] === place;
  const entries = table === "section" ? (book.state.sections[place] ?? []) : null;
  const isOwn = table === "front" || table === "back";
  const name =
    title || (book.setting([table, place, "style"]) === "dedication" ? "Dedication" : "Untitled");

  function choose() {
    const isClosing = isChosen && !view.puzzle;
    Object.assign(view, {
      page: page || view.page,
      puzzle: 0,
      table: table === "part" || isClosing ? null : [table, place],
    });
    view.redraw();
  }

  const head = el(
    "button",
    {
      type: "button",
      class: entries ? "part section" : "part",
      onclick: choose,
      "data-id": `${table} ${place}`,
      "aria-expanded": table !== "part" && String(isChosen),
    },
    el("span", { class: "title" }, name),
    el(
      "small",
      { class: entries?.some((entry) => entry.bad) && "error" },
      entries ? counted(entries.length, "puzzle") : isOwn && "your own page",
    ),
    el("span", { class: "far quiet" }, page ? String(page) : ""),
  );
  if (entries) acceptPuzzles(view, head, place, 0);
  if (!isChosen) return el("li", {}, head);

  const what = entries ? "section" : "page";
  const actions = div(
    "row actions",
    signButton("↑", `Move this ${what} up`, () => moveTable(view, table, place, -1), {
      disabled: !place,
      "data-id": "table up",
    }),
    signButton("↓", `Move this ${what} down`, () => moveTable(view, table, place, 1), {
      disabled: place + 1 === book.setting([table])?.length,
      "data-id": "table down",
    }),
    button(`Remove ${what}`, () => removeTable(view, table, place), { class: "small" }),
  );
  const puzzles =
    entries && el("ul", {}, ...entries.map((entry, at) => puzzleItem(view, entry, place, at)));
  return el("li", {}, head, !view.puzzle && actions, puzzles);
}

/** @param {View} view @param {Entry} entry @param {number} section @param {number} index */
function puzzleItem(view, entry, section, index) {
  const { number, file, stamp } = entry;
  const isChosen = view.puzzle === number;

  function choose() {
    Object.assign(view, { puzzle: number, page: entry.page ?? view.page });
    view.redraw();
  }

  const about = entry.bad
    ? el("small", { class: "error" }, "Needs a look")
    : el("small", {}, gradeMarks(entry.grade), ` · ${entry.size}`);
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  }

  // Not a <button>, since Firefox starts no drag from one.
  const head = el(
    "div",
    {
      role: "button",
      tabindex: 0,
      class: "button puzzle",
      onclick: choose,
      onkeydown,
      "data-id": `puzzle ${number}`,
      "aria-expanded": String(isChosen),
    },
    el("img", {
      src: address("api/puzzle.png", { file, stamp }),
      alt: "",
      loading: "lazy",
      draggable: "false",
    }),
    el(
      "span",
      {},
      el("span", { class: "title" }, el("b", {}, String(number)), " ", entry.title),
      about,
    ),
  );
  const item = el(
    "li",
    { class: isChosen && "chosen", draggable: "true" },
    head,
    isChosen && puzzleActions(view, entry, section, index),
  );
  item.addEventListener("dragstart", (event) =>
    event.dataTransfer?.setData("text/plain", String(number)),
  );
  acceptPuzzles(view, item, section, index);
  return item;
}

/** @param {View} view @param {Entry} entry @param {number} section @param {number} index */
function puzzleActions(view, entry, section, index) {
  const { sections } = view.book.state;
  const [isFirst, isLast] = [index === 0, index === sections[section].length - 1];
  const steps = () => showSteps({ file: entry.file, language: view.book.setting(["language"]) });
  return div(
    "row actions",
    ...mendingButtons(view, entry),
    view.about.kinds.some((kind) => kind.name === entry.kind && kind.steps) &&
      button("Steps", steps, { class: "small", disabled: entry.bad }),
    signButton("↑", "Move this puzzle up", () => nudgePuzzle(view, entry, -1), {
      disabled: isFirst && !section,
      "data-id": "puzzle up",
    }),
    signButton("↓", "Move this puzzle down", () => nudgePuzzle(view, entry, 1), {
      disabled: isLast && section + 1 === sections.length,
      "data-id": "puzzle down",
    }),
  );
}

/** @param {View} view @param {Entry} entry */
export function mendingButtons(view, entry) {
  const query = new URLSearchParams({
    file: entry.file,
    book: view.book.path,
    page: String(entry.page ?? 1),
  });
  return [
    button("Replace", () => replacePuzzle(view, entry), { class: "small", "data-id": "replace" }),
    el("a", { href: `#/editor?${query}`, class: "button small" }, "Edit"),
    button("Remove", () => removePuzzle(view, entry), { class: "small" }),
  ];
}

/**
 * A puzzle that is dropped on this element moves to that index of that section.
 * @param {View} view @param {HTMLElement} element @param {number} section @param {number} index
 */
function acceptPuzzles(view, element, section, index) {
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
    element.classList.add("target");
  });
  element.addEventListener("dragleave", () => element.classList.remove("target"));
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    element.classList.remove("target");
    const entry =
      view.book.state.sections.flat()[Number(event.dataTransfer?.getData("text/plain")) - 1];
    if (entry) movePuzzle(view, entry, section, index);
  });
}
