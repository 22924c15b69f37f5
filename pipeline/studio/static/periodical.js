// A periodical: its settings, a preview of the next issue, and the issues so far.

import { debounced, div, el, refill, topBar } from "./dom.js";
import { problemList } from "./notices.js";
import { periodicalForm } from "./periodical-form.js";
import { Failure, address, get } from "./server.js";
import { pagesOf, run, runInDialog } from "./tasks.js";

/** @param {import("./types.js").About} about @param {URLSearchParams} query */
export async function periodicalScreen(about, query) {
  const path = query.get("path") ?? "";
  const saved = path ? await get("periodical", { path }) : { issues: [] };
  const form = periodicalForm(about, path, saved.settings, { changed, make });
  const pane = el("section", { class: "desk sheets", "aria-label": "Preview", tabindex: 0 });
  const status = el("span", { class: "chip far", role: "status" });
  const fields = () => ({ ...form.fields(), path, version: saved.version });
  let previewing = new AbortController();

  async function preview() {
    const { signal } = (previewing = new AbortController());
    try {
      const outcome = await run("issue", { ...fields(), sample: true }, signal);
      if (!outcome || signal.aborted) return;
      refill(pane, ...pagesOf(outcome, 0, "The next issue"));
      status.textContent = "The next issue. It is not saved yet.";
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (signal.aborted) return;
      refill(pane, problemList(error.problems));
      status.textContent = "Something needs a look";
    }
  }
  const previewSoon = debounced(preview, 400);

  function stopPreview() {
    previewSoon.cancel();
    previewing.abort();
  }

  function changed() {
    stopPreview();
    status.textContent = "Drawing the next issue…";
    previewSoon();
  }

  async function make() {
    const outcome = await runInDialog("Making the next issue", "issue", fields());
    if (!outcome) return;
    form.forget();
    location.hash = `#/periodical?${new URLSearchParams({ ...outcome.result, made: `${outcome.task}` })}`;
  }

  const links = saved.issues.toReversed().map(issueLink);
  const earlier = el(
    "details",
    {},
    el("summary", {}, "Earlier issues"),
    div("fields", ...links.slice(1)),
  );
  if (links.length > 1) form.element.prepend(earlier);
  changed();
  const bar = topBar(
    "Start",
    el("h1", {}, saved.settings?.title || "Periodical"),
    status,
    links[0],
  );
  const main = el("main", { class: "panes two" }, form.element, pane);
  return { element: div("screen", bar, main), close: stopPreview };
}

/** @param {{number: number, day: string, file: string}} issue @param {number} place */
function issueLink({ number, day, file }, place) {
  const href = address("api/periodical/issue", { file });
  const attributes = { class: place ? "button small" : "button primary", href, download: true };
  return el("a", attributes, `Download No. ${number} (${day})`);
}
