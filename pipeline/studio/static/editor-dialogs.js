// The editor's dialogs: trace a picture, save as, add to a book, and print.

import { USUAL_PAPER } from "./choices.js";
import { ask, tell } from "./dialogs.js";
import { div, el, labelled, numberInput, select } from "./dom.js";
import { say } from "./notices.js";
import { enqueue, settled } from "./queue.js";
import { failure, get, post, upload } from "./server.js";
import { downloadLink, runInDialog } from "./tasks.js";

/** @typedef {import("./open-puzzle.js").OpenPuzzle} OpenPuzzle */

/** @param {OpenPuzzle} open @param {File} file */
export function trace(open, file) {
  const [side, inks] = [numberInput(20, 5, 50), numberInput(1, 1, 8)];
  const fields = [
    labelled("Squares on its longer side", side),
    labelled("Number of colours", inks, "1 is black alone."),
  ];
  ask("Make a puzzle of this picture", "Trace it", fields, async () => {
    const how = { width: side.value, height: side.value, inks: inks.value };
    await open.startAnother((await upload("puzzle/trace", file, how)).puzzle);
    say("Traced. It is a new puzzle, and Undo brings back what was here.");
  });
}

/** @param {OpenPuzzle} open */
export function saveAs(open) {
  const name = el("input", { required: true, maxlength: 200, value: open.puzzle.title });
  const field = labelled("Name of the new file", name, "No other file is replaced.");
  ask("Save as a new file", "Save", [field], () => open.save({ name: name.value }));
}

/** @param {OpenPuzzle} open */
export async function addToABook(open) {
  await checkSound(open, "go in a book");
  /** @type {{books: {path: string, title: string, sections: string[]}[]}} */
  const { books } = await get("folder");
  const places = books.flatMap((book) =>
    book.sections.map((title, place) => ({ book, title, place })),
  );
  if (!places.length)
    return say("There is no book in this folder yet. Save the puzzle, and make a book first.");
  const which = select(
    places.map(({ book, title, place }, own) => [
      String(own),
      `${book.title}: ${title || `section ${place + 1}`}`,
    ]),
  );
  ask("Add to a book", "Add", [labelled("Book and section", which)], async () => {
    const { book, place } = places[which.selectedIndex];
    await post("book/admit", { path: book.path, puzzle: open.puzzle, files: [] });
    await open.save();
    await enqueue(() => append(book.path, place, open.home.source?.file ?? ""));
    say("It is saved, and is now the last puzzle of that section.");
  });
}

/** @param {string} path The book's. @param {number} section @param {string} file */
async function append(path, section, file) {
  const { settings, version, sections } = await get("book", { path });
  if (sections.flat().some((/** @type {{file: string}} */ entry) => entry.file === file)) return;
  const listed = "../".repeat(path.split("/").length - 1) + file;
  const value = [settings?.section[section]?.puzzles, listed].flat();
  const changes = [{ action: "set", place: ["section", section, "puzzles"], value }];
  await post("book/change", { path, version, changes });
}

/** Offers the puzzle's sheet and key as PDFs, without saving it. @param {OpenPuzzle} open */
export async function print(open) {
  await checkSound(open, "be printed");
  const fields = { puzzle: open.puzzle, paper: USUAL_PAPER };
  const outcome = await runInDialog("Making the sheet", "sheet", fields);
  if (!outcome) return;
  const links = ["sheet", "key"].map((own, file) =>
    downloadLink(outcome, file, `Download the ${own}`),
  );
  tell("Print", div("fields", ...links));
}

/** @param {OpenPuzzle} open @param {string} purpose */
async function checkSound(open, purpose) {
  await settled();
  const { verdict } = await post("puzzle/verdict", { puzzle: open.shown.puzzle, editor: purpose });
  const message = `Only a puzzle with one solution and no guessing can ${purpose}. You can save this one, and finish it later.`;
  if (verdict !== "ok") throw failure(verdict, message);
}
