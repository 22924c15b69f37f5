// Shows the screen that the address names.

import { bookScreen } from "./book.js";
import { div, el, topBar } from "./dom.js";
import { openEditor } from "./editor-start.js";
import { newBookScreen } from "./new-book.js";
import { clearNotices, repeatedly, sayFault } from "./notices.js";
import { hasUnsavedEdits } from "./open-book.js";
import { periodicalScreen } from "./periodical.js";
import { isBusy, settled } from "./queue.js";
import { address, get } from "./server.js";
import { startScreen } from "./start.js";
import { worksheetsScreen } from "./worksheets.js";

/** @typedef {import("./types.js").Screen} Screen */

/** @type {Record<string, (about: import("./types.js").About, query: URLSearchParams) => Screen | Promise<Screen>>} */
const SCREENS = {
  "#/new": newBookScreen,
  "#/book": bookScreen,
  "#/worksheets": worksheetsScreen,
  "#/periodical": periodicalScreen,
  "#/editor": openEditor,
};

const stage = /** @type {HTMLElement} */ (document.getElementById("screen"));
const about = get("about");
/** @type {Screen | undefined} */
let current;
let visits = 0;

async function show() {
  const visit = ++visits;
  const [name, query] = location.hash.split("?");
  stage.inert = true;
  await settled();
  if (visit !== visits) return;
  clearNotices();
  for (const box of document.querySelectorAll("dialog")) box.close();
  current?.close?.();
  current = undefined;
  let screen;
  try {
    screen = await (SCREENS[name] ?? startScreen)(await about, new URLSearchParams(query));
  } catch (error) {
    const cause = el("p", { class: "lines" }, error instanceof Error ? error.message : "");
    const sorry = el("main", { class: "column" }, el("h1", {}, "This cannot be opened"), cause);
    screen = { element: div("screen", topBar("Start"), sorry) };
  }
  if (visit !== visits) return screen.close?.();
  current = screen;
  stage.replaceChildren(screen.element);
  stage.inert = false;
  screen.opened?.();
}

for (const [family, name, weight] of [
  ["Studio", "SourceSansPro-Regular", "400"],
  ["Studio", "SourceSansPro-Semibold", "600"],
  ["Studio Signs", "BIZUDGothic-Regular", "400"],
]) {
  document.fonts.add(new FontFace(family, `url("${address(`${name}.ttf`)}")`, { weight }));
}
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  sayFault(event.reason);
});
addEventListener("error", (event) => sayFault(event.error));
addEventListener("beforeunload", (event) => {
  if (isBusy() || hasUnsavedEdits()) event.preventDefault();
});
addEventListener("hashchange", show);
repeatedly(() => get("progress"), 4000); // so that a server that has stopped is noticed
show();
