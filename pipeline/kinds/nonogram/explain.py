"""Turn the reasoner's record into sentences and pencil marks."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square, bits, first
from pipeline.core.reasoning import ClueAt, Grade, Mark, Pointing, Result, Step, StepText
from pipeline.core.words import Words
from pipeline.kinds.nonogram.board import Board
from pipeline.kinds.nonogram.inks import ink_names
from pipeline.kinds.nonogram.lines import fit
from pipeline.kinds.nonogram.puzzle import BLACK, EMPTY, Clue, Nonogram
from pipeline.kinds.nonogram.reasoner import Deduction, deductions, plain_lines
from pipeline.kinds.nonogram.techniques import GRADES
from pipeline.kit.solve.board import NOT

SLIDING = ("overlap", "packing")
BY_ONE_CLUE = ("full_line", "empty_line", "finished_line")  # several can share a picture


def explain(puzzle: Nonogram, words: Words, deadline: Deadline) -> list[Step]:
    board = Board(puzzle)
    record = [*plain_lines(board), *deductions(board, deadline)]
    ways_forward = Counter(deduction.sweep for deduction in record)
    area = open_squares = puzzle.size.width * puzzle.size.height
    steps = []
    for deduction in record:
        technique, sweep, line = deduction[:3]
        squares = puzzle.size.line(line)
        marks = list(_settled(board, deduction, squares))
        if technique == "what_if":
            squares = [square for square, _ in _lost(board, deduction, squares)]
        # The crux is where the fewest lines offer a move while much is still open. A step from
        # the clue alone, or from a finished line, is never the crux.
        effort = min(open_squares / area, 0.5) / ways_forward[sweep]
        if sweep <= 2 or technique in ("full_line", "finished_line"):
            effort /= 100 if puzzle.clues[line] else 10_000
        steps.append(
            Step(
                technique=technique,
                grade=GRADES[technique],
                tell=partial(_step_text, puzzle, board, deduction, words),
                point=partial(_pointing, puzzle, board, deduction, tuple(squares), words),
                marks=tuple(marks),
                rests_on=tuple(squares),
                open_squares=open_squares,
                effort=effort if GRADES[technique] is Grade.GENTLE else GRADES[technique],
            )
        )
        open_squares -= len(marks)
    return steps


def _step_text(puzzle: Nonogram, board: Board, deduction: Deduction, words: Words) -> StepText:
    technique, _, line = deduction[:3]
    squares, names = puzzle.size.line(line), ink_names(puzzle, words)
    lost = list(_lost(board, deduction, squares))
    fields = {
        "line": words.line(puzzle.size, line),
        "clue": _clue(puzzle.clues[line], names, words),
    }
    if technique == "what_if":
        ((square, shade),) = lost
        fields = {"square": words.square(square), "shade": names[shade]}
        fields["line"] = words.line(puzzle.size, deduction.fails_in)
    case = technique if puzzle.clues[line] else "empty_line"
    result = _result(list(_settled(board, deduction, squares)), lost, names, words)
    sentence = words.sentence(f"nonogram.step.{case}", **fields, result=result)
    return StepText(sentence, words.sentence(f"nonogram.hint.{technique}", **fields))


def _pointing(
    puzzle: Nonogram, board: Board, deduction: Deduction, shaded: tuple[Square, ...], words: Words
) -> Pointing:
    technique, _, line = deduction[:3]
    squares, names, height = puzzle.size.line(line), ink_names(puzzle, words), puzzle.size.height
    settled, lost = (list(marks(board, deduction, squares)) for marks in (_settled, _lost))
    clue = ClueAt("row", line) if line < height else ClueAt("column", line - height)
    case = technique if puzzle.clues[line] else "empty_line"

    def reason(units: str) -> str:
        unit = words(f"place.reader.{units}")
        return words.sentence(f"nonogram.why.{case}", unit=unit, shade=names[lost[0].sign])

    results = []
    for shade in sorted(names, key=lambda shade: shade == EMPTY):
        if marks := tuple(mark for mark in settled if mark.sign == shade):
            verb = {EMPTY: "cross", BLACK: "fill"}.get(shade, "colour")
            results.append(Result(verb, marks, names[shade]))
    if not results:
        struck = tuple(Mark(square, NOT + shade) for square, shade in lost if shade == lost[0].sign)
        results.append(Result("rule_out", struck, names[lost[0].sign], is_settled=False))
    return Pointing(
        reason=reason(clue.edge),
        results=results,
        shaded=shaded,
        clues=(clue,),
        pencilled=tuple(_slid(board, deduction, squares)) if technique in SLIDING else (),
        reason_for_several=reason("lines") if case in BY_ONE_CLUE else "",
    )


def _slid(board: Board, deduction: Deduction, squares: list[Square]) -> Iterator[Mark]:
    """The squares of each run, slid as far as it goes each way. A sign is the way and the run."""
    runs = board.runs[deduction.line]
    found = fit(runs, len(squares), deduction.before)
    assert found
    for number, ((length, _), starts) in enumerate(zip(runs, found.starts, strict=True)):
        for way, start in (("first", first(starts)), ("last", starts)):
            place = start.bit_length() - 1
            yield from (
                Mark(square, f"{way} {number}") for square in squares[place : place + length]
            )


def _lost(board: Board, deduction: Deduction, squares: list[Square]) -> Iterator[Mark]:
    """Each square with a shade that it can no longer take."""
    return _marked(board, deduction.before & ~deduction.after, squares)


def _settled(board: Board, deduction: Deduction, squares: list[Square]) -> Iterator[Mark]:
    newly = board.undecided(deduction.before) & ~board.undecided(deduction.after)
    return _marked(board, deduction.after & newly * board.every_shade, squares)


def _marked(board: Board, line: int, squares: list[Square]) -> Iterator[Mark]:
    for shade, layer in zip(board.shades, board.layers, strict=True):
        in_the_layer = (line >> layer) & ((1 << len(squares)) - 1)
        yield from (Mark(squares[bit.bit_length() - 1], shade) for bit in bits(in_the_layer))


def _clue(clue: Clue, names: dict[str, str], words: Words) -> str:
    if set(names) <= {EMPTY, BLACK}:
        return " ".join(str(length) for length, _ in clue)
    return ", ".join(words("nonogram.run", length=length, ink=names[ink]) for length, ink in clue)


def _result(marks: list[Mark], lost: list[Mark], names: dict[str, str], words: Words) -> str:
    """The clause that says what to mark or, if no square is settled, which inks to rule out."""
    clauses = []
    for shade in sorted(names, key=lambda shade: shade == EMPTY):
        if squares := [square for square, sign in marks or lost if sign == shade]:
            verb = {EMPTY: "cross", BLACK: "fill"}.get(shade, "colour") if marks else "rule_out"
            places = words.squares(squares)
            clauses.append(words(f"nonogram.result.{verb}", places=places, ink=names[shade]))
    return words("place.clauses").join(clauses)
