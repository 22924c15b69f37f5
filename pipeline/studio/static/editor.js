// Draw a puzzle of any kind. The server says what its tools and fields are.

import { drawingBoard } from "./board.js";
import { button, debounced, div, el, labelled, markIf, refill, signButton, topBar } from "./dom.js";
import { addToABook, print, saveAs, trace } from "./editor-dialogs.js";
import { showTyped, toolsPane, typeInto } from "./editor-tools.js";
import { repeatedly, say } from "./notices.js";
import { isBusy, settled } from "./queue.js";
import { failedWith, post, reasonFor } from "./server.js";
import { showSteps } from "./steps.js";
import { verdictPane } from "./verdict.js";

/** @typedef {import("./open-puzzle.js").OpenPuzzle} OpenPuzzle */

const KEYS =
  "By keyboard: arrows move, Enter clicks, Shift with arrows drags, and Delete clears. Digits, letters and counts can be typed.";

/**
 * @param {import("./types.js").About} about @param {URLSearchParams} query @param {OpenPuzzle} open
 * @param {import("./types.js").Draft} [earlier] An unsaved puzzle of this kind, to offer.
 * @returns {import("./types.js").Screen}
 */
export function editorScreen(about, query, open, earlier) {
  const kind = about.kinds.find((own) => own.name === open.puzzle.kind) ?? about.kinds[0];
  let strokes = 0; // counts the parts of strokes, so that a late picture of one is dropped
  let isOpen = false;
  let judged = open.home.source || open.isUnsaved ? null : open.shown; // a blank needs no verdict

  /** Edits the puzzle. True if it changed; a refusal is shown as a notice. @param {object} fields */
  function change(fields) {
    strokes += 1;
    verdict.withdraw();
    judged = null;
    const changing = open.change(fields);
    bar.redraw();
    return changing.catch((error) => {
      if (failedWith(error, "stopped")) throw error;
      say(reasonFor(error));
      return false;
    });
  }

  /** @param {string} news */
  function offerUndo(news) {
    const { shown } = open;
    say(news, () => shown === open.shown && open.restore("undos"));
  }

  const tools = toolsPane(open, kind, {
    async resize(width, height) {
      if (await change({ width, height }))
        offerUndo(`It is now ${width} × ${height}. What fits is kept.`);
    },
    trace: (file) => file && trace(open, file),
  });
  const board = drawingBoard({
    async stroke(squares, side, isFinished) {
      const fields = { tool: tools.tool().name, squares, side };
      if (isFinished) {
        const before = open.puzzle.solution;
        const isCut = (await change(fields)) && open.puzzle.solution?.length < before?.length;
        return isCut && offerUndo("The route is shorter now.");
      }
      const own = ++strokes;
      const puzzle = open.shown.puzzle;
      const shown = await post("puzzle/edit", { puzzle, ...fields }).catch(() => null);
      if (shown && own === strokes) board.show(shown, true);
    },
    key: (square, pressed) => change({ squares: [square], pressed }),
    newCount: (label, input) => typeInto(open, label, input),
    showCount: (label, input) => showTyped(open, label, input),
  });
  const verdict = verdictPane({
    doubts: board.light,
    fix: (puzzle) => change({ puzzle }).then(board.focus),
  });
  const [bar, captions, file] = [
    editorBar(open, kind, query),
    captionFields(open),
    fileNotice(open),
  ];
  const [help, refused] = [
    el("p", { class: "help" }),
    el("ul", { class: "problems", role: "alert" }),
  ];
  const offer = earlier ? draftOffer(earlier) : div("");

  open.redraw = () => {
    if (!isOpen) return;
    for (const pane of [tools, bar, captions]) pane.redraw();
    board.show(open.shown);
    help.textContent = tools.tool().help;
    offer.hidden = !earlier || open.isUnsaved || Boolean(open.home.source);
    showRefused(open, refused);
    if (judged !== open.shown && !open.isChanging) verdict.check((judged = open.shown).puzzle);
    query.set("kind", kind.name);
    query.set("draft", open.draftName);
    if (open.home.source) query.set("file", open.home.source.file);
    else query.delete("file");
    const isHere = location.hash === here;
    if (isHere) history.replaceState(null, "", (here = `#/editor?${query}`));
  };
  let here = location.hash; // it differs once the user has set out for another screen

  /** @param {KeyboardEvent} event */
  function shortcut(event) {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key === "s") open.save();
    else if (document.querySelector("input:focus, textarea:focus, dialog")) return;
    else if (key === "y" || (key === "z" && event.shiftKey)) open.restore("redos");
    else if (key === "z") open.restore("undos");
    else return;
    event.preventDefault();
  }

  const middle = el(
    "section",
    { class: "desk", "aria-label": "Grid" },
    board.element,
    refused,
    help,
    el("small", {}, KEYS),
  );
  middle.addEventListener("dragover", (event) => event.preventDefault());
  middle.addEventListener("drop", (event) => {
    event.preventDefault();
    const [dropped] = event.dataTransfer?.files ?? [];
    if (dropped && kind.traces) trace(open, dropped);
  });
  const right = el(
    "aside",
    { class: "side fields", "aria-label": "Verdict" },
    offer,
    file.element,
    verdict.element,
    captions.element,
  );
  const main = el("main", { class: "panes editing" }, tools.element, middle, right);
  return {
    element: div("screen", bar.element, main),
    opened() {
      isOpen = true;
      addEventListener("keydown", shortcut);
      open.redraw();
    },
    close() {
      isOpen = false;
      file.stop();
      verdict.withdraw();
      removeEventListener("keydown", shortcut);
      if (open.needsADraft)
        say("That puzzle is not saved. It is kept as a draft, which is on the first screen.");
    },
  };
}

