"""The second judge: which squares are inside the loop, as constraints.

That there is only one loop is stated late: each time that the solver finds several, the part that
was cut off is forbidden.
"""

from collections.abc import Mapping

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Square
from pipeline.core.sat import Minicard
from pipeline.kinds.slitherlink.puzzle import INSIDE, Slitherlink
from pipeline.kit.families.edges.links import Edge, edge
from pipeline.kit.model.puzzle import Rows, beside, moved, pieces_of, rows_of
from pipeline.kit.solve.search import Clauses, Fact


def search(puzzle: Slitherlink, deadline: Deadline, most: int = 2) -> list[Rows]:
    solutions: list[Rows] = []
    with Minicard() as solver:
        clauses = Clauses(solver, deadline)
        inside = _constrained(puzzle, clauses)
        own = [inside[square] for square in puzzle.size.squares()]
        while len(solutions) < most and (true := clauses.next_choice(own)) is not None:
            squares = {square for square, fact in inside.items() if fact in true}
            if not _forbid_extra_loops(squares, inside, clauses):
                solutions.append(rows_of(puzzle.size, dict.fromkeys(squares, INSIDE)))
    return solutions


def _constrained(puzzle: Slitherlink, clauses: Clauses) -> dict[Square, Fact]:
    """For each square, and each in a rim round the grid, the fact that it is inside."""
    (width, height), lines = puzzle.size, dict[Edge, Fact]()
    inside = {
        Square(r, c): clauses.new_fact()
        for r in range(-1, height + 1)
        for c in range(-1, width + 1)
    }
    clauses.one_of(inside.values())
    for square, here in inside.items():
        if not puzzle.size.holds(square):
            clauses.require(-here)
        for other in (moved(square, "R"), moved(square, "D")):
            if there := inside.get(other):
                line = lines[square, other] = clauses.new_fact()
                for one, two in ((here, there), (-here, -there)):
                    clauses.one_of([-line, one, two])
                    clauses.one_of([line, one, -two])
    for square in (square for square in inside if square.row < height and square.column < width):
        right, below = moved(square, "R"), moved(square, "D")
        far = moved(right, "D")
        meeting = [
            lines[own] for own in ((square, right), (square, below), (right, far), (below, far))
        ]
        clauses.between(0, 2, meeting)
        for line in meeting:
            clauses.one_of([-line, *(other for other in meeting if other != line)])
    for square, number in puzzle.givens().items():
        clauses.exactly(int(number), (lines[edge(square, other)] for other in beside(square)))
    return inside


def _forbid_extra_loops(
    squares: set[Square], inside: Mapping[Square, Fact], clauses: Clauses
) -> bool:
    """A piece that is cut off from another of its sort must reach past one of its neighbours."""
    has_extra = False
    for sign, own in ((1, squares), (-1, inside.keys() - squares)):
        pieces = sorted(pieces_of(own), key=len)
        for piece in pieces[:-1]:
            has_extra = True
            neighbours = {other for s in piece for other in beside(s) if other in inside} - piece
            both = (-sign * inside[min(piece)], -sign * inside[min(pieces[-1])])
            clauses.one_of([*both, *(sign * inside[other] for other in sorted(neighbours))])
    return has_extra
