// Choose a kind of puzzle, and a size of it that can be made and fits the page.

import { GRADE_CHOICES } from "./choices.js";
import { div, el, labelled, options, select } from "./dom.js";
import { failure } from "./server.js";

const TO_SUIT = 0; // in place of a side: the kind chooses one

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
 * @param {() => void} [how.changedKind]  Called at once when another kind is chosen.
 */
export function kindAndSize(about, { usual, offers, changed, changedKind }) {
  const kind = select(
    about.kinds.map((own) => [own.name, own.label]),
    usual.kind ?? undefined,
  );
  const [side, note] = [select([]), el("small", { role: "status" })];
  const chosenKind = () => about.kinds[kind.selectedIndex];
  const usualSide = () => (chosenKind().suits ? TO_SUIT : chosenKind().usual);
  let wanted = usual.side || usualSide();
  /** @type {Record<string, string[]>} */
  let sizes = {};
  /** @type {Promise<void>} */
  let asking;

  /** @param {number[]} sides */
  function offer(sides) {
    /** @type {import("./choices.js").Choices} */
    const choices = sides.map((own) => [
      String(own),
      own === TO_SUIT ? "To suit" : `${own} × ${own}`,
    ]);
    side.replaceChildren(...options(choices, String(nearest(sides, wanted))));
  }

  /** Asks what is on offer. Until the answer comes, there is only the size that is wanted. */
  function refresh() {
    offer([wanted]);
    const own = (asking = offers(kind.value).then((answer) => {
      if (own !== asking) return;
      const every = [...new Set(Object.values(answer.sizes).flat())];
      sizes =
        chosenKind().suits && every.length ? { [TO_SUIT]: every, ...answer.sizes } : answer.sizes;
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
    const length = Number(side.value) || null;
    return { kind: kind.value, width: length, height: length };
  }

  kind.addEventListener("input", () => {
    wanted = usualSide();
    refresh();
    changedKind?.();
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
    kind: chosenKind,
    chosen: () => ({ kind: kind.value, side: wanted }),
    /** The places, among all the grades, of those that can be made at this size. */
    grades: () =>
      [...GRADE_CHOICES.keys()].filter((place) =>
        sizes[side.value]?.includes(GRADE_CHOICES[place][0]),
      ),
  };
}
