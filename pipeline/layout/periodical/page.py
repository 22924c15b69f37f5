"""The page: its masthead and its answers, and the puzzles in the room that those leave."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import inf, prod, sqrt
from typing import NamedTuple

from pipeline.core.puzzle import Size
from pipeline.core.shapes import MM, Box, Group, Page, Shape, Strokes
from pipeline.core.trim import Trim
from pipeline.layout.blocks import Block, Folios, NoRoom, fixed, placed, stack
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry
from pipeline.layout.periodical.answers import Answers
from pipeline.layout.periodical.cards import AnyOf, IssueCard
from pipeline.layout.periodical.sharing import Shared, shared

A4 = 250 * MM  # the square root of its area
SIDE_PANELS = (0.24, 0.32, 0.42, 0.55)  # as parts of the width
RULES = ("short_rules", "reminder")  # the second is for where the first has no room


class Masthead(NamedTuple):
    title: str
    number: str = ""
    date: str = ""


class _Frame(NamedTuple):
    """One way to set the masthead and the answers."""

    parts: list[tuple[float, float, Block]]
    room: Box  # for the puzzles
    cards: Sequence[AnyOf]


@dataclass(frozen=True)
class IssuePage:
    space: Trim
    masthead: Masthead
    answers: Answers
    is_a_sheet: bool = False  # for a pupil: it has lines for a name and a date, and every legend

    def page(self, entries: Sequence[Entry]) -> Page:
        frame, places = self._best([[entry] for entry in entries])
        style, margin = self._design.style, self._margin
        masthead, *rest = placed(frame.parts).draw(Folios())
        shapes: list[Shape] = [masthead]  # in the order in which they are read
        shapes += [
            own.cards[0].in_box(box) for own, box in zip(frame.cards, places.boxes, strict=True)
        ]
        shapes.append(Strokes(list(map(_middle_line, places.gaps)), style.hairline, style.grid))
        return Page(self.space.width, self.space.height, [Group(margin, margin, shapes + rest)])

    def filling(self, choices: Sequence[Sequence[Entry]]) -> list[tuple[Entry, Size]]:
        """For each puzzle, the best of its shapes, and how many more squares there is room for."""
        frame, places = self._best(choices)
        found = []
        for own, box in zip(frame.cards, places.boxes, strict=True):
            card = own.best_for(box)
            found.append((card.entry, Size(*map(int, card.spare_within(box.width, box.height)))))
        return found

    def worth(self, entries: Sequence[Entry]) -> float:
        """How large these puzzles would be, to compare one choice of them with another."""
        return self._best([[entry] for entry in entries])[1].worth

    @cached_property
    def _scale(self) -> float:
        return sqrt(self.space.width * self.space.height) / A4

    @cached_property
    def _margin(self) -> float:
        """A whole page keeps clear of what a printer cannot reach. A part of one needs little."""
        shortest = min(self.space.width, self.space.height)
        return 12 * MM if shortest > 200 * MM else min(8 * MM, max(2 * MM, shortest * 0.045))

    @cached_property
    def _design(self) -> PageDesign:
        design, scale = self.answers.design, self._scale
        style = design.style
        small = max(style.least, min(11, 6.5 + 3 * scale))
        heading = max(small * 1.25, min(22, 7 + 10 * scale))
        style = replace(style, small=small, body=small * 1.1, subhead=heading, leading=1.22)
        return replace(design, style=style)

    def _best(self, choices: Sequence[Sequence[Entry]]) -> tuple[_Frame, Shared]:
        gap = max(3 * MM, 8 * MM * self._scale)
        for rule in RULES[:1] if self.is_a_sheet else RULES:
            cards = [
                AnyOf([IssueCard(own, self._design, rule, self.is_a_sheet) for own in some])
                for some in choices
            ]
            least = sum(min(map(prod, own.needs(0)), default=inf) for own in cards)
            if (
                len(cards) > 1
                and least + self.answers.least_area > self.space.width * self.space.height
            ):
                continue  # at once, since a refusal tries many spaces
            found = [
                (frame, places)
                for frame in self._frames(cards, gap)
                if min(frame.room[2:]) > 0 and (places := shared(frame.cards, frame.room, gap))
            ]
            if found:
                return max(found, key=lambda own: own[1].worth)
        raise NoRoom

    def _frames(self, cards: Sequence[AnyOf], gap: float) -> Iterator[_Frame]:
        whole = Box(0, 0, self.space.width - 2 * self._margin, self.space.height - 2 * self._margin)
        answers = replace(self.answers, design=self._design)
        ways: list[Callable[..., _Frame]] = [self._upright]
        if whole.width > whole.height * 1.15:
            ways += [partial(self._with_a_side_panel, share) for share in SIDE_PANELS]
            ways += [partial(self._banner, share) for share in SIDE_PANELS if len(cards) == 1]
        for way in ways:
            with suppress(NoRoom):
                yield way(cards, whole, answers, gap)

    def _upright(self, cards: Sequence[AnyOf], whole: Box, answers: Answers, gap: float) -> _Frame:
        head = self._masthead(whole.width, whole.height * 0.075)
        foot = answers.strip(whole.width, whole.height * 0.115)
        top, bottom = head.height + gap / 2, whole.height - foot.height
        room = Box(0, top, whole.width, bottom - top - gap / 2)
        return _Frame([(0, 0, head), (0, bottom, foot)], room, cards)

    def _with_a_side_panel(
        self, share: float, cards: Sequence[AnyOf], whole: Box, answers: Answers, gap: float
    ) -> _Frame:
        """The masthead is over the answers, at the right."""
        width = whole.width * share
        head, x = self._masthead(width, whole.height * 0.12), whole.width - width
        top = head.height + gap / 2
        panel = answers.side_panel(width, whole.height - top)
        return _Frame([(x, 0, head), (x, top, panel)], whole._replace(width=x - gap), cards)

    def _banner(
        self, share: float, cards: Sequence[AnyOf], whole: Box, answers: Answers, gap: float
    ) -> _Frame:
        """One grid has the whole height, and its words are under the masthead beside it."""
        bare = AnyOf([replace(card, has_words=False) for card in cards[0].cards])
        x = whole.width * (1 - share) if answers.entries else whole.width + gap
        room = whole._replace(width=x * 0.64 - gap)
        grid = bare.best_for(room)
        if not (side := grid.side_within(room.width, room.height)):
            raise NoRoom
        if len(bare.cards) == 1:
            room = room._replace(width=grid.figure.extent(side)[0] + 2.1)
        left = room.width + gap
        head = self._masthead(x - gap - left, whole.height * 0.135)
        column = Column(self._design, x - gap - left)
        promise = stack([column.rule(), column.aside(answers.promise).spaced(2)])
        parts = [(left, 0.0, head), (left, whole.height - promise.height, promise)]
        if answers.entries:
            parts.append(
                (x, 0, replace(answers, promise="").side_panel(whole.width - x, whole.height))
            )
        for enlargement in (1.35, 1):
            design = replace(self._design, style=self._design.style.enlarged(enlargement))
            with suppress(NoRoom):
                words = stack(replace(grid, design=design, has_words=True).words(column.width))
                if (spare := whole.height - head.height - words.height - promise.height) > gap:
                    return _Frame([*parts, (left, head.height + spare / 2, words)], room, [bare])
        raise NoRoom

    def _masthead(self, width: float, largest: float) -> Block:
        """The number and date are beside the title if that leaves it large, and else beneath."""
        (title, number, date), column = self.masthead, Column(self._design, width)
        style, measure = column.style, self._design.measure
        size = max(style.small, min(13, largest * 0.22))
        beside = max(measure(number, size * 1.2, "semibold"), measure(date, size, "regular"))
        per_point, largest = measure(title, 1, "semibold") * 1.01, max(largest, style.subhead)
        fitting = min(largest, (width - beside - size * 1.5) / per_point)
        if number and fitting >= max(style.subhead, 0.6 * min(largest, width / per_point)):
            name = column.text(title, fitting, "semibold")
            first = column.text(number, size * 1.2, "semibold", "right")
            dateline = stack([first, column.text(date, size, align="right")])
            height = max(name.height, dateline.height + fitting * 0.15)
            drop = height - dateline.height - fitting * 0.15
            words = placed([(0, height - name.height, name), (0, drop, dateline)])
        else:
            name = column.text(
                title, max(style.subhead, min(largest, width / per_point)), "semibold"
            )
            words = stack([name, column.text(column.words.separated(number, date), size)])
        if words.splits_a_word:
            raise NoRoom
        thick = max(style.rule, 3.1 * min(1, self._scale))
        rules = [
            Strokes([[(0, y), (width, y)]], pen)
            for y, pen in ((thick / 2, thick), (thick + 2.2, style.hairline))
        ]
        blanks = column.name_and_date().spaced(style.gap) if self.is_a_sheet else Block(0)
        return stack([words, fixed(thick + 3, rules).spaced(1), blanks])


def _middle_line(gap: Box) -> list[tuple[float, float]]:
    x, y = gap.x + gap.width / 2, gap.y + gap.height / 2
    if gap.width > gap.height:
        return [(gap.x, y), (gap.x + gap.width, y)]
    return [(x, gap.y), (x, gap.y + gap.height)]
