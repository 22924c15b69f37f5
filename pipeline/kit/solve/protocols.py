"""What the reasoner needs of a kind's board and of its deductions."""

from collections.abc import Hashable
from typing import Any, Protocol, Self, TypeVar

from pipeline.core.puzzle import Answer, Square
from pipeline.kit.model.puzzle import Count


class AnyDeduction(Protocol):
    @property
    def technique(self) -> str: ...

    def proved_by(self, trial: tuple[Self, ...]) -> Self: ...


class AnyBoard(Protocol):
    """A puzzle part-way solved. Each kind chooses how it keeps its marks."""

    @property
    def solved(self) -> bool: ...

    @property
    def open_count(self) -> int:
        """How many squares are not yet settled."""

    @property
    def choices_left(self) -> int:
        """A measure of the work that remains, finer than `open_count`: 0 when solved."""

    @property
    def marks(self) -> Hashable:
        """All the state that the steps of a what-if can change."""

    def copy(self) -> Self: ...

    def apply(self, deduction: Any) -> None: ...

    def give(self, square: Square, symbol: str) -> None:
        """Add a given symbol to the board."""

    def give_count(self, line: int, count: Count) -> None: ...

    def answer(self) -> Answer: ...

    def unsettled(self) -> list[Square]: ...


B = TypeVar("B", bound=AnyBoard)

D = TypeVar("D", bound=AnyDeduction)
