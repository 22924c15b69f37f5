// A periodical's settings. The tab remembers them until an issue saves them.

import { GRADE_CHOICES, LANGUAGES, LOOKS, USUAL_PAPER, themeChoices } from "./choices.js";
import { checkbox, div, el, labelled, numberInput, select, switched } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @type {import("./choices.js").Choices} */
const PERIODS = [
  ["week", "Every week"],
  ["day", "Every day"],
  ["weekday", "Monday to Friday"],
  ["month", "Every month"],
];
/** @type {import("./choices.js").Choices} */
const FORMATS = [
  ["pdf", "PDF"],
  ["png", "PNG picture"],
  ["svg", "SVG drawing"],
];

/**
 * @param {import("./types.js").About} about @param {string} path @param {any} saved
 * @param {{changed: () => void, make: () => void}} on
 */
export function periodicalForm(about, path, saved, on) {
  const name = `periodical ${path}`;
  const grades = saved?.difficulty ?? ["easy", "medium"];
  const first = {
    ...{ trim: USUAL_PAPER, look: "classic", from: new Date().toLocaleDateString("sv") },
    ...{ puzzles: { [about.kinds[0].name]: 1 }, seed: Math.floor(Math.random() * 1e6) },
    ...{ easiest: grades[0], hardest: grades.at(-1) },
    ...saved,
    ...recall(name),
  };
  const texts = {
    title: el("input", { maxlength: 200, placeholder: "Puzzle Corner" }),
    trim: el("input", { maxlength: 40 }),
    every: select(PERIODS),
    from: el("input", { type: "date" }),
    easiest: select(GRADE_CHOICES),
    hardest: select(GRADE_CHOICES),
    theme: select(themeChoices(about.kinds.flatMap((kind) => kind.themes))),
    format: select(FORMATS),
    look: select(LOOKS),
    language: select(LANGUAGES),
  };
  const switches = { large_print: checkbox(first.large_print), colour: checkbox(first.colour) };
  for (const [key, own] of Object.entries(texts)) own.value = first[key] ?? own.value;
  const numbers = new Map(
    about.kinds.map((kind) => [kind.name, numberInput(first.puzzles[kind.name] ?? 0, 0, 8)]),
  );

  /** The kinds that it already has keep their order, which is their order on the page. */
  function fields() {
    const kinds = [...new Set([...Object.keys(first.puzzles), ...numbers.keys()])];
    const puzzles = kinds.map((kind) => [kind, Number(numbers.get(kind)?.value)]);
    return {
      ...Object.fromEntries(Object.entries(texts).map(([key, own]) => [key, own.value])),
      ...Object.fromEntries(Object.entries(switches).map(([key, own]) => [key, own.checked])),
      puzzles: Object.fromEntries(puzzles.filter(([, number]) => number)),
      seed: first.seed,
    };
  }

  function oninput() {
    remember(name, fields());
    on.changed();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    on.make();
  }

  const kinds = about.kinds.map((kind, place) =>
    labelled(kind.label, [...numbers.values()][place]),
  );
  const element = el(
    "form",
    { class: "side fields", onsubmit, oninput },
    labelled("Title", texts.title),
    labelled("Space", texts.trim, "Its width and height, such as 90x250mm; or a4 or letter."),
    div("pair", labelled("How often", texts.every), labelled("First issue", texts.from)),
    el("fieldset", {}, el("legend", {}, "Puzzles in each issue"), div("three", ...kinds)),
    div("pair", labelled("Easiest", texts.easiest), labelled("Hardest", texts.hardest)),
    div("pair", labelled("Theme", texts.theme), labelled("Sort of file", texts.format)),
    div("pair", labelled("Look", texts.look), labelled("Language", texts.language)),
    switched("Large print", switches.large_print),
    switched("In colour", switches.colour),
    el("button", { class: "primary pinned" }, "Make the next issue"),
  );
  return { element, fields, forget: () => remember(name, null) };
}
