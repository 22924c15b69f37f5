// The open pages or the cover, with what the checks found beside the page that it concerns.

import { bookProblemList, pageOf, problemsOf } from "./book-problems.js";
import { button, debounced, div, el, refill, signButton } from "./dom.js";
import { mendingButtons } from "./outline.js";
import { address } from "./server.js";
import { VERDICTS } from "./verdict.js";

/** @typedef {import("./book.js").View} View */

const ZOOMS = [1, 1.5, 2.2];
const SPREADS_IN_STRIP = 5;

/** @param {View} view */
export function spreadPane(view) {
  const { book } = view;
  const sheets = [0, 1].map(() => ({
    picture: el("img", { class: "sheet" }),
    notes: div("notes"),
  }));
  const leaves = sheets.map(({ picture, notes }) => div("leaf", picture, notes));
  const spread = div("spread", ...leaves);
  const [tools, general, strip] = [div("row tools"), div("general"), div("row strip")];
  const table = el(
    "div",
    { class: "table", tabindex: 0, role: "group", "aria-label": "The open pages" },
    spread,
  );
  const element = el(
    "section",
    { class: "desk", "aria-label": "Preview" },
    tools,
    general,
    table,
    strip,
  );
  let zoom = 0;

  /** @param {number} page */
  function turnTo(page) {
    view.page = Math.max(1, Math.min(page, book.state.pages));
    view.redraw();
  }

  /** @param {string} name @param {Record<string, unknown>} query */
  const picture = (name, query) =>
    address(`api/book/${name}`, { path: book.path, stamp: book.state.stamp, ...query });
  const leftPage = () => view.page - (view.page % 2);
  const exists = (/** @type {number} */ page) => page >= 1 && page <= book.state.pages;

  function drawTools() {
    const shown = [leftPage(), leftPage() + 1].filter(exists);
    const tab = (
      /** @type {string} */ name,
      /** @type {number} */ page,
      /** @type {boolean} */ isOn,
    ) =>
      button(name, () => Object.assign(view, { page }).redraw(), {
        "aria-pressed": String(isOn),
        "data-id": name,
      });
    const zoomTo = (/** @type {number} */ level) => {
      zoom = level;
      redraw();
    };
    refill(
      tools,
      div("tabs", tab("Pages", view.page || 1, view.page > 0), tab("Cover", 0, !view.page)),
      el(
        "span",
        { class: "far" },
        view.page > 0 &&
          `${shown.length > 1 ? "Pages" : "Page"} ${shown.join("–")} of ${book.state.pages}`,
      ),
      signButton("−", "Zoom out", () => zoomTo(zoom - 1), { disabled: !zoom, "data-id": "out" }),
      signButton("+", "Zoom in", () => zoomTo(zoom + 1), {
        disabled: zoom + 1 === ZOOMS.length,
        "data-id": "in",
      }),
    );
  }

  /** @param {boolean} withPictures They wait, so as not to hold up the open pages. */
  function drawStrip(withPictures) {
    const last = Math.floor(book.state.pages / 2);
    const first = Math.max(0, Math.min(leftPage() / 2 - 2, last + 1 - SPREADS_IN_STRIP));
    const drawn = new Set([...strip.querySelectorAll("img")].map((own) => own.getAttribute("src")));
    const spreads = Array.from({ length: Math.min(SPREADS_IN_STRIP, last + 1) }, (_, place) => {
      const pages = [0, 1].map((side) => 2 * (first + place) + side).filter(exists);
      const sources = pages.map((number) => picture("page.png", { number, width: 100 }));
      const small = sources.map((src) =>
        withPictures || drawn.has(src) ? el("img", { src, alt: "" }) : el("i"),
      );
      const attributes = {
        type: "button",
        class: "mini",
        onclick: () => turnTo(pages[0]),
        "data-id": `spread ${pages[0]}`,
      };
      return el(
        "button",
        { ...attributes, "aria-current": pages.includes(view.page) && "page" },
        el("span", {}, ...small),
        pages.join("–"),
      );
    });
    refill(
      strip,
      signButton("‹", "Earlier pages", () => turnTo(leftPage() - 1), {
        disabled: view.page < 2,
        "data-id": "earlier",
      }),
      ...spreads,
      signButton("›", "Later pages", () => turnTo(leftPage() + 2), {
        disabled: !exists(leftPage() + 2),
        "data-id": "later",
      }),
    );
  }
  const fillStrip = debounced(() => drawStrip(true), 900);

  /** @param {number} side @param {string} source @param {string} name */
  function showPicture(side, source, name) {
    const { picture: own } = sheets[side];
    if (own.getAttribute("src") !== source) own.src = source;
    own.alt = name;
  }

  function redraw() {
    const [{ pages, shape }, problems] = [book.state, problemsOf(book)];
    if (pages && view.page > pages) view.page = pages;
    const width = Math.round(
      700 * ZOOMS[zoom] * Math.min(devicePixelRatio, 1.5) * Math.max(1, shape),
    );
    element.style.setProperty("--shape", String(shape));
    element.style.setProperty("--zoom", String(ZOOMS[zoom]));
    spread.classList.toggle("wrap", !view.page);
    const lacksACover =
      !view.page && book.printing.ofTheCover.some((own) => own.severity === "error");
    tools.hidden = !pages;
    table.hidden = !pages || lacksACover;
    strip.hidden = !pages || !view.page;
    leaves.forEach((leaf, side) => {
      const number = leftPage() + side;
      leaf.classList.toggle("none", view.page ? !exists(number) : side > 0);
      if (leaf.classList.contains("none") || !pages) return;
      if (view.page) showPicture(side, picture("page.png", { number, width }), `Page ${number}`);
      else showPicture(side, picture("cover.png", { width: 2 * width }), "The cover");
      const own = problems.filter((problem) => pageOf(book, problem) === number);
      const bad = book.state.sections.flat().filter((entry) => entry.bad && entry.page === number);
      leaf.classList.toggle(
        "marked",
        own.some((problem) => problem.severity === "error"),
      );
      refill(
        sheets[side].notes,
        own.length && bookProblemList(view, own.map(inBrief)),
        ...bad.map((entry) =>
          div("row", el("b", {}, `Puzzle ${entry.number}`), ...mendingButtons(view, entry)),
        ),
      );
    });
    const elsewhere = [...new Set(problems.map((problem) => pageOf(book, problem)))].filter(
      (page) => page !== null,
    );
    const unplaced = lacksACover
      ? book.printing.ofTheCover
      : problems.filter((problem) => !pages || pageOf(book, problem) === null);
    const links = elsewhere.slice(0, 8).map((page) =>
      button(page ? `Page ${page}` : "The cover", () => Object.assign(view, { page }).redraw(), {
        class: "small",
      }),
    );
    refill(
      general,
      unplaced.length && bookProblemList(view, unplaced),
      pages && links.length && div("row", "Have a look at:", ...links),
    );
    drawTools();
    drawStrip(false);
    fillStrip();
  }

  element.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: -1, ArrowRight: 2 }[event.key];
    if (way && view.page && !zoom) turnTo(leftPage() + way);
  });
  return { element, redraw };
}

/**
 * Shortens a verdict's problem to its heading, to fit beside a page.
 * @param {import("./types.js").Problem} problem
 */
function inBrief(problem) {
  const heading = VERDICTS[problem.code]?.[0];
  return heading ? { ...problem, file: "", where: "", message: `${heading}.` } : problem;
}
