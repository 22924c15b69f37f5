// An open book's PDFs, and what making them found. They are made in the background after each change.

import { debounced } from "./dom.js";
import { Failure, failedWith, get } from "./server.js";
import { run } from "./tasks.js";

/** @typedef {import("./types.js").Problem} Problem */

export class Printing {
  /** @type {import("./types.js").Outcome | null} Always of the book as it was last read. */
  pdfs = null;
  /** @type {Problem[]} */
  found = [];
  /** @type {Problem[]} What is wrong with the cover, or is still needed for it. */
  ofTheCover = [];
  #stamp = "";
  #stop = new AbortController();
  #isClosed = false;
  #makeSoon = debounced(() => this.#make(), 1000);

  /** @param {import("./open-book.js").OpenBook} book */
  constructor(book) {
    this.book = book;
  }

  /** Starts again, if the book has changed. */
  follow() {
    if (this.#stamp === this.book.state.stamp || this.#isClosed) return;
    this.#stop.abort();
    [this.#stamp, this.pdfs, this.found, this.ofTheCover] = [this.book.state.stamp, null, [], []];
    this.#makeSoon();
  }

  close() {
    this.#isClosed = true;
    this.#makeSoon.cancel();
    this.#stop.abort();
  }

  async #make() {
    const [{ signal }, { path, state }] = [(this.#stop = new AbortController()), this.book];
    try {
      const cover = await get("book/cover", { path, stamp: state.stamp });
      if (signal.aborted) return;
      this.ofTheCover = cover.problems;
      this.book.redraw();
      if (state.problems.some((problem) => problem.severity === "error")) return;
      const pdfs = await run("pdfs", { path, version: state.version, what: "book" }, signal);
      if (pdfs && !signal.aborted) [this.pdfs, this.found] = [pdfs, pdfs.problems];
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Failure) || failedWith(error, "stopped")) throw error;
      if (failedWith(error, "changed-elsewhere")) {
        this.#stamp = "";
        return this.book.load();
      }
      this.found = error.problems;
    }
    this.book.redraw();
  }
}
