// Add puzzles, a section or an own page to a book.

import { listing, showPuzzle, tracked } from "./arranging.js";
import { GRADE_CHOICES } from "./choices.js";
import { ask } from "./dialogs.js";
import { div, el, labelled, numberInput, options, refill, select } from "./dom.js";
import { say } from "./notices.js";
import { settled } from "./queue.js";
import { failure, get, post } from "./server.js";
import { kindAndSize, nearest } from "./sizes.js";
import { runInDialog } from "./tasks.js";
import { wordBox } from "./word-box.js";

/** @typedef {import("./book.js").View} View */
/** @typedef {import("./types.js").Change} Change */

/**
 * Where puzzles come from. `take` gives their files as the manifest lists them, or null if the
 * user cancels.
 * @typedef {{element: HTMLElement, take: () => Promise<string[] | null>}} PuzzleSource
 */

const NEW_SECTION = "new";

/** @param {View} view @param {boolean} asSection */
export async function addPuzzles(view, asSection) {
  const { book } = view;
  await settled();
  /** @type {{title?: string}[]} */
  const sections = book.setting(["section"]);
  const places = sections.map((_, place) => tracked(book, "section", place));
  const chosen = view.table?.[0] === "section" ? view.table[1] : sections.length - 1;
  /** @type {import("./choices.js").Choices} */
  const titles = sections.map((own, place) => [String(place), own.title ?? `Section ${place + 1}`]);
  const into = select([...titles, [NEW_SECTION, "A new section"]]);
  into.value = asSection ? NEW_SECTION : String(chosen);
  const title = el("input", { required: true, maxlength: 200 });
  const from = select([
    ["fresh", "Fresh ones, made now"],
    ["folder", "Ones that are in this folder"],
  ]);
  const lastPuzzle = book.state.sections[chosen].findLast((entry) => !entry.bad);
  const sources = [freshPuzzles(view, lastPuzzle, asSection ? 6 : 1), loosePuzzles(view)];
  const rest = div("fields");
  const showRest = () =>
    refill(
      rest,
      into.value === NEW_SECTION && labelled("Title of the section", title),
      labelled("Which puzzles", from),
      sources[from.selectedIndex].element,
    );
  from.dataset.id = "supply";
  for (const list of [into, from]) list.addEventListener("change", showRest);
  showRest();

  const fields = [labelled("Into the section", into), rest];
  ask(asSection ? "Add a section" : "Add puzzles", "Add", fields, async () => {
    const isNew = into.value === NEW_SECTION;
    if (isNew) await post("puzzle/caption", { text: title.value });
    const files = await sources[from.selectedIndex].take();
    if (!files) return false;
    await book.load(); // to see any section whose pattern has taken in the new files
    await book.rearrange(() =>
      isNew ? withASection(book, title.value, files) : withMore(book, places[+into.value](), files),
    );
    showPuzzle(
      view,
      book.state.sections.flat().find((entry) => entry.listed === files[0]),
    );
  });
}

/** @param {View} view @param {import("./types.js").Entry | undefined} lastPuzzle @param {number} usual @returns {PuzzleSource} */
function freshPuzzles({ about, book }, lastPuzzle, usual) {
  const [grade, count] = [select(GRADE_CHOICES), numberInput(usual, 1, 500)];
  let wanted = lastPuzzle?.grade ? lastPuzzle.grade - 1 : 1;
  grade.selectedIndex = wanted;
  grade.addEventListener("change", () => {
    wanted = GRADE_CHOICES.findIndex(([name]) => name === grade.value);
  });
  const suits = about.kinds.some((kind) => kind.name === lastPuzzle?.kind && kind.suits);
  const help = "Optional. One to a line. A blank line starts the next puzzle’s list.";
  const words = wordBox(`words for ${book.path}`, help, (lists) => {
    if (lists.length && !words.element.hidden && (!isCounted || Number(count.value) < lists.length))
      count.value = String(lists.length);
  });
  let isCounted = false; // by the user, so the lists do not set it
  count.addEventListener("input", () => (isCounted = true));
  const puzzle = kindAndSize(about, {
    usual: { kind: lastPuzzle?.kind, side: suits ? undefined : lastPuzzle?.side },
    changedKind: showWords,
    offers: (kind) => post("book/offers", { path: book.path, kind }),
    changed() {
      const places = puzzle.grades();
      const choices = places.map((place) => GRADE_CHOICES[place]);
      grade.replaceChildren(...options(choices, GRADE_CHOICES[nearest(places, wanted)]?.[0]));
    },
  });

  function showWords() {
    words.element.hidden = !puzzle.kind().options.includes("list_");
  }
  showWords();

  async function take() {
    const own = words.element.hidden ? "" : await words.read();
    const fields = { ...(await puzzle.value()), grade: grade.value, count: count.value };
    const order = { path: book.path, words: own, ...fields };
    const outcome = await runInDialog("Making puzzles", "puzzles", order);
    if (outcome && own) words.forget();
    if (outcome?.problems.length) say(outcome.problems[0].message);
    return outcome && outcome.result.listed;
  }
  const rest = div("pair", labelled("Grade", grade), labelled("How many", count));
  return { element: div("fields", puzzle.element, words.element, rest), take };
}

