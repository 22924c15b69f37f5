// Playing the puzzle, with undo, Check and Hint.

import { puzzleBoard } from "./board.js";
import { puzzle, say } from "./data.js";
import { button, div, el, icon, messageLine } from "./dom.js";
import { Game, marksOf } from "./game.js";
import { legendLines, topBar } from "./heading.js";
import { digitsInput } from "./input-digits.js";
import { linesInput } from "./input-lines.js";
import { shadingInput } from "./input-shading.js";
import { wordList, wordsInput } from "./input-words.js";
import { ONE } from "./spots.js";
import { hintStages } from "./stages.js";

/** @param {() => void} onSolved */
export function playScreen(onSolved) {
  const [game, message, list] = [new Game(changed), messageLine(), wordList()];
  /** @type {number[]} */
  let wrong = [];
  let [place, stage, unseen, isHinting] = [-1, 0, 0, false]; // of the hint that is shown

  function redraw() {
    const hint = puzzle.hints[place];
    board.show({ values: game.values, notes: game.notes, wrong, hint, stage, ...input.view?.() });
    list.show(game.values);
    stages.show(hint, stage);
    help.hidden = !hint;
    controls.hidden = !!hint;
    undoing.disabled = !game.history.length;
    if (hint) stages.element.scrollIntoView({ block: "nearest" });
  }

  function changed() {
    wrong = [];
    message.tell();
    if (isHinting) return redraw(); // the last hint can be read before the puzzle ends
    place = -1;
    if (game.isSolved()) onSolved();
    else redraw();
  }

  function check() {
    [wrong, place] = [game.mistakes(), -1];
    if (game.isSolved()) return onSolved();
    if (wrong.length) message.tell(say("mistakes", { count: wrong.length }), "wrong");
    else message.tell(say("so_far"), "right");
    redraw();
  }

  /** Each press gives the next stage. A mistake is pointed out before any hint. */
  function hint() {
    if (place >= 0 && stage < 2) return showStage(stage + 1);
    if (game.isSolved()) return onSolved();
    wrong = game.mistakes().slice(0, 1);
    [place, stage] = [wrong.length ? -1 : game.nextHint(unseen), 0];
    if (wrong.length) message.tell(say("mend_first"), "wrong");
    else message.tell(place < 0 ? say("no_more") : "");
    redraw();
  }

  /** The last stage puts the result on the board. @param {number} wanted */
  function showStage(wanted) {
    stage = wanted;
    if (stage < 2) return redraw();
    unseen = place + 1;
    for (const mark of marksOf(puzzle.hints[place])) if (game.lacks(...mark)) game.set(...mark);
    isHinting = true;
    game.endMove();
    isHinting = false;
  }

  function undo() {
    unseen = 0;
    game.undo();
  }

  /** @param {number | undefined} word */
  function tryWord(word) {
    if (word !== undefined) game.set(word, ONE);
    game.endMove();
    if (word === undefined) message.tell(say("not_a_word"), "wrong");
  }

  const inputs = { digits: digitsInput, shading: shadingInput, lines: linesInput };
  const input =
    puzzle.input === "words" ? wordsInput(tryWord, redraw) : inputs[puzzle.input](game, redraw);
  const [board, stages] = [puzzleBoard(input), hintStages(showStage)];
  const help = div("controls", stages.element, button("plain", changed, say("close")));
  const controls = div("controls", input.controls, ...legendLines(puzzle.notes));
  const main = el(
    "main",
    {},
    puzzle.input !== "digits" && el("p", {}, puzzle.reminder),
    board.element,
    help,
    list.element,
    controls,
    message.element, // last, so that it moves no key
  );
  const undoing = button("", undo, icon("undo"), say("undo"));
  const actions = el(
    "footer",
    { class: "actions" },
    undoing,
    button("", check, icon("check"), say("check")),
    button("", hint, icon("hint"), say("hint")),
  );
  main.addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z") undo();
  });
  // After a click on a button, typing goes on in the board. A key press on one leaves it there.
  for (const part of [main, actions])
    part.addEventListener("click", (event) => event.detail > 0 && board.focus());
  redraw();
  return [topBar(puzzle.kind), main, actions];
}
