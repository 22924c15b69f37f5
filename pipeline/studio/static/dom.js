// Small builders of elements. Text is only ever put in as text, never read as HTML.

/** @typedef {Node | string | false | null | undefined | 0} Child */

/**
 * Makes an element. Attributes named "on…" are listeners, and "--…" are CSS variables.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {any} */ (value));
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/** @param {string} classes @param {Child[]} children */
export function div(classes, ...children) {
  return el("div", { class: classes }, ...children);
}

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, unknown>} attributes */
export function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A button that shows a sign and is named in words.
 * @param {string} sign @param {string} name @param {() => unknown} onclick
 * @param {Record<string, unknown>} attributes
 */
export function signButton(sign, name, onclick, attributes = {}) {
  return button(sign, onclick, { class: "sign", "aria-label": name, title: name, ...attributes });
}

/**
 * Replaces what an element holds. The keyboard stays on whatever has the same `data-id`.
 * @param {HTMLElement} element @param {Child[]} children
 */
export function refill(element, ...children) {
  const active = document.activeElement;
  const id = active instanceof HTMLElement && element.contains(active) && active.dataset.id;
  element.replaceChildren(...present(children));
  if (id) focusOn(id);
}

/** @param {string[]} ids The first of these that is on the page gets the keyboard. */
export function focusOn(...ids) {
  const found = ids
    .map((id) => document.querySelector(`[data-id="${CSS.escape(id)}"]`))
    .find(Boolean);
  found?.closest("details")?.toggleAttribute("open", true);
  if (found instanceof HTMLElement) found.focus();
}

/** @param {string} label @param {HTMLElement} control @param {string} [help] */
export function labelled(label, control, help) {
  const field = el("label", { class: "field" }, el("span", {}, label), control);
  return help ? div("helped", field, el("small", {}, help)) : field;
}

/** @param {string} label @param {HTMLInputElement} box */
export function switched(label, box) {
  return el("label", { class: "switch" }, el("span", {}, label), box);
}

/** @param {HTMLElement} control @param {unknown} isFaulty */
export function markIf(control, isFaulty) {
  control.ariaInvalid = isFaulty ? "true" : null;
}

/** @param {boolean} [checked] */
export function checkbox(checked = false) {
  return el("input", { type: "checkbox", role: "switch", checked });
}

/** @param {number} value @param {number} min @param {number} max */
export function numberInput(value, min, max) {
  return el("input", { type: "number", value, min, max, required: true });
}

/** @param {[string, string][]} choices Each one's value and label. @param {string} [chosen] */
export function select(choices, chosen) {
  return el("select", {}, ...options(choices, chosen));
}

/** @param {[string, string][]} choices @param {string} [chosen] */
export function options(choices, chosen) {
  return choices.map(([value, label]) =>
    el("option", { value, selected: value === chosen }, label),
  );
}

/** @param {Child} back The label of a link to the first screen. @param {Child[]} children */
export function topBar(back, ...children) {
  return el(
    "header",
    { class: "bar" },
    el("a", { href: "#/", class: "back" }, "‹ ", back),
    ...children,
  );
}

/** @param {string} svg */
export function svgAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * Calls `work` once `delay` milliseconds have passed with no further call.
 * @param {() => unknown} work @param {number} delay
 */
export function debounced(work, delay) {
  let timer = 0;
  const cancel = () => clearTimeout(timer);
  const call = () => {
    cancel();
    timer = setTimeout(work, delay);
  };
  return Object.assign(call, { cancel });
}