/** Offers the folder's puzzles that are in no book. @param {View} view @returns {PuzzleSource} */
function loosePuzzles({ book }) {
  const element = div("fields choosing", el("p", { class: "quiet" }, "Looking…"));
  get("folder").then((/** @type {{puzzles: Record<string, string>[]}} */ { puzzles }) => {
    const boxes = puzzles.map(({ file, title, about }) =>
      el(
        "label",
        { class: "row" },
        el("input", { type: "checkbox", value: file }),
        el("span", {}, title || about, " ", el("small", {}, file)),
      ),
    );
    refill(element, ...boxes, !boxes.length && "Every puzzle in this folder is in a book.");
  });

  async function take() {
    const ticked = [...element.querySelectorAll("input")].filter((box) => box.checked);
    if (!ticked.length) throw failure("bad-option", "Tick the puzzles that you want.");
    const files = ticked.map((box) => ({ file: box.value }));
    return (await post("book/admit", { path: book.path, files })).listed;
  }
  return { element, take };
}

/**
 * The changes that take these files out of any section whose pattern matches them.
 * @param {View["book"]} book @param {string[]} files
 */
function withoutFiles(book, files) {
  const sections = book.state.sections.map((own) =>
    own.filter((entry) => !files.includes(entry.listed)),
  );
  return listing(book, sections);
}

/** @param {View["book"]} book @param {string} title @param {string[]} puzzles @returns {Change[]} */
function withASection(book, title, puzzles) {
  const place = ["section", book.state.sections.length];
  return [...withoutFiles(book, puzzles), { action: "insert", place, value: { title, puzzles } }];
}

/** @param {View["book"]} book @param {number} section @param {string[]} files @returns {Change[]} */
function withMore(book, section, files) {
  if (section < 0) throw failure("not-found", "That section is no longer in the book.");
  const [changes, place] = [withoutFiles(book, files), ["section", section, "puzzles"]];
  const listed = changes.find((change) => String(change.place) === String(place))?.value;
  const value = [listed ?? book.setting(place), files].flat();
  return [...changes, { action: "set", place, value }];
}

/** @param {View} view */
export function addOwnPage(view) {
  const { book } = view;
  const sort = select([
    ["front page", "A page at the front"],
    ["front dedication", "A dedication"],
    ["back page", "A page at the back"],
  ]);
  const [title, text] = [el("input", { maxlength: 200 }), el("textarea", { rows: 4 })];
  const fields = [
    labelled("What sort", sort),
    labelled("Heading", title),
    labelled("Words", text, "You can add a picture or a PDF afterwards."),
  ];
  ask("Add your own page", "Add", fields, async () => {
    const [table, style] = sort.value.split(" ");
    const count = () => book.setting([table])?.length ?? 0;
    const value = Object.fromEntries(
      Object.entries({ title: title.value, text: text.value, style }).filter(([, own]) => own),
    );
    await book.rearrange(() => [{ action: "insert", place: [table, count()], value }]);
    const place = count() - 1;
    const part = book.state.parts.find((own) => own.table === table && own.place === place);
    Object.assign(view, { table: [table, place], puzzle: 0, page: part?.page ?? view.page });
    view.redraw();
  });
}
