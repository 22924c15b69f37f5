// The player's board: its values and pencil marks, its undo, and how it compares with the answer.

import { puzzle } from "./data.js";
import { isSquare, NOTHING, ONE, spotsThat, TWO } from "./spots.js";
import { progressOf, saveProgress } from "./storage.js";

/** @typedef {import("./types.js").Hint} Hint */

const LONGEST_PAUSE = 120; // seconds that count between two moves

export function startingValues() {
  return puzzle.spots.map((_, spot) => (puzzle.given.includes(spot) ? puzzle.answer[spot] : ""));
}

/** @param {Hint} hint @returns {[number, string][]} Each spot that it marks, with its value. */
export function marksOf(hint) {
  return Object.entries(hint.marks ?? {}).flatMap(([value, spots]) =>
    spots.map((spot) => /** @type {[number, string]} */ ([spot, value])),
  );
}

/** True if a value is another, or is the first of its two lines. @param {string} part @param {string} whole */
export function isPartOf(part, whole) {
  return part === whole || (puzzle.mostLines > 1 && part === ONE && whole === TWO);
}

export class Game {
  /** @param {() => void} onChange */
  constructor(onChange) {
    const saved = progressOf(puzzle.id);
    const fits = (/** @type {unknown} */ list) =>
      Array.isArray(list) && list.length === puzzle.spots.length;
    this.values = (fits(saved.values) && saved.values) || startingValues();
    this.notes = (fits(saved.notes) && saved.notes) || puzzle.spots.map(() => "");
    this.seconds = saved.seconds ?? 0;
    this.onChange = onChange;
    this.lastMove = Date.now();
    /** @type {{values: string[], notes: string[]}[]} */
    this.history = [];
    this.isInAMove = false;
  }

  /** Everything that is set before `endMove` is undone as one. @param {number} spot @param {string} value @param {string} [notes] */
  set(spot, value, notes = this.notes[spot]) {
    const isSame = value === this.values[spot] && notes === this.notes[spot];
    if (spot < 0 || isSame || puzzle.given.includes(spot)) return;
    if (!this.isInAMove) this.history.push({ values: [...this.values], notes: [...this.notes] });
    [this.values[spot], this.notes[spot], this.isInAMove] = [value, notes, true];
  }

  endMove() {
    this.seconds += Math.min((Date.now() - this.lastMove) / 1000, LONGEST_PAUSE);
    [this.lastMove, this.isInAMove] = [Date.now(), false];
    const { values, notes, seconds } = this;
    saveProgress(puzzle.id, { values, notes, seconds, ...(this.isSolved() && { isSolved: true }) });
    this.onChange();
  }

  undo() {
    Object.assign(this, this.history.pop());
    this.endMove();
  }

  mistakes() {
    return spotsThat(
      (spot) => !!this.values[spot] && !isPartOf(this.values[spot], puzzle.answer[spot]),
    );
  }

  /** Crosses are a help and no part of the answer, and nor are a route's squares. */
  isSolved() {
    return this.values.every(
      (value, spot) =>
        (puzzle.input === "lines" && isSquare(spot)) || (value || NOTHING) === puzzle.answer[spot],
    );
  }

  /**
   * The number of the first hint that marks something which the board lacks, or -1. The hints just
   * before it that only rule things out come first, from `unseen` on.
   * @param {number} unseen
   */
  nextHint(unseen) {
    let place = puzzle.hints.findIndex((hint) => marksOf(hint).some((mark) => this.lacks(...mark)));
    while (place > unseen && !puzzle.hints[place - 1].marks) place--;
    return place;
  }

  /** @param {number} spot @param {string} value */
  lacks(spot, value) {
    if (isPartOf(value, this.values[spot])) return false;
    if (puzzle.input !== "lines" || !isSquare(spot) || value === NOTHING) return true;
    const [x, y] = puzzle.spots[spot]; // a square that has a line needs no dot
    return !puzzle.spots.some(
      (own, line) =>
        this.values[line] === ONE &&
        ((own[0] === x && own[1] === y) || (own[2] === x && own[3] === y)),
    );
  }
}
