"""The sizes of new mazes, in rooms."""

from pipeline.core.reasoning import Grade


def _by_grade(*numbers: int) -> dict[Grade, int]:
    return dict(zip(Grade, numbers, strict=True))


SIDES = range(4, 81)
LEAST_SIDES = _by_grade(4, 5, 9, 14, 20)  # below these, a grade is scarce

# When no size is asked for.
PLAIN_SIDES = _by_grade(8, 12, 18, 25, 35)
SHAPED_SIDES = _by_grade(20, 22, 26, 32, 40)

FEWEST_ROOMS = _by_grade(16, 50, 150, 280, 560)  # in a shape, whose narrow parts lead nobody astray
