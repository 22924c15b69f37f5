"""Checks on the fields of a request. A value of None has not been given, and always passes."""

from collections.abc import Collection, Iterable

from pipeline.core.problems import bad_option, quoted
from pipeline.core.puzzle import Size
from pipeline.kinds import KINDS

LONGEST_TITLE = 200
MOST_INKS = 26


def check_choice(field: str, value: str | None, among: Collection[str]) -> None:
    if value is not None and value not in among:
        choices = f"Choose from {', '.join(among)}." if among else "There is none to choose."
        raise bad_option(field, f"{quoted(value)} will not do. {choices}")


def check_number(field: str, value: int | None, most: int, least: int = 1) -> None:
    if value is not None and not least <= value <= most:
        raise bad_option(field, f"give a number from {least} to {most:,}.")


def check_title(field: str, text: str) -> None:
    if len(text) > LONGEST_TITLE:
        raise bad_option(field, f"this is limited to {LONGEST_TITLE} characters.")


def check_theme(theme: str | None, kinds: Iterable[str]) -> None:
    if theme is not None:
        themed = filter(None, (KINDS[kind].generator.themed for kind in kinds))
        check_choice("theme", theme, sorted({name for own in themed for name in own.themes()}))


def size_for(kind: str, size: Size | None) -> Size:
    """The size, or the kind's usual one. Refuses an unknown kind, and a size that it lacks."""
    check_choice("kind", kind, KINDS)
    sizes = KINDS[kind].generator.sizes
    if size and size not in sizes:
        raise bad_option("size", f"{size} will not do. Give {sizes}.")
    return size or Size(sizes.usual, sizes.usual)
