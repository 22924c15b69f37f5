"""The sizes of an issue's puzzles. They are found with samples, before anything is made."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import chain
from math import ceil, sqrt

from pipeline.core.generator import Order
from pipeline.core.problems import Refusal, bad_option
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.shapes import INCH, MM
from pipeline.core.trim import LONGEST
from pipeline.files.periodicals import Issue
from pipeline.jobs.generate.batches import UsedPuzzles, fresh
from pipeline.jobs.periodical.settings import Settings
from pipeline.kinds import KINDS
from pipeline.layout.blocks import NoRoom
from pipeline.layout.entry import Entry
from pipeline.layout.periodical.page import IssuePage

SHRINKINGS = (1, 0.8, 0.68, 0.55)  # of each grid's usual side, tried in turn

# Widths against heights. A tall puzzle has a tall answer, which may cost more room than it gains.
WIDE, TALL = (1, 1.5, 2.2), (1 / 1.5, 1 / 2.2)
SURE = 0.97  # of the height is planned with, since some puzzles take more room than the samples
LEAST_PICTURE, INKS = 10, 4

# A number and a date that take as much room as most.
WIDE_ISSUE = Issue(888, date(2028, 9, 28))

Orders = Sequence[tuple[str, Order]]  # each with its kind


def orders_for(settings: Settings, number: int) -> Iterator[Orders]:
    """Ways to order one issue's puzzles so that they fit, the largest grids first."""
    for share in SHRINKINGS:
        every = (_filling(settings, number, share, shapes) for shapes in (WIDE, WIDE + TALL))
        if found := list(chain(*every)):
            yield max(found, key=lambda own: own[0])[1]


def plainest(orders: Orders) -> Orders:
    """The same with no sort of clue that a legend would have to explain."""
    every = ((kind, order, KINDS[kind].generator) for kind, order in orders)
    return [
        (kind, replace(order, barred=order.barred | set(own.syllabus)))
        for kind, order, own in every
    ]


def too_small(settings: Settings) -> Refusal:
    """The refusal of a space, with a larger one of the same shape that would do."""
    width, height = settings.space.width / MM, settings.space.height / MM
    advice = "Give fewer puzzles."
    while max(width, height) * 1.1 < LONGEST * INCH / MM:
        width, height = width * 1.1, height * 1.1
        larger = replace(settings, trim=f"{5 * ceil(width / 5)}x{5 * ceil(height / 5)}mm")
        smallest = (
            _filling(larger, own, SHRINKINGS[-1], WIDE + TALL)
            for own in numbers_that_differ(settings)
        )
        if all(map(any, smallest)):
            fewer = " Or give fewer puzzles." if sum(settings.puzzles.values()) > 1 else ""
            advice = f"A space of {larger.trim} would do.{fewer}"
            break
    message = f"these puzzles and their answers do not fit {settings.trim}. {advice}"
    return Refusal(*bad_option("trim", message, "does-not-fit").problems)


def numbers_that_differ(settings: Settings) -> list[int]:
    """An issue's number for each set of grades that an issue can have."""
    return list({settings.contents(number): number for number in range(1, len(Grade) + 1)}.values())


def _filling(
    settings: Settings, number: int, share: float, shapes: Sequence[float]
) -> Iterator[tuple[float, Orders]]:
    """Orders that fit, each with how well it fills the page."""
    contents, earlier = settings.contents(number), settings.contents(number - 1)
    choices = [_choices(settings, *own, share, shapes) for own in contents]
    before = [_choices(settings, *own, share, shapes)[0] for own in earlier]

    def page(answers: Sequence[Entry]) -> IssuePage:
        whole = settings.page_of(WIDE_ISSUE, WIDE_ISSUE, answers, WIDE_ISSUE)
        return replace(whole, space=replace(whole.space, height=whole.space.height * SURE))

    try:
        found = page(before).filling(choices)
    except NoRoom:
        return
    chosen = tuple(entry.puzzle.stated_size for entry, _ in found)
    for sizes in dict.fromkeys((tuple(_grown(*own) for own in found), chosen)):
        pairs = zip(contents, sizes, strict=True)
        orders = [(kind, _order(settings, kind, grade, size)) for (kind, grade), size in pairs]
        samples = [_sample(*own) for own in orders]
        with suppress(NoRoom):
            answers = [samples] if contents == earlier else [samples, before]
            yield min(page(own).worth(samples) for own in answers), orders


def _choices(
    settings: Settings, kind: str, grade: Grade, share: float, shapes: Sequence[float]
) -> list[Entry]:
    generator = KINDS[kind].generator
    sizes, grade = generator.sizes, min(grade, max(generator.grades_at(generator.sizes.sides[-1])))
    least = next(side for side in sizes.sides if grade in generator.grades_at(side))
    usual = next((stage.side for stage in generator.stages if stage.grade is grade), None)
    if usual is None:
        least = max(least, sizes.usual if settings.colour else LEAST_PICTURE)
        usual = max(least, sizes.usual)
    side = next(own for own in sizes.sides if own >= max(least, usual * share))
    shapes = shapes if sizes.any_shape else [1]
    every = (Size(round(side * sqrt(own)), round(side / sqrt(own))) for own in shapes)
    offered = (size for size in dict.fromkeys(every) if size in sizes and min(size) >= least)
    return [_sample(kind, _order(settings, kind, grade, size)) for size in offered]


def _grown(entry: Entry, spare: Size) -> Size:
    """A puzzle that may be any shape takes the rest of its room, and grows by half at most."""
    sizes, size = entry.kind.generator.sizes, entry.puzzle.stated_size
    if not sizes.any_shape:
        return size
    return Size(
        *(
            min(own + min(more, own // 2), sizes.sides[-1])
            for own, more in zip(size, spare, strict=True)
        )
    )


def _order(settings: Settings, kind: str, grade: Grade, size: Size) -> Order:
    generator = KINDS[kind].generator
    has_theme = generator.themed and settings.theme in generator.themed.themes()
    return Order(
        size=size,
        grade=min(grade, generator.library.hardest) if generator.library else grade,
        barred=frozenset(generator.tricky),  # there is no room to teach them
        theme=settings.theme if has_theme else None,
        language=settings.language,
        colours=INKS if settings.colour and generator.library else 1,
    )


def _sample(kind: str, order: Order) -> Entry:
    """A puzzle that takes as much room as one of this order, but is quicker to make."""
    grade = None if KINDS[kind].generator.library else Grade.EASY
    if grade not in (None, *KINDS[kind].generator.grades_at(min(order.size))):
        grade = Grade.GENTLE
    return _made(kind, replace(order, grade=grade, theme=None))


@lru_cache(maxsize=200)
def _made(kind: str, order: Order) -> Entry:
    (report,) = fresh(kind, order, 1, "sample", UsedPuzzles())
    return Entry(1, report.verified())
