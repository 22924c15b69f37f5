// The puzzle's picture with marks over it. It turns fingers, the mouse and keys into an input's calls.

import { puzzle, say } from "./data.js";
import { div, drawing, el } from "./dom.js";
import { shadingMarkup, topMarkup, valuesMarkup } from "./marks.js";
import { described, distance } from "./spots.js";
import { zoomOf } from "./zoom.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Input} Input */

const LEAST_DRAG = 0.3; // of a square

/** @param {Input} [input] */
export function puzzleBoard(input = {}) {
  const layers = '<g class="blended"></g><g class="blended"></g><g></g>';
  const picture = drawing(
    `<g id="figure">${puzzle.figure.svg}</g>${layers}`,
    puzzle.figure.box,
    puzzle.kind,
  );
  const [, shading, values, top] = picture.children;
  const [zoom, spoken] = [
    zoomOf(picture, !!input.drag),
    el("p", { class: "unseen", "aria-live": "polite" }),
  ];
  const frame = div("board", picture, spoken);
  followPointers(picture, input, zoom);
  if (input.key) {
    const label = `${puzzle.kind}. ${say(`how.${puzzle.input}`)}`;
    for (const [name, value] of Object.entries({
      tabindex: "0",
      role: "application",
      "aria-label": label,
    }))
      frame.setAttribute(name, value);
    frame.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !input.key?.(event)) return;
      event.preventDefault();
    });
  }

  let inView = "";
  /** @param {import("./types.js").View} view */
  function show(view) {
    shading.innerHTML = shadingMarkup(view);
    values.innerHTML = valuesMarkup(view);
    top.innerHTML = topMarkup(view);
    spoken.textContent = view.cursor ? described(view.cursor, view.values) : "";
    const block = view.hint?.shaded?.[0];
    const wanted = block ? { x: block[0] + block[2] / 2, y: block[1] + block[3] / 2 } : view.cursor;
    if (wanted && inView !== (inView = JSON.stringify(wanted))) zoom.reveal(wanted);
  }
  return {
    element: div("easel", frame, zoom.buttons),
    show,
    focus: () => frame.focus({ preventScroll: true }),
  };
}

/**
 * One finger taps, draws or pans; two pan and zoom.
 * @param {SVGSVGElement} picture @param {Input} input @param {ReturnType<typeof zoomOf>} zoom
 */
function followPointers(picture, input, zoom) {
  /** @type {Map<number, Point>} Where each pointer is on the screen. */
  const pointers = new Map();
  let [start, last, state] = [{ x: 0, y: 0 }, { x: 0, y: 0 }, "tap"];

  /** @param {Point} onScreen */
  function onBoard({ x, y }) {
    const point = new DOMPoint(x, y).matrixTransform(picture.getScreenCTM()?.inverse());
    return { x: point.x, y: point.y };
  }

  picture.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    picture.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (state === "draw") input.release?.();
    state = pointers.size > 1 ? "pinch" : "tap";
    start = last = onBoard({ x: event.clientX, y: event.clientY });
  });

  picture.addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!before) return;
    const other = [...pointers.values()].find((own) => own !== before);
    pointers.set(event.pointerId, now);
    const isFirst = state === "tap" && distance(start, onBoard(now)) > LEAST_DRAG;
    if (isFirst) state = input.drag && !zoom.isMoving() ? "draw" : "pan";
    if (other) {
      const between = (/** @type {Point} */ own) =>
        onBoard({ x: (own.x + other.x) / 2, y: (own.y + other.y) / 2 });
      zoom.pan(between(before), between(now));
      zoom.zoom(distance(now, other) / (distance(before, other) || 1), between(now));
    } else if (state === "pan") zoom.pan(onBoard(before), onBoard(now));
    else if (state === "draw") input.drag?.(last, (last = onBoard(now)), isFirst);
  });

  for (const name of /** @type {const} */ (["pointerup", "pointercancel"]))
    picture.addEventListener(name, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      if (state === "draw") input.release?.();
      else if (state === "tap" && name === "pointerup") input.tap?.(start);
      state = "over";
    });

  // Or a quick stroke starts an unseen scroll, and the next tap on a button only stops that.
  picture.addEventListener("touchmove", (event) => {
    if (picture.classList.contains("holds-touch") && event.cancelable) event.preventDefault();
  });

  picture.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom.zoom(0.995 ** event.deltaY, onBoard({ x: event.clientX, y: event.clientY }));
  });
}
