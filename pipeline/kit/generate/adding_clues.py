"""Make a puzzle by adding true clues where the reasoner stalls.

Two boards are kept: one solved as far as the puzzle's own grade can take it, and an easier one
as far as the grade below can. The further the first gets ahead, the better the crux.
"""

from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter
from typing import Any, Generic, NamedTuple

from pipeline.core.puzzle import bits
from pipeline.core.reasoning import Grade
from pipeline.kit.generate.clues import Clue, after, needed_clues, with_clues
from pipeline.kit.generate.requirements import NO_LIMIT, OVERUSE_PENALTY, OWN_STEPS, Requirements
from pipeline.kit.generate.setter import P
from pipeline.kit.solve.ladder import Ladder

# Up to this area an expert puzzle keeps only the added clues that a unique solution needs. A larger
# one would then take dozens of what-ifs, so it keeps the clues that its other techniques need.
MINIMAL_EXPERT_AREA = 144

OFFERS = 3  # of clues at one stall, if every clue in the first would spoil the crux
EXPERT_SWAPS = 16  # that are tried for each clue
ROUNDS = 4  # of swaps, for a puzzle that lacks only one step

# How many clues may have been added, as a multiple of the final limit, while the whole board is
# open and when none is. Some prove needless later. An attempt that needs more is given up.
SPARE_AT_FIRST, SPARE_AT_LAST = 0.6, 2.4


class _Stall(NamedTuple):
    easier: Any
    board: Any
    own_steps: int  # how many steps of the puzzle's grade `board` has taken


def with_added_clues(required: Requirements[P], base: P) -> P | None:
    if required.grade in required.setter.grades_from_likely_clues:
        return _ClueAdder(required, base).from_likely_clues()
    if (
        required.grade is Grade.EXPERT
        and required.order.area >= required.setter.expert_by_swaps_from
    ):
        return _ClueAdder(required, base).expert_by_swaps()
    if required.ladder.what_if and required.order.area <= MINIMAL_EXPERT_AREA:
        return _minimal_expert(required, base)
    adder = _ClueAdder(replace(required, what_ifs=False), base)
    if required.grade is Grade.GENTLE:
        clues = adder.enough()
    else:
        clues = adder.enough_with_crux()
        if clues is not None and required.setter.swaps_tried:
            clues = adder.improved_by_swaps(clues, required)
    return None if clues is None or len(clues) > adder.most else with_clues(base, clues)


def _minimal_expert(required: Requirements[P], base: P) -> P | None:
    """Make a hard puzzle, then remove the added clues that a unique solution does not need."""
    adder = _ClueAdder(required.at(Grade.HARD), base)
    most_open = required.setter.most_open_for_an_expert(required.order)
    if not required.least_open <= adder.start.open_count <= most_open:
        return None
    clues = adder.enough()
    if clues is None or len(clues) > required.setter.most_added_clues(required.order):
        return None
    puzzle = with_clues(base, clues)
    for clue in reversed(clues):  # the first added are the likeliest to put it out of reach
        if not required.order.wanted <= puzzle.elements:
            return None  # removing clues is slow, and cannot bring an element back
        without = clue.taken_from(puzzle)
        if (
            not required.setter.is_plainly_ambiguous(without)
            and len(required.solutions(without)) == 1
        ):
            if not required.is_within_reach(without):
                return None  # and it could only get harder
            puzzle = without
    return puzzle


