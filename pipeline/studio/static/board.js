// The editor's grid: a picture from the server, with squares and counts laid over it.

import { div, el, refill, signButton, svgAddress } from "./dom.js";

/** @typedef {import("./types.js").Square} Square */
/** @typedef {import("./types.js").Shown} Shown */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ZOOMS = [1, 1.5, 2.2, 3.2];
const EDGES = ["left", "top", "right", "bottom"];

/**
 * @param {object} on
 * @param {(squares: Square[], side: string, isFinished: boolean) => void} on.stroke
 * @param {(square: Square, key: string) => void} on.key
 * @param {(label: string, input: HTMLInputElement) => void} on.newCount
 * @param {(label: string, input: HTMLInputElement) => void} on.showCount
 */
export function drawingBoard(on) {
  const picture = el("img", { alt: "", draggable: "false" });
  const grid = el("div", { class: "squares", role: "grid", "aria-label": "The puzzle" });
  const counts = div("counts");
  const paper = div("paper", picture, grid, counts);
  /** @type {HTMLElement[][]} */
  let cells = [];
  /** @type {Square[]} The stroke that is being made. */
  let squares = [];
  let side = "R";
  let frame = new DOMRect(); // the grid's, when the stroke began
  let cursor = { row: 0, column: 0 };
  let labels = "";
  let keys = "";
  let hasMovedOn = false; // the last key wrote a digit, and took the cursor to the next square
  /** @type {Shown | undefined} */
  let drawn;

  /** @param {Shown} shown @param {boolean} [isPartOfAStroke] */
  function show(shown, isPartOfAStroke = false) {
    if (shown !== drawn && (isPartOfAStroke || !squares.length)) draw(shown);
    if (!isPartOfAStroke) showCounts(shown.fields.filter((field) => field.edge));
  }

  /** @param {Shown} shown */
  function draw(shown) {
    [drawn, keys] = [shown, shown.keys];
    const room = EDGES.map((edge) => (shown.fields.some((field) => field.edge === edge) ? 0.9 : 0));
    const sizes = { columns: shown.width, rows: shown.height };
    for (const [name, value] of Object.entries(sizes))
      paper.style.setProperty(`--${name}`, String(value));
    EDGES.forEach((edge, place) => {
      paper.style.setProperty(`--${edge}`, String(shown.margins[place]));
      paper.style.setProperty(`--counts-${edge}`, String(room[place]));
    });
    picture.src = svgAddress(shown.picture);
    if (cells.length !== shown.height || cells[0].length !== shown.width) makeCells(shown);
    shown.squares.forEach((row, r) =>
      row.forEach(
        (what, c) =>
          (cells[r][c].ariaLabel = `Row ${r + 1}, column ${c + 1}${what && `: ${what}`}`),
      ),
    );
  }

  /** @param {Shown} shown */
  function makeCells(shown) {
    cells = shown.squares.map((row, r) =>
      row.map((_, c) => el("div", { role: "gridcell", tabindex: -1, title: `r${r + 1}c${c + 1}` })),
    );
    refill(grid, ...cells.map((row) => el("div", { role: "row" }, ...row)));
    cursor = { row: 0, column: 0 };
    cells[0][0].tabIndex = 0;
  }

  /** @param {Shown["fields"]} fields */
  function showCounts(fields) {
    if (labels !== String(fields.map((field) => field.label + field.edge))) {
      labels = String(fields.map((field) => field.label + field.edge));
      refill(
        counts,
        ...fields.map(({ label, edge, line }) => {
          const input = el("input", {
            class: edge,
            "--line": line,
            "aria-label": label,
            title: label,
            maxlength: 4,
            autocomplete: "off",
            placeholder: " ",
          });
          input.addEventListener("focus", () => input.select());
          on.newCount(label, input);
          return input;
        }),
      );
    }
    counts.querySelectorAll("input").forEach((input, at) => on.showCount(fields[at].label, input));
  }

  /** @param {number[][]} lit Each square's row and column. @param {string} [how] A class. */
  function light(lit, how = "doubt") {
    for (const cell of grid.querySelectorAll(`.${how}`)) cell.classList.remove(how);
    for (const [row, column] of lit) cells[row]?.[column]?.classList.add(how);
  }

  /** @param {Square} square */
  function moveCursor(square) {
    cells[cursor.row][cursor.column].tabIndex = -1;
    [cursor, hasMovedOn] = [square, false];
    cells[square.row][square.column].tabIndex = 0;
    cells[square.row][square.column].focus({ preventScroll: true });
  }

  /** @param {number} row @param {number} column */
  function nearest(row, column) {
    const within = (/** @type {number} */ at, /** @type {number} */ count) =>
      Math.max(0, Math.min(Math.floor(at), count - 1));
    return { row: within(row, cells.length), column: within(column, cells[0].length) };
  }

  /** @param {PointerEvent} event Returns its row and column, with fractions. */
  function placeOf(event) {
    return [
      ((event.clientY - frame.top) / frame.height) * cells.length,
      ((event.clientX - frame.left) / frame.width) * cells[0].length,
    ];
  }

  /** @param {Square} target Extends the stroke to here, through any squares that were skipped. */
  function carryTo(target) {
    const length = squares.length;
    for (let { row, column } = cursor; row !== target.row || column !== target.column;) {
      if (Math.abs(target.row - row) > Math.abs(target.column - column))
        row += Math.sign(target.row - row);
      else column += Math.sign(target.column - column);
      squares.push({ row, column });
    }
    if (squares.length === length) return;
    moveCursor(target);
    for (const { row, column } of squares) cells[row][column].classList.add("stroked");
    on.stroke([...squares], side, false);
  }

  /** @param {1 | -1} way Moves the cursor one square, wrapping at the end of a row. */
  function moveOn(way) {
    const [width, place] = [cells[0].length, cursor.row * cells[0].length + cursor.column + way];
    if (place >= width * cells.length) return void (hasMovedOn = false);
    moveCursor(nearest(place / width, place % width));
    hasMovedOn = way > 0;
  }

  /** A kind that takes the whole alphabet takes the letters of every other. @param {string} key */
  function movesOn(key) {
    const takesLetters = /z/i.test(keys);
    return key.length === 1 && (keys.includes(key) || (takesLetters && /\p{L}/u.test(key)));
  }

  function finish() {
    const made = squares;
    squares = [];
    if (made.length) on.stroke(made, side, true);
    for (const cell of grid.querySelectorAll(".stroked")) cell.classList.remove("stroked");
  }

  grid.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    event.preventDefault();
    grid.setPointerCapture(event.pointerId);
    frame = grid.getBoundingClientRect();
    const [y, x] = placeOf(event);
    const [down, right] = [(y % 1) - 0.5, (x % 1) - 0.5];
    if (Math.abs(down) > Math.abs(right)) side = down > 0 ? "D" : "U";
    else side = right > 0 ? "R" : "L";
    moveCursor(nearest(y, x));
    squares = [cursor];
  });
  grid.addEventListener("pointermove", (event) => {
    const [y, x] = placeOf(event);
    // A little past the line, so that an unsteady click near one is not a drag.
    const hasLeft =
      Math.abs(y - cursor.row - 0.5) > 0.62 || Math.abs(x - cursor.column - 0.5) > 0.62;
    if (grid.hasPointerCapture(event.pointerId) && squares.length && hasLeft)
      carryTo(nearest(y, x));
  });
  grid.addEventListener("lostpointercapture", finish);
  // A screen reader moves the focus by itself.
  grid.addEventListener("focusin", ({ target }) => {
    const cell = /** @type {HTMLElement} */ (target);
    const row = cells.findIndex((own) => own.includes(cell));
    if (row >= 0 && cell !== cells[cursor.row][cursor.column])
      moveCursor({ row, column: cells[row].indexOf(cell) });
  });

  grid.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut && !event.getModifierState("AltGraph")) return;
    if (event.key in ARROWS) {
      const [down, right] = ARROWS[event.key];
      const next = nearest(cursor.row + down, cursor.column + right);
      if (event.shiftKey && !squares.length) squares = [cursor];
      if (event.shiftKey) carryTo(next);
      else moveCursor(next);
    } else if (movesOn(event.key)) {
      on.key(cursor, event.key);
      moveOn(1);
    } else if (event.key === "Enter" || event.key === " ") on.stroke([cursor], "R", true);
    else if (event.key === "Delete" || event.key === "Backspace") {
      if (hasMovedOn && event.key === "Backspace") moveOn(-1);
      on.key(cursor, ".");
    } else if (event.key.length === 1) on.key(cursor, event.key);
    else return;
    event.preventDefault();
    cells[cursor.row][cursor.column].scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  grid.addEventListener("keyup", (event) => event.key === "Shift" && finish());

  const element = div("board", div("easel", paper), zoomButtons(paper));
  return { element, show, light, focus: () => moveCursor(cursor) };
}

/** @param {HTMLElement} paper */
function zoomButtons(paper) {
  let level = 0;
  /** @param {number} way */
  function zoom(way) {
    level += way;
    paper.style.setProperty("--zoom", String(ZOOMS[level]));
    [out.disabled, nearer.disabled] = [level === 0, level + 1 === ZOOMS.length];
  }
  const out = signButton("−", "Zoom out", () => zoom(-1));
  const nearer = signButton("+", "Zoom in", () => zoom(1));
  zoom(0);
  return div("row zoom", out, nearer);
}
