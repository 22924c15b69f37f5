"""Change a few squares of a picture, until line logic can finish it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square
from pipeline.kinds.nonogram.board import Board
from pipeline.kinds.nonogram.puzzle import BLACK, EMPTY, Nonogram, Picture
from pipeline.kinds.nonogram.trimming import lone_squares

# The trials in one round, times the picture's area, come to about this.
TRIAL_SQUARES = 14_000

TOO_UGLY = 6  # the blemish of a speck, or of a break in a line: neither is ever tried


class Change(NamedTuple):
    blemish: float
    square: Square
    shade: str


def repaired(puzzle: Nonogram, doubt: Mapping[Square, float], deadline: Deadline) -> Nonogram:
    """Change squares until line logic solves the puzzle, favouring those whose `doubt` is near 1.

    Each round makes the change that settles most for the least blemish. When none helps, it
    fills a square for good, so the rounds must end: a picture with no empty square is solved.
    """
    assert puzzle.solution
    original = picture = puzzle.solution
    trials = max(6, TRIAL_SQUARES // (len(picture) * len(picture[0])))
    stuck = _stuck(puzzle, picture)
    fewest = len(stuck)
    while stuck:
        changes = sorted(_changes(picture, stuck, doubt))
        best: tuple[float, Picture, list[Square]] | None = None
        # The least blemishes first, and then a spread of the others.
        slight = [change for change in changes if change.blemish < TOO_UGLY]
        rest = slight[trials // 2 :]
        for change in slight[: trials // 2] + rest[:: len(rest) * 2 // trials + 1]:
            deadline.check()
            trial = _painted(picture, change.square, change.shade)
            left = _stuck(puzzle, trial)
            worth = (len(stuck) - len(left)) * (1 if left else 2) / (1 + change.blemish)
            if len(left) < fewest and (best is None or worth > best[0]):
                best = worth, trial, left
            if not left:
                break
        if best:
            _, picture, stuck = best
        else:
            picture = _thickened(picture, changes, len(stuck) // 60 + 1)
            stuck = _stuck(puzzle, picture)
        fewest = min(fewest, len(stuck))
    return puzzle.redrawn(_without_needless_changes(puzzle, original, picture, trials, deadline))


def _stuck(puzzle: Nonogram, picture: Picture) -> list[Square]:
    board = Board(puzzle.redrawn(picture))
    board.settle()
    return list(board.open_squares())


def _changes(
    picture: Picture, stuck: list[Square], doubt: Mapping[Square, float]
) -> Iterator[Change]:
    """Each change of an open square, or its neighbour, to a shade beside it. The blemish is least
    where the square becomes like its neighbours, and greatest where it becomes a lone speck."""
    inks = set("".join(picture)) - {EMPTY}
    open_squares = set(stuck)
    for square in open_squares.union(*(_beside(picture, square) for square in stuck)):
        own = picture[square.row][square.column]
        around = [picture[row][column] for row, column in _beside(picture, square)]
        shades = {*around, EMPTY} - {own} or {min(inks, default=BLACK)}
        for shade in shades:
            blemish = 1 - around.count(shade) / 4 + TOO_UGLY * (shade not in around)
            blemish += 1 - doubt.get(square, 0) + (square not in open_squares) / 2
            blemish += TOO_UGLY * (shade == EMPTY and _holds_together(picture, square))
            yield Change(blemish, square, shade)


def _holds_together(picture: Picture, square: Square) -> bool:
    """Whether the ink round a square is in two parts, which clearing it would separate."""
    ring = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))
    rows, columns = range(len(picture)), range(len(picture[0]))
    near = [(square.row + down, square.column + right) for down, right in ring]
    inked = [r in rows and c in columns and picture[r][c] != EMPTY for r, c in near]
    return sum(inked[place] and not inked[place - 1] for place in range(8)) > 1


def _thickened(picture: Picture, changes: list[Change], most: int) -> Picture:
    fills = [c for c in changes if picture[c.square.row][c.square.column] == EMPTY]
    if not fills:
        # Only inks are in doubt: the commonest of them takes over one more square.
        commonest = max(sorted(set("".join(picture)) - {EMPTY}), key="".join(picture).count)
        square = next(s for _, s, _ in changes if picture[s.row][s.column] != commonest)
        return _painted(picture, square, commonest)
    for _, square, shade in fills[:most]:
        picture = _painted(picture, square, shade)
    return picture


def _without_needless_changes(
    puzzle: Nonogram, original: Picture, picture: Picture, most: int, deadline: Deadline
) -> Picture:
    """The picture with those changes undone that later changes made unnecessary."""
    changed = [(r, c) for r, c in puzzle.size.squares() if picture[r][c] != original[r][c]]
    for row, column in changed[: 2 * most]:
        deadline.check()
        trial = _painted(picture, Square(row, column), original[row][column])
        strands_a_square = len(lone_squares(trial)) > len(lone_squares(picture))
        if not strands_a_square and not _stuck(puzzle, trial):
            picture = trial
    return picture


def _beside(picture: Picture, square: Square) -> list[Square]:
    row, column = square
    near = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return [Square(r, c) for r, c in near if 0 <= r < len(picture) and 0 <= c < len(picture[0])]


def _painted(picture: Picture, square: Square, shade: str) -> Picture:
    row, column = square
    line = picture[row][:column] + shade + picture[row][column + 1 :]
    return (*picture[:row], line, *picture[row + 1 :])
