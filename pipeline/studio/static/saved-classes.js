// Save the class under a name, and choose one that was saved.

import { ask } from "./dialogs.js";
import { button, div, el, labelled, options, select } from "./dom.js";
import { get, post } from "./server.js";

/**
 * @param {() => Promise<string>} names The list as it now stands.
 * @param {(pupils: [string, string][]) => void} onChosen
 */
export function savedClasses(names, onChosen) {
  const chooser = select([]);

  /** @param {string} [chosen] */
  async function refresh(chosen) {
    const { classes } = await get("class/saved");
    const choices = classes.map((/** @type {string} */ name) => [name, name]);
    chooser.replaceChildren(
      ...options([["", classes.length ? "Choose…" : "None yet"], ...choices], chosen),
    );
  }

  function save() {
    const name = el("input", { required: true, maxlength: 60, placeholder: "4B" });
    name.value = chooser.value;
    ask("Save this class", "Save", [labelled("What it is called", name)], async () => {
      const replace = name.value === chooser.value;
      const saved = await post("class/save", { name: name.value, names: await names(), replace });
      await refresh(saved.name);
    });
  }

  chooser.addEventListener("input", async () => {
    if (chooser.value) onChosen((await get("class/open", { name: chooser.value })).pupils);
  });
  refresh();
  return div("pair ends", labelled("Saved class", chooser), button("Save this class", save));
}
