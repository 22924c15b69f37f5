// Choose a kind of puzzle, and a size of it that can be made and fits the page.

import { GRADE_CHOICES } from "./choices.js";
import { div, el, labelled, options, select } from "./dom.js";
import { failure } from "./server.js";

/** @param {number[]} among @param {number} wanted */
export function nearest(among, wanted) {
  return among.toSorted((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted))[0];
}

/**
 * @param {import("./types.js").About} about
 * @param {object} how
 * @param {{kind?: string | null, side?: number}} how.usual  What to start with.
 * @param {(kind: string) => Promise<{sizes: Record<string, string[]>}>} how.offers  Each side's grades.
 * @param {() => void} how.changed  Called when the size, or what is on offer, has changed.
 */
export function kindAndSize(about, { usual, offers, changed }) {
  const kind = select(
    about.kinds.map((own) => [own.name, own.label]),
    usual.kind ?? undefined,
  );
  const [side, note] = [select([]), el("small", { role: "status" })];
  const usualSide = () => about.kinds[kind.selectedIndex].usual;
  let wanted = usual.side || usualSide();
  /** @type {Record<string, string[]>} */
  let sizes = {};
  /** @type {Promise<void>} */
  let asking;

  /** @param {number[]} sides */
  function offer(sides) {
    /** @type {import("./choices.js").Choices} */
    const choices = sides.map((own) => [String(own), `${own} × ${own}`]);
    side.replaceChildren(...options(choices, String(nearest(sides, wanted))));
  }

  /** Asks what is on offer. Until the answer comes, there is only the size that is wanted. */
  function refresh() {
    offer([wanted]);
    const own = (asking = offers(kind.value).then((answer) => {
      if (own !== asking) return;
      sizes = answer.sizes;
      offer(Object.keys(sizes).map(Number));
      const isLess = side.value && Number(side.value) < wanted;
      note.textContent = isLess ? `No grid over ${side.value} × ${side.value} fits the page.` : "";
      changed();
    }));
  }

  /** Waits for what is on offer. */
  async function value() {
    for (let own; own !== asking;) await (own = asking);
    if (!side.value) throw failure("does-not-fit", "No puzzle of this kind fits the page.");
    return { kind: kind.value, width: side.value, height: side.value };
  }

  kind.addEventListener("input", () => {
    wanted = usualSide();
    refresh();
  });
  side.addEventListener("input", () => {
    [wanted, note.textContent] = [Number(side.value), ""];
    changed();
  });
  refresh();
  const pair = div("pair", labelled("Kind of puzzle", kind), labelled("Grid size", side));
  return {
    element: div("helped", pair, note),
    refresh,
    value,
    chosen: () => ({ kind: kind.value, side: wanted }),
    /** The places, among all the grades, of those that can be made at this size. */
    grades: () =>
      [...GRADE_CHOICES.keys()].filter((place) =>
        sizes[side.value]?.includes(GRADE_CHOICES[place][0]),
      ),
  };
}
