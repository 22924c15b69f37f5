"""The first judge: a plain check of one picture against the clues."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from pipeline.core.problems import Problem, counted, listed, quoted
from pipeline.kinds.nonogram.palette import inks_by_name
from pipeline.kinds.nonogram.puzzle import BLACK, Nonogram, Picture, clue_text, runs_of


def broken_rules(puzzle: Nonogram, picture: Picture) -> Iterator[Problem]:
    lines = (*picture, *zip(*picture, strict=True))
    for index, (line, clue) in enumerate(zip(lines, puzzle.clues, strict=True)):
        if (runs := runs_of(line)) != clue:
            message = f"the picture has {clue_text(runs)} here, but the clue is {clue_text(clue)}."
            yield Problem("runs-differ", message, puzzle.size.line_name(index))


def impossible_clues(puzzle: Nonogram) -> Iterator[Problem]:
    size = puzzle.size
    totals: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
    for index, clue in enumerate(puzzle.clues):
        is_column = index >= size.height
        needs = sum(one.ink == other.ink for one, other in pairwise(clue))
        for length, ink in clue:
            totals[is_column][ink] += length
            needs += length
        if needs > size[is_column]:
            message = (
                f"these runs and their gaps need {needs} squares, but the line has "
                f"{size[is_column]}. Shorten a run, or see whether rows and columns are swapped."
            )
            yield Problem("clue-too-long", message, size.line_name(index))
    by_rows, by_columns = totals
    for ink in sorted(by_rows | by_columns):
        if by_rows[ink] != by_columns[ink]:
            name = "black" if ink == BLACK else f'"{ink}"'
            message = (
                f"the rows fill {counted(by_rows[ink], f'{name} square')} and the columns "
                f"{by_columns[ink]}. The two must agree: look for a mistyped run."
            )
            yield Problem("totals-differ", message)


def remarks(puzzle: Nonogram, picture: Picture) -> Iterator[Problem]:
    if not any(puzzle.rows):
        message = "there is nothing to solve: no square is filled. Draw a picture."
        yield Problem("empty-picture", message, severity="warning")
    for name, inks in inks_by_name(puzzle).items():
        if len(inks) > 1:
            message = (
                f"the inks {listed(map(quoted, inks))} are all {name.replace('_', ' ')}, so "
                "readers must go by their marks. Choose colours that are less alike."
            )
            yield Problem("alike-inks", message, "palette", "warning")
