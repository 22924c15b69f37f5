"""Set a new Takara: lay a route, hide part of its counts, and offer the clues that it may need."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from random import Random

from pipeline.core.deadline import Deadline
from pipeline.core.generator import Order
from pipeline.core.puzzle import Square, bits
from pipeline.core.reasoning import Grade
from pipeline.kinds.takara.hiding import hide
from pipeline.kinds.takara.puzzle import (
    ARROWS,
    ENTRANCE,
    MARKER,
    PLAIN,
    TREASURE,
    VOID,
    Element,
    Takara,
)
from pipeline.kinds.takara.techniques import TakaraBoard
from pipeline.kit.families.edges.grid import grid_of
from pipeline.kit.families.edges.links import Edge, edge_name, moves_along
from pipeline.kit.families.edges.route import promising
from pipeline.kit.families.edges.route.board import Board
from pipeline.kit.families.edges.route.explain import reveals_the_end
from pipeline.kit.families.edges.route.random_routes import winding_route
from pipeline.kit.generate.clues import Clue, Given, LineCount
from pipeline.kit.generate.setter import COUNTS, Setter
from pipeline.kit.model.puzzle import MOVES, Count, moved, rows_of

ADDED_SORTS = (Element.WALLS, Element.VOIDS, Element.ARROWS, Element.MARKERS)

# The most added clues for each square of the board. More would spell the route out.
CLUES_PER_SQUARE: dict[Grade | None, float] = {Grade.GENTLE: 0.18, Grade.EASY: 0.15}
CLUES_PER_SQUARE_FROM_MEDIUM = 0.13

HARD_WITH_BLANKS = 0.85  # few need hard steps without
EXPERT_WITH_DECOYS = 0.25  # of the usual odds
OPEN_FOR_AN_EXPERT = 0.72  # of the board, at most
NEEDS_STRONG_CLUES = 81  # squares, from which voids and markers alone seldom settle a route

DECOY_LASTS_UNTIL = 0.5  # a decoy is still possible when this part of the board is left


@dataclass(frozen=True)
class Wall:
    edge: Edge

    def name(self, puzzle: Takara) -> str:
        return f"the wall {edge_name(self.edge)}"

    def added_to(self, puzzle: Takara) -> Takara:
        return replace(puzzle, walls=puzzle.walls | {self.edge})

    def taken_from(self, puzzle: Takara) -> Takara:
        return replace(puzzle, walls=puzzle.walls - {self.edge})

    def mark(self, board: Board) -> None:
        board.mark(cut=board.grid.link(*self.edge))


class _Route:
    """A puzzle's stored route, as bits of the board."""

    def __init__(self, puzzle: Takara) -> None:
        assert puzzle.solution
        grid, squares = grid_of(puzzle.size), puzzle.route(puzzle.solution)
        self.on = grid.mask(squares)
        self.links = sum(grid.link(*pair) for pair in pairwise(squares))
        self.plain = grid.mask(puzzle.find(PLAIN))
        arrow_for = {move: arrow for arrow, move in ARROWS.items()}
        self.arrows = dict(zip(squares, map(arrow_for.__getitem__, puzzle.solution), strict=False))


_route_of = lru_cache(maxsize=1)(_Route)