class _ClueAdder(Generic[P]):
    def __init__(self, required: Requirements[P], base: P) -> None:
        self.required, self.setter, self.base = required, required.setter, base
        self.ladder, self.below = required.ladder, required.below
        self.quick = required.quick
        self.start = self.below.advance(self.ladder.start(base), NO_LIMIT)
        self.most = self.setter.most_added_clues(required.order)
        removes_clues = self.setter.removes_clues(required.order, required.mix)
        # Removing clues later adds an early step, unless that step's technique is overused.
        self.least_open = (
            1 if removes_clues and not required.order.overused else required.least_open
        )
        self.steps_wanted = 1 if required.is_small or removes_clues else OWN_STEPS
        # The larger the board, the more a stall costs and the less a random clue is worth.
        self.clues_tried = self.setter.clues_tried * max(1, required.order.area // 100)
        self.sorts: dict[Clue, str] = {}
        self.added: list[tuple[Any, Clue]] = []  # each with the board that it was added to

    def enough(self, board: Any = None) -> list[Clue] | None:
        """Return clues that let the ladder finish, with no needless one; None if that fails."""
        board = board or _after([], self.start, self.ladder)
        while not board.solved:
            if not (offered := self._next_offer(board)):
                return None
            helped = {clue: _after([clue], board, self.quick) for clue in offered}
            clue = min(helped, key=lambda clue: helped[clue].choices_left)
            self.added.append((board, clue))
            board = self.ladder.resume(helped[clue], NO_LIMIT)
        return needed_clues(self.added, self.ladder, NO_LIMIT)

    def enough_with_crux(self) -> list[Clue] | None:
        """Return clues that let the ladder finish, chosen to keep a crux; None if that fails."""
        can_swap = self.setter.swaps_tried
        if not can_swap and not self._may_be_the_crux(self.start):
            return None
        stall = self._stall(self.start)
        while not stall.board.solved:
            offers = (self._next_offer(stall.board, stall.own_steps) for _ in range(OFFERS))
            best = next((best for clues in offers for best in self._best_first(clues, stall)), None)
            if not best:
                return self.enough(stall.board) if can_swap else None
            self.added.append((stall.board, best[0]))
            stall = best[1]
        return self.enough(stall.board)

    def improved_by_swaps(self, clues: list[Clue], required: Requirements[P]) -> list[Clue] | None:
        """Try other clues in place of each in turn, until the puzzle meets the requirements."""

        def penalty_of(clues: list[Clue]) -> float:
            return required.penalty(required.run(with_clues(self.base, clues)))

        if not (penalty := penalty_of(clues)):
            return clues
        for turn in range(ROUNDS * len(clues)):
            is_close = penalty <= 1
            if not penalty or not clues or (turn >= len(clues) and not is_close):
                break
            clue, clues = clues[0], [*clues[1:], clues[0]]
            for other in self._replacements(clue, clues):
                new_penalty = penalty_of(other)
                # A puzzle that is close also takes an equally good swap, which may allow others.
                if new_penalty < penalty or (is_close and new_penalty == penalty):
                    clues, penalty = other, new_penalty
                    break
        return self._without_spare(clues) if penalty <= OVERUSE_PENALTY else None

    def from_likely_clues(self) -> P | None:
        """The first of the setter's own sets of clues that meets the standard, with none spare."""
        required = self.required
        for clues in self.setter.likely_clues(self.base, required.order, required.random):
            if required.passing_run(with_clues(self.base, clues)):
                return with_clues(self.base, self._without_spare(clues))
        return None

    def _without_spare(self, clues: list[Clue]) -> list[Clue]:
        for clue in list(clues):
            others = [other for other in clues if other != clue]
            clues = others if _after(others, self.start, self.ladder).solved else clues
        return clues

    def expert_by_swaps(self) -> P | None:
        """Swap the clues of a hard puzzle one by one, until a swap leaves it with one solution that
        needs expert steps. Other swaps that keep it solvable give the next turn a fresh start."""
        required, hard = self.required, _ClueAdder(self.required.at(Grade.HARD), self.base)
        clues, self.sorts = hard.enough() or [], hard.sorts
        for _ in range(ROUNDS * len(clues)):
            replacement, *clues = clues
            stalled = _after(clues, self.start, self.below)
            if stalled.solved:
                if not clues:
                    break
                continue
            has_room = stalled.open_count >= required.least_open
            for other in self._offered(stalled, clues, EXPERT_SWAPS if has_room else 2):
                helped = _after([other], stalled, self.below)
                if helped.solved:
                    replacement = other
                elif required.is_expert_from(helped):
                    return with_clues(self.base, [*clues, other])
            clues.append(replacement)
        return None

    def _replacements(self, clue: Clue, clues: list[Clue]) -> Iterator[list[Clue]]:
        kept = [other for other in clues if other != clue]
        easier = _after(kept, self.start, self.below)
        board = self._stall(easier).board
        if board.solved:
            yield kept
        elif easier.open_count >= self.least_open:
            for other in self._offered(board, kept, self.setter.swaps_tried):
                if other == clue:
                    continue
                helped = _after([other], easier, self.below)
                if self._may_be_the_crux(helped) and self._stall(helped).board.solved:
                    yield [*kept, other]

    def _next_offer(self, board: Any, own_steps: int = OWN_STEPS) -> list[Clue]:
        left = board.open_count / self.required.order.area
        if len(self.added) > self.most * (left * SPARE_AT_FIRST + (1 - left) * SPARE_AT_LAST):
            return []
        added = [clue for _, clue in self.added]
        return self._offered(board, added, self.clues_tried, own_steps < self.steps_wanted)

    def _offered(self, board: Any, added: list[Clue], most: int, aimed: bool = False) -> list[Clue]:
        """Return random clues of one sort. In a mixed offer the strongest sort would always win."""
        setter, required = self.setter, self.required
        allowed = [
            sort
            for sort in setter.added_clue_sorts
            if sort in required.mix or sort not in setter.odds
        ]
        places = {
            s: found for s in allowed if (found := setter.added_clue_places(self.base, board, s))
        }
        if not places:
            return []
        missing = required.order.wanted - {self.sorts[clue] for clue in added}
        sort = required.random.choice([sort for sort in places if sort in missing] or list(places))
        promising = setter.promising_places(board, sort, required.grade if aimed else None)
        best = next((found for own in promising if (found := own & places[sort])), places[sort])
        every = list(bits(best))
        some = required.random.sample(every, min(most, len(every)))
        clues = [setter.added_clue(self.base, board, sort, place) for place in some]
        self.sorts |= dict.fromkeys(clues, sort)
        return clues

    def _best_first(self, clues: list[Clue], stall: _Stall) -> Iterator[tuple[Clue, _Stall]]:
        """Yield the clues that keep the crux, best first by a quick score, each with its stall."""
        ranked = []
        for clue in clues:
            easier = _after([clue], stall.easier, self.quick)
            if easier.open_count >= self.least_open:
                ahead = _after([clue], stall.board, self.quick) if stall.own_steps else easier
                ranked.append((self._score(easier, ahead, stall), clue, easier, ahead))
        for _, clue, easier, ahead in sorted(ranked, key=itemgetter(0), reverse=True):
            if self._may_be_the_crux(self.below.resume(easier, NO_LIMIT)):
                if not stall.own_steps:
                    then = self._stall(easier)
                elif self.required.own_step(easier):
                    steps = self.required.own_steps(self.below.resume(ahead, NO_LIMIT))
                    then = _Stall(easier, ahead, stall.own_steps + len(steps))
                else:
                    continue
                if not then.board.solved or then.own_steps >= self.steps_wanted:
                    yield clue, then

    def _score(self, easier: Any, ahead: Any, stall: _Stall) -> tuple[bool, int, int]:
        """Score a clue: first by whether it quickly gives a wanted step of the grade, then by how
        far the board gets plus its lead over the easier board."""
        required, has_a_step = self.required, False
        is_wanted = stall.own_steps < self.steps_wanted
        if is_wanted and required.grade < Grade.EXPERT and (step := required.own_step(ahead)):
            has_a_step = stall.own_steps > 0 or step.technique not in required.order.overused
        return has_a_step, easier.open_count - 2 * ahead.open_count, -ahead.choices_left

    def _stall(self, easier: Any) -> _Stall:
        board = easier.copy()
        return _Stall(easier, board, len(self.required.own_steps(board)))

    def _may_be_the_crux(self, easier: Any) -> bool:
        """True if this stall is early enough, and its step is not overused or can be swapped."""
        if easier.open_count < self.least_open:
            return False
        overused = () if self.setter.swaps_tried else self.required.order.overused
        step = overused and self.required.own_step(easier)
        return not (step and step.technique in overused)


def _after(clues: list[Clue], board: Any, ladder: Ladder[Any, Any]) -> Any:
    return after(clues, board, ladder, NO_LIMIT)
