// The class: a list that is typed or chosen, and the table that the server reads from it.

import { GRADE_CHOICES, counted } from "./choices.js";
import { button, debounced, div, el, labelled, markIf, refill, select } from "./dom.js";
import { savedClasses } from "./saved-classes.js";
import { Failure, post, upload } from "./server.js";

/** @typedef {{pupils: [string, string][], names: string}} Read  Each pupil's name and group. */
/** @typedef {{text: string, file: (Read & {name: string}) | null}} Given */

/**
 * @param {Given | undefined} earlier
 * @param {(isTheUsers: boolean) => void} changed Called when a list has been read.
 * @param {() => string[]} groups Each pupil's, as the sheets would now have them.
 */
export function classList(earlier, changed, groups) {
  const typed = el("textarea", { rows: 4, placeholder: "Ana\nBen, medium" }, earlier?.text);
  const picker = el("input", { type: "file", accept: ".txt,.csv,.tsv,.xlsx" });
  const asking = div(
    "fields",
    labelled(
      "Names, one to a line",
      typed,
      "Optional. Put a comma and a group after a name to choose it.",
    ),
    labelled("Or a class list from a file", picker),
  );
  const [fault, table] = [el("small", { class: "error lines", role: "alert" }), div("fields")];
  let file = earlier?.file ?? null;
  /** @type {Promise<Read>} */
  let reading;
  /** @type {Read["pupils"]} */
  let pupils = [];

  /** @param {Promise<Read>} answer @param {boolean} [isTheUsers] */
  async function show(answer, isTheUsers = true) {
    reading = answer;
    const read = await answer.catch((error) => {
      if (!(error instanceof Failure)) throw error;
      return error;
    });
    if (answer !== reading) return;
    pupils = read instanceof Failure ? [] : read.pupils;
    fault.textContent = read instanceof Failure ? read.message : "";
    markIf(typed, fault.textContent);
    asking.hidden = Boolean(file);
    const from =
      file && div("row", el("b", {}, file.name), button("Remove", forget, { class: "small far" }));
    refill(table, from, pupils.length && pupilsTable(pupils, move));
    changed(isTheUsers);
  }

  function read() {
    if (file) return Promise.resolve(file);
    if (!typed.value.trim()) return Promise.resolve({ pupils: [], names: "" });
    return post("class/read", { names: typed.value });
  }

  function forget() {
    file = null;
    show(read());
  }

  /** Puts these pupils in the box, in place of any list. @param {Read["pupils"]} others */
  function write(others) {
    const quoted = (/** @type {string} */ name) =>
      /[",;]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
    const lines = others.map(([name, group]) => `${quoted(name)},${group}`);
    typed.value = ["Name,Group", ...lines].join("\n");
    forget();
  }

  /** Everyone's group is written down, so that nobody else moves. @param {number} moved @param {string} group */
  function move(moved, group) {
    const now = groups();
    write(pupils.map(([name], place) => [name, place === moved ? group : (now[place] ?? "")]));
  }

  /** The list as the server read it. It waits for that, and fails if the list was refused. */
  async function names() {
    if (isTyping) await readTyped();
    return (await reading).names;
  }

  let isTyping = false;
  function readTyped() {
    readSoon.cancel();
    isTyping = false;
    return show(read());
  }
  const readSoon = debounced(readTyped, 300);
  typed.addEventListener("input", () => {
    isTyping = true;
    readSoon();
  });
  picker.addEventListener("change", () => {
    const [own] = picker.files ?? [];
    picker.value = "";
    if (own)
      show(upload("class/upload", own, {}).then((found) => (file = { ...found, name: own.name })));
  });
  show(read(), false);

  return {
    element: div("fields", savedClasses(names, write), asking, fault, table),
    pupils: () => pupils,
    /** @returns {Given} */
    given: () => ({ text: typed.value, file }),
    names,
  };
}

/** @param {Read["pupils"]} pupils @param {(place: number, group: string) => void} move */
function pupilsTable(pupils, move) {
  /** @param {string} name @param {number} place */
  function mover(name, place) {
    const chooser = select([["", "Move to…"], ...GRADE_CHOICES]);
    chooser.setAttribute("aria-label", `Move ${name} to`);
    chooser.addEventListener("change", () => move(place, chooser.value));
    return el("th", {}, chooser);
  }
  const row = (
    /** @type {"td" | "th"} */ tag,
    /** @type {string[]} */ texts,
    /** @type {HTMLElement[]} */ ...more
  ) => el("tr", {}, ...texts.map((text) => el(tag, {}, text)), ...more);
  const table = el(
    "table",
    {},
    el("caption", {}, `${counted(pupils.length, "pupil")}. Only the names are printed.`),
    row("th", ["Name", "Group"]),
    ...pupils.map((pupil, place) => row("td", pupil, mover(pupil[0], place))),
  );
  return el("div", { class: "pupils", tabindex: 0 }, table);
}
