"""How a kind's new puzzles are asked for, and what it offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from pipeline.core.puzzle import Puzzle, Size
from pipeline.core.reasoning import Grade
from pipeline.core.words import ENGLISH

if TYPE_CHECKING:
    from PIL.Image import Image

P = TypeVar("P", bound=Puzzle)

MOST_WORDS, LONGEST_WORD = 200, 40  # in one list, and in letters

# A smaller board may call for an expert technique, but anyone can try all its answers by eye.
LEAST_EXPERT_AREA = 25


class WordList(NamedTuple):
    """Words to hide in one puzzle, as they are to be printed."""

    title: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Order:
    size: Size
    grade: Grade | None  # None takes any of `among`, from a library
    wanted: frozenset[str] = frozenset()  # elements that every puzzle must have
    barred: frozenset[str] = frozenset()
    overused: frozenset[str] = frozenset()  # techniques that are the crux of enough of the batch

    # For a kind that has a library or subjects.
    theme: str | None = None

    # For a kind that has subjects.
    subject: str = ""  # of this one puzzle; each batch deals them out
    any_size: bool = False  # no size was asked for, so the kind may choose one
    language: str = ENGLISH
    for_children: bool = False
    word_list: WordList | None = None  # in place of a subject
    message: str = ""  # for the unused letters to spell
    lower_case: bool = False
    silhouette: "Image | None" = field(default=None, compare=False)  # in place of a subject

    # For a library.
    among: Sequence[Grade] = tuple(Grade)
    colours: int = 1  # the most inks
    crop: bool = False  # `size` is then only the most
    cropped_to: Size | None = None  # only the pictures that come out at this size
    text: str = ""  # to be the picture

    @property
    def area(self) -> int:
        return self.size.width * self.size.height

    def takes(self, grade: Grade) -> bool:
        return grade is self.grade if self.grade else grade in self.among


@dataclass(frozen=True, kw_only=True)
class Sizes:
    usual: int
    sides: Sequence[int]
    square: bool = False  # the width must be the height
    any_shape: bool = False  # it is as good at one shape as another, so can be made to fill a space
    hardest: Mapping[int, Grade] = field(default_factory=dict)  # by side; no harder puzzle exists
    least: Mapping[Grade, int] = field(default_factory=dict)  # below this side, a grade is scarce
    quick: Mapping[Grade, int] = field(default_factory=dict)  # above this side, a grade is slow

    def __contains__(self, size: Size) -> bool:
        in_range = size.width in self.sides and size.height in self.sides
        return in_range and (size.width == size.height or not self.square)

    def __str__(self) -> str:
        *smaller, largest = (str(Size(side, side)) for side in self.sides)
        return f"{', '.join(smaller)} or {largest}" if self.square else f"{smaller[0]} to {largest}"


class Stage(NamedTuple):
    """A section of a new book. Without a title it is named for its grade and its kind."""

    side: int
    grade: Grade | None = None
    title: str = ""  # a phrase under [KIND.section]
    folder: str = ""  # its folder; without one, it is named for its kind and grade
    one_in: int = 0  # its share of what the earlier stages leave; without it, an even share
    least_book: int = 0  # with fewer puzzles of its kind, it only makes up for the other stages
    small_side: int = 0  # for children, if `side` is too large for them


class Subjects(ABC, Generic[P]):
    """What a kind's puzzles can be about, such as lists of words or shapes. A batch uses each one
    once before it repeats any."""

    @abstractmethod
    def themes(self) -> Sequence[str]: ...

    @abstractmethod
    def subjects(self, order: Order, seed: str) -> Sequence[str]:
        """The subjects that suit the order, in a sequence that the seed decides. There are none
        if its puzzles need none."""

    @abstractmethod
    def subject_of(self, puzzle: P) -> str: ...

    @abstractmethod
    def theme_of(self, subjects: Collection[str]) -> str | None:
        """The narrowest theme that has all these subjects, or None."""


class Library(Subjects[P]):
    """Pictures that are themselves the puzzles, so each has its own grade and is used only once."""

    hardest: Grade  # of its puzzles

    @abstractmethod
    def puzzles(self, order: Order, subject: str) -> Iterable[P]:
        """Puzzles of one subject, of any grade, the best first."""

    @abstractmethod
    def inks_in(self, puzzle: P) -> int:
        """The number of inks in a puzzle, counted as for `Order.colours`."""

    @abstractmethod
    def lettered(self, order: Order) -> Iterable[P]:
        """Puzzles whose picture spells `order.text`, of any grade, the best first."""


@dataclass(frozen=True, kw_only=True)
class Generator(Generic[P]):
    """How a kind makes puzzles: from random `candidates`, or from a `library`."""

    sizes: Sizes
    stages: Sequence[Stage]
    in_a_usual_book: int = 0  # how many `new` makes when it is given no numbers
    elements: Sequence[str] = ()  # the names for `--with` and `--without`
    syllabus: Sequence[str] = ()  # the elements that a book's first section brings in, in order
    tricky: Sequence[str] = ()  # elements kept for later sections, and out of books for children
    for_adults: Sequence[str] = ()  # elements that are only kept out of books for children
    candidates: Callable[[Order, Random], Iterable[P]] = lambda order, random: ()
    library: Library[P] | None = None
    subjects: Subjects[P] | None = None  # for `candidates`, which gets one as `Order.subject`
    options: Collection[str] = ()  # the fields of `Generate` that only some kinds have

    @property
    def themed(self) -> Subjects[P] | None:
        """Its library or its subjects, if it has either."""
        return self.library or self.subjects

    def hardest_at(self, size: Size) -> Grade:
        """No puzzle of this size can be made at a harder grade."""
        if self.library:
            return self.library.hardest
        is_tiny = size.width * size.height < LEAST_EXPERT_AREA
        return self.sizes.hardest.get(size.width, Grade.HARD if is_tiny else Grade.EXPERT)

    def is_slow(self, size: Size, grade: Grade) -> bool:
        """True if the first puzzle may well take more than twenty seconds."""
        return size.width * size.height > self.sizes.quick.get(grade, self.sizes.sides[-1]) ** 2

    def grades_at(self, side: int) -> list[Grade]:
        """The grades with enough square puzzles of this side to give each pupil in a class one."""
        hardest, least = self.hardest_at(Size(side, side)), self.sizes.least
        return [grade for grade in Grade if grade <= hardest and side >= least.get(grade, 0)]

    def usual_grade(self, size: Size) -> Grade:
        return min(Grade.EASY, self.hardest_at(size))
