// Any puzzle, one step at a time, for a whiteboard.

import { dialog } from "./dialogs.js";
import { button, checkbox, div, el, refill, svgAddress, switched } from "./dom.js";
import { post } from "./server.js";

/** @param {{file?: string, puzzle?: import("./types.js").Table, language?: string}} which */
export async function showSteps({ file, puzzle, language }) {
  puzzle ??= (await post("puzzle/open", { file })).puzzle;
  /** @type {{title: string, rules: string, steps: {technique: string, sentence: string, hint: string, supposing: string[]}[]}} */
  const { title, rules, steps } = await post("puzzle/steps", { puzzle, language });
  const picture = el("img", { alt: "The grid at this step" });
  const words = el("div", { class: "words", "aria-live": "polite", lang: language, tabindex: 0 });
  const askFirst = checkbox();
  const back = button("‹ Back", () => go(-1));
  const next = button("Next ›", () => go(1), { class: "primary", autofocus: true });
  let number = 0; // before the first step come the rules
  let asking = false; // the place is shaded, and the step is not yet taken
  let latest = 0;

  /** @param {1 | -1} way */
  function go(way) {
    if (way === 1 && asking) asking = false;
    else if (number + way >= 0 && number + way <= steps.length)
      [number, asking] = [number + way, way === 1 && askFirst.checked];
    return show();
  }

  async function show() {
    const own = ++latest;
    const drawn = await post("puzzle/step", { puzzle, language, number, asking });
    if (own !== latest) return;
    const step = steps[number - 1] ?? { technique: "The rules", sentence: rules, supposing: [] };
    const sentence = asking ? step.hint : step.sentence;
    picture.src = svgAddress(drawn.picture);
    refill(
      words,
      number && el("p", { class: "count" }, el("b", {}, `Step ${number}`), ` of ${steps.length}`),
      el("progress", { value: number, max: steps.length, "aria-label": "Steps taken" }),
      el("h3", {}, step.technique),
      el("p", { class: sentence.length > 130 ? "sentence long" : "sentence" }, sentence),
      !asking && el("ol", {}, ...step.supposing.map((line) => el("li", {}, line))),
    );
    back.ariaDisabled = String(number === 0);
    next.ariaDisabled = String(number === steps.length && !asking);
    next.textContent = asking ? "Show ›" : "Next ›";
  }

  askFirst.addEventListener("change", () => {
    asking = askFirst.checked && number > 0;
    show();
  });
  const fullScreen = button("Full screen", () =>
    document.fullscreenElement ? document.exitFullscreen() : stage.requestFullscreen(),
  );
  const corner = div(
    "corner row",
    fullScreen,
    button("Close", () => box.close()),
  );
  const beside = div(
    "beside",
    words,
    switched("Ask the class before showing each step", askFirst),
    div("pair", back, next),
  );
  const stage = div("stage", corner, picture, beside);
  const box = dialog(title || "Step by step", stage);
  box.className = "steps";
  box.addEventListener("keydown", (event) => {
    const way = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
    if (way === 1 || way === -1) go(way);
  });
  await show();
}
