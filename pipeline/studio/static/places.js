// Places in a manifest, and where they go when its sections and own pages are rearranged.

/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./types.js").Table} Table */

/** @param {unknown} one @param {unknown} other Null and undefined are the same. */
export function same(one, other) {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}

/** @param {Table | null} settings @param {Place} place @returns {any} */
export function valueAt(settings, place) {
  return place.reduce((table, key) => table?.[key], /** @type {any} */ (settings));
}

/**
 * Where a place is after a change, or null if its section or own page has gone.
 * @param {Place} place @param {Table | null} before @param {Table | null} after
 * @returns {Place | null}
 */
export function followed(place, before, after) {
  const [list, number, ...rest] = place;
  if (typeof number !== "number" || !before || !after) return place;
  const now = matched(before[list] ?? [], after[list] ?? []).get(number);
  return now === undefined ? null : [list, now, ...rest];
}

/** @param {string} key @returns {(one: Table, other: Table) => boolean} */
const share = (key) => (one, other) => key in one && same(one[key], other[key]);

/**
 * Maps each table's old index to its new one. Tables have no ids, so their contents are compared.
 * @param {Table[]} before @param {Table[]} after
 */
function matched(before, after) {
  /** @type {Map<number, number>} */
  const pairs = new Map();
  const isFree = (/** @type {number} */ place) => ![...pairs.values()].includes(place);
  for (const areAlike of [same, ...["title", "puzzles", "text", "file"].map(share)]) {
    before.forEach((table, was) => {
      const now = [was, ...after.keys()].find(
        (place) => after[place] && isFree(place) && areAlike(table, after[place]),
      );
      if (!pairs.has(was) && now !== undefined) pairs.set(was, now);
    });
  }
  for (const place of before.length === after.length ? before.keys() : [])
    if (!pairs.has(place) && isFree(place)) pairs.set(place, place);
  return pairs;
}
