// The questions on the worksheets' screen. The tab remembers the answers.

import { GRADES, GRADE_CHOICES, LANGUAGES, LOOKS, USUAL_PAPER, themeChoices } from "./choices.js";
import { classList } from "./class-list.js";
import {
  button,
  checkbox,
  div,
  el,
  labelled,
  numberInput,
  options,
  select,
  switched,
} from "./dom.js";
import { recall, remember } from "./memory.js";
import { failure, post } from "./server.js";
import { kindAndSize, nearest } from "./sizes.js";
import { showSteps } from "./steps.js";
import { wordBox } from "./word-box.js";

const EASY = 1;

/**
 * @param {import("./types.js").About} about
 * @param {{changed: () => void, make: () => void}} on
 */
export function worksheetsForm(about, on) {
  const earlier = recall("worksheets") ?? {};
  const groups = GRADES.map((_, place) =>
    numberInput(earlier.groups?.[place] ?? (place === EASY ? 30 : 0), 0, 1000),
  );
  const texts = {
    title: el("input", { maxlength: 200 }),
    paper: select(
      [
        ["a4", "A4"],
        ["letter", "Letter"],
      ],
      USUAL_PAPER,
    ),
    per_page: numberInput(1, 1, 12),
    look: select(LOOKS),
    language: select(LANGUAGES),
    second_kind: select([
      ["", "Nothing more"],
      ...about.kinds.map((own) => /** @type {[string, string]} */ ([own.name, own.label])),
    ]),
  };
  const switches = {
    example: checkbox(),
    graded: checkbox(),
    same: checkbox(),
    large_print: checkbox(),
    ink_saver: checkbox(),
    colour: checkbox(),
    labels: checkbox(),
    shapes: checkbox(),
    lower_case: checkbox(),
  };
  for (const [name, own] of Object.entries(texts)) own.value = earlier[name] ?? own.value;
  for (const [name, own] of Object.entries(switches)) own.checked = Boolean(earlier[name]);
  let seed = earlier.seed ?? anySeed(); // it stays, so that correcting a name changes nobody's puzzle
  let listed = GRADES.map(() => 0); // how many of each group the list last named
  const note = el("small", { role: "status" });

  const settings = () => ({
    ...Object.fromEntries(Object.entries(texts).map(([name, own]) => [name, own.value])),
    ...Object.fromEntries(Object.entries(switches).map(([name, own]) => [name, own.checked])),
    seed,
  });
  const puzzle = kindAndSize(about, {
    usual: earlier.puzzle ?? {},
    offers: (kind) => post("class/offers", { ...settings(), title: "", kind }),
    changed: offerGroups,
    changedKind: showOptions,
  });
  const words = wordBox(
    "words for worksheets",
    "Optional. One to a line. Each pupil gets the same words in a different grid. For a list to each group, put the easiest first, and a blank line between them.",
  );
  const theme = select([]);
  const onlySome = {
    theme: labelled("Theme", theme),
    list_: words.element,
    lower_case: switched("Small letters, for young readers", switches.lower_case),
  };
  const teaching = button("Step by step", teach);
  const example = switched("", switches.example);
  showOptions();
  theme.value = puzzle.kind().themes.includes(earlier.theme) ? earlier.theme : "";
  const list = classList(
    earlier.list,
    (isTheUsers) => {
      if (!isTheUsers) return;
      countPupils();
      changed();
    },
    groupsOfPupils,
  );
  /** @type {string[]} The names on the last sheets that were made. */
  let madeFor = earlier.madeFor ?? [];

  /** A pupil with no group takes the first place that is left, as on the sheets. */
  function groupsOfPupils() {
    const named = list.pupils().map(([, group]) => group);
    const left = GRADE_CHOICES.flatMap(([grade], place) => {
      const places = Number(groups[place].value) - named.filter((own) => own === grade).length;
      return Array(Math.max(0, places)).fill(grade);
    });
    return named.map((group) => group || (left.shift() ?? ""));
  }

  /** Another class gets other puzzles. */
  function noticeAnotherClass() {
    const names = list.pupils().map(([name]) => name);
    const known = names.filter((name) => madeFor.includes(name));
    if (madeFor.length && known.length < names.length / 2) [seed, madeFor] = [anySeed(), []];
  }

  function changed() {
    keep();
    on.changed();
  }

  function keep() {
    const given = { puzzle: puzzle.chosen(), list: list.given(), theme: theme.value, madeFor };
    remember("worksheets", { ...settings(), ...given, groups: groups.map((own) => own.value) });
  }

  /** Shows only the controls that the chosen kind has a use for. */
  function showOptions() {
    const kind = puzzle.kind();
    for (const [name, own] of Object.entries(onlySome)) own.hidden = !kind.options.includes(name);
    theme.replaceChildren(...options(themeChoices(kind.themes), theme.value));
    teaching.hidden = !kind.steps;
    example.children[0].textContent = `Rules ${kind.steps ? "and a worked example " : ""}first`;
  }

  /** What the controls of only some kinds say. The user's own words take a theme's place. */
  async function ownOptions() {
    const own = words.element.hidden ? "" : await words.read();
    const lower_case = !onlySome.lower_case.hidden && switches.lower_case.checked;
    return { words: own, theme: own.trim() ? "" : theme.value, lower_case };
  }

  /** A group whose grade cannot be made at this size is closed, and its pupils join the nearest. */
  function offerGroups() {
    const open = puzzle.grades();
    const names = new Intl.ListFormat("en-GB").format(open.map((place) => GRADES[place]));
    const isShort = open.length && open.length < GRADES.length;
    note.textContent = isShort ? `At this size there are only ${names} puzzles.` : "";
    groups.forEach((group, place) => {
      group.disabled = open.length > 0 && !open.includes(place);
      if (!group.disabled) return;
      const other = groups[nearest(open, place)];
      [other.value, group.value] = [String(Number(other.value) + Number(group.value)), "0"];
    });
    countPupils();
  }

  /** Sets the size of each group from the class list, unless that is ambiguous. */
  function countPupils() {
    const named = list.pupils().map(([, group]) => group);
    if (!named.length) return;
    const own = GRADE_CHOICES.map(([grade]) => named.filter((name) => name === grade).length);
    const rest = named.filter((name) => !name).length;
    const chosen = groups.filter(
      (group, place) => Number(group.value) > Math.max(listed[place], own[place]),
    );
    listed = own;
    if (chosen.length > 1 && rest) return;
    const usual = chosen[0] ?? groups[nearest(puzzle.grades(), EASY) ?? EASY];
    groups.forEach((group, place) => {
      group.value = String(own[place] + (group === usual ? rest : 0));
    });
  }

  /** What to send. It waits until the list has been read, and the sizes are known. */
  async function fields() {
    const [size, names] = [await puzzle.value(), await list.names()];
    noticeAnotherClass();
    const closed = groups.findIndex((group) => group.disabled && Number(group.value));
    if (closed >= 0) {
      const message = `The list has a ${GRADES[closed]} group. ${note.textContent} Choose another size, or change the list.`;
      throw failure("cannot-generate", message);
    }
    const numbers = GRADE_CHOICES.map(([grade], place) => [grade, groups[place].value || 0]);
    const own = await ownOptions();
    return { ...size, ...settings(), ...own, groups: Object.fromEntries(numbers), names };
  }

  function reseed() {
    seed = anySeed();
    changed();
  }

  async function teach() {
    const worked = await post("puzzle/example", puzzle.chosen());
    await showSteps({ ...worked, language: texts.language.value });
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    noticeAnotherClass();
    madeFor = list.pupils().map(([name]) => name);
    keep();
    on.make();
  }

  for (const own of [
    texts.paper,
    texts.look,
    texts.language,
    switches.large_print,
    switches.colour,
  ])
    own.addEventListener("input", puzzle.refresh);
  const submit = el("button", { class: "primary pinned" }, "Make the sheets and the key");
  const element = el(
    "form",
    { class: "side fields", onsubmit, oninput: changed },
    puzzle.element,
    labelled("And one of", texts.second_kind),
    div("pair", button("Other puzzles", reseed), teaching),
    ...Object.values(onlySome),
    el(
      "fieldset",
      {},
      el("legend", {}, "Pupils in each group"),
      div("five", ...groups.map((own, place) => labelled(GRADES[place], own))),
      note,
    ),
    list.element,
    labelled("Heading", texts.title),
    div("pair", labelled("Paper", texts.paper), labelled("Puzzles on a sheet", texts.per_page)),
    div("pair", labelled("Look", texts.look), labelled("Language", texts.language)),
    example,
    switched("Show the grade on each sheet", switches.graded),
    switched("One puzzle for a whole group", switches.same),
    switched("Large print", switches.large_print),
    switched("Save ink", switches.ink_saver),
    switched("In colour", switches.colour),
    switched("Labels on rows and columns", switches.labels),
    switched("Shapes, in a grid of 4 or 6 digits", switches.shapes),
    submit,
  );
  return { element, fields, blame: words.blame };
}

function anySeed() {
  return Math.floor(Math.random() * 1e6);
}
