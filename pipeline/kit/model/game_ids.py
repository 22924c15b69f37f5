"""What the game IDs of Simon Tatham's collection have in common."""

from collections.abc import Callable
from itertools import takewhile

from pipeline.core.problems import Refusal, refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kit.model.puzzle import rows_of


def grid_from(size: Size, codes: list[str], symbol: Callable[[str], str]) -> list[str]:
    symbols = {square: symbol(code) for square, code in symbols_from(size, codes).items()}
    return list(rows_of(size, symbols))


def symbols_from(size: Size, codes: list[str]) -> dict[Square, str]:
    """Decode a grid row by row: a small letter skips 1 to 26 squares; any other code fills one."""
    symbols, place = {}, 0
    for code in codes[: size.width * size.height + 1]:
        if code.islower():
            place += ord(code) - ord("a") + 1
        else:
            symbols[Square(*divmod(place, max(1, size.width)))] = code
            place += 1
    if not place or place != size.width * size.height:
        raise wrong_layout(size)
    return symbols


def check_solo(variant: str, wanted: str) -> None:
    """Refuse an ID of Solo unless it has the wanted letter for its sort: j, k or none."""
    found = "".join(takewhile("xjk".__contains__, variant))
    if "x" in found or len(found) > 1:
        message = "Solo's X puzzles cannot be imported, nor those that have both regions and cages."
        raise refusal("unsupported", message)
    if found != wanted:
        raise refusal("unsupported", "this is another sort of Solo. Import it without --kind.")


def wrong_layout(size: Size) -> Refusal:
    return bad_id(f"this layout does not describe a {size} board.")


def bad_id(message: str) -> Refusal:
    return refusal("bad-import", message)
