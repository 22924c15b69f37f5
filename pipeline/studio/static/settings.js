// The settings of the book, of a section or of an own page. Each is saved as it is changed.

import { placeOf, problemsOf, reasonOf } from "./book-problems.js";
import { button, div, el, markIf, refill } from "./dom.js";
import { same } from "./places.js";
import { release } from "./queue.js";
import { CONTROLS } from "./setting-controls.js";
import { BOOK, OWN_PAGE, SECTION, shownValue } from "./setting-fields.js";

/** @typedef {import("./book.js").View} View */
/** @typedef {import("./setting-fields.js").Setting} Setting */

/** @param {View} view */
export function settingsPane(view) {
  const element = el("aside", { class: "side fields", "aria-label": "Settings" });
  /** @type {(() => void)[]} */
  let updates = [];
  let builtFor = "";

  /** @param {Setting} setting */
  function added(setting) {
    const own = field(view, setting);
    updates.push(own.update);
    return own.element;
  }

  function content() {
    if (!view.book.state.settings)
      return [el("p", {}, "The settings are shown once the book’s file can be read.")];
    if (!view.table) {
      const groups = Object.entries(BOOK).map(([name, settings]) => {
        const fields = div("fields", ...settings.map(added));
        return name ? el("details", {}, el("summary", {}, name), fields) : fields;
      });
      return [el("h2", {}, "Settings"), ...groups];
    }
    const isSection = view.table[0] === "section";
    const back = button(
      "‹ Settings of the whole book",
      () => Object.assign(view, { table: null, puzzle: 0 }).redraw(),
      { class: "link" },
    );
    const heading = el("h2", {}, isSection ? "This section" : "This page");
    return [back, heading, ...(isSection ? SECTION : OWN_PAGE).map(added)];
  }

  function redraw() {
    const wanted = JSON.stringify([view.table, !view.book.state.settings]);
    if (wanted !== builtFor) {
      [builtFor, updates] = [wanted, []];
      refill(element, ...content());
    }
    for (const update of updates) update();
  }
  return { element, redraw };
}

/**
 * A setting's control, with its help and what is wrong with its value.
 * @param {View} view @param {Setting} setting
 */
function field(view, setting) {
  const { book } = view;
  const place = [...(view.table ?? []), ...setting.key.split(".")];
  const control = CONTROLS[setting.sort](
    setting,
    (value, typing) => {
      if (setting.key.startsWith("cover.")) view.page = 0;
      book.set(place, value, typing);
    },
    book.path,
  );
  const input = /** @type {HTMLElement} */ (control.element.querySelector("input,select,textarea"));
  const fault = el("div", { class: "fields fault", role: "alert" });
  let told = "";
  input.dataset.id = `setting ${setting.label}`;
  input.addEventListener("change", () => release(book.editAt(place)));
  input.addEventListener("blur", () => release(book.editAt(place)));

  function update() {
    element.hidden = Boolean(setting.needsSteps) && !hasSteps(view);
    const [edit, saved] = [book.editAt(place), book.setting(place)];
    control.show(edit ? edit.value : saved, edit?.text);
    const stuck = edit?.state !== "waiting" && edit;
    const problem = !edit && problemsOf(book).find((own) => same(placeOf(own), place));
    markIf(input, stuck || (problem && problem.severity === "error"));

    const telling = JSON.stringify([stuck && [stuck.state, stuck.reason, saved], problem]);
    if (telling === told) return;
    told = telling;
    if (stuck) refill(fault, ...choices(view, setting, stuck));
    else refill(fault, problem && el("small", { class: problem.severity }, problem.message));
  }

  const help = setting.help && el("small", {}, setting.help);
  const element = div("helped", control.element, help, fault);
  return { element, update };
}

/** False if all of the book's puzzles are of kinds that have no steps. @param {View} view */
function hasSteps({ about, book }) {
  const stepless = about.kinds.filter((kind) => !kind.steps).map((kind) => kind.name);
  const entries = book.state.sections.flat();
  return !entries.length || entries.some((entry) => !stepless.includes(entry.kind ?? ""));
}

/**
 * Why an edit is not saved, and what the user can do about it.
 * @param {View} view @param {Setting} setting @param {import("./open-book.js").Edit} edit
 */
function choices({ book }, setting, edit) {
  const reason = el("small", { class: "error" }, reasonOf(edit));
  const small = { class: "small" };
  if (edit.state !== "conflict")
    return [
      reason,
      div(
        "row",
        button("Discard", () => book.discard(edit), small),
      ),
    ];
  return [
    reason,
    el("small", {}, "The book now has:"),
    el("blockquote", {}, shownValue(setting, book.setting(edit.place))),
    div(
      "row",
      button("Keep mine", () => book.insist(edit), small),
      button("Use that one", () => book.discard(edit), small),
    ),
  ];
}
