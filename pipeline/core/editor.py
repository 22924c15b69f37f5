"""How the studio edits a kind. Each change gives a puzzle that can be saved, sound or not."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pipeline.core.figure import Figure
from pipeline.core.puzzle import Puzzle, Size, Square
from pipeline.core.style import Design

P = TypeVar("P", bound=Puzzle)


class Stroke(NamedTuple):
    """A click on one square, or a drag through several, each beside the one before."""

    squares: tuple[Square, ...]
    side: str = "R"  # of the first square, which the pointer was nearest to: U, D, L or R


@dataclass(frozen=True)
class Tool(Generic[P]):
    name: str
    sign: str  # a character, or a colour as "#rrggbb", for its button
    help: str
    use: Callable[[P, Stroke], P]


@dataclass(frozen=True, kw_only=True)
class Field(Generic[P]):
    """A text box: a line's count, at `edge`; or, with no edge, a list such as ships' lengths."""

    label: str
    text: str
    edge: str = ""
    line: int = 0  # its place along that edge
    is_long: bool = False  # it holds a list of words, one to a line
    typed: Callable[[P, str], P]


class Figures(Protocol):
    """The part of a `Kind` that draws a puzzle as it is printed."""

    @property
    def puzzle_figure(self) -> Callable[[Any, Design], Figure]: ...

    @property
    def answer_figure(self) -> Callable[[Any, Any, Design], Figure]: ...


class Editor(ABC, Generic[P]):
    @abstractmethod
    def blank(self, size: Size) -> P:
        """Return a puzzle of this size with no more on it than a file must have."""

    @abstractmethod
    def tools(self, puzzle: P) -> Sequence[Tool[P]]: ...

    def fields(self, puzzle: P) -> Sequence[Field[P]]:
        return ()

    def typed(self, puzzle: P, square: Square, key: str) -> P:
        """Return the puzzle after a key is pressed on a square; "." clears the square."""
        return puzzle

    def cursor_advancing_keys(self, puzzle: P) -> str:
        """The keys after which the cursor moves on, in a kind that is typed a row at a time."""
        return ""

    @abstractmethod
    def resized(self, puzzle: P, size: Size) -> P:
        """The puzzle at another size, with whatever still fits, from the top left corner."""

    @abstractmethod
    def figure(self, puzzle: P, kind: Figures, design: Design) -> Figure:
        """The figure that the user clicks on. The `fields` are laid beside it."""

    @abstractmethod
    def rows(self, puzzle: P) -> Sequence[Sequence[str]]:
        """What is in each square, in a word or two, for someone who cannot see the figure."""
