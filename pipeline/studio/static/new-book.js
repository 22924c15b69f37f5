// A few questions make a new book.

import { GRADE_CHOICES, LANGUAGES, PRINTERS, TRIMS, themeChoices } from "./choices.js";
import { checkbox, div, el, labelled, numberInput, select, switched, topBar } from "./dom.js";
import { clearNotices } from "./notices.js";
import { address, post } from "./server.js";
import { runInDialog } from "./tasks.js";

/** @param {import("./types.js").About} about */
export function newBookScreen(about) {
  const title = el("input", {
    required: true,
    maxlength: 200,
    placeholder: "Puzzles for the Train",
  });
  const author = el("input", { maxlength: 200 });
  const audience = select([
    ["", "Anyone"],
    ["children", "Children: small grids and short rules"],
    ["seniors", "Seniors: large print, one to a page"],
  ]);
  const numbers = about.kinds.map((_, place) => numberInput([20, 10][place] ?? 0, 0, 2000));
  /** @type {import("./choices.js").Choices} */
  const grades = [["", "To suit the readers"], ...GRADE_CHOICES];
  const [easiest, hardest] = [select(grades), select(grades)];
  const order = select([
    ["kind", "One kind after another"],
    ["mixed", "Mixed: the kinds take turns, grade by grade"],
  ]);
  const pictures = about.kinds.find((kind) => kind.traces)?.label;
  const theme = select(themeChoices(about.kinds.flatMap((kind) => kind.themes)));
  const mix = select([
    ["", "My own choice of puzzles"],
    ["activity", "A children’s activity book"],
    ["variety", "A variety book, with every kind"],
  ]);
  const [trim, printer, language] = [select(TRIMS, "6x9"), select(PRINTERS), select(LANGUAGES)];
  const colour = checkbox();

  let ownNumbers = numbers.map((own) => own.value);

  /** Shows a mix's numbers, and the answers that go with it. The user's own numbers are kept. */
  function showMix() {
    if (!numbers[0].disabled) ownNumbers = numbers.map((own) => own.value);
    numbers.forEach((own, place) => {
      const mixed = about.mixes[mix.value];
      own.disabled = Boolean(mixed);
      own.value = mixed ? String(mixed[about.kinds[place].name] ?? 0) : ownNumbers[place];
    });
    const forChildren = mix.value === "activity";
    /** @type {[HTMLSelectElement, string, string][]} For an activity book, and for any other. */
    const answers = [
      [audience, "children", ""],
      [order, "mixed", "kind"],
      [trim, "letter", "6x9"],
    ];
    for (const [own, activity, other] of answers)
      if (!answered.has(own)) own.value = forChildren ? activity : other;
  }
  const answered = new Set();
  for (const own of [audience, order, trim]) own.addEventListener("input", () => answered.add(own));
  mix.addEventListener("input", showMix);

  /** @param {Event} event */
  async function make(event) {
    event.preventDefault();
    clearNotices();
    for (const own of [title, author]) await post("puzzle/caption", { text: own.value });
    const controls = { title, author, audience, easiest, hardest, theme, trim, printer, language };
    const outcome = await runInDialog("Making your book", "book", {
      ...Object.fromEntries(Object.entries(controls).map(([name, own]) => [name, own.value])),
      numbers: Object.fromEntries(
        about.kinds.map((kind, place) => [kind.name, numbers[place].value]),
      ),
      mix: mix.value,
      order: order.value,
      colour: colour.checked,
    });
    if (outcome) location.hash = `#/book?${new URLSearchParams(outcome.result)}`;
  }

  const form = el(
    "form",
    { class: "fields", onsubmit: make, oninput: clearNotices },
    question(
      "What is it called?",
      div("pair", labelled("Title", title), labelled("Author", author)),
    ),
    question(
      "Who is it for?",
      div("pair", labelled("Readers", audience), labelled("Language", language)),
    ),
    question(
      "How many puzzles of each kind?",
      labelled("Sort of book", mix),
      div(
        "three",
        ...about.kinds.map((kind, place) =>
          div(
            "sampled",
            el("img", { src: address("api/sample.png", { drawing: kind.name }), alt: "" }),
            labelled(kind.label, numbers[place]),
          ),
        ),
      ),
      el(
        "small",
        {},
        `${about.kinds.map((kind) => kind.summary).join(" ")} Amazon KDP needs about 15 puzzles or more.`,
      ),
      div(
        "three",
        labelled("Easiest", easiest),
        labelled("Hardest", hardest),
        labelled("Theme", theme),
      ),
      labelled("Order", order),
    ),
    question(
      "How will it be printed?",
      div("pair", labelled("Printer", printer), labelled("Page size", trim)),
      switched(`${pictures}s in colour (a printer charges more)`, colour),
    ),
    div("buttons", el("button", { class: "primary" }, "Make the book")),
  );
  const lead = el("p", { class: "lead" }, "You can change any of this afterwards.");
  const main = el("main", { class: "column" }, el("h1", {}, "A new book"), lead, form);
  return { element: div("screen", topBar("Start"), main) };
}

/** @param {string} legend @param {HTMLElement[]} fields */
function question(legend, ...fields) {
  return el("fieldset", { class: "question fields" }, el("legend", {}, legend), ...fields);
}
