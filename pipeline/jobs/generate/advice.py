"""What to say of an order that cannot be filled, or only slowly, and what to ask for instead."""

from collections.abc import Iterator

from pipeline.core.generator import Order
from pipeline.core.problems import Problem, Refusal, counted, refusal
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.words import english
from pipeline.jobs.proof import Checking
from pipeline.kinds import KINDS


def check_order(kind: str, order: Order, checking: Checking) -> None:
    """Refuse an order that cannot be filled, and warn of one that is slow."""
    check_possible(kind, order)
    if warning := slow_warning(kind, order):
        checking.warn(warning)


def check_possible(kind: str, order: Order) -> None:
    generator = KINDS[kind].generator
    if order.grade and order.grade > (hardest := generator.hardest_at(order.size)):
        limit = "the only grade" if hardest is Grade.GENTLE else "the hardest grade"
        where = "of any picture" if generator.library else "at this size"
        message = (
            f"there is no {_named(kind, order)}: {hardest!s} is {limit} {where}. "
            f"Try {nearest_orders(kind, order.size, order.grade)}."
        )
        raise refusal("cannot-generate", message)


def slow_warning(kind: str, order: Order) -> Problem | None:
    """The warning for an order that is slow to fill."""
    if order.text or not order.grade or not KINDS[kind].generator.is_slow(order.size, order.grade):
        return None
    message = (
        f"each {_named(kind, order)} may take a minute or more. "
        f"For a quick one, stop and try {nearest_orders(kind, order.size, order.grade)}."
    )
    return Problem("slow-to-make", message, severity="warning")


def unmet(kind: str, order: Order, made: int, wanted: int) -> Refusal:
    """The refusal of an order that was tried, and gave too few puzzles."""
    generator = KINDS[kind].generator
    if order.text:
        sort = f"new {order.grade!s}" if order.grade else "new"
        message = f"this text makes no {sort} puzzle. Try capitals, another size or another grade."
    elif generator.library:
        colour = "colour" if order.colours > 1 else ""
        sort = " ".join(filter(None, ("unused", str(order.grade or ""), colour, order.theme)))
        advice = _if_scarce(kind, order) or "a larger size, another theme or another grade"
        message = (
            f"there {'is' if made == 1 else 'are'} only {counted(made, f'{sort} picture')} at "
            f"{order.size}, not {wanted}. Try {advice}."
        )
    else:
        advice = _if_scarce(kind, order) or ", or ".join(_easier_requests(kind, order))
        message = (
            f"{made} of {counted(wanted, 'puzzle')} made: no {'more ' if made else ''}"
            f"{_named(kind, order)} could be found. Try {advice}."
        )
    return refusal("cannot-generate", message)


def _if_scarce(kind: str, order: Order) -> str:
    """The nearest orders, if this one is for a grade that is scarce at its size."""
    if not order.grade or order.grade in KINDS[kind].generator.grades_at(min(order.size)):
        return ""
    return nearest_orders(kind, order.size, order.grade)


def _easier_requests(kind: str, order: Order) -> Iterator[str]:
    generator = KINDS[kind].generator
    yield "a larger size" if order.area <= generator.sizes.usual**2 else "a smaller size"
    if generator.hardest_at(order.size) > Grade.GENTLE:
        yield "another grade"
    if order.wanted:
        yield "fewer elements under --with"
    if order.barred:
        yield "fewer under --without"


def nearest_orders(kind: str, size: Size, grade: Grade) -> str:
    """Quick orders, in words: this grade at the nearest size, and the nearest at this size."""
    generator = KINDS[kind].generator

    def is_quick(own: Size, its_grade: Grade) -> bool:
        is_plentiful = its_grade in generator.grades_at(min(own))
        return is_plentiful and not generator.is_slow(own, its_grade)

    squares = (Size(side, side) for side in generator.sizes.sides)
    sizes = sorted(squares, key=lambda own: abs(own.width**2 - size.width * size.height))
    grades = sorted(Grade, key=lambda own: abs(own - grade))
    found = [f"{grade!s} at {own}" for own in sizes if is_quick(own, grade)][:1]
    found += [f"{own!s} at {size}" for own in grades if is_quick(size, own)][:1]
    if found:
        return ", or ".join(found)
    return next(f"{g!s} at {own}" for g in grades for own in sizes if is_quick(own, g))


def _named(kind: str, order: Order) -> str:
    return f"{order.grade!s} {order.size} {english()(f'{kind}.name')}"
