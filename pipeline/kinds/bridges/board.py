"""A Bridges puzzle part-way solved. A deduction's bits are the squares, and then the spans."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache

from pipeline.core.puzzle import Size, Square, bits, first
from pipeline.core.reasoning import Mark
from pipeline.core.words import Words
from pipeline.kinds.bridges.puzzle import Bridges, spans_between
from pipeline.kit.model.grid import Squares, grid_of, union
from pipeline.kit.model.puzzle import Rows
from pipeline.kit.solve import board
from pipeline.kit.solve.board import Deduction

FIRST, SECOND = "1", "2"  # the values: a span's first bridge, and its second

Spans = int


class Map:
    """Where the islands and spans are."""

    def __init__(self, size: Size, islands: frozenset[Square]) -> None:
        grid, spans = grid_of(size), spans_between(size, islands)
        self.spans = {1 << grid.squares.bit_length() + n: span for n, span in enumerate(spans)}
        self.islands = grid.mask(islands)
        self.ends = {bit: grid.mask(span[:2]) for bit, span in self.spans.items()}
        self.water = {bit: grid.mask(span.water) for bit, span in self.spans.items()}
        self.spans_at = dict.fromkeys(bits(self.islands), 0)
        over: dict[Square, Spans] = {}
        for bit, span in self.spans.items():
            for island in bits(self.ends[bit]):
                self.spans_at[island] |= bit
            for square in span.water:
                over[square] = over.get(square, 0) | bit
        self.crossing = {
            bit: union(map(over.__getitem__, span.water)) ^ bit for bit, span in self.spans.items()
        }


_map_of = lru_cache(maxsize=4)(Map)


class Board(board.Board):
    """What a reader sees at a glance takes no step: a bridge closes the spans that cross it, and
    an island takes no more than it lacks."""

    puzzle: Bridges

    def __init__(self, puzzle: Bridges) -> None:
        super().__init__(puzzle)
        self.map = _map_of(puzzle.size, frozenset(islands := puzzle.givens()))
        self.numbers = {self.grid.bit(island): int(number) for island, number in islands.items()}
        self.lacks = self.numbers  # how many more bridges each island needs
        self.has_one = self.has_two = 0  # the spans that have at least so many
        self.may_one = self.may_two = union(self.map.spans)  # and those that have or may have
        self._groups, self._grouped = list(self.numbers), 0  # as some spans last joined them
        self._limit(self.map.islands)

    def apply(self, deduction: Deduction) -> None:
        self.may_one &= ~deduction.rule_out.get(FIRST, 0)
        self.may_two &= self.may_one & ~deduction.rule_out.get(SECOND, 0)
        second = deduction.put.get(SECOND, 0) & ~self.has_two
        new = (deduction.put.get(FIRST, 0) | second) & ~self.has_one
        self.has_one, self.has_two = self.has_one | new, self.has_two | second
        self.lacks, touched = self.lacks.copy(), 0
        for span in (*bits(new), *bits(second)):
            self.may_one &= ~self.map.crossing[span]
            touched |= self.map.ends[span]
            for island in bits(self.map.ends[span]):
                self.lacks[island] -= 1
        self._limit(touched)

    def _limit(self, islands: Squares) -> None:
        for island in bits(islands):
            spans, lacks = self.map.spans_at[island], self.lacks[island]
            if lacks <= 0:
                self.may_one &= ~spans | self.has_one
                self.may_two &= ~spans | self.has_two
            elif lacks == 1:
                self.may_two &= ~spans | self.has_one
        self.may_two &= self.may_one
        self.open = self.may_one & ~self.has_one | self.may_two & ~self.has_two

    def room(self, spans: Spans) -> int:
        """How many more bridges these spans can take."""
        firsts, seconds = self.may_one & ~self.has_one, self.may_two & ~self.has_two
        return (spans & firsts).bit_count() + (spans & seconds).bit_count()

    def groups(self) -> list[Squares]:
        """The sets of islands that bridges already join."""
        groups = self._groups
        for span in bits(self.has_one ^ self._grouped):
            ends = self.map.ends[span]
            groups = [*(g for g in groups if not g & ends), sum([g for g in groups if g & ends])]
        self._groups, self._grouped = sorted(groups, key=lambda g: (g.bit_count(), g)), self.has_one
        return self._groups

    def ways_out(self, group: Squares) -> Spans:
        """The spans from a group to other islands that can still take a bridge."""
        spans = 0
        for island in bits(group):
            spans ^= self.map.spans_at[island]
        return spans & self.may_one

    @property
    def open_count(self) -> int:
        return self._squares(self.open).bit_count()

    @property
    def choices_left(self) -> int:
        return self.room(self.open)

    @property
    def marks(self) -> Hashable:
        return self.has_one, self.has_two, self.may_one, self.may_two

    def unsettled(self) -> list[Square]:
        return self.grid.named(self._squares(self.open) & self.map.islands)

    def known(self) -> Mapping[str, Spans]:
        return {FIRST: self.has_one, SECOND: self.has_two}

    def answer(self) -> Rows:
        spans = self.map.spans.items()
        return self.puzzle.with_bridges(
            {s: bool(bit & self.has_one) + bool(bit & self.has_two) for bit, s in spans}
        )

    def verb(self, value: str) -> str:
        return "one" if value == FIRST else "two"

    def values_in_words(self, values: str, words: Words) -> str:
        return words(f"bridges.number.{self.verb(min(values))}") if values else ""

    def squares_of(self, places: int) -> list[Square]:
        return self.grid.named(self._squares(places))

    def marks_on(self, places: Spans, sign: str) -> list[Mark]:
        """A mark is on the middle square of its span, and its sign ends in the bridge's symbol."""
        spans = (self.map.spans[bit] for bit in bits(places))
        return [Mark(span.middle, sign[:-1] + span.symbols[int(sign[-1]) - 1]) for span in spans]

    def places_in_words(self, places: int, words: Words) -> str:
        if not (spans := [self.map.spans[bit] for bit in bits(places & ~self.grid.squares)]):
            return super().places_in_words(places, words)
        names = ((words.square(span.start), words.square(span.end)) for span in spans)
        return words.series(words("place.link", first=start, last=end) for start, end in names)

    def suppositions(self) -> Iterator[tuple[Deduction, Deduction]]:
        for span in bits(self.open):
            value = SECOND if span & self.has_one else FIRST
            built = Deduction("suppose.with", put={value: span}, at=span, values=value)
            unbuilt = Deduction("suppose.without", rule_out={value: span}, at=span, values=value)
            yield built, unbuilt._replace(says="what_if")
            yield unbuilt, built._replace(says="what_if")

    def breach(self) -> Deduction | None:
        for island, lacks in self.lacks.items():
            if lacks and not 0 < lacks <= self.room(self.map.spans_at[island]):
                return Deduction("breach.number", at=island)
        for group in self.groups()[:-1]:
            if not self.ways_out(group):
                return Deduction("breach.cut_off", at=first(group))
        return None

    def _squares(self, places: int) -> Squares:
        """The squares among some places, and the water and islands of the spans among them."""
        spans = bits(places & ~self.grid.squares)
        return places & self.grid.squares | union(
            self.map.water[s] | self.map.ends[s] for s in spans
        )
