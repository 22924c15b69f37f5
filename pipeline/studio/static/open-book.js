// A book that is open: its state, and changes to it with undo.

import { recall, recallAll, remember } from "./memory.js";
import { repeatedly, say } from "./notices.js";
import { followed, same, valueAt } from "./places.js";
import { Printing } from "./printing.js";
import { enqueue, hold, isBusy, release, settled } from "./queue.js";
import { failedWith, get, post, reasonFor } from "./server.js";

/** @typedef {import("./types.js").Change} Change */
/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./types.js").Table} Table */

/**
 * A value that the user has given to a setting, and that is not in the manifest yet.
 * @typedef {object} Edit
 * @property {Place} place
 * @property {unknown} value  Null takes the setting out.
 * @property {string} [text]  As it was typed.
 * @property {unknown[]} replaces  The values that it may be saved over: none that the user has not seen.
 * @property {"waiting" | "refused" | "conflict" | "gone"} state  "gone" if its section or page is.
 * @property {string} [reason]  Why it was refused.
 */

/** True if this tab holds an edit to any book, open or not, that closing it would lose. */
export function hasUnsavedEdits() {
  return recallAll("book ").some((book) => book.edits.length > 0);
}

export class OpenBook {
  /** @type {import("./types.js").BookState} */
  state = {
    version: "",
    stamp: "",
    settings: null,
    sections: [],
    parts: [],
    pages: 0,
    shape: 2 / 3,
    problems: [],
  };
  /** @type {Edit[]} */
  edits = [];
  /** @type {{undos: string[], redos: string[]}} Versions of the manifest. */
  history = { undos: [], redos: [] };
  /** @type {{version: string, settings: Table | null}} What the edits and the history belong to. */
  #known = { version: "", settings: null };

  /** @param {string} path @param {() => void} redraw */
  constructor(path, redraw) {
    this.path = path;
    this.redraw = redraw;
    this.printing = new Printing(this);
    this.stopLooking = repeatedly(() => this.#lookForChanges(), 1500);
    const earlier = recall(`book ${path}`);
    if (earlier) ({ edits: this.edits, history: this.history, known: this.#known } = earlier);
  }

  /** The edits that need the user to act. */
  get stuck() {
    return this.edits.filter((edit) => edit.state !== "waiting");
  }

  /** @param {Place} place */
  setting(place) {
    return valueAt(this.state.settings, place);
  }

  /** @param {Place} place */
  editAt(place) {
    return this.edits.find((edit) => edit.state !== "gone" && same(edit.place, place));
  }

  /** Reads the book, and saves what was left unsaved before a reload. */
  open() {
    return this.#turn(async () => {
      await this.#load();
      for (const edit of [...this.edits]) await this.#save(edit);
    });
  }

  load() {
    return this.#turn(() => this.#load());
  }

  /**
   * Gives a setting a value. One that is being typed is saved after a pause.
   * @param {Place} place @param {unknown} value @param {{text: string, pause: number}} [typing]
   */
  set(place, value, typing) {
    /** @type {Edit} */
    const edit = this.editAt(place) ?? {
      place,
      value,
      replaces: [this.setting(place)],
      state: "waiting",
    };
    if (!this.edits.includes(edit)) this.edits.push(edit);
    Object.assign(edit, { value, text: typing?.text });
    if (edit.state === "refused") edit.state = "waiting";
    hold(edit, () => this.#turn(() => this.#saveAndRetry(edit)), typing?.pause ?? 0);
    if (!typing) release(edit);
    this.#changed();
  }

  /** Saves an edit over the other value that has been shown. @param {Edit} edit */
  insist(edit) {
    Object.assign(edit, { replaces: [this.setting(edit.place)], state: "waiting" });
    this.#turn(() => this.#saveAndRetry(edit));
    this.#changed();
  }

  /** @param {Edit} edit */
  discard(edit) {
    this.edits = this.edits.filter((other) => other !== edit);
    this.#changed();
  }

  /**
   * Changes the outline. False if there was nothing to change.
   * @param {() => Change[]} changes Worked out when their turn comes, from the book as it is then.
   */
  rearrange(changes) {
    return this.#turn(async () => {
      const isChanged = await this.#change(changes);
      if (isChanged) await this.#retry();
      return isChanged;
    });
  }

