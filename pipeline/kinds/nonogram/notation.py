"""A nonogram to and from the keys of its file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pipeline.core.problems import Problem, counted, listed, quoted, refusal, refuse_any
from pipeline.core.puzzle import Square
from pipeline.core.typed import plain
from pipeline.kinds.nonogram.puzzle import (
    BLACK,
    EMPTY,
    LARGEST,
    Clue,
    Nonogram,
    Palette,
    Picture,
    Run,
    drawn,
)

RUN = re.compile(r"([0-9]{1,4})([a-z]?)")


def read(data: Mapping[str, Any]) -> Nonogram:
    palette = tuple(
        (ink, long_hex(colour)) for ink, colour in sorted(data.get("palette", {}).items())
    )
    picture = _picture(data["solution"], palette) if "solution" in data else None
    if "rows" in data:
        problems: list[Problem] = []
        rows, columns = (
            tuple(
                _clue(line, f"{name} {number}", palette, problems)
                for number, line in enumerate(data[f"{name}s"], 1)
            )
            for name in ("row", "column")
        )
        refuse_any(problems)
        puzzle = Nonogram(rows=rows, columns=columns, palette=palette, solution=picture)
    elif picture:
        puzzle = drawn(picture, palette)
    else:
        message = 'this nonogram is empty. Give "rows" and "columns", or draw it in "solution".'
        raise refusal("missing-key", message)
    if picture and (len(picture[0]), len(picture)) != puzzle.size:
        message = (
            f"the picture is {len(picture[0])}x{len(picture)}, but the clues are for "
            f"{puzzle.size}. Give one clue for each row and column, with [] for an empty one."
        )
        raise refusal("clue-count", message, "solution")
    return replace(puzzle, motif=data.get("motif", ""))


def write(puzzle: Nonogram) -> dict[str, Any]:
    rows, columns = (
        [[run.length if run.ink == BLACK else str(run) for run in clue] for clue in clues]
        for clues in (puzzle.rows, puzzle.columns)
    )
    return {
        "motif": puzzle.motif,
        "palette": dict(puzzle.palette),
        "rows": rows,
        "columns": columns,
        "solution": list(puzzle.solution or ()),
    }


def long_hex(colour: str) -> str:
    digits = colour.strip().lower().removeprefix("#")
    return "#" + (digits if len(digits) != 3 else "".join(digit * 2 for digit in digits))


def _clue(line: Any, where: str, palette: Palette, problems: list[Problem]) -> Clue:
    runs = []
    for item in line if isinstance(line, list) else [line]:
        if not isinstance(item, str):
            runs.append(Run(int(item)))
            continue
        for word in plain(item).replace(",", " ").split():
            found = RUN.fullmatch(word)
            if not found:
                message = (
                    f'{quoted(word)} is not a run. Write a length, as 3, or with an ink, "3r".'
                )
                problems.append(Problem("bad-run", message, where))
            elif found[2] and found[2] not in dict(palette):
                problems.append(_unknown_ink(found[2], palette, where))
            else:
                runs.append(Run(int(found[1]), found[2] or BLACK))
    if len(runs) > 1 and not all(run.length for run in runs):
        message = "a 0 stands among other runs. Take it out: 0 is for an empty line alone."
        problems.append(Problem("bad-run", message, where))
    return tuple(run for run in runs if run.length)


def _picture(typed: list[str], palette: Palette) -> Picture:
    picture = tuple(map(plain, typed))
    if max(map(len, picture)) > LARGEST:
        message = f"the picture is wider than the limit of {LARGEST} squares. Make it smaller."
        raise refusal("too-large", message, "solution")
    refuse_any(_picture_faults(picture, palette))
    return picture


def _picture_faults(picture: Picture, palette: Palette) -> Iterator[Problem]:
    widths = [len(row) for row in picture]
    width = max(widths, key=widths.count) or max(widths) or 1
    known = {EMPTY, BLACK, *dict(palette)}
    for number, row in enumerate(picture):
        if unknown := set(row) - known:
            column = min(map(row.index, unknown))
            yield _unknown_ink(row[column], palette, f"solution, {Square(number, column)}")
        elif len(row) != width:
            message = (
                f"this row has {counted(len(row), 'square')}, and should have {width}. "
                'Make all rows one length, with "." for an empty square.'
            )
            yield Problem("ragged-grid", message, f"solution, row {number + 1}")


def _unknown_ink(ink: str, palette: Palette, where: str) -> Problem:
    has = f"which has {listed(dict(palette))}" if palette else "and this puzzle has none"
    message = (
        f'{quoted(ink)} is not an ink of the "palette", {has}. Add it there as a letter from a '
        'to z. In a picture, black is "#" and an empty square is ".".'
    )
    return Problem("unknown-ink", message, where)
