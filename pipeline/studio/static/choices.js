// Choices that several screens offer, in plain words.

import { el } from "./dom.js";

/** @typedef {[string, string][]} Choices */

export const GRADES = ["Gentle", "Easy", "Medium", "Hard", "Expert"];

/** @type {Choices} */
export const GRADE_CHOICES = GRADES.map((grade) => [grade.toLowerCase(), grade]);

/** @type {Choices} */
export const LOOKS = [
  ["plain", "Plain"],
  ["classic", "Classic"],
  ["zen", "Zen"],
  ["playful", "Playful"],
];

/** @type {Choices} */
export const LANGUAGES = [
  ["en", "English (British)"],
  ["en-US", "English (American)"],
  ["de", "Deutsch"],
  ["es", "Español"],
  ["fr", "Français"],
  ["ja", "日本語"],
];

/** @type {Choices} */
export const PRINTERS = [
  ["home", "My own printer"],
  ["screen", "A screen"],
  ["kdp", "Amazon KDP"],
  ["ingram", "IngramSpark"],
  ["lulu", "Lulu"],
];

/** @type {Choices} */
export const TRIMS = [
  ["5x8", "5 × 8 in"],
  ["5.5x8.5", "5.5 × 8.5 in"],
  ["6x9", "6 × 9 in"],
  ["7x10", "7 × 10 in"],
  ["8x10", "8 × 10 in"],
  ["8.5x8.5", "8.5 × 8.5 in"],
  ["letter", "Letter"],
  ["a5", "A5"],
  ["a4", "A4"],
];

export const USUAL_PAPER = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

/** @param {string[]} themes @returns {Choices} */
export function themeChoices(themes) {
  /** @type {Choices} */
  const named = [...new Set(themes)]
    .sort()
    .map((name) => [name, name[0].toUpperCase() + name.slice(1)]);
  return [["", "All sorts"], ...named];
}

/** @param {number} grade From 1 to 5. */
export function gradeMarks(grade) {
  const pips = GRADES.map((_, place) => el("i", { class: place < grade && "on" }));
  return el("span", { class: "grade" }, el("span", { class: "pips" }, ...pips), GRADES[grade - 1]);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
