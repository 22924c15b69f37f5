"""The registry: one line for each kind of puzzle, which is also the name of its folder."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pipeline.core.kind import Kind

NAMES = (
    "takara",
    "nonogram",
    "sudoku",
    "skyscrapers",
    "tents",
    "battleships",
    "thermometers",
    "tracks",
    "wordsearch",
    "maze",
    "killer",
    "calcudoku",
    "jigsaw",
    "futoshiki",
    "kakuro",
    "starbattle",
    "slitherlink",
    "bridges",
)
USUAL_KIND = NAMES[0]  # for a command that is not told which
EXAMPLE_NUMBERS = "sudoku=40,tents=20"  # for the help of `new --puzzles`

# How many of each kind a named mix has. With `new --pages` these are its proportions.
MIX_NUMBERS = {
    "activity": {
        "maze": 15,
        "wordsearch": 12,
        "sudoku": 6,
        "nonogram": 6,
        "takara": 6,
        "calcudoku": 4,
    },
    "variety": dict.fromkeys(NAMES, 10),
}


class _Registry(Mapping[str, "Kind[Any, Any]"]):
    """Each kind by its name. Its code is loaded when it is first used."""

    def __getitem__(self, name: str) -> "Kind[Any, Any]":
        if name not in NAMES:
            raise KeyError(name)
        return _loaded(name)

    def __contains__(self, name: object) -> bool:
        return name in NAMES

    def __iter__(self) -> Iterator[str]:
        return iter(NAMES)

    def __len__(self) -> int:
        return len(NAMES)


@cache
def _loaded(name: str) -> "Kind[Any, Any]":
    kind: Kind[Any, Any] = import_module(f"{__name__}.{name}").KIND
    return kind


KINDS = _Registry()


def picture_kind() -> str:
    """The kind that an image becomes."""
    return next(name for name, kind in KINDS.items() if kind.trace)
