"""Turns the reasoner's record on a board of values into sentences and pencil marks."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Puzzle, bits
from pipeline.core.reasoning import Grade, Mark, Step, StepText
from pipeline.core.words import Words
from pipeline.kit.model.grid import Squares, Unit, union
from pipeline.kit.solve.board import NOT, Board, Deduction
from pipeline.kit.solve.ladder import Ladder
from pipeline.kit.solve.pointing import pointing, supposition


def explain(
    ladder: Ladder[Any, Deduction], puzzle: Puzzle, words: Words, deadline: Deadline
) -> list[Step]:
    words = words.about(puzzle)
    return [
        _step(board, deduction, ladder.grades[deduction.technique], words)
        for board, deduction in ladder.retraced(puzzle, deadline)
    ]


def _step(board: Board, deduction: Deduction, grade: Grade, words: Words) -> Step:
    changed = deduction.changed

    # With nothing harder to go by, the crux is a step that settles little, half-way through.
    midway = 1 - abs(2 * board.open_count / board.grid.squares.bit_count() - 1)
    gentle_effort = 0.01 + midway / max(1, changed.bit_count())
    return Step(
        technique=deduction.technique,
        grade=grade,
        tell=partial(_step_text, board, deduction, words),
        marks=tuple(_marks(board, deduction)),
        point=partial(pointing, board, deduction, words),
        rests_on=tuple(board.squares_of(deduction.shaded)),
        open_squares=board.open_count,
        effort=gentle_effort if grade is Grade.GENTLE else grade,
    )


def _step_text(board: Board, deduction: Deduction, words: Words) -> StepText:
    return StepText(
        sentence=_sentence(board, deduction, words),
        hint=_hint(board, deduction, words),
        supposing=tuple(_sentence(board, step, words) for step in deduction.trial[1:-1]),
    )


def _hint(board: Board, deduction: Deduction, words: Words) -> str:
    """Where to look. A technique with no phrase of its own for that gives its reason."""
    key = words.most_exact(f"{board.puzzle.kind}.hint.{deduction.says}")
    if key not in words.phrases:
        return words("place.reader.alone", reason=pointing(board, deduction, words).reason)
    this = {"unit": words(f"place.this_{deduction.unit.sort}")} if deduction.unit else {}
    return words.sentence(key, **_fields(board, deduction, words) | this)


def _sentence(board: Board, deduction: Deduction, words: Words) -> str:
    return words.sentence(_key(board, deduction), **_fields(board, deduction, words))


def _key(board: Board, deduction: Deduction) -> str:
    return f"{board.puzzle.kind}.step.{deduction.says}"


def _fields(board: Board, deduction: Deduction, words: Words) -> dict[str, object]:
    def name(unit: Unit) -> str:
        return words(f"place.{unit.sort}", number=unit.number)

    def clause(step: Deduction) -> str:
        return words(_key(board, step), **_fields(board, step, words))

    fields: dict[str, object] = {
        "count": deduction.at.bit_count() if deduction.number is None else deduction.number,
        "result": words("place.clauses").join(_results(board, deduction, words)),
    }
    if deduction.at:
        fields["at"] = board.places_in_words(deduction.at, words)
    if deduction.unit:
        fields["unit"] = name(deduction.unit)
    if deduction.other:
        fields["other"] = name(deduction.other)
    if deduction.values:
        fields["values"] = board.values_in_words(deduction.values, words)
    if deduction.trial:
        supposed = deduction.trial[0]
        fields |= {"supposition": clause(supposed), "breach": clause(deduction.trial[-1])}
        fields["try"] = supposition(board, supposed, words)
    return fields


def _results(board: Board, deduction: Deduction, words: Words) -> Iterator[str]:
    def result(verb: str, squares: Squares, values: str) -> str:
        places, count = board.places_in_words(squares, words), squares.bit_count()
        key = f"{board.puzzle.kind}.result.{verb}"
        return words(key, places=places, count=count, values=board.values_in_words(values, words))

    for value, squares in deduction.put.items():
        if squares:
            yield result(board.verb(value), squares, value)
    by_lost_values: dict[str, Squares] = {}
    for square in bits(union(deduction.rule_out.values())):
        lost = "".join(value for value, some in deduction.rule_out.items() if some & square)
        by_lost_values[lost] = by_lost_values.get(lost, 0) | square
    for lost, squares in by_lost_values.items():
        yield result("rule_out", squares, lost)


def _marks(board: Board, deduction: Deduction) -> Iterator[Mark]:
    for prefix, changes in (("", deduction.put), (NOT, deduction.rule_out)):
        for value, squares in changes.items():
            yield from board.marks_on(squares, prefix + value)
