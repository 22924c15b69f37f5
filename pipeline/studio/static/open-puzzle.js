// The puzzle in the editor: changes to it, undo, its file, and the draft that is kept of it.

import { remember } from "./memory.js";
import { same } from "./places.js";
import { enqueue, hold, isBusy, release, settled } from "./queue.js";
import { get, post, reasonFor } from "./server.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Shown} Shown */
/** @typedef {import("./types.js").Table} Table */
/** @typedef {{title: string, author: string}} Captions */

/**
 * Where a puzzle is saved. A traced picture gets a new one.
 * @typedef {object} Home
 * @property {import("./types.js").Source | null} source  Null until it is first saved.
 * @property {string} saved  The puzzle as it was then, or as it began.
 * @property {string} [pictureName]  The title that tracing gave it.
 */

/** @typedef {{drawing: Table, home: Home, captions: Captions}} Moment */

/** Splits off the title and author, so that no reply from the server can change them. @param {Table} puzzle */
export function apart({ title = "", author = "", ...drawing }) {
  return { drawing, captions: { title, author } };
}

export class OpenPuzzle {
  /** @type {{undos: Moment[], redos: Moment[]}} */
  history = { undos: [], redos: [] };
  /** @type {Map<string, {text: string, reason?: string}>} What is in a field and not in the puzzle, by label. */
  typed = new Map();
  #waiting = 0;
  #draftVersion;

  /**
   * @param {Shown} shown @param {Captions} captions
   * @param {{name: string, version?: string, work: Partial<Draft["work"]>}} draft
   */
  constructor(shown, captions, draft) {
    this.shown = shown;
    this.captions = captions;
    /** @type {Home} */
    this.home = { source: draft.work.source ?? null, saved: draft.work.saved ?? this.#text };
    this.draftName = draft.name;
    this.#draftVersion = draft.version ?? "";
    this.redraw = () => {};
    for (const [label, text] of Object.entries(draft.work.typed ?? {})) this.type(label, text, 0);
    this.#changed(); // a draft from before a reload may not have reached the server
  }

  /** @returns {Table} */
  get puzzle() {
    const given = Object.entries(this.captions).filter(([, text]) => text.trim());
    const captions = Object.fromEntries(given.map(([key, text]) => [key, text.trim()]));
    return { ...this.shown.puzzle, ...captions };
  }

  get isUnsaved() {
    return this.home.saved !== this.#text;
  }

  /** True while the grid that is shown is about to change. */
  get isChanging() {
    return this.#waiting > 0;
  }

  get needsADraft() {
    return this.isUnsaved || this.typed.size > 0;
  }

  get #text() {
    return JSON.stringify(this.puzzle);
  }

  /** Edits the puzzle. True if it changed. @param {Table} fields What to do, as the server takes it. */
  change(fields) {
    return this.#turn(() => this.#edit(fields));
  }

  /** @param {keyof Captions} key @param {string} text */
  caption(key, text) {
    this.captions = { ...this.captions, [key]: text };
    this.#changed();
  }

