"""What the game IDs of Simon Tatham's collection have in common."""

from collections.abc import Callable

from pipeline.core.problems import Refusal, refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kit.model.puzzle import rows_of


def grid_from(size: Size, codes: list[str], symbol: Callable[[str], str]) -> list[str]:
    """Decode a grid row by row: a small letter skips 1 to 26 squares; any other code fills one."""
    symbols, place = {}, 0
    for code in codes[: size.width * size.height + 1]:
        if code.islower():
            place += ord(code) - ord("a") + 1
        else:
            symbols[Square(*divmod(place, max(1, size.width)))] = symbol(code)
            place += 1
    if not place or place != size.width * size.height:
        raise wrong_layout(size)
    return list(rows_of(size, symbols))


def wrong_layout(size: Size) -> Refusal:
    return bad_id(f"this layout does not describe a {size} board.")


def bad_id(message: str) -> Refusal:
    return refusal("bad-import", message)
