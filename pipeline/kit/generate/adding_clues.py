"""Set a puzzle by adding true clues, or pins, where the reasoner stalls.

Two boards are kept: one solved as far as the puzzle's own grade can take it, and an easier one
as far as the grade below can. The further the first gets ahead, the better the crux.
"""

from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter
from typing import Any, Generic, NamedTuple

from pipeline.core.puzzle import bits
from pipeline.core.reasoning import Grade
from pipeline.kit.generate.clues import Clue, after, needed_of, with_clues
from pipeline.kit.generate.requirements import NO_LIMIT, OWN_STEPS, STALENESS, Requirements
from pipeline.kit.generate.setter import P
from pipeline.kit.solve.ladder import Ladder

# Up to this area an expert puzzle is stripped of every pin that uniqueness can spare. A larger
# board so stripped takes dozens of what-ifs, so it keeps those that its other techniques need.
STRIPPED_AREA = 144

OFFERS = 3  # at one stall, if every pin of the first would spoil the crux
ROUNDS = 4  # of swaps, for a puzzle that lacks only one step

# Times the most pins that may be added, since some will prove needless: while the whole board is
# open, and when none is. An attempt that falls behind this pace is given up.
SPARE_AT_FIRST, SPARE_AT_LAST = 0.6, 2.4


class _Stall(NamedTuple):
    easier: Any
    board: Any
    own_steps: int  # that the board took to get ahead


def pinned(required: Requirements[P], bare: P) -> P | None:
    if required.grade is Grade.EXPERT and required.order.area <= STRIPPED_AREA:
        return _stripped(required, bare)
    pinner = _Pinner(replace(required, what_ifs=False), bare)
    if required.grade is Grade.GENTLE:
        pins = pinner.enough()
    else:
        pins = pinner.steered()
        if pins is not None and required.setter.swaps_tried:
            pins = pinner.swapped(pins, required)
    return None if pins is None or len(pins) > pinner.most else with_clues(bare, pins)


def _stripped(required: Requirements[P], bare: P) -> P | None:
    """Made for the hard techniques, and then robbed of the pins that only they need."""
    pinner = _Pinner(replace(required, order=replace(required.order, grade=Grade.HARD)), bare)
    pins = pinner.enough()
    if pins is None or len(pins) > required.setter.most_pins(required.order):
        return None
    puzzle = with_clues(bare, pins)
    for pin in pins:
        if not required.order.wanted <= puzzle.elements:
            return None  # stripping is slow, and cannot bring an element back
        without = pin.taken_from(puzzle)
        if (
            not required.setter.is_plainly_ambiguous(without)
            and len(required.solutions(without)) == 1
        ):
            puzzle = without
    return puzzle


