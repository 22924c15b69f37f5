"""The Train Tracks editor: draw the track, and choose which pieces are given."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile

from pipeline.core.editor import Stroke, Tool
from pipeline.core.problems import Refusal, refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.tracks.puzzle import PIECES, SQUARES, Tracks, pieces_along
from pipeline.kit.draw.editor import (
    GridEditor,
    counts_following,
    rows_within,
    without_loops,
    zero_counts,
)
from pipeline.kit.model.puzzle import BLANK, MOVES, moved, rows_of, symbols_in

NAMES = ("Across", "Upright", "Down and right", "Down and left", "Up and right", "Up and left")


class TracksEditor(GridEditor[Tracks]):
    alphabet, names, row_counts_on = SQUARES, dict(zip(PIECES, NAMES, strict=True)), "right"

    def blank(self, size: Size) -> Tracks:
        corner = Square(size.height - 2, 0), Square(size.height - 1, 0)
        return _lay(Tracks(grid=rows_of(size, {}), counts=zero_counts(size)), Stroke(corner))

    def tools(self, puzzle: Tracks) -> Sequence[Tool[Tracks]]:
        return [
            Tool(
                "Track", "≡", "Drag from one edge of the grid to another. The counts follow.", _lay
            ),
            Tool("Give away", "?", "Click a square of the track to print its piece.", self._reveal),
            *super().tools(puzzle),
        ]

    def put(self, puzzle: Tracks, square: Square, symbol: str) -> Tracks:
        changed = puzzle.with_symbol(square, symbol)
        if changed.exits != puzzle.exits:
            raise refusal("bad-ends", "to move A or B, drag a new track from edge to edge.")
        is_true = puzzle.solution and symbol in (BLANK, puzzle.solution[square.row][square.column])
        return changed if is_true else replace(changed, solution=None)

    def cropped(self, puzzle: Tracks, size: Size) -> Tracks:
        """The puzzle at a new size, with the track's first stretch in it extended to the edges."""
        way = dropwhile(lambda square: not size.holds(square), _way_of(puzzle))
        blank, track = self.blank(size), list(takewhile(size.holds, way))
        for _ in "AB":
            track = _run_to_the_edge(track, puzzle.size, size)[::-1]
        try:
            laid = _lay(
                replace(blank, grid=rows_within(size, puzzle.givens())), Stroke(tuple(track))
            )
        except Refusal:  # too little of it is left
            return blank
        return replace(laid, counts=blank.counts)

    def _reveal(self, puzzle: Tracks, stroke: Stroke) -> Tracks:
        square = stroke.squares[-1]
        piece = puzzle.solution[square.row][square.column] if puzzle.solution else BLANK
        return self.put(puzzle, square, piece if puzzle[square] == BLANK else BLANK)


def _way_of(puzzle: Tracks) -> list[Square]:
    """The squares of the drawn track from A, with the square beyond the edge at each end."""
    pieces, start = symbols_in(puzzle.solution or puzzle.grid), puzzle.exits[0]
    way = [moved(*start), start.square]
    while way[-1] in pieces and way[-1] not in way[:-1]:
        ends = (moved(way[-1], move) for move in PIECES[pieces[way[-1]]])
        way.append(next(end for end in ends if end != way[-2]))
    return without_loops(way)


def _run_to_the_edge(track: list[Square], before: Size, after: Size) -> list[Square]:
    """Lengthen a track whose last square is past the old edge, in a grid that has grown."""
    if len(track) < 2 or before.holds(track[-1]):
        return track
    move = next(move for move in MOVES if moved(track[-2], move) == track[-1])
    while after.holds(onward := moved(track[-1], move)):
        track = [*track, onward]
    return track


def _lay(puzzle: Tracks, stroke: Stroke) -> Tracks:
    track = without_loops(stroke.squares)

    def off_the_board(square: Square, moves: str) -> list[Square]:
        beyond = (moved(square, move) for move in moves)
        return [other for other in beyond if not puzzle.size.holds(other)][:1]

    ends = off_the_board(track[0], "LURD") + off_the_board(track[-1], "DRUL") if track else []
    if len(track) < 2 or len(ends) < 2:
        raise refusal("bad-ends", "a track starts and ends at the edge of the grid.")
    way = [ends[0], *track, ends[1]]
    pieces = pieces_along(way)
    givens = {
        s: piece for s, piece in pieces.items() if s in (track[0], track[-1]) or puzzle[s] == piece
    }
    laid = replace(puzzle, grid=rows_of(puzzle.size, givens), solution=rows_of(puzzle.size, pieces))
    return counts_following(puzzle, laid)
