// The ways into the editor: a draft, a file, a blank grid, or first the choice of a kind.

import { editorScreen } from "./editor.js";
import { div, el, topBar } from "./dom.js";
import { recall } from "./memory.js";
import { say } from "./notices.js";
import { OpenPuzzle, apart } from "./open-puzzle.js";
import { address, get, post } from "./server.js";

/** @typedef {import("./types.js").About} About */
/** @typedef {import("./types.js").Draft} Draft */

/** @param {About} about @param {URLSearchParams} query @returns {Promise<import("./types.js").Screen>} */
export async function openEditor(about, query) {
  /** @type {{drafts: Draft[]}} */
  const { drafts } = await get("drafts");
  const [name, file] = [query.get("draft"), query.get("file")];
  const kind = about.kinds.find((own) => own.name === query.get("kind"));
  /** @type {Draft | undefined} */
  const draft =
    recall(`draft ${name}`) ??
    drafts.find((own) => own.name === name) ??
    drafts.find((own) => file && own.work.source?.file === file);
  const fresh = crypto.randomUUID().replaceAll("-", "");

  if (draft) {
    say("What you had not saved is back.");
    return editorScreen(about, query, await opened(draft.work.puzzle, draft));
  }
  if (file) {
    const { puzzle, version } = await post("puzzle/open", { file });
    const own = await opened(puzzle, { name: fresh, work: { source: { file, version } } });
    return editorScreen(about, query, own);
  }
  if (!kind) return choosingAKind(about);
  const blank = await post("puzzle/new", {
    kind: kind.name,
    width: kind.usual,
    height: kind.usual,
  });
  const own = new OpenPuzzle(blank, apart({}).captions, { name: fresh, work: {} });
  const earlier = drafts.find(({ work }) => !work.source && work.puzzle.kind === kind.name);
  return editorScreen(about, query, own, earlier);
}

/** @param {import("./types.js").Table} puzzle @param {ConstructorParameters<typeof OpenPuzzle>[2]} draft */
async function opened(puzzle, draft) {
  const { drawing, captions } = apart(puzzle);
  return new OpenPuzzle(await post("puzzle/edit", { puzzle: drawing }), captions, draft);
}

/** @param {About} about */
function choosingAKind(about) {
  const cards = about.kinds.map(({ name, label }) =>
    el(
      "a",
      { href: `#/editor?kind=${name}` },
      el("img", { src: address("api/sample.png", { drawing: name }), alt: "" }),
      label,
    ),
  );
  const main = el(
    "main",
    { class: "column wide" },
    el("h1", {}, "What would you like to draw?"),
    div("kinds", ...cards),
  );
  return { element: div("screen", topBar("Start"), main) };
}
