// Progress, kept in the browser. Where that is refused, it lasts as long as the page.

/**
 * @typedef {object} Progress
 * @property {string[]} [values]
 * @property {string[]} [notes]
 * @property {number} [seconds]
 * @property {number} [step] Where the slider of the hints stands.
 * @property {boolean} [isSolved]
 */

/** @type {Map<string, Progress>} */
const unsaved = new Map();

/** @param {string} id @returns {Progress} */
export function progressOf(id) {
  try {
    return unsaved.get(id) ?? JSON.parse(localStorage.getItem(`puzzlebook:${id}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {string} id @param {Progress} changes */
export function saveProgress(id, changes) {
  const progress = { ...progressOf(id), ...changes };
  try {
    localStorage.setItem(`puzzlebook:${id}`, JSON.stringify(progress));
  } catch {
    unsaved.set(id, progress);
  }
}