class _Pinner(Generic[P]):
    def __init__(self, required: Requirements[P], bare: P) -> None:
        self.required, self.setter, self.bare = required, required.setter, bare
        self.ladder, self.below = required.ladder, required.below
        self.glance = (self.ladder if required.grade is Grade.GENTLE else self.below).at_a_glance()
        self.start = self.below.advance(self.ladder.start(bare), NO_LIMIT)
        self.most = self.setter.most_pins(required.order)
        removes_clues = self.setter.removes_clues(required.order, required.mix)
        # What is hidden later gives one more step, and an early one; unless that would be stale.
        self.least_open = 1 if removes_clues and not required.order.stale else required.least_open
        self.steps_wanted = 1 if required.is_small or removes_clues else OWN_STEPS
        # The larger the board, the more a stall costs and the less a pin at random is worth.
        self.pins_tried = self.setter.pins_tried * max(1, required.order.area // 100)
        self.sorts: dict[Clue, str] = {}
        self.given: list[tuple[Any, Clue]] = []  # each with the board that it was added to

    def enough(self, board: Any = None) -> list[Clue] | None:
        """Pins that let the ladder finish, none of which it can spare."""
        board = board or _after([], self.start, self.ladder)
        while not board.solved:
            if not (offered := self._next_offer(board)):
                return None
            helped = {pin: _after([pin], board, self.glance) for pin in offered}
            pin = min(helped, key=lambda pin: helped[pin].choices_left)
            self.given.append((board, pin))
            board = self.ladder.resume(helped[pin], NO_LIMIT)
        return needed_of(self.given, self.ladder, NO_LIMIT)

    def steered(self) -> list[Clue] | None:
        """The same, chosen for the crux. If that is lost, only a swap can bring one back."""
        can_swap = self.setter.swaps_tried
        if not can_swap and not self._may_be_the_crux(self.start):
            return None
        stall = self._stall(self.start)
        while not stall.board.solved:
            offers = (self._next_offer(stall.board, stall.own_steps) for _ in range(OFFERS))
            best = next((best for pins in offers for best in self._best_first(pins, stall)), None)
            if not best:
                return self.enough(stall.board) if can_swap else None
            self.given.append((stall.board, best[0]))
            stall = best[1]
        return self.enough(stall.board)

    def swapped(self, pins: list[Clue], required: Requirements[P]) -> list[Clue] | None:
        """Try other pins in the place of each in turn, until the puzzle meets its brief."""

        def fault_of(pins: list[Clue]) -> float:
            return required.fault(required.run(with_clues(self.bare, pins)))

        if not (fault := fault_of(pins)):
            return pins
        for turn in range(ROUNDS * len(pins)):
            is_close = fault <= 1
            if not fault or not pins or (turn >= len(pins) and not is_close):
                break
            pin, pins = pins[0], [*pins[1:], pins[0]]
            for other in self._in_place_of(pin, pins):
                its_fault = fault_of(other)
                # One that is close also takes a swap that is no better, which opens up others.
                if its_fault < fault or (is_close and its_fault == fault):
                    pins, fault = other, its_fault
                    break
        if fault > STALENESS:
            return None
        for pin in list(pins):
            others = [other for other in pins if other != pin]
            pins = others if _after(others, self.start, self.ladder).solved else pins
        return pins

    def _in_place_of(self, pin: Clue, pins: list[Clue]) -> Iterator[list[Clue]]:
        kept = [other for other in pins if other != pin]
        easier = _after(kept, self.start, self.below)
        board = self._stall(easier).board
        if board.solved:
            yield kept
        elif easier.open_count >= self.least_open:
            for other in self._offered(board, kept, self.setter.swaps_tried):
                if other == pin:
                    continue
                helped = _after([other], easier, self.below)
                if self._may_be_the_crux(helped) and self._stall(helped).board.solved:
                    yield [*kept, other]

    def _next_offer(self, board: Any, own_steps: int = OWN_STEPS) -> list[Clue]:
        left = board.open_count / self.required.order.area
        if len(self.given) > self.most * (left * SPARE_AT_FIRST + (1 - left) * SPARE_AT_LAST):
            return []
        given = [pin for _, pin in self.given]
        return self._offered(board, given, self.pins_tried, own_steps < self.steps_wanted)

    def _offered(self, board: Any, given: list[Clue], most: int, aimed: bool = False) -> list[Clue]:
        """Pins of one sort, or the sort that says the most would crowd the others out."""
        setter, required = self.setter, self.required
        allowed = [sort for sort in setter.pins if sort in required.mix or sort not in setter.odds]
        places = {s: found for s in allowed if (found := setter.pin_places(self.bare, board, s))}
        if not places:
            return []
        owed = required.order.wanted - {self.sorts[pin] for pin in given}
        sort = required.random.choice([sort for sort in places if sort in owed] or list(places))
        promising = setter.promising(board, sort, required.grade) if aimed else 0
        every = list(bits(places[sort] & promising or places[sort]))
        some = required.random.sample(every, min(most, len(every)))
        pins = [setter.pin(self.bare, board, sort, place) for place in some]
        self.sorts |= dict.fromkeys(pins, sort)
        return pins

    def _best_first(self, pins: list[Clue], stall: _Stall) -> Iterator[tuple[Clue, _Stall]]:
        """Those that keep the crux. All are ranked at a glance, and followed up only in turn."""
        glances = []
        for pin in pins:
            easier = _after([pin], stall.easier, self.glance)
            if easier.open_count >= self.least_open:
                ahead = _after([pin], stall.board, self.glance) if stall.own_steps else easier
                glances.append((self._worth(easier, ahead, stall), pin, easier, ahead))
        for _, pin, easier, ahead in sorted(glances, key=itemgetter(0), reverse=True):
            if self._may_be_the_crux(self.below.resume(easier, NO_LIMIT)):
                if not stall.own_steps:
                    then = self._stall(easier)
                elif self.required.own_step(easier):
                    steps = self.required.own_steps(self.below.resume(ahead, NO_LIMIT))
                    then = _Stall(easier, ahead, stall.own_steps + len(steps))
                else:
                    continue
                if not then.board.solved or then.own_steps >= self.steps_wanted:
                    yield pin, then

    def _worth(self, easier: Any, ahead: Any, stall: _Stall) -> tuple[bool, int, int]:
        """First a step of the grade, if one is wanted and is quick to find. Then how far the
        board gets, with its lead counted as much again."""
        required, has_a_step = self.required, False
        is_wanted = stall.own_steps < self.steps_wanted
        if is_wanted and required.grade < Grade.EXPERT and (step := required.own_step(ahead)):
            has_a_step = stall.own_steps > 0 or step.technique not in required.order.stale
        return has_a_step, easier.open_count - 2 * ahead.open_count, -ahead.choices_left

    def _stall(self, easier: Any) -> _Stall:
        board = easier.copy()
        return _Stall(easier, board, len(self.required.own_steps(board)))

    def _may_be_the_crux(self, easier: Any) -> bool:
        """It is early enough; and it is not stale, unless a swap may mend that."""
        if easier.open_count < self.least_open:
            return False
        stale = () if self.setter.swaps_tried else self.required.order.stale
        return not (stale and (step := self.required.own_step(easier)) and step.technique in stale)


def _after(pins: list[Clue], board: Any, ladder: Ladder[Any, Any]) -> Any:
    return after(pins, board, ladder, NO_LIMIT)
