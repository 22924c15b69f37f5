// Says whether one thing that the reader wrote is right, and no more.

import { puzzleBoard } from "./board.js";
import { puzzle, say } from "./data.js";
import { button, div, el, messageLine, refill } from "./dom.js";
import { isPartOf, startingValues } from "./game.js";
import { topBar } from "./heading.js";
import { wordsInput } from "./input-words.js";
import { press, valueKey } from "./keys.js";
import {
  ARROWS,
  choicesFor,
  isSquare,
  lineAt,
  middleOf,
  nextTowards,
  ONE,
  spotsThat,
  squareAt,
} from "./spots.js";

export function checkScreen() {
  const [message, keys] = [messageLine(), div(puzzle.input === "digits" ? "keys" : "keys wide")];
  const squares = spotsThat(isSquare);
  const spots = squares.length ? squares : spotsThat(() => true);
  let [selected, values] = [-1, startingValues()];

  function redraw() {
    board.show({
      values,
      selected,
      cursor: selected < 0 ? undefined : middleOf(selected),
      ...input.view?.(),
    });
  }

  /** @param {number} spot */
  function select(spot) {
    [selected, values] = [spot, startingValues()];
    message.tell();
    const buttons = (spot < 0 ? [] : choicesFor(spot)).map(([symbol, name], place) => {
      const check = () => (press(buttons, place), judge(symbol));
      return puzzle.values.length
        ? valueKey(puzzle.values[place], check)
        : button("key named", check, name);
    });
    refill(keys, ...buttons);
    redraw();
  }

  /** @param {string} symbol */
  function judge(symbol) {
    const verdict = isPartOf(symbol, puzzle.answer[selected]) ? "right" : "wrong";
    values[selected] = symbol;
    message.tell(say(verdict), verdict);
    redraw();
  }

  /** @param {number | undefined} word */
  function judgeWord(word) {
    values = values.map((_, spot) => (spot === word ? ONE : ""));
    if (word === undefined) message.tell(say("not_a_word"), "wrong");
    else message.tell(say("right"), "right");
    redraw();
  }

  /** @type {import("./types.js").Input} */
  const choosing = {
    tap: (at) => select(squares.length ? squareAt(at) : lineAt(at)),
    key({ key }) {
      const middles = spots.map(middleOf);
      if (key in ARROWS) {
        const next =
          selected < 0 ? middles[0] : nextTowards(middles, middleOf(selected), ARROWS[key]);
        select(spots[middles.indexOf(next)] ?? selected);
      } else if (selected >= 0 && puzzle.values.some((own) => own.symbol === key)) judge(key);
      else return false;
      return true;
    },
  };
  const input = puzzle.input === "words" ? wordsInput(judgeWord, redraw) : choosing;
  const board = puzzleBoard(input);
  redraw();
  const how = el("p", {}, say(puzzle.input === "words" ? "how.words" : "pick"));
  return [topBar(say("check")), el("main", {}, how, board.element, keys, message.element)];
}
