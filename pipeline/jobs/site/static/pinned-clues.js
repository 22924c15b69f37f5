// Keeps the clues of the rows and columns in view while a board of shaded squares is panned.

import { puzzle } from "./data.js";

/** @param {SVGSVGElement} picture @param {number} left @param {number} top Where its margins start. */
export function pinnedClues(picture, left, top) {
  const deepest = puzzle.input === "shading" ? Math.max(-left, -top) : 0;
  const layer = document.createElementNS("http://www.w3.org/2000/svg", "g");
  layer.addEventListener("pointerdown", (event) => event.stopPropagation()); // it hides squares
  picture.append(layer);

  /** @param {number} x @param {number} y @param {number} width @param {number} height The view. */
  function show(x, y, width, height) {
    /** A part of the figure, at the view's corner. @param {number[]} part */
    const copyOf = (...part) => {
      const size = `width="${part[2]}" height="${part[3]}"`;
      const paper = `<rect x="${part[0]}" y="${part[1]}" ${size} fill="white"/>`;
      return `<svg x="${x}" y="${y}" ${size} viewBox="${part.join(" ")}">${paper}<use href="#figure"/></svg>`;
    };
    const isPanned = deepest > 0 && (x > left || y > top);
    const parts = [copyOf(left, y, -left, height), copyOf(x, top, width, -top)];
    layer.innerHTML = isPanned ? parts.join("") + copyOf(left, top, -left, -top) : "";
  }
  return { deepest, show };
}