class TakaraSetter(Setter[Takara]):
    odds = {
        Element.WALLS: 0.75,
        Element.VOIDS: 0.5,
        Element.ARROWS: 0.55,
        Element.MARKERS: 0.55,
        Element.BOUNDS: 0.35,
        Element.BLANKS: 0.35,
        Element.DECOYS: 0.3,
    }
    added_clue_sorts = ADDED_SORTS
    mend_sorts = (COUNTS, Element.WALLS, Element.MARKERS, Element.VOIDS, Element.ARROWS)
    clues_tried = 8
    swaps_tried = 0  # a fresh route is quicker
    tries_for_variety = 15
    small_area = 36
    no_solution_message = "no route can reach a treasure."

    def mix(self, order: Order, random: Random) -> list[str]:
        """Choose the elements, and avoid a mix that seldom makes a puzzle of the grade and size."""
        mix = super().mix(order, random)
        if order.grade is Grade.HARD and random.random() < HARD_WITH_BLANKS:
            mix += {Element.BLANKS.value} - order.barred - set(mix)
        if order.grade is Grade.EXPERT and random.random() > EXPERT_WITH_DECOYS:
            mix = [name for name in mix if name != Element.DECOYS or name in order.wanted]
        strong = [name for name in (Element.WALLS, Element.ARROWS) if name not in order.barred]
        if order.area >= NEEDS_STRONG_CLUES and strong and set(strong).isdisjoint(mix):
            mix.append(random.choice(strong))
        return mix

    def most_open_for_an_expert(self, order: Order) -> float:
        return order.area * (1 if order.wanted else OPEN_FOR_AN_EXPERT)

    def base_puzzle(self, order: Order, mix: Collection[str], random: Random) -> Takara:
        """A random route's ends and counts, with any decoys, blanks and bounds in the mix."""
        route, size = winding_route(order.size, random), order.size
        grid = rows_of(size, {route[0]: ENTRANCE, route[-1]: TREASURE})
        puzzle = Takara(grid=grid, solution=moves_along(route))
        tally = puzzle.tally(route)
        puzzle = replace(puzzle, counts=tuple(map(Count, tally)))
        if Element.DECOYS in mix:
            beside = {moved(square, move) for square in route[2:-2] for move in MOVES} - set(route)
            spots = [s for s in sorted(beside) if puzzle[s] == PLAIN and _viable(puzzle, s, tally)]
            for spot in random.sample(spots, min(len(spots), random.choice((1, 1, 2)))):
                puzzle = puzzle.with_symbol(spot, TREASURE)
        if self.removes_clues(order, mix):
            return puzzle
        most = 2 if len(tally) < 12 else 3
        blanks = random.randint(1, most) if Element.BLANKS in mix else 0
        bounds = random.randint(1, most) if Element.BOUNDS in mix else 0
        return hide(puzzle, [n for n, used in enumerate(tally) if used], blanks, bounds, random)

    def removes_clues(self, order: Order, mix: Collection[str]) -> bool:
        """True for hard puzzles with hidden counts: few ways to hide them need `totals`."""
        return order.grade is Grade.HARD and (Element.BLANKS in mix or Element.BOUNDS in mix)

    def with_clues_removed(
        self, puzzle: Takara, order: Order, mix: Collection[str], random: Random
    ) -> Iterator[Takara]:
        """Endless random ways to hide counts. One blank makes `totals` the crux. If that crux is
        overused, two go in lines that medium techniques leave open. Three seldom succeed."""
        board, blanks = self.ladder.start(puzzle), 1
        if "totals" in order.overused:
            board, blanks = self.ladder.up_to(Grade.MEDIUM).advance(board, Deadline()), 2
        blanks = blanks if Element.BLANKS in mix else 0
        lines = [n for n, line in enumerate(board.grid.lines) if line & board.undecided]
        lines = [line for line in lines if board.spans[line][1]]
        while True:
            bounds = random.randint(0 if blanks else 1, 2) if Element.BOUNDS in mix else 0
            yield hide(puzzle, lines, blanks, bounds, random)

    def promising_places(self, board: Board, sort: str, grade: Grade | None) -> Iterator[int]:
        if grade is Grade.HARD:
            links = promising.nearly_settled_cuts(board)
            yield links if sort == Element.WALLS else board.grid.joined(links)
        if sort == Element.WALLS:
            yield promising.links_to_wall(board)
        elif sort == Element.VOIDS:
            yield promising.squares_to_leave_out(board)
        elif sort == Element.MARKERS:
            yield promising.squares_to_require(board)
        else:
            tips = board.short_of_links
            yield (
                promising.squares_to_require(board)
                | tips
                | board.grid.beside(tips, board.open_ways)
            )

    def places(self, puzzle: Takara, board: Board, sort: str) -> int:
        """Where a clue of this sort could be added: links for walls, squares for symbols."""
        if sort == COUNTS:
            return super().places(puzzle, board, sort)
        route = _route_of(puzzle)
        if sort == Element.WALLS:
            return board.open_ways & ~route.links
        vacant = route.plain & ~sum(board.arrows)
        if sort == Element.ARROWS:
            return (board.undecided | board.short_of_links) & vacant & route.on & ~board.required
        return board.undecided & vacant & (route.on if sort == Element.MARKERS else ~route.on)

    def clue(self, puzzle: Takara, board: Board, sort: str, place: int) -> Clue:
        if sort == COUNTS:
            return super().clue(puzzle, board, sort, place)
        if sort == Element.WALLS:
            return Wall(board.grid.edges(place)[0])
        square = board.grid.square(place)
        if sort == Element.ARROWS:
            return Given(square, _route_of(puzzle).arrows[square])
        return Given(square, VOID if sort == Element.VOIDS else MARKER)

    def clues_of(self, puzzle: Takara) -> Iterator[Clue]:
        yield from (LineCount(line, count) for line, count in enumerate(puzzle.counts) if count)
        yield from map(Wall, sorted(puzzle.walls))
        yield from (Given(s, puzzle[s]) for s in puzzle.find(VOID + MARKER + "".join(ARROWS)))

    def most_added_clues(self, order: Order) -> float:
        share = CLUES_PER_SQUARE.get(order.grade, CLUES_PER_SQUARE_FROM_MEDIUM)
        return max(1 + share * order.area, len(order.wanted & set(ADDED_SORTS)))

    def finished(
        self, puzzle: Takara, order: Order, mix: Collection[str], random: Random
    ) -> Takara | None:
        assert order.grade
        if order.grade <= Grade.EASY:
            puzzle = self._with_one_of_each(puzzle, [s for s in ADDED_SORTS if s in mix], random)
        else:
            puzzle = self._without_idle_bounds(puzzle, order.grade)
        has_decoys = Element.DECOYS in puzzle.elements
        if has_decoys and not self._decoy_lasts(puzzle, order.grade):
            return None
        return puzzle if _is_well_set(puzzle) else None

    def solution_name(self, solution: str) -> str:
        return f"the route {solution}"

    def _with_one_of_each(self, puzzle: Takara, sorts: list[Element], random: Random) -> Takara:
        """Add one clue of each of these sorts that is missing, so that beginners meet them all."""
        for element in [element for element in sorts if element not in puzzle.elements]:
            # Nothing goes in a line that its count alone settles.
            board = self.ladder.opening_only().advance(TakaraBoard(puzzle), Deadline())
            if places := list(bits(self.places(puzzle, board, element))):
                puzzle = self.clue(puzzle, board, element, random.choice(places)).added_to(puzzle)
        return puzzle

    def _without_idle_bounds(self, puzzle: Takara, grade: Grade) -> Takara:
        ladder = self.ladder.up_to(grade)
        for line, count in enumerate(puzzle.counts):
            if count and count.bound:
                without = puzzle.with_count(line, None)
                if grade is Grade.EXPERT:
                    is_idle = len(self.search(without, Deadline())) == 1
                else:
                    is_idle = ladder.advance(TakaraBoard(without), Deadline()).solved
                puzzle = without if is_idle else puzzle
        return puzzle

    def _decoy_lasts(self, puzzle: Takara, grade: Grade) -> bool:
        """Whether a decoy stays possible well into the solve, and the hint does not expose it."""
        board, ladder = TakaraBoard(puzzle), self.ladder.up_to(grade)
        area = board.grid.squares.bit_count()
        past_the_crux = grade is Grade.GENTLE
        for step in ladder.deductions(board, Deadline()):
            if board.possible_ends.bit_count() == 1:
                return False
            if not past_the_crux and ladder.grades[step.technique] is grade:
                if reveals_the_end(board, step):
                    return False
                past_the_crux = True
            if past_the_crux and board.open_count <= DECOY_LASTS_UNTIL * area:
                return True
        return False


def _viable(puzzle: Takara, decoy: Square, tally: list[int]) -> bool:
    in_used_lines = tally[decoy.row] and tally[puzzle.size.height + decoy.column]
    return bool(in_used_lines) and len(puzzle.open_sides(decoy)) >= 2


def _is_well_set(puzzle: Takara) -> bool:
    assert puzzle.solution
    width, height = puzzle.size
    route = puzzle.route(puzzle.solution)
    cover = len(route) / (width * height - len(puzzle.find(VOID)))
    tally = puzzle.tally(route)
    decoys = [square for square in puzzle.find(TREASURE) if square != route[-1]]
    return 0.4 <= cover <= 0.8 and all(_viable(puzzle, decoy, tally) for decoy in decoys)
