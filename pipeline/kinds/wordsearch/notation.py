"""A word search to and from the keys of a file."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pipeline.core.generator import LONGEST_WORD
from pipeline.core.problems import Problem, counted, quoted, refusal, refuse_any
from pipeline.core.typed import one_line
from pipeline.kinds.wordsearch.letters import is_a_letter
from pipeline.kinds.wordsearch.puzzle import EMPTY, PLACE, Place, Places, WordSearch
from pipeline.kit.model.notation import Alphabet, squeezed

LONG_VOWEL, ITS_STAND_IN = "ー", "\ue000"  # other kinds' grids take this kana for a dash


def read(data: Mapping[str, Any]) -> WordSearch:
    language, _, country = data.get("language", "").strip().partition("-")
    puzzle = WordSearch(
        grid=_grid(data["grid"]),
        words=tuple(one_line(word) for word in data["words"]),
        language=f"{language.lower()}-{country.upper()}".strip("-"),
        message=one_line(data.get("message", "")),
    )
    refuse_any(faults_of_words(puzzle.words, puzzle.hidden, "words"))
    if "solution" not in data:
        return puzzle
    return replace(puzzle, solution=_solution(data["solution"], puzzle))


def write(puzzle: WordSearch) -> dict[str, Any]:
    data = {
        "language": puzzle.language,
        "grid": list(puzzle.grid),
        "words": list(puzzle.words),
        "message": puzzle.message,
        "solution": puzzle.solution and list(puzzle.solution),
    }
    return {key: value for key, value in data.items() if value}


def faults_of_words(words: Sequence[str], hidden: Sequence[str], where: str) -> Iterator[Problem]:
    """The words that no grid could hide. `hidden` has the letters of each."""
    seen: dict[str, str] = {}
    for word, letters in zip(words, hidden, strict=True):
        if len(letters) < 2:
            message = f"{quoted(word)} is too short: a word needs two letters. Take it out."
            yield Problem("bad-word", message, where)
        elif any(unicodedata.category(own).startswith("M") for own in word):
            message = f"{quoted(word)} has a mark that cannot share a square with its letter."
            yield Problem("bad-word", f"{message} Take the word out.", where)
        elif len(letters) > LONGEST_WORD:
            message = f"{quoted(word)} is over the limit of {LONGEST_WORD} letters. Take it out."
            yield Problem("too-large", message, where)
        elif letters in seen:
            same = f"has the same letters as {quoted(seen[letters])}"
            fault = "is in the list twice" if seen[letters] == word else same
            yield Problem("repeated-word", f"{quoted(word)} {fault}. Keep one.", where)
        seen.setdefault(letters, word)


def _grid(typed: Sequence[str]) -> tuple[str, ...]:
    rows = [unicodedata.normalize("NFKC", row).replace(LONG_VOWEL, ITS_STAND_IN) for row in typed]
    symbols = "".join(filter(is_a_letter, set("".join(rows)))) + LONG_VOWEL + EMPTY
    return Alphabet(symbols, "letters and digits", {ITS_STAND_IN: LONG_VOWEL}).read(rows)


def _solution(typed: Sequence[str], puzzle: WordSearch) -> Places:
    if len(typed) != len(puzzle.words):
        message = (
            f"there are {counted(len(typed), 'place')} for {counted(len(puzzle.words), 'word')}. "
            "Give one for each, or take the solution out."
        )
        raise refusal("clue-count", message, "solution")
    places = []
    for number, (text, letters) in enumerate(zip(typed, puzzle.hidden, strict=True), 1):
        if not PLACE.fullmatch(tidy := squeezed(text).lower()):
            message = f'{quoted(text)} is not a first and a last square. Write, say, "r1c1-r1c3".'
            raise refusal("bad-value", message, f"solution, entry {number}")
        places.append(str(Place.read(tidy).for_word(letters)))
    return tuple(places)
