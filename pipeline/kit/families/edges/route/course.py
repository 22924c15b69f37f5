"""The constraints on a route. Each kind of route puzzle states its clues as a `Course`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pipeline.core.puzzle import Size, Square
from pipeline.kit.families.edges.links import Edge
from pipeline.kit.model.puzzle import Span


@dataclass(frozen=True, kw_only=True)
class Course:
    size: Size
    spans: list[Span]  # the fewest and the most squares that it uses in each line
    start: Square
    ends: Sequence[Square]  # it ends on one of these
    required: Sequence[Square] = ()
    blocked: Sequence[Square] = ()
    walls: frozenset[Edge] = frozenset()
    arrows: Mapping[Square, Square] = field(default_factory=dict)  # from each it steps to the other
