// Which part of a large board is in view.

import { puzzle, say } from "./data.js";
import { div, iconButton } from "./dom.js";
import { pinnedClues } from "./pinned-clues.js";

/** @typedef {import("./types.js").Point} Point */

const SQUARES_IN_VIEW = { withoutZoom: 13, fewest: 6 };
const ZOOM_STEP = 1.6;

/** @param {SVGSVGElement} picture @param {boolean} isDrawnOn */
export function zoomOf(picture, isDrawnOn) {
  const [left, top, width, height] = withMargin(puzzle.figure.box);
  const pinned = pinnedClues(picture, left, top);
  const most = Math.max(1, Math.max(width, height) / (SQUARES_IN_VIEW.fewest + pinned.deepest));
  let [scale, x, y, isMoving] = [1, left, top, false];

  function show() {
    x = Math.max(left, Math.min(x, left + width - width / scale));
    y = Math.max(top, Math.min(y, top + height - height / scale));
    picture.setAttribute("viewBox", `${x} ${y} ${width / scale} ${height / scale}`);
    pinned.show(x, y, width / scale, height / scale);
    picture.classList.toggle("holds-touch", isDrawnOn || scale > 1);
  }

  /** @param {number} by @param {Point} [about] The point that stays where it is. */
  function zoom(by, about = { x: x + width / scale / 2, y: y + height / scale / 2 }) {
    const next = Math.max(1, Math.min(scale * by, most));
    [x, y] = [about.x - ((about.x - x) * scale) / next, about.y - ((about.y - y) * scale) / next];
    scale = next;
    show();
  }

  /** Moves the board so that one of its points is where another was. @param {Point} from @param {Point} to */
  function pan(from, to) {
    [x, y] = [x + from.x - to.x, y + from.y - to.y];
    show();
  }

  /** @param {Point} point */
  function reveal(point) {
    const [across, down] = [width / scale, height / scale];
    if (point.x < x + 0.5 + pinned.deepest || point.x > x + across - 0.5)
      x = point.x - (across + pinned.deepest) / 2;
    if (point.y < y + 0.5 + pinned.deepest || point.y > y + down - 0.5)
      y = point.y - (down + pinned.deepest) / 2;
    show();
  }

  const move = iconButton("move", say("move"), () => {
    isMoving = !isMoving;
    move.setAttribute("aria-pressed", `${isMoving}`);
  });
  move.setAttribute("aria-pressed", "false");
  const buttons =
    Math.max(width, height) > SQUARES_IN_VIEW.withoutZoom &&
    div(
      "zoom",
      iconButton("minus", say("zoom_out"), () => zoom(1 / ZOOM_STEP)),
      iconButton("plus", say("zoom_in"), () => zoom(ZOOM_STEP)),
      isDrawnOn && move,
    );
  show();
  return { buttons, zoom, pan, reveal, isMoving: () => isMoving };
}

/** A picture's box, with room for badges on its edge. @param {number[]} box */
export function withMargin([x, y, width, height]) {
  const margin = 0.2;
  return [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
}
