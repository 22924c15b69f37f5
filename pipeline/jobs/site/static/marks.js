// The markup of what lies over the puzzle: shading, values, pencil marks, rings and mistakes.

import { puzzle } from "./data.js";
import { distance, endsOf, isSquare, middleOf, NOTHING, TWO } from "./spots.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").View} View */

/** The pictures of the values, for `<use>`. */
export function valueDefinitions() {
  const named = puzzle.values.flatMap((value, number) =>
    value.svgs.map((svg, spot) => `<g id="v${number}-${spot}">${svg}</g>`),
  );
  return named.join("");
}

/** @param {View} view */
export function shadingMarkup({ hint, stage = 0, selected = -1, wrong = [] }) {
  const blocks = [...(hint?.shaded ?? []), ...((stage > 0 && hint?.shadedLater) || [])];
  return [
    ...blocks.map((block) => rectangle("shaded", block)),
    selected < 0 ? "" : rectangle("selected", boxOf(selected)),
    ...wrong.map((spot) => rectangle("mistaken", boxOf(spot))),
  ].join("");
}

/** @param {View} view */
export function valuesMarkup({ values, notes = [], hint, stage = 0, trace }) {
  const shown = hint && stage > 0 && (hint.candidates || hint.struck) ? hintNotes(hint) : notes;
  const struck = (stage > 1 && hint?.struck) || {};
  const marks = values.map((value, spot) =>
    value ? valueMarkup(spot, value) : notesMarkup(spot, shown[spot] ?? "", struck),
  );
  return marks.join("") + (trace ? stroke(trace, 0) : "");
}

/** @param {View} view */
export function topMarkup({ hint, stage = 0, wrong = [], cursor }) {
  const marked = puzzle.input === "words" ? [] : Object.values(hint?.marks ?? {}).flat();
  const rings = (stage > 1 ? (hint?.ringed ?? marked) : []).map((spot) => {
    const { x, y } = middleOf(spot);
    return `<circle class="ring" cx="${x}" cy="${y}" r="${isSquare(spot) ? 0.45 : 0.3}"/>`;
  });
  const badges = wrong.map((spot) => {
    const [x, y, width] = boxOf(spot);
    const corner = { x: x + width, y };
    const disc = `<circle class="badge" cx="${corner.x}" cy="${y}" r="0.22"/>`;
    return `${rectangle("mistake", boxOf(spot))}${disc}${crossAt(corner, 0.09, "on-badge")}`;
  });
  const box = cursor ? rectangle("cursor", [cursor.x - 0.47, cursor.y - 0.47, 0.94, 0.94]) : "";
  const clues = (hint?.clues ?? []).map(([x, y, width, height]) =>
    rectangle("ring clue", [x + 0.2, y + 0.2, width - 0.4, height - 0.4]),
  );
  return [...rings, ...clues, box, ...badges].join("");
}

/** @param {number} spot @param {string} value */
function valueMarkup(spot, value) {
  const middle = middleOf(spot);
  const number = puzzle.values.findIndex((own) => own.symbol === value);
  if (number >= 0) {
    const picture = `v${number}-${puzzle.values[number].svgs.length > 1 ? spot : 0}`;
    return `<use href="#${picture}" x="${middle.x - 0.5}" y="${middle.y - 0.5}"/>`;
  }
  if (value === NOTHING) return crossAt(middle, isSquare(spot) ? 0.16 : 0.1, "cross");
  if (isSquare(spot)) return `<circle class="dot" cx="${middle.x}" cy="${middle.y}" r="0.12"/>`;
  return (value === TWO ? [-0.13, 0.13] : [0]).map((aside) => stroke(endsOf(spot), aside)).join("");
}

/** @param {Point[]} ends @param {number} aside */
function stroke([near, far], aside) {
  const length = distance(near, far) || 1;
  const [right, down] = [(far.x - near.x) / length, (far.y - near.y) / length];
  const [x, y] = [right * puzzle.inset, down * puzzle.inset];
  const path = `M${near.x + x} ${near.y + y}L${far.x - x} ${far.y - y}`;
  const place = `transform="translate(${down * aside} ${right * aside})"`;
  const sort = puzzle.thickness < 0.2 ? "fine" : puzzle.input;
  return `<path class="stroke ${sort}" d="${path}" stroke-width="${puzzle.thickness}" ${place}/>`;
}

/** Each value has its own place in the square. @param {number} spot @param {string} notes @param {import("./types.js").Marks} struck */
function notesMarkup(spot, notes, struck) {
  if (!notes) return "";
  const [[left, top, width, height], middle] = [puzzle.candidateRoom, middleOf(spot)];
  const across = Math.ceil(Math.sqrt(puzzle.values.length));
  const down = Math.ceil(puzzle.values.length / across);
  const size = Math.min(0.36, (1.15 * height) / down);
  const marks = puzzle.values.map(({ symbol, name }, number) => {
    if (!notes.includes(symbol)) return "";
    const x = middle.x - 0.5 + left + (width * ((number % across) + 0.5)) / across;
    const y = middle.y - 0.5 + top + (height * (Math.floor(number / across) + 0.5)) / down;
    const slash = `<path class="cross" d="M${x - size / 3} ${y + size / 3}l${size / 1.5} ${-size / 1.5}"/>`;
    // Type is set large and scaled down, as browsers will not set it at a fraction of a pixel.
    const text = `<text class="note" transform="translate(${x} ${y}) scale(${size / 20})">${name}</text>`;
    return text + (struck[symbol]?.includes(spot) ? slash : "");
  });
  return marks.join("");
}

/** @param {import("./types.js").Hint} hint */
function hintNotes(hint) {
  /** @type {string[]} */
  const notes = [];
  for (const [value, spots] of [hint.candidates, hint.struck].flatMap((own) =>
    Object.entries(own ?? {}),
  ))
    for (const spot of spots) notes[spot] = (notes[spot] ?? "") + value;
  return notes;
}

/** @param {number} spot */
function boxOf(spot) {
  const [{ x, y }, half] = [middleOf(spot), isSquare(spot) ? 0.5 : 0.3];
  return [x - half, y - half, 2 * half, 2 * half];
}

/** @param {string} sort @param {number[]} box */
function rectangle(sort, [x, y, width, height]) {
  return `<rect class="${sort}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
}

/** @param {Point} middle @param {number} reach @param {string} sort */
function crossAt({ x, y }, reach, sort) {
  const both = 2 * reach;
  return `<path class="${sort}" d="M${x - reach} ${y - reach}l${both} ${both}m0 ${-both}l${-both} ${both}"/>`;
}
