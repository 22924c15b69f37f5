// Say on the page what went wrong, or what has just happened.

import { button, div, el, signButton } from "./dom.js";
import { inWords } from "./server.js";

/** @typedef {import("./types.js").Problem} Problem */

const noticeArea = /** @type {HTMLElement} */ (document.getElementById("notices"));
const MOST_LISTED = 30;

/**
 * Shows a notice for a few seconds.
 * @param {string} text @param {() => unknown} [undo] With this, it has a button.
 */
export function say(text, undo) {
  const offer = undo && button("Undo that", () => (notice.remove(), undo()), { class: "small" });
  const notice = show("news", text, offer);
  setTimeout(() => notice.remove(), undo ? 12000 : 7000);
}

/**
 * Shows an error, which stays until it is dismissed, replaced or mended.
 * @param {unknown} error
 */
export function sayFault(error) {
  const text = error instanceof Error ? error.message : String(error);
  const shown = noticeArea.querySelector(".fault");
  return shown?.querySelector("p")?.textContent === text ? shown : show("fault", text);
}

/** @param {string} sort @param {string} text @param {HTMLElement} [offer] */
function show(sort, text, offer) {
  const dismiss = signButton("×", "Dismiss", () => notice.remove());
  const notice = div(`notice ${sort}`, el("p", {}, text), offer, dismiss);
  noticeArea.replaceChildren(notice);
  noticeArea.hidePopover();
  noticeArea.showPopover(); // above any dialog that has opened since
  return notice;
}

export function clearNotices() {
  noticeArea.replaceChildren();
}

/**
 * Waits for the work and, if it succeeds, removes the error that was shown when it began.
 * @template T @param {Promise<T>} work
 */
export async function clearingFault(work) {
  const earlier = noticeArea.querySelector(".fault");
  const result = await work;
  earlier?.remove();
  return result;
}

/**
 * Does some work again and again, and shows its fault for as long as it fails.
 * Returns a function that stops it.
 * @param {() => Promise<unknown>} work @param {number} pause In milliseconds.
 */
export function repeatedly(work, pause) {
  /** @type {Element | undefined} */
  let notice;
  let isStopped = false;
  async function again() {
    if (isStopped) return;
    try {
      await work();
      notice?.remove();
    } catch (error) {
      if (!isStopped) notice = sayFault(error);
    }
    setTimeout(again, pause);
  }
  setTimeout(again, pause);
  return () => (isStopped = true);
}

/** @param {Problem[]} problems @param {(problem: Problem) => import("./dom.js").Child} [offer] */
export function problemList(problems, offer) {
  const items = problems
    .slice(0, MOST_LISTED)
    .map((own) => el("li", { class: own.severity }, inWords(own), " ", offer?.(own)));
  const left = problems.length - MOST_LISTED;
  return el("ul", { class: "problems" }, ...items, left > 0 && el("li", {}, `And ${left} more.`));
}
