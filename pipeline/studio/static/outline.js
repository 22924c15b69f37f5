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

/** @typedef {import("./book.js").Desk} Desk */
/** @typedef {import("./types.js").Entry} Entry */

/** @param {Desk} desk */
export function outlinePane(desk) {
  const list = el("ul", { class: "outline" });
  const adding = div(
    "row adding",
    button("+ Puzzles", () => addPuzzles(desk, false), {
      class: "small",
      "aria-label": "Add puzzles",
    }),
    button("+ Section", () => addPuzzles(desk, true), {
      class: "small",
      "aria-label": "Add a section",
    }),
    button("+ Own page", () => addOwnPage(desk), {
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
    adding.hidden = !desk.book.state.settings;
    // Drawing it afresh would end a drag or lose a click, so only a change does that.
    const [parts, { stamp }] = [partsOf(desk), desk.book.state];
    const wanted = JSON.stringify([parts, stamp, desk.table, desk.puzzle]);
    if (wanted !== drawn) refill(list, ...parts.map((part) => partItem(desk, part)));
    drawn = wanted;
  }
  return { element, redraw };
}

/**
 * A table that has no page is listed too: an empty section, or any in a book that has no pages.
 * @param {Desk} desk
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

/** @param {Desk} desk @param {import("./types.js").BookState["parts"][0]} part */
function partItem(desk, { table, place, title, page }) {
  const { book } = desk;
  const isChosen = desk.table?.[0] === table && desk.table[1] === place;
  const entries = table === "section" ? (book.state.sections[place] ?? []) : null;
  const isOwn = table === "front" || table === "back";
  const name =
    title || (book.setting([table, place, "style"]) === "dedication" ? "Dedication" : "Untitled");

  function choose() {
    const isClosing = isChosen && !desk.puzzle;
    Object.assign(desk, {
      page: page || desk.page,
      puzzle: 0,
      table: table === "part" || isClosing ? null : [table, place],
    });
    desk.redraw();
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
  if (entries) acceptPuzzles(desk, head, place, 0);
  if (!isChosen) return el("li", {}, head);

  const what = entries ? "section" : "page";
  const actions = div(
    "row actions",
    signButton("↑", `Move this ${what} up`, () => moveTable(desk, table, place, -1), {
      disabled: !place,
      "data-id": "table up",
    }),
    signButton("↓", `Move this ${what} down`, () => moveTable(desk, table, place, 1), {
      disabled: place + 1 === book.setting([table])?.length,
      "data-id": "table down",
    }),
    button(`Remove ${what}`, () => removeTable(desk, table, place), { class: "small" }),
  );
  const puzzles =
    entries && el("ul", {}, ...entries.map((entry, slot) => puzzleItem(desk, entry, place, slot)));
  return el("li", {}, head, !desk.puzzle && actions, puzzles);
}

/** @param {Desk} desk @param {Entry} entry @param {number} section @param {number} slot */
function puzzleItem(desk, entry, section, slot) {
  const { number, file, stamp } = entry;
  const isChosen = desk.puzzle === number;

  function choose() {
    Object.assign(desk, { puzzle: number, page: entry.page ?? desk.page });
    desk.redraw();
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
    isChosen && puzzleActions(desk, entry, section, slot),
  );
  item.addEventListener("dragstart", (event) =>
    event.dataTransfer?.setData("text/plain", String(number)),
  );
  acceptPuzzles(desk, item, section, slot);
  return item;
}

/** @param {Desk} desk @param {Entry} entry @param {number} section @param {number} slot */
function puzzleActions(desk, entry, section, slot) {
  const { sections } = desk.book.state;
  const [isFirst, isLast] = [slot === 0, slot === sections[section].length - 1];
  const steps = () => showSteps({ file: entry.file, language: desk.book.setting(["language"]) });
  return div(
    "row actions",
    ...mendingButtons(desk, entry),
    button("Steps", steps, { class: "small", disabled: entry.bad }),
    signButton("↑", "Move this puzzle up", () => nudgePuzzle(desk, entry, -1), {
      disabled: isFirst && !section,
      "data-id": "puzzle up",
    }),
    signButton("↓", "Move this puzzle down", () => nudgePuzzle(desk, entry, 1), {
      disabled: isLast && section + 1 === sections.length,
      "data-id": "puzzle down",
    }),
  );
}

/** @param {Desk} desk @param {Entry} entry */
export function mendingButtons(desk, entry) {
  const query = new URLSearchParams({
    file: entry.file,
    book: desk.book.path,
    page: String(entry.page ?? 1),
  });
  return [
    button("Replace", () => replacePuzzle(desk, entry), { class: "small", "data-id": "replace" }),
    el("a", { href: `#/editor?${query}`, class: "button small" }, "Edit"),
    button("Remove", () => removePuzzle(desk, entry), { class: "small" }),
  ];
}

/**
 * A puzzle that is dropped on this element moves to that slot of that section.
 * @param {Desk} desk @param {HTMLElement} element @param {number} section @param {number} slot
 */
function acceptPuzzles(desk, element, section, slot) {
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
    element.classList.add("target");
  });
  element.addEventListener("dragleave", () => element.classList.remove("target"));
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    element.classList.remove("target");
    const entry =
      desk.book.state.sections.flat()[Number(event.dataTransfer?.getData("text/plain")) - 1];
    if (entry) movePuzzle(desk, entry, section, slot);
  });
}
