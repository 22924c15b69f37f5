"""Tell a step on a board of values in a reader's words, which point at its picture."""

from collections.abc import Iterator

from pipeline.core.puzzle import bits
from pipeline.core.reasoning import ClueAt, Mark, Pointing, Result
from pipeline.core.words import Words
from pipeline.kit.model.grid import Squares, union
from pipeline.kit.solve.board import NOT, Board, Deduction

# Steps that use only one line's count, so that several are as true together as one at a time.
BY_ONE_COUNT = ("plain_counts", "met_counts", "tight_counts")


def pointing(board: Board, deduction: Deduction, words: Words) -> Pointing:
    deduction, kind, unit = board.for_a_reader(deduction), board.puzzle.kind, deduction.unit
    fields: dict[str, object] = {
        "count": deduction.at.bit_count() if deduction.number is None else deduction.number,
        "values": board.values_in_words(deduction.values, words),
    }
    for supposed in deduction.trial[:1]:
        fields["try"] = supposition(board, supposed, words)

    def reason(units: str) -> str:
        key = words.most_exact(f"{kind}.why.{deduction.says}")
        return words.sentence(key, unit=words(f"place.reader.{units}"), **fields)

    can_share = deduction.technique in BY_ONE_COUNT and not deduction.other
    then = board.how_it_follows(deduction)
    return Pointing(
        reason=reason(unit.sort if unit else "lines"),
        results=list(_results(board, deduction, words)),
        shaded=tuple(board.squares_of(deduction.shaded)),
        clues=tuple(_clues(deduction)) if board.uses_a_clue(deduction) else (),
        pencilled=tuple(_pencilled(board, deduction)) if deduction.rule_out else (),
        reason_for_several=reason("lines") if can_share else "",
        then=words(f"{kind}.then.{then}", **fields) if then else words("place.reader.soon"),
    )


def supposition(board: Board, supposed: Deduction, words: Words) -> str:
    """What a what-if supposes, in words that point. A kind whose marks are not on squares has
    its own phrase for their place."""
    kind, values = board.puzzle.kind, board.values_in_words(supposed.values, words)
    own = f"{kind}.tried_place"
    at = words(own if own in words.phrases else "place.shaded_square")
    return words(f"{kind}.step.{supposed.says}", at=at, values=values)


def _results(board: Board, deduction: Deduction, words: Words) -> Iterator[Result]:
    def marks(squares: Squares, sign: str) -> tuple[Mark, ...]:
        return tuple(board.marks_on(squares, sign))

    # What is filled is more use to a reader than what is left empty.
    for value in sorted(deduction.put, key=lambda value: board.verb(value) == "clear"):
        if squares := deduction.put[value]:
            yield Result(board.verb(value), marks(squares, value), board.puzzle.value_name(value))
    if lost := deduction.rule_out:
        struck = tuple(mark for value in lost for mark in marks(lost[value], NOT + value))
        if len(lost) == 1:
            yield Result("not_one", struck, board.values_in_words("".join(lost), words), False)
        else:
            yield Result("not_several", struck, is_settled=False)


def _clues(deduction: Deduction) -> Iterator[ClueAt]:
    unit, other = deduction.unit, deduction.other
    if unit and other and not other.squares:  # it names the edge that the clue is on
        yield ClueAt(other.sort.removeprefix("from_"), unit.number - 1)
    else:
        yield from (ClueAt(own.sort, own.number - 1) for own in (unit, other) if own)


def _pencilled(board: Board, deduction: Deduction) -> Iterator[Mark]:
    """The candidates in the squares that the step reasons from; for one value, only that value."""
    is_of_one_value = len(deduction.values) == 1 and not deduction.because
    if deduction.trial or (deduction.because and deduction.number):  # a total is of `at` alone
        squares = deduction.at
    elif is_of_one_value:
        squares = deduction.shaded | union(deduction.rule_out.values())
    else:
        squares = deduction.because or deduction.at or deduction.shaded
    for square in bits(squares & board.open):
        for value in board.candidates(square):
            if value == deduction.values or not is_of_one_value:
                yield Mark(board.grid.square(square), value)