  /** @param {"undos" | "redos"} from */
  async restore(from) {
    await settled();
    return this.#turn(async () => {
      const [{ version }, to] = [this.state, this.history[from].at(-1)];
      if (!to) return;
      try {
        this.#note(await post("book/restore", { path: this.path, version, to }));
        this.history[from].pop();
        this.history[from === "undos" ? "redos" : "undos"].push(version);
      } finally {
        await this.#load();
      }
    });
  }

  close() {
    this.stopLooking();
    this.printing.close();
  }

  /** @template T @param {() => Promise<T>} work */
  #turn(work) {
    return enqueue(work).finally(() => this.#changed());
  }

  #changed() {
    remember(`book ${this.path}`, { edits: this.edits, history: this.history, known: this.#known });
    this.redraw();
  }

  /** @param {Edit} edit */
  async #saveAndRetry(edit) {
    if (await this.#save(edit)) await this.#retry();
  }

  /** Tries the refused edits again: a page size may fit once the largest puzzle is out. */
  async #retry() {
    for (const edit of this.stuck) if (edit.state === "refused") await this.#save(edit);
  }

  /** Saves an edit. True if the manifest was changed. @param {Edit} edit */
  async #save(edit) {
    const { value } = edit; // the user may type on while it is being saved
    const isDone = () => same(value, edit.value) && this.discard(edit);

    /** @returns {Change[]} */
    const changes = () => {
      if (edit.state === "gone" || !this.edits.includes(edit)) return [];
      const now = this.setting(edit.place);
      if (same(now, value)) isDone();
      else if (!edit.replaces.some((own) => same(own, now))) edit.state = "conflict";
      else {
        edit.replaces = [now, value]; // in case the page is reloaded before the reply
        this.#changed();
        return [{ action: "set", place: edit.place, value }];
      }
      return [];
    };
    try {
      return await this.#change(changes, () => {
        edit.replaces = [this.setting(edit.place)];
        isDone();
      });
    } catch (error) {
      const reason = reasonFor(error);
      if (same(value, edit.value) && edit.state !== "gone")
        Object.assign(edit, { state: "refused", reason });
      return false;
    }
  }

  /** @param {() => Change[]} changesNow @param {() => void} [whenSaved] @returns {Promise<boolean>} */
  async #change(changesNow, whenSaved) {
    const [{ version }, changes] = [this.state, changesNow()];
    if (!changes.length) return false;
    try {
      this.#note(await post("book/change", { path: this.path, version, changes }));
    } catch (error) {
      if (!failedWith(error, "changed-elsewhere")) throw error;
      await this.#load();
      return this.#change(changesNow, whenSaved);
    }
    if (this.#known.version !== version)
      this.history = { undos: [...this.history.undos, version], redos: [] };
    this.state = { ...this.state, settings: this.#known.settings };
    whenSaved?.();
    await this.#load();
    return true;
  }

  async #load() {
    const state = await get("book", { path: this.path });
    // Undoing would also undo what another tab or program has done.
    if (state.version !== this.#known.version) this.history = { undos: [], redos: [] };
    this.#note(state);
    this.state = state;
    this.printing.follow();
    this.#changed();
  }

  /** Records the manifest's new version, and moves the edits to match. @param {{version: string, settings: Table | null}} now */
  #note({ version, settings }) {
    for (const edit of this.edits) {
      const place = followed(edit.place, this.#known.settings, settings);
      if (place) edit.place = place;
      else edit.state = "gone";
    }
    this.#known = { version, settings: settings ?? this.#known.settings };
  }

  async #lookForChanges() {
    const known = this.state;
    if (isBusy()) return;
    const { stamp } = await get("book/stamp", { path: this.path });
    if (stamp === known.stamp || known !== this.state || isBusy()) return;
    await this.load();
    say("This book was changed outside this page, and is shown as it is now.");
  }
}