  /** Takes text typed in a count or a list, and applies it after a pause. @param {string} label @param {string} text */
  type(label, text, pause = 2000) {
    /** @type {{text: string, reason?: string}} */
    const own = { text };
    const use = async () => {
      try {
        if (this.typed.get(label) === own) await this.#edit({ field: label, text });
        if (this.typed.get(label) === own) this.typed.delete(label);
      } catch (error) {
        own.reason = reasonFor(error);
      }
    };
    this.typed.set(label, own);
    hold(label, () => this.#turn(use), pause);
    this.#rememberDraft();
    this.redraw();
  }

  /** Drops what was typed in a field. @param {string} label */
  discard(label) {
    this.typed.delete(label);
    this.#changed();
  }

  /** @param {"undos" | "redos"} from */
  restore(from) {
    return this.#turn(async () => {
      const moment = this.history[from].at(-1);
      if (!moment) return;
      const shown = await post("puzzle/edit", { puzzle: moment.drawing });
      const before = this.#moment();
      this.shown = shown;
      if (moment.home !== this.home) [this.home, this.captions] = [moment.home, moment.captions];
      this.history[from].pop();
      this.history[from === "undos" ? "redos" : "undos"].push(before);
    });
  }

  /** Opens a traced picture as a new puzzle, with no file yet. @param {Table} traced */
  startAnother(traced) {
    const { drawing, captions } = apart(traced);
    return this.#turn(async () => {
      const { title } = this.captions;
      await this.#leaveFor(drawing);
      if (!title.trim() || title === this.home.pictureName) this.caption("title", captions.title);
      this.home = { source: null, saved: "", pictureName: captions.title };
    });
  }

  /** Reloads the puzzle from its file. Undo brings back what was here. */
  reopen() {
    return this.#turn(async () => {
      const file = this.home.source?.file ?? "";
      const [{ puzzle, version }, typed] = [await post("puzzle/open", { file }), this.captions];
      const { drawing, captions } = apart(puzzle);
      await this.#leaveFor(drawing);
      const meanwhile = this.captions;
      this.captions = captions;
      this.home = { source: { file, version }, saved: this.#text };
      if (meanwhile !== typed) this.captions = meanwhile;
    });
  }

  /** @param {{name?: string}} [asNew] With this it is saved in a new file. */
  async save(asNew) {
    await settled();
    await enqueue(async () => {
      const saved = this.#text;
      const where = asNew ?? this.home.source;
      const source = await post("puzzle/save", { puzzle: this.puzzle, ...where });
      await this.#keepDraft(false);
      Object.assign(this.home, { source, saved });
    }).finally(() => this.#changed());
  }

  async wasChangedElsewhere() {
    const { source } = this.home;
    if (!source || isBusy()) return false;
    const { version } = await get("puzzle/version", { file: source.file });
    return source === this.home.source && !isBusy() && version !== source.version;
  }

  /** @returns {Moment} */
  #moment() {
    return { drawing: this.shown.puzzle, home: this.home, captions: this.captions };
  }

  /** @param {Table} fields */
  async #edit(fields) {
    const before = this.#moment();
    this.shown = await post("puzzle/edit", { puzzle: before.drawing, ...fields });
    if (same(before.drawing, this.shown.puzzle)) return false;
    this.history = { undos: [...this.history.undos, before], redos: [] };
    return true;
  }

  /** @param {Table} drawing */
  async #leaveFor(drawing) {
    const shown = await post("puzzle/edit", { puzzle: drawing });
    this.history = { undos: [...this.history.undos, this.#moment()], redos: [] };
    this.shown = shown;
  }

  /** @template T @param {() => Promise<T>} work */
  #turn(work) {
    this.#waiting += 1;
    return enqueue(work).finally(() => {
      this.#waiting -= 1;
      this.#changed();
    });
  }

  #changed() {
    this.#rememberDraft();
    hold(
      this,
      () => enqueue(() => this.#keepDraft(this.needsADraft)).then(() => this.redraw()),
      400,
    );
    if (!this.needsADraft) release(this);
    this.redraw();
  }

  /** @returns {Draft} */
  #draft() {
    const typed = Object.fromEntries([...this.typed].map(([label, { text }]) => [label, text]));
    const work = { puzzle: this.puzzle, source: this.home.source, saved: this.home.saved, typed };
    return { name: this.draftName, version: this.#draftVersion, work };
  }

  /** Stores the draft in the tab at once, in case of a reload before the server has it. */
  #rememberDraft() {
    remember(`draft ${this.draftName}`, this.needsADraft ? this.#draft() : null);
  }

  /** @param {boolean} isWanted If not, the draft is deleted. */
  async #keepDraft(isWanted) {
    if (isWanted) {
      const kept = await post("draft/keep", this.#draft());
      [this.draftName, this.#draftVersion] = [kept.name, kept.version];
    } else if (this.#draftVersion) {
      await post("draft/drop", this.#draft());
      this.#draftVersion = "";
    }
    this.#rememberDraft();
  }
}
