// The dialog that gives a book's PDFs and its site. It gives none while a change is on its way.

import { bookProblemList, errorsOf, problemsOf, stuckList } from "./book-problems.js";
import { tell } from "./dialogs.js";
import { button, div, el, refill } from "./dom.js";
import { isBusy, settled } from "./queue.js";
import { KEY } from "./server.js";
import { downloadLink, runInDialog } from "./tasks.js";

/** @typedef {import("./types.js").Outcome} Outcome */

/**
 * Returns a function that brings the dialog up to date.
 * @param {import("./book.js").View} view
 */
export function showDownloads(view) {
  const { book } = view;
  const content = div("fields");
  /** @type {{stamp: string, what: string, outcome: Outcome}[]} */
  const extras = [];

  /** @param {"cover" | "booklet" | "site"} what */
  async function makeExtra(what) {
    const { stamp, version } = book.state;
    const fields = { path: book.path, version, what };
    const job = what === "site" ? "site" : "pdfs";
    const outcome = await runInDialog(`Making the ${what}`, job, fields);
    if (outcome) extras.push({ stamp, what, outcome });
    refresh();
  }

  /** @param {Outcome} pdfs */
  function offers(pdfs) {
    const links = pdfs.files.map((_, file) =>
      downloadLink(pdfs, file, file ? "Download the cover" : "Download the book"),
    );
    const made = extras.filter((extra) => extra.stamp === book.state.stamp);
    const lacks = (/** @type {string} */ what) => !made.some((extra) => extra.what === what);
    const isHome = (book.setting(["printer"]) ?? "home").toLowerCase() === "home";
    const problems = problemsOf(book);
    const needsASpine = problems.some((problem) => problem.code === "spine-needed");
    const more = div(
      "row",
      links.length < 2 &&
        lacks("cover") &&
        !needsASpine &&
        button("Make a cover too", () => makeExtra("cover")),
      isHome && lacks("booklet") && button("Make a folded booklet", () => makeExtra("booklet")),
      lacks("site") && button("Make the book's site", () => makeExtra("site")),
    );
    const further = made.flatMap(({ outcome }) =>
      outcome.problems.filter((own) => !problems.some((other) => other.message === own.message)),
    );
    return [
      book.stuck.length && el("p", {}, "These changes are not in the PDFs:"),
      stuckList(view),
      ...links,
      ...made.flatMap(({ what, outcome }) =>
        what === "site" ? siteOffers(outcome) : [downloadLink(outcome, 0, `Download the ${what}`)],
      ),
      bookProblemList(view, [...problems, ...further]),
      more,
    ];
  }

  /** @param {Outcome} site */
  function siteOffers(site) {
    const href = `/site/${KEY}/${site.task}/index.html`;
    const address = book.setting(["web", "address"]);
    const next = address
      ? `Unzip it, and put all its files at ${address}. Then scan a code before you print.`
      : "To print a code beside each puzzle, give its address under “Help on the phone”.";
    return [
      downloadLink(site, 0, "Download the site"),
      el("a", { class: "button", href, target: "_blank" }, "Try the site"),
      el("p", {}, next),
    ];
  }

  function refresh() {
    const [{ pdfs }, errors] = [book.printing, errorsOf(book)];
    if (isBusy() || !(pdfs || errors.length)) {
      const doing = el("p", { role: "status" }, "Making and checking the PDFs…");
      refill(content, doing, el("progress", { "aria-label": "Making the PDFs" }));
    } else if (pdfs) refill(content, ...offers(pdfs));
    else {
      const sorry = el("p", {}, "The book cannot be printed until this is fixed:");
      refill(content, sorry, bookProblemList(view, errors));
    }
  }

  tell("Download", content);
  settled().then(refresh);
  refresh();
  return refresh;
}
