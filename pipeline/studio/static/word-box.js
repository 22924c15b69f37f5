// A box for the user's own words, and what the server reads in it. The tab remembers the text.

import { counted } from "./choices.js";
import { debounced, div, el, labelled, markIf } from "./dom.js";
import { recall, remember } from "./memory.js";
import { Failure, post } from "./server.js";

/** @typedef {{title: string, words: string[]}} WordList */

const CODES = ["bad-list", "repeated-word", "word-does-not-fit"]; // of problems with words
const MOST_NAMED = 6; // lists

/**
 * @param {string} name What the text is remembered as.
 * @param {string} help
 * @param {(lists: WordList[]) => void} [onRead]
 */
export function wordBox(name, help, onRead) {
  const placeholder = "# This week\nbecause\nfriend\npeople";
  const typed = el("textarea", { rows: 5, placeholder });
  const fault = el("small", { class: "error lines", role: "alert" });
  const summary = el("small", { role: "status" });
  let latest = 0;

  /** @param {string} reason */
  function showFault(reason) {
    fault.textContent = reason;
    markIf(typed, reason);
    if (reason) summary.textContent = "";
  }

  /** Returns the text, once the server has read it. It fails if that is refused. */
  async function read() {
    readSoon.cancel();
    const [words, own] = [typed.value, ++latest];
    try {
      const { lists } = words.trim() ? await post("words/read", { words }) : { lists: [] };
      if (own !== latest) return words;
      showFault("");
      summary.textContent = described(lists);
      onRead?.(lists);
      return words;
    } catch (error) {
      if (error instanceof Failure && own === latest) showFault(error.message);
      throw error;
    }
  }
  const readSoon = debounced(() => read().catch(() => {}), 300); // the fault is by the box

  /** Shows by the box any problems that are about its words. @param {unknown} error */
  function blame(error) {
    const problems = error instanceof Failure ? error.problems : [];
    const own = problems.filter(
      ({ code, where }) => CODES.includes(code) || where === "Your words",
    );
    if (own.length) showFault(own.map((problem) => problem.message).join("\n"));
  }

  typed.value = recall(name) ?? "";
  typed.addEventListener("input", () => {
    remember(name, typed.value);
    readSoon();
  });
  if (typed.value) readSoon();
  const element = div("helped", labelled("Your words", typed, help), summary, fault);
  return { element, read, blame, forget: () => remember(name, null) };
}

/** @param {WordList[]} lists */
function described(lists) {
  const each = lists
    .slice(0, MOST_NAMED)
    .map(({ title, words }) => `${title && `${title}: `}${counted(words.length, "word")}`);
  if (lists.length < 2) return each.join("");
  return `${lists.length} lists. ${each.join("; ")}${lists.length > MOST_NAMED ? "…" : ""}`;
}
