// Replace, remove and reorder what is in a book. No file is ever deleted.

import { focusOn } from "./dom.js";
import { say } from "./notices.js";
import { followed, same } from "./places.js";
import { settled } from "./queue.js";
import { failure } from "./server.js";
import { runInDialog } from "./tasks.js";

/** @typedef {import("./book.js").View} View */
/** @typedef {import("./open-book.js").OpenBook} OpenBook */
/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").Change} Change */

/**
 * Returns a function that gives this section's or own page's number in its list as it is by then,
 * or -1 if it has gone.
 * @param {OpenBook} book @param {string} table @param {number} place
 */
export function tracked(book, table, place) {
  const before = book.state.settings;
  return () => Number(followed([table, place], before, book.state.settings)?.[1] ?? -1);
}

/** @param {View} view @param {string} table @param {number} place @param {1 | -1} way */
export function moveTable({ book }, table, place, way) {
  const now = tracked(book, table, place);
  return book.rearrange(() =>
    now() >= 0 && book.setting([table, now() + way])
      ? [{ action: "move", place: [table, now()], value: now() + way }]
      : [],
  );
}

/** @param {View} view @param {string} table @param {number} place */
export async function removeTable({ book }, table, place) {
  const now = tracked(book, table, place);
  const isRemoved = await book.rearrange(() => {
    if (now() < 0) return [];
    if (table === "section") checkSomeAreLeft(book.state.sections.toSpliced(now(), 1));
    return [{ action: "set", place: [table, now()] }];
  });
  if (isRemoved) say("It is out of the book, and no file was deleted.", undoing(book));
}

/** @param {View} view @param {Entry} entry */
export async function replacePuzzle({ book }, entry) {
  await settled();
  const fields = { path: book.path, file: entry.file };
  const outcome = await runInDialog("Making a fresh puzzle", "replacement", fields);
  if (!outcome) return;
  const { listed } = outcome.result;
  await book.load(); // to see any section whose pattern has taken in the new file
  const isReplaced = await book.rearrange(() => {
    const old = find(book, entry);
    const sections = book.state.sections.map((own) =>
      own
        .filter((one) => one.listed !== listed)
        .map((one) => (one === old ? { ...one, listed } : one)),
    );
    return listing(book, sections);
  });
  if (isReplaced)
    say(`Puzzle ${entry.number} is a fresh one. The old file is kept.`, undoing(book));
}

/** @param {View} view @param {Entry} entry */
export async function removePuzzle(view, entry) {
  const { book } = view;
  Object.assign(view, { puzzle: 0 }).redraw();
  const isRemoved = await book.rearrange(() => {
    const sections = without(book, find(book, entry));
    checkSomeAreLeft(sections);
    return listing(book, sections);
  });
  if (!isRemoved) return;
  focusOn(`puzzle ${entry.number}`, `puzzle ${entry.number - 1}`, "download");
  say(`Puzzle ${entry.number} is out of the book, and its file is kept.`, undoing(book));
}

/** @param {View} view @param {Entry} entry @param {number} section @param {number} index */
export function movePuzzle(view, entry, section, index) {
  const now = tracked(view.book, "section", section);
  return move(view, entry, () => [now(), index]);
}

/**
 * Moves a puzzle by one place, and from the end of a section into the next.
 * @param {View} view @param {Entry} entry @param {1 | -1} way
 */
export function nudgePuzzle(view, entry, way) {
  return move(view, entry, (own) => {
    const { sections } = view.book.state;
    const section = sections.findIndex((entries) => entries.includes(own));
    const index = sections[section].indexOf(own) + way;
    return sections[section][index] ? [section, index] : [section + way, way > 0 ? 0 : Infinity];
  });
}

/** @param {View} view @param {Entry} entry @param {(now: Entry) => number[]} destination */
async function move(view, entry, destination) {
  const { book } = view;
  await book.rearrange(() => {
    const own = find(book, entry);
    if (!own) return [];
    const [[section, index], sections] = [destination(own), without(book, own)];
    if (!sections[section]) return [];
    sections[section].splice(index, 0, own);
    return listing(book, sections);
  });
  showPuzzle(view, find(book, entry));
}

/** The entry as the book now has it. A file may be listed twice. @param {OpenBook} book @param {Entry} entry */
function find(book, { file, number }) {
  const alike = book.state.sections.flat().filter((own) => own.file === file);
  return alike.find((own) => own.number === number) ?? alike.at(0);
}

/** @param {OpenBook} book @param {Entry | undefined} entry */
function without(book, entry) {
  return book.state.sections.map((own) => own.filter((other) => other !== entry));
}

/** @param {Entry[][]} sections */
function checkSomeAreLeft(sections) {
  if (!sections.flat().length)
    throw failure("no-puzzles", "A book needs one puzzle. Add another first.");
}

/** @param {OpenBook} book */
function undoing(book) {
  const { version } = book.state;
  return () =>
    book.state.version === version
      ? book.restore("undos")
      : say("The book has changed since. The ↶ button undoes one change at a time.");
}

/**
 * The changes that give the book these sections. One that differs then lists each of its files.
 * @param {OpenBook} book @param {Entry[][]} sections @returns {Change[]}
 */
export function listing(book, sections) {
  const files = (/** @type {Entry[]} */ entries) => entries.map((entry) => entry.listed);
  return sections.flatMap((entries, place) =>
    same(files(entries), files(book.state.sections[place]))
      ? []
      : [
          { action: "set", place: ["section", place, "order"] },
          { action: "set", place: ["section", place, "puzzles"], value: files(entries) },
        ],
  );
}

/** @param {View} view @param {Entry | undefined} entry */
export function showPuzzle(view, entry) {
  if (!entry) return;
  const section = view.book.state.sections.findIndex((own) => own.includes(entry));
  Object.assign(view, {
    table: ["section", section],
    puzzle: entry.number,
    page: entry.page ?? view.page,
  });
  view.redraw();
}
