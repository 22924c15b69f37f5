// Shows the screen that the address names. The answer has no address, so that no link spoils it.

import { answerScreen, solvedScreen } from "./answer-screen.js";
import { bookScreen } from "./book-screen.js";
import { checkScreen } from "./check-screen.js";
import { book, puzzle } from "./data.js";
import { div, drawing, refill } from "./dom.js";
import { Game } from "./game.js";
import { hintsScreen } from "./hints-screen.js";
import { valueDefinitions } from "./marks.js";
import { playScreen } from "./play-screen.js";
import { startScreen } from "./start-screen.js";

const screenRoot = div("screen");

/** @param {HTMLElement[]} parts */
function showScreen(parts) {
  const isFirst = !screenRoot.firstChild;
  refill(screenRoot, ...parts);
  if (!isFirst) screenRoot.querySelector("h1")?.focus();
}

function showNamedScreen() {
  if (book.sections) return showScreen(bookScreen());
  if (location.hash === "#hints") return showScreen(hintsScreen());
  if (location.hash === "#check") return showScreen(checkScreen());
  if (location.hash !== "#play") return showScreen(startScreen(showAnswer));
  const isSolved = new Game(() => {}).isSolved();
  showScreen(isSolved ? solvedScreen(showNamedScreen) : playScreen(showNamedScreen));
}

function showAnswer() {
  history.pushState(null, "", "#asked"); // so that going back leaves it
  showScreen(answerScreen());
}

if (!book.sections) {
  const shared = drawing(`<defs>${puzzle.letters}${valueDefinitions()}</defs>`, [0, 0, 1, 1]);
  shared.classList.add("unseen");
  document.body.append(shared);
}
document.body.append(screenRoot);
addEventListener("hashchange", showNamedScreen);
// A page that the browser kept in memory would miss the puzzles that were solved meanwhile.
addEventListener("pageshow", (event) => event.persisted && showNamedScreen());
showNamedScreen();
