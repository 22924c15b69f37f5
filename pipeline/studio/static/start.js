// The first screen: four ways in, and what is in the folder.

import { counted } from "./choices.js";
import { ask } from "./dialogs.js";
import { button, div, el, refill } from "./dom.js";
import { lessonButtons } from "./lessons.js";
import { remember } from "./memory.js";
import { address, get, post } from "./server.js";
import { showSteps } from "./steps.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {{name: string, sheets: string, key: string, lesson: string}} Lesson */

/** @param {import("./types.js").About} about */
export async function startScreen(about) {
  const [{ books, worksheets, periodicals, puzzles }, { drafts }, batch] = await Promise.all(
    ["folder", "drafts", "class/running"].map((name) => get(name)),
  );
  const [first, second, third] = about.kinds.map((kind) => ({ kind: kind.name }));
  const ways = div(
    "ways",
    way(
      "Make a book",
      "Puzzles, hints, answers and a cover, ready for your printer or for Amazon KDP.",
      "#/new",
      "Start a book",
      [{ look: "classic" }, { look: "playful" }, { look: "zen" }],
    ),
    way(
      "Make worksheets",
      "A different sheet for every pupil, and one answer key for you.",
      "#/worksheets",
      "Start worksheets",
      [second, third, first],
    ),
    way(
      "Make a periodical",
      "A puzzle corner of any shape, each issue with the answers to the last.",
      "#/periodical",
      "Start a periodical",
      [{ space: "a5" }, { space: "a4" }],
    ),
    way(
      "Draw a puzzle",
      "Draw your own route or picture. It is checked as you go.",
      "#/editor",
      "Start drawing",
      [{ drawing: second.kind }, { drawing: first.kind }],
    ),
  );
  const lessons = el("ul", { class: "shelf" });
  /** @param {Lesson[]} sets */
  function showLessons(sets) {
    const refresh = async () => showLessons((await get("folder")).worksheets);
    refill(lessons, ...sets.map((set) => worksheetsItem(set, refresh)));
  }
  showLessons(worksheets);
  const isEmpty = !books.length && !worksheets.length && !periodicals.length && !puzzles.length;
  const main = el(
    "main",
    { class: "column wide" },
    el("h1", {}, "What would you like to make?"),
    el(
      "p",
      { class: "lead" },
      "Every puzzle is proved before it is printed: one solution, and no guessing.",
    ),
    ways,
    (drafts.length || batch.task) && el("h2", { class: "ruled" }, "Not finished"),
    el(
      "ul",
      { class: "shelf" },
      batch.task &&
        el(
          "li",
          {},
          el("a", { href: "#/worksheets" }, el("b", {}, "Worksheets that are being made")),
        ),
      ...drafts.map((/** @type {Draft} */ draft) => draftItem(about, draft)),
    ),
    el("h2", { class: "ruled" }, "In this folder ", el("small", {}, about.folder)),
    isEmpty && el("p", { class: "quiet" }, "Nothing yet. What you make is saved here."),
    el("ul", { class: "shelf" }, ...books.map(bookItem)),
    el("ul", { class: "shelf" }, ...periodicals.map(periodicalItem)),
    lessons,
    el("ul", { class: "shelf" }, ...puzzles.map(puzzleItem)),
  );
  const logo = el("img", { src: address("logo.svg"), alt: "", class: "logo" });
  const name = el("span", { class: "name" }, el("b", {}, "puzzlebook"), " studio");
  const aside = el("span", { class: "quiet far" }, "Everything stays on this computer");
  return { element: div("screen", el("header", { class: "bar" }, logo, name, aside), main) };
}

/**
 * @param {string} title @param {string} text @param {string} href @param {string} action
 * @param {Record<string, string>[]} samples
 */
function way(title, text, href, action, samples) {
  const pictures = samples.map((own) =>
    el("img", { src: address("api/sample.png", own), alt: "" }),
  );
  const link = el("a", { href, class: href === "#/new" ? "button primary" : "button" }, action);
  return el(
    "section",
    { class: "way" },
    div("fan", ...pictures),
    el("h2", {}, title),
    el("p", {}, text),
    link,
  );
}

/** @param {import("./types.js").About} about @param {Draft} draft */
function draftItem(about, { name, version, work }) {
  const kind = about.kinds.find((own) => own.name === work.puzzle.kind);
  const title = work.puzzle.title || `Untitled ${kind?.label}`;
  const note = work.source ? `Unsaved changes to ${work.source.file}` : "A draft, not saved yet";
  const words = div("", el("b", {}, title), el("small", {}, note));
  const discard = () =>
    ask("Discard this draft?", "Discard", [el("p", {}, `${title}. ${note}.`)], async () => {
      await post("draft/drop", { name, version });
      remember(`draft ${name}`, null);
      item.remove();
    });
  const item = el(
    "li",
    {},
    el("a", { href: `#/editor?draft=${name}` }, words),
    button("Discard", discard, { class: "small", "aria-label": `Discard: ${title}` }),
  );
  return item;
}

/** @param {{path: string, title: string, puzzles: number, sound: boolean}} book */
function bookItem({ path, title, puzzles, sound }) {
  const about = sound ? counted(puzzles, "puzzle") : "Something needs a look";
  const words = div(
    "",
    el("b", {}, title),
    el("span", { class: sound ? "quiet" : "warning" }, about),
    el("small", {}, path.replace(/\/?book\.toml$|\.toml$/, "")),
  );
  const href = `#/book?${new URLSearchParams({ path })}`;
  return el("li", {}, el("a", { href }, picture("book/thumbnail.png", { path }, "cover"), words));
}

/** @param {string} path */
function periodicalItem(path) {
  const words = div(
    "",
    el("b", {}, path.replace(/\/?[^/]+$/, "") || "This folder"),
    el("small", {}, "A periodical"),
  );
  return el("li", {}, el("a", { href: `#/periodical?${new URLSearchParams({ path })}` }, words));
}

/** @param {Lesson} set @param {() => void} onMade */
function worksheetsItem({ name, sheets, key, lesson }, onMade) {
  const links = Object.entries({ Sheets: sheets, Key: key }).map(([label, file]) =>
    el(
      "a",
      {
        class: "button small",
        href: address("api/pdf", { file }),
        download: true,
        "aria-label": `${label}: ${name}`,
      },
      label,
    ),
  );
  return el(
    "li",
    { class: "set" },
    el("b", {}, name),
    ...links,
    ...(lesson ? lessonButtons(lesson, name, onMade) : []),
  );
}

/** @param {{file: string, title: string, about: string, steps: boolean}} puzzle */
function puzzleItem({ file, title, about, steps: hasSteps }) {
  const words = div("", el("b", {}, title || about), el("small", {}, file));
  const href = `#/editor?${new URLSearchParams({ file })}`;
  const steps =
    hasSteps &&
    button("Steps", () => showSteps({ file }), {
      class: "small",
      "aria-label": `Step by step: ${title || file}`,
    });
  return el("li", {}, el("a", { href }, picture("puzzle.png", { file }, "grid"), words), steps);
}

/** @param {string} name @param {Record<string, string>} query @param {string} sort */
function picture(name, query, sort) {
  return el("img", { src: address(`api/${name}`, query), alt: "", loading: "lazy", class: sort });
}
