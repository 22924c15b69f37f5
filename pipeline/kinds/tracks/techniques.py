"""The third judge: a route's techniques, with two that are for tracks alone."""

from pipeline.core.puzzle import Square
from pipeline.core.reasoning import Grade
from pipeline.kinds.tracks.puzzle import PIECES, Tracks, laid
from pipeline.kit.families.edges.grid import Links
from pipeline.kit.families.edges.route import easy, expert, gentle, hard, medium, what_if
from pipeline.kit.families.edges.route.board import Board, Deduction
from pipeline.kit.model.grid import union
from pipeline.kit.model.puzzle import Rows
from pipeline.kit.solve.ladder import Ladder, Sweep


class TracksBoard(Board):
    def __init__(self, puzzle: Tracks) -> None:
        super().__init__(puzzle.course)
        self.puzzle = puzzle
        self.apply(Deduction("", on=self.start, real=self.ends))
        self.given_links = union(self._links_of(*piece) for piece in puzzle.givens().items())

    def give(self, square: Square, symbol: str) -> None:
        self.apply(Deduction("", links=self._links_of(square, symbol)))

    def _links_of(self, square: Square, piece: str) -> Links:
        here = self.grid.bit(square)
        return self.grid.between(here, sum(self.grid.moved(here, move) for move in PIECES[piece]))

    def answer(self) -> Rows:
        return laid(self.puzzle, self.moves())


def given_pieces(board: Board) -> Deduction | None:
    """The track uses each given piece as it lies, and so the squares that the piece leads to."""
    assert isinstance(board, TracksBoard)
    if links := board.given_links & ~board.links:
        return Deduction("given_pieces", links=links, at=board.grid.mask(board.puzzle.givens()))
    return None


def nearly_full(board: Board) -> Deduction | None:
    """In a line with room for one more square, what every way through it agrees on is true.

    It is hard here and not expert, because hardly any track needs two of the other hard steps."""
    return expert.ways_through_a_line(board, "nearly_full", room=1)


LADDER: Ladder[Board, Deduction] = Ladder(
    start=TracksBoard,
    opening=(gentle.plain_counts, given_pieces),
    rungs={
        Grade.GENTLE: gentle.TECHNIQUES,
        Grade.EASY: easy.TECHNIQUES,
        Grade.MEDIUM: medium.TECHNIQUES,
        Grade.HARD: (hard.totals, hard.crossings, nearly_full),
        Grade.EXPERT: expert.TECHNIQUES,
    },
    what_if=what_if.with_techniques(),
    sweeps=(Sweep(gentle.sweep, gentle.TECHNIQUES),),
)
