// A sheet for each pupil, and the key: a sample as the form is filled in, and then the batch.

import { counted } from "./choices.js";
import { debounced, div, el, refill, topBar } from "./dom.js";
import { lessonButtons } from "./lessons.js";
import { recall, remember } from "./memory.js";
import { problemList, say } from "./notices.js";
import { Failure, get, post } from "./server.js";
import { downloadLink, follow, pagesOf, progressPanel, run } from "./tasks.js";
import { worksheetsForm } from "./worksheets-form.js";

/** @typedef {import("./types.js").Outcome} Outcome */

/** @param {import("./types.js").About} about */
export async function worksheetsScreen(about) {
  const earlier = (await get("class/running")).task ?? recall("batch");
  const form = worksheetsForm(about, { changed, make });
  const previewPane = el("section", { class: "desk sheets", "aria-label": "Preview", tabindex: 0 });
  const status = el("span", { class: "chip far", role: "status" });
  const downloads = div("row");
  let previewing = new AbortController();
  let isOpen = true;

  /** @param {string} text @param {string} [sort] */
  function setStatus(text, sort = "") {
    status.textContent = text;
    status.className = `chip far ${sort}`;
  }

  /** @param {unknown} error */
  function showFailure(error) {
    if (!(error instanceof Failure)) throw error;
    form.blame(error);
    setStatus("Something needs a look", "error");
    refill(previewPane, problemList(error.problems));
  }

  /** @param {string} [news] */
  async function preview(news = "A sample. Each pupil gets a different puzzle.") {
    const { signal } = (previewing = new AbortController());
    try {
      const outcome = await run("worksheets", { ...(await form.fields()), sample: true }, signal);
      if (!outcome || signal.aborted) return;
      refill(previewPane, ...pagesOf(outcome, 0, "Sample sheet"));
      setStatus(news);
    } catch (error) {
      if (!signal.aborted) showFailure(error);
    }
  }
  const previewSoon = debounced(preview, 300);

  function stopPreview() {
    previewSoon.cancel();
    previewing.abort();
  }

  function changed() {
    if (form.element.inert) return;
    stopPreview();
    remember("batch", null);
    refill(downloads);
    setStatus("Drawing a sample…");
    previewSoon();
  }

  function make() {
    const start = async () => (await post("make/worksheets", await form.fields())).task;
    return showBatch(start());
  }

  /** Shows a batch's progress and result. @param {Promise<number> | number} starting Its task. */
  async function showBatch(starting) {
    const stop = new AbortController();
    const panel = progressPanel("Making the sheets", () => stop.abort());
    const aside = el("small", {}, "You can leave this screen. The sheets will still be made.");
    stopPreview();
    form.element.inert = true;
    setStatus("Making the sheets…");
    refill(downloads);
    refill(
      previewPane,
      div("question fields batch", el("h2", {}, "Making the sheets"), panel.element, aside),
    );
    try {
      const task = await starting;
      remember("batch", task);
      const outcome = await follow(task, stop.signal, panel.watch);
      if (outcome) return showMade(outcome);
      const news = "Cancelled. No sheets were made.";
      remember("batch", null);
      setStatus(news);
      refill(previewPane);
      if (isOpen) preview(news);
    } catch (error) {
      showFailure(error);
      if (!isOpen) say("The worksheets could not be made. Open their screen to see why.");
    } finally {
      form.element.inert = false;
    }
  }

  /** @param {Outcome} outcome */
  function showMade(outcome) {
    const news = `${counted(outcome.files[0].pages, "sheet")}, saved in ${outcome.result.folder}`;
    if (!isOpen) return say(`The worksheets are ready: ${news}.`);
    setStatus(news, "good");
    const pages = [...pagesOf(outcome, 0, "Sheet"), ...pagesOf(outcome, 1, "Key")];
    refill(previewPane, problemList(outcome.problems), ...pages);
    refill(
      downloads,
      ...lessonButtons(`${outcome.result.folder}/lesson.toml`, "these sheets"),
      downloadLink(outcome, 0, "Download sheets"),
      downloadLink(outcome, 1, "Download key"),
    );
  }

  if (earlier) showBatch(earlier);
  else changed();
  const bar = topBar("Start", el("h1", {}, "Worksheets"), status, downloads);
  return {
    element: div("screen", bar, el("main", { class: "panes two" }, form.element, previewPane)),
    close() {
      isOpen = false;
      stopPreview();
    },
  };
}