/** @param {OpenPuzzle} open @param {import("./types.js").Kind} kind @param {URLSearchParams} query */
function editorBar(open, kind, query) {
  const [heading, state] = [el("h1"), el("span", { class: "quiet", role: "status" })];
  const undo = signButton("↶", "Undo", () => open.restore("undos"));
  const redo = signButton("↷", "Redo", () => open.restore("redos"));
  const book = query.get("book");
  const steps = () => settled().then(() => showSteps({ puzzle: open.puzzle }));
  const actions = div(
    "far row",
    undo,
    redo,
    kind.steps && button("Step by step", steps),
    !book && button("Add to a book", () => addToABook(open)),
    button("Print", () => print(open)),
    el("a", { href: `#/editor?kind=${kind.name}`, class: "button" }, "New"),
    button("Save as", () => saveAs(open)),
    button("Save", () => open.save(), { class: "primary" }),
  );
  const element = topBar(book ? "The book" : "Start", heading, state, actions);
  const back = new URLSearchParams({ path: book ?? "", page: query.get("page") ?? "1" });
  if (book) element.querySelector("a")?.setAttribute("href", `#/book?${back}`);

  function redraw() {
    const { source } = open.home;
    heading.textContent = open.puzzle.title || `Untitled ${kind.label}`;
    const isSaved = source && !open.isUnsaved && !open.isChanging && !open.typed.size;
    state.textContent = state.title = isSaved ? `Saved as ${source.file}` : "Not saved yet";
    undo.disabled = !open.history.undos.length;
    redo.disabled = !open.history.redos.length;
  }
  return { element, redraw };
}

/** The title and the author. One that cannot be printed is marked. @param {OpenPuzzle} open */
function captionFields(open) {
  /** @param {"title" | "author"} key @param {string} label */
  function field(key, label) {
    const input = el("input", { maxlength: 200, oninput: () => open.caption(key, input.value) });
    const fault = el("small", { class: "error", role: "alert" });
    let checked = "";
    const checkSoon = debounced(async () => {
      const text = input.value;
      const reason = await post("puzzle/caption", { text }).then(() => "", reasonFor);
      if (text !== input.value) return;
      fault.textContent = reason;
      markIf(input, reason);
    }, 300);

    function redraw() {
      if (input.value !== open.captions[key]) input.value = open.captions[key];
      if (checked !== input.value) checkSoon();
      checked = input.value;
    }
    return { element: div("helped", labelled(label, input), fault), redraw };
  }
  const fields = [field("title", "Title"), field("author", "Author")];
  return {
    element: div("fields last", ...fields.map((own) => own.element)),
    redraw: () => fields.forEach((own) => own.redraw()),
  };
}

/** Lists the counts that could not be used, each with the reason. @param {OpenPuzzle} open @param {HTMLElement} list */
function showRefused(open, list) {
  const labels = open.shown.fields.map((field) => field.label);
  const refused = [...open.typed].filter(([label, own]) => own.reason && labels.includes(label));
  if (list.dataset.shows === JSON.stringify(refused)) return;
  list.dataset.shows = JSON.stringify(refused);
  const items = refused.map(([label, { reason }]) => {
    const discard = () => open.discard(label);
    const words = `${label} is not changed. ${reason} `;
    return el("li", { class: "error" }, words, button("Discard", discard, { class: "small" }));
  });
  refill(list, ...items);
}

/** Follows changes to the puzzle's file, and asks what to do if there are also changes here. @param {OpenPuzzle} open */
function fileNotice(open) {
  const hide = () => (element.hidden = true);
  const element = div(
    "fix fields",
    el("p", { role: "alert" }, "This file was changed or moved by another program or tab."),
    button("Open that version", () => open.reopen().then(hide)),
    button("Save mine as a copy", () => open.save({}).then(hide)),
  );
  hide();
  const stop = repeatedly(async () => {
    const { home } = open;
    if (!(await open.wasChangedElsewhere())) return isBusy() || hide();
    if (!open.isUnsaved) await open.reopen().catch(reasonFor);
    element.hidden = open.home !== home;
    if (element.hidden)
      say("This puzzle was changed outside this page, and is shown as it is now.");
  }, 1500);
  return { element, stop };
}

/** @param {import("./types.js").Draft} draft */
function draftOffer({ name, work }) {
  const which = work.puzzle.title ? `“${work.puzzle.title}”` : "An earlier puzzle of this kind";
  const link = el("a", { href: `#/editor?draft=${name}`, class: "button" }, "Open that one");
  return div("fix fields", el("p", {}, `${which} was not saved, and is kept as a draft.`), link);
}
