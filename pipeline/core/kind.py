"""The table of functions that a kind of puzzle fills in. Shared code knows kinds only by this."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar

from pipeline.core.deadline import Deadline
from pipeline.core.editor import Editor
from pipeline.core.figure import Figure, LegendEntry, PartSolved
from pipeline.core.generator import Generator
from pipeline.core.play import Play
from pipeline.core.problems import Problem
from pipeline.core.puzzle import Answer, Puzzle, Size, Square
from pipeline.core.reasoning import Grade, Panel, Reasoning, Step
from pipeline.core.style import Design
from pipeline.core.words import Words

P = TypeVar("P", bound=Puzzle)
A = TypeVar("A", bound=Answer)


class GameId(NamedTuple):
    """How a kind reads a game ID of Simon Tatham's collection, such as "5x5de:description"."""

    read: Callable[[Size, str, str], dict[str, Any]]  # size, variant, description: a file's keys
    sign: str | None  # a pattern that its descriptions match; with none, the kind must be asked for
    is_square: bool = False  # its size is one number
    variant: str | None = None  # a pattern for the letters after the size, if they tell its kind


# Makes a puzzle of an image, given the most squares, the most inks, and time to repair it if it
# may be repaired. It also returns a sketch of the result, for the terminal.
Tracer = Callable[[Any, Size | None, int, Deadline | None], tuple[P, str]]


def _needs_a_ladder(*_: object) -> NoReturn:
    raise NotImplementedError("this kind has no steps to draw")


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[P, A]):
    # Files. `read` takes what the schema has passed; captions are read and written for it.
    read: Callable[[Mapping[str, Any]], P]
    write: Callable[[P], dict[str, Any]]
    fingerprint: Callable[[P], Hashable]  # the same for a turn or a mirror image
    game_id: GameId | None = None
    trace: Tracer[P] | None = None

    # The three judges.
    broken_rules: Callable[[P, A], Iterable[Problem]]
    search: Callable[[P, Deadline], list[A]]  # up to two solutions
    reason: Callable[[P, Deadline], Reasoning]

    # Help for setters.
    impossible_clues: Callable[[P], Iterable[Problem]]
    remarks: Callable[[P, A], Iterable[Problem]]  # warnings about a sound puzzle
    # Says better than `differences` can why there are two solutions, in a kind that knows.
    ambiguities: Callable[[P], Iterable[Problem]] = lambda puzzle: ()
    differences: Callable[[P, A, A], list[Square]]
    # `advise` takes the solutions found. The stored one is first, if it keeps the rules.
    advise: Callable[[P, Sequence[A], Deadline], Iterable[Problem]]

    generator: Generator[P]
    editor: Editor[P]
    summary: str = ""  # a sentence for the studio, if its name means nothing to a newcomer

    # Teaching. `lessons.json` has the examples, and a puzzle for each technique. A kind with no
    # ladder of techniques leaves these out, and gets no steps, hints or worked example.
    techniques: Mapping[str, Grade] = field(default_factory=dict)
    explain: Callable[[P, Words, Deadline], list[Step]] = lambda puzzle, words, deadline: []
    sketch_steps: Callable[[P, Sequence[Step]], str] = _needs_a_ladder
    panel_figure: Callable[[P, Panel, Design], Figure] = _needs_a_ladder

    # In the terminal.
    answer_in_a_line: Callable[[A], str] = lambda answer: ""  # if it is short enough to quote
    answer_name: str = "Answer"  # before that line
    sketch_answer: Callable[[P, A], str]

    # On paper.
    title_is_secret: bool = False
    translated: Callable[[P, str], P] = lambda puzzle, language: puzzle  # its title and credit
    own_text: Callable[[P], Iterable[str]] = lambda puzzle: ()  # that the setter typed
    credit_for_art: Callable[[P, Design], str] = lambda puzzle, design: ""  # that a look adds
    puzzle_figure: Callable[[P, Design], Figure]
    answer_figure: Callable[[P, A, Design], Figure]
    # For a kind whose hint is one line: a small map of where the line lies, and the line enlarged.
    line_figures: Callable[[P, Panel, Design], tuple[Figure, Figure]] | None = None
    with_shapes: Callable[[P], P | None] = lambda puzzle: None  # in place of its digits, if it can
    legend: Callable[[Sequence[P], Design], list[LegendEntry]]  # the symbols that these puzzles use
    notes: Callable[[P, Design], list[LegendEntry]]  # what must stand beside this one

    # On a screen.
    play: Callable[[P, A, Design], Play]

    # On a cover.
    part_solved: Callable[[P, A, Design], PartSolved]
    picture_figure: Callable[[P, A, Design], Figure] | None = None  # if its answer is a picture

    @property
    def has_ladder(self) -> bool:
        return bool(self.techniques)
