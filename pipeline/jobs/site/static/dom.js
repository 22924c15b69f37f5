// Making elements. Text is always added as text; only Python's own pictures are markup.

/** @typedef {Node | string | false | undefined} Child */

const ICONS = {
  back: "M15 5l-7 7 7 7",
  onward: "M9 5l7 7-7 7",
  all: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  hint: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9V15h7v-1.1A6 6 0 0 0 12 3z",
  check: "M20 12v7H4V5h11M8 11l4 4 9-10",
  play: "M4 4h16v16H4zM10 9l5 3-5 3z",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  tick: "M5 12l5 5 9-10",
  cross: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string | number>} attributes @param {Child[]} children
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  refill(element, ...children);
  return element;
}

/** @param {string} classes @param {Child[]} children */
export function div(classes, ...children) {
  return el("div", { class: classes }, ...children);
}

/** @param {Element} element @param {Child[]} children */
export function refill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} classes @param {() => void} action @param {Child[]} children */
export function button(classes, action, ...children) {
  const element = el("button", { type: "button", class: classes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @param {IconName} name @param {string} label @param {() => void} action */
export function iconButton(name, label, action) {
  const element = button("key", action, icon(name));
  element.setAttribute("aria-label", label);
  return element;
}

/** @param {string} markup @param {number[]} box @param {string} [label] */
export function drawing(markup, box, label) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  element.setAttribute("viewBox", box.join(" "));
  const described = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  for (const [name, value] of Object.entries(described)) element.setAttribute(name, value);
  element.innerHTML = markup;
  return element;
}

/** @param {IconName} name */
export function icon(name) {
  const element = drawing(`<path d="${ICONS[name]}"/>`, [0, 0, 24, 24]);
  element.classList.add("icon");
  return element;
}

/** A line that tells the player something, with a tick or a cross so that colour is not needed. */
export function messageLine() {
  const element = el("p", { class: "message", role: "status" });
  /** @param {string} [text] @param {"right" | "wrong"} [sort] */
  function tell(text, sort) {
    element.className = `message ${sort ?? ""}`;
    refill(element, sort && icon(sort === "right" ? "tick" : "cross"), text);
    if (text) element.scrollIntoView({ block: "nearest" });
  }
  return { element, tell };
}

/** A sheet over the page. @param {string} title @param {(close: () => void) => Child[]} contents */
export function openSheet(title, contents) {
  const dialog = el("dialog", { "aria-label": title });
  refill(dialog, el("h2", {}, title), ...contents(() => dialog.close()));
  // The second tap of a double one would land on whatever has opened under the finger.
  dialog.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0;
}
