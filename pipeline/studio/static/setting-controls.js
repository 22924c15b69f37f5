// A control for each sort of setting.

import { button, checkbox, div, el, labelled, select, switched } from "./dom.js";
import { same } from "./places.js";
import { enqueue } from "./queue.js";
import { address, upload } from "./server.js";

/** @typedef {import("./setting-fields.js").Setting} Setting */
/** @typedef {{element: HTMLElement, show: (value: any, typedText?: string) => void}} Control */
/** @typedef {(value: unknown, typing?: {text: string, pause: number}) => void} Save  Null takes the setting out. */

/** @param {Setting} setting @param {Save} save @returns {Control} */
function typed({ sort, label, usual }, save) {
  const isLong = sort === "text" || sort === "list";
  const input = isLong
    ? el("textarea", { rows: sort === "text" ? 5 : 2 })
    : el("input", { placeholder: usual, inputmode: sort === "number" && "decimal" });

  function value() {
    const text = input.value.trim();
    if (!text) return null;
    if (sort === "list") return text.split("\n").filter((line) => line.trim());
    const number = Number(text.replace(",", "."));
    return sort === "number" && Number.isFinite(number) ? number : text;
  }

  const pause = sort === "code" || sort === "number" ? 2000 : 500;
  input.addEventListener("input", () => save(value(), { text: input.value, pause }));
  let wasTyped = false;
  /** @type {unknown} The saved value that the text stands for. */
  let known = null;
  return {
    element: labelled(label, input),
    show(saved, typedText) {
      // What was typed is saved tidied, and must not be tidied under the user's hands.
      if (wasTyped && document.activeElement === input) known = saved;
      const isShown = document.activeElement === input && same(known, saved);
      const text = typedText ?? (isShown ? input.value : [saved ?? ""].flat().join("\n"));
      if (input.value !== text) input.value = text;
      [wasTyped, known] = [typedText !== undefined, saved];
    },
  };
}

/** @param {Setting} setting @param {Save} save @returns {Control} */
function onOrOff({ label, usual }, save) {
  const box = checkbox();
  box.addEventListener("change", () => save(box.checked));
  return {
    element: switched(label, box),
    show: (value) => (box.checked = Boolean(value ?? usual)),
  };
}

/** @param {Setting} setting @param {Save} save @returns {Control} */
function choice({ label, choices = [], usual }, save) {
  const list = select(choices);
  list.addEventListener("change", () =>
    save({ "": null, true: true, false: false }[list.value] ?? (list.value || null)),
  );
  return {
    element: labelled(label, list),
    show(value) {
      const text = String(value ?? usual ?? choices[0][0]);
      const known = [...list.options].find(
        (option) => option.value.toLowerCase() === text.toLowerCase(),
      );
      (known ?? list.appendChild(el("option", { value: text }, text))).selected = true;
    },
  };
}

/** @param {Setting} setting @param {Save} save @returns {Control} */
function look({ label, choices = [] }, save) {
  const radios = choices.map(([value]) =>
    el("input", { type: "radio", name: "look", value, onchange: () => save(value) }),
  );
  const cards = choices.map(([value, name], place) =>
    el(
      "label",
      {},
      radios[place],
      el("img", { src: address("api/sample.png", { look: value }), alt: "" }),
      name,
    ),
  );
  return {
    element: el("fieldset", {}, el("legend", {}, label), div("looks", ...cards)),
    show: (value) =>
      radios.forEach(
        (radio) => (radio.checked = radio.value === (value ?? choices[0][0]).toLowerCase()),
      ),
  };
}

/** @param {Setting} setting @param {Save} save @returns {Control} */
function colour({ label }, save) {
  const input = el("input", { type: "color", onchange: () => save(input.value) });
  const reset = button("Reset", () => save(null), {
    class: "small",
    "aria-label": `Reset: ${label}`,
  });
  return {
    element: div("row colour", switched(label, input), reset),
    show(value) {
      input.value = value ?? "#ffffff";
      input.classList.toggle("unset", !value);
      reset.hidden = !value;
    },
  };
}

/** @param {Setting} setting @param {Save} save @param {string} path The book's. @returns {Control} */
function file({ label, accept }, save, path) {
  function chosen() {
    const [own] = input.files ?? [];
    input.value = "";
    if (own) enqueue(async () => save((await upload("book/upload", own, { path })).name));
  }
  const input = el("input", { type: "file", accept, onchange: chosen });
  const name = el("small");
  const current = div(
    "row",
    name,
    button("Remove", () => save(null), { class: "small far", "aria-label": `Remove: ${label}` }),
  );
  return {
    element: div("helped", labelled(label, input), current),
    show(value) {
      name.textContent = value?.split("/").at(-1) ?? "";
      current.hidden = !value;
    },
  };
}

export const CONTROLS = {
  line: typed,
  code: typed,
  text: typed,
  list: typed,
  number: typed,
  switch: onOrOff,
  choice,
  look,
  colour,
  file,
};
