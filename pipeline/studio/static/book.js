// The book's screen: its outline, its pages and its settings.

import { bookProblemList, errorsOf, problemsOf, stuckList } from "./book-problems.js";
import { PRINTERS, counted } from "./choices.js";
import { tell } from "./dialogs.js";
import { button, div, el, refill, signButton, topBar } from "./dom.js";
import { showDownloads } from "./downloads.js";
import { repeatedly } from "./notices.js";
import { OpenBook } from "./open-book.js";
import { outlinePane } from "./outline.js";
import { followed } from "./places.js";
import { isBusy } from "./queue.js";
import { get } from "./server.js";
import { settingsPane } from "./settings.js";
import { spreadPane } from "./spread.js";

/**
 * The state that the book's three panes share.
 * @typedef {object} View
 * @property {OpenBook} book
 * @property {import("./types.js").About} about
 * @property {number} page  The page that is shown, or 0 for the cover.
 * @property {[string, number] | null} table  The section or own page whose settings are shown.
 * @property {number} puzzle  The number of the chosen puzzle, or 0.
 * @property {() => void} redraw
 */

/** @param {import("./types.js").About} about @param {URLSearchParams} query */
export function bookScreen(about, query) {
  const book = new OpenBook(query.get("path") ?? "", redraw);
  /** @type {View} */
  const view = {
    book,
    about,
    page: Number(query.get("page") ?? 1),
    table: null,
    puzzle: 0,
    redraw,
  };
  const panes = [outlinePane(view), spreadPane(view), settingsPane(view)];
  const heading = el("h1", {}, "Opening the book");
  const saved = el("span", { class: "quiet" });
  const unsaved = button("", () => (refreshDialog = showUnsaved(view)), { class: "chip error" });
  const status = button("Proving the puzzles…", () => (refreshDialog = showProblems(view)), {
    class: "chip far",
    "aria-live": "polite",
  });
  const undo = signButton("↶", "Undo", () => book.restore("undos"), { disabled: true });
  const redo = signButton("↷", "Redo", () => book.restore("redos"), { disabled: true });
  const download = button("Download PDFs", () => (refreshDialog = showDownloads(view)), {
    class: "primary",
    "data-id": "download",
  });
  let refreshDialog = () => {};
  let drawnSettings = book.state.settings;
  unsaved.hidden = true;

  function redraw() {
    if (!book.state.version) return;
    const table = view.table && followed(view.table, drawnSettings, book.state.settings);
    view.table = /** @type {View["table"]} */ (table);
    drawnSettings = book.state.settings;

    const stuck = book.stuck.length;
    heading.textContent = book.setting(["title"]) ?? "Untitled book";
    saved.textContent = isBusy() ? "Saving…" : stuck ? "" : "Saved";
    unsaved.textContent = `${counted(stuck, "change")} not saved`;
    [saved.hidden, unsaved.hidden] = [!saved.textContent, !stuck];
    const [text, sort] = statusOf(book);
    [status.textContent, status.className] = [text, `chip far ${sort}`];
    undo.disabled = !book.history.undos.length;
    redo.disabled = !book.history.redos.length;
    for (const pane of panes) pane.redraw();
    refreshDialog();
  }

  const stopWatching = repeatedly(async () => {
    const { done, total } = await get("progress");
    if (!book.state.version && total)
      status.textContent = `Proving the puzzles: ${done} of ${total}`;
  }, 400);
  book.open().finally(stopWatching);

  const actions = div("row", undo, redo, download);
  const main = el("main", { class: "panes three-panes" }, ...panes.map((pane) => pane.element));
  return {
    element: div("screen", topBar("All books", heading, saved, unsaved, status, actions), main),
    close: () => book.close(),
  };
}

/** The words and the colour of the button that sums up the checks. @param {OpenBook} book */
function statusOf(book) {
  const entries = book.state.sections.flat();
  const [problems, errors] = [problemsOf(book), errorsOf(book).length];
  const bad = entries.filter((entry) => entry.bad).length;
  const trouble = bad ? counted(bad, "puzzle") : counted(errors, "thing");
  if (book.printing.ofTheCover.some((problem) => problem.severity === "error") && !bad)
    return ["The cover needs a look", "error"];
  if (errors) return [`${trouble} ${(bad || errors) === 1 ? "needs" : "need"} a look`, "error"];
  if (problems.some((problem) => problem.code === "spine-needed"))
    return ["Next: the width of the spine", "warning"];
  const proved = `${counted(book.state.pages, "page")}, ${counted(entries.length, "puzzle")} proved`;
  if (book.stuck.length) return [proved, ""];
  if (!book.printing.pdfs || isBusy()) return [`${proved}, checking…`, ""];
  if (problems.length) return [`${proved}, ${counted(problems.length, "warning")}`, "warning"];
  const printer = PRINTERS.slice(2).find(
    ([name]) => name === book.setting(["printer"])?.toLowerCase(),
  );
  return [`${proved}, ready${printer ? ` for ${printer[1]}` : ""}`, "good"];
}

/** @param {View} view */
function showProblems(view) {
  return showLive("What the checks found", () => {
    const problems = problemsOf(view.book);
    return problems.length ? bookProblemList(view, problems) : "Nothing is wrong.";
  });
}

/** @param {View} view */
function showUnsaved(view) {
  return showLive("Changes that are not saved", () =>
    view.book.stuck.length ? stuckList(view) : "There are none now.",
  );
}

/**
 * Opens a dialog, and returns a function that brings it up to date.
 * @param {string} title @param {() => Node | string} content
 */
function showLive(title, content) {
  const holder = div("fields", content());
  tell(title, holder);
  return () => refill(holder, content());
}
