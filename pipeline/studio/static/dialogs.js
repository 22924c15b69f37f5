// Dialogs: one that tells, and one that asks.

import { button, div, el } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Shows a modal dialog, which is removed from the page when it closes.
 * @param {string} title @param {Child[]} children
 */
export function dialog(title, ...children) {
  const box = el("dialog", { "aria-label": title }, el("h2", {}, title), ...children);
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}

/** @param {string} title @param {Child[]} children */
export function tell(title, ...children) {
  const close = button("Close", () => box.close());
  const box = dialog(title, ...children, div("buttons", close));
  return box;
}

/**
 * Asks some questions, and does `work` with the answers. If that fails, or returns false, the
 * dialog stays open with the answers in it.
 * @param {string} title @param {string} action @param {Child[]} fields
 * @param {() => Promise<unknown>} work
 */
export function ask(title, action, fields, work) {
  const fault = el("small", { class: "error lines", role: "alert" });
  const submit = el("button", { class: "primary" }, action);
  const cancel = button("Cancel", () => box.close());

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    [fault.textContent, submit.disabled, cancel.disabled] = ["", true, true];
    try {
      if ((await work()) !== false) box.close();
    } catch (error) {
      if (!box.open || !(error instanceof Error)) throw error;
      fault.textContent = error.message;
    } finally {
      submit.disabled = cancel.disabled = false;
    }
  }
  const oninput = () => (fault.textContent = "");
  const buttons = div("buttons", cancel, submit);
  const box = dialog(
    title,
    el("form", { class: "fields", onsubmit, oninput }, ...fields, fault, buttons),
  );
}
