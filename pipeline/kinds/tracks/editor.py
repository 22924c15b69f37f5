"""Lay a track, and give away some of its pieces."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.core.editor import Stroke, Tool
from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.tracks.puzzle import PIECES, SQUARES, Tracks, pieces_along
from pipeline.kit.editor import GridEditor, counts_following, without_loops, zero_counts
from pipeline.kit.puzzle import BLANK, moved, rows_of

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

    def _reveal(self, puzzle: Tracks, stroke: Stroke) -> Tracks:
        square = stroke.squares[-1]
        piece = puzzle.solution[square.row][square.column] if puzzle.solution else BLANK
        return self.put(puzzle, square, piece if puzzle[square] == BLANK else BLANK)


def _lay(puzzle: Tracks, stroke: Stroke) -> Tracks:
    track = without_loops(stroke.squares)

    def off_the_board(square: Square, moves: str) -> list[Square]:
        beyond = (moved(square, move) for move in moves)
        return [other for other in beyond if not puzzle.size.holds(other)][:1]

    way = [*off_the_board(track[0], "LURD"), *track, *off_the_board(track[-1], "DRUL")]
    if len(track) < 2 or len(way) < len(track) + 2:
        raise refusal("bad-ends", "a track starts and ends at the edge of the grid.")
    pieces = pieces_along(way)
    givens = {
        s: piece for s, piece in pieces.items() if s in (track[0], track[-1]) or puzzle[s] == piece
    }
    laid = replace(puzzle, grid=rows_of(puzzle.size, givens), solution=rows_of(puzzle.size, pieces))
    return counts_following(puzzle, laid)
