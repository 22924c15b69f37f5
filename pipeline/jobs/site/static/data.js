// The page's data, and its phrases.

const pageData = JSON.parse(document.getElementById("data")?.textContent ?? "{}");

/** @type {import("./types.js").PuzzleData} */
export const puzzle = pageData;

/** @type {import("./types.js").IndexData} */
export const book = pageData;

/** @param {string} key @param {Record<string, string | number>} [fields] */
export function say(key, fields = {}) {
  const phrase = puzzle.words[key];
  const form = Array.isArray(phrase) ? phrase[fields.count === 1 ? 0 : 1] : phrase;
  return form.replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));
}
