// Long jobs: start one, follow it, and stop it.

import { dialog } from "./dialogs.js";
import { button, div, el } from "./dom.js";
import { clearingFault, say } from "./notices.js";
import { Failure, address, get, post } from "./server.js";

/** @typedef {import("./types.js").Outcome} Outcome */
/** @typedef {import("./types.js").Problem} Problem */
/** @typedef {(job: string, done: number, total: number, warnings: Problem[]) => void} Watch */

/**
 * Starts a job and returns its outcome, or null if `signal` cancelled it.
 * @param {string} job @param {Record<string, unknown>} fields @param {AbortSignal} signal
 * @param {Watch} [watch]
 */
export async function run(job, fields, signal, watch) {
  return follow((await post(`make/${job}`, fields)).task, signal, watch);
}

/**
 * Waits for a running task and returns its outcome, or null if it was cancelled.
 * @param {number} task @param {AbortSignal} signal @param {Watch} [watch]
 * @returns {Promise<Outcome | null>}
 */
export async function follow(task, signal, watch) {
  for (;;) {
    const news = await (signal.aborted ? post("task/cancel", { task }) : get("task", { task }));
    if (news.state === "cancelled") return null;
    if (news.state === "failed") throw new Failure(news.problems);
    if (news.state === "done") return { task, ...news };
    watch?.(news.job, news.done, news.total, news.problems);
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
}

/** @param {string} title @param {() => unknown} cancel */
export function progressPanel(title, cancel) {
  const bar = el("progress", { "aria-label": title });
  const doing = el("p", { role: "status" }, "Starting…");
  const warning = el("p", { role: "status" });
  /** @type {Watch} */
  function watch(name, done, total, warnings) {
    const warned = warnings.map((problem) => problem.message).join(" ");
    if (warning.textContent !== warned) warning.textContent = warned;
    doing.textContent = total > 1 ? `${name}: ${done} of ${total}` : `${name}…`;
    if (total > 1) bar.value = done / total;
    else bar.removeAttribute("value");
  }
  const buttons = div("buttons", button("Cancel", cancel));
  return { element: div("fields", doing, bar, warning, buttons), watch };
}

/**
 * Runs a job behind a dialog with its progress and a way to cancel.
 * @param {string} title @param {string} job @param {Record<string, unknown>} fields
 */
export async function runInDialog(title, job, fields) {
  const stop = new AbortController();
  const panel = progressPanel(title, () => box.close());
  const box = dialog(title, panel.element);
  box.addEventListener("close", () => stop.abort());
  const outcome = await clearingFault(run(job, fields, stop.signal, panel.watch)).finally(() =>
    box.close(),
  );
  if (!outcome) say("Cancelled. Nothing was made.");
  return outcome;
}

/** @param {Outcome} outcome @param {number} file @param {string} label */
export function downloadLink(outcome, file, label) {
  const href = address("api/task/file", { task: outcome.task, file });
  return el("a", { class: "button primary", href, download: outcome.files[file].name }, label);
}

/** @param {Outcome} outcome @param {number} file @param {string} name */
export function pagesOf({ task, files }, file, name) {
  return Array.from({ length: files[file].pages }, (_, place) => {
    const src = address("api/task/page.png", { task, file, number: place + 1, width: 1000 });
    return el("img", { src, class: "sheet", alt: `${name}, page ${place + 1}`, loading: "lazy" });
  });
}
