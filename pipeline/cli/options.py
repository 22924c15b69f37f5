"""Arguments and options that several commands share."""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, BadParameter, Option

from pipeline.cli.terminal import progress, say, tell
from pipeline.core.problems import Problem, misuse, quoted
from pipeline.core.typed import plain

if TYPE_CHECKING:
    from pipeline.core.puzzle import Size
    from pipeline.core.reasoning import Grade
    from pipeline.jobs.proof import Checking


T = TypeVar("T")


class Difficulty(StrEnum):
    gentle = "gentle"
    easy = "easy"
    medium = "medium"
    hard = "hard"
    expert = "expert"


class PrinterName(StrEnum):
    home = "home"
    screen = "screen"
    kdp = "kdp"
    ingram = "ingram"
    lulu = "lulu"


class LookName(StrEnum):
    plain = "plain"
    classic = "classic"
    zen = "zen"
    playful = "playful"


class LanguageName(StrEnum):
    en = "en"
    en_us = "en-US"
    de = "de"
    es = "es"
    fr = "fr"
    ja = "ja"


class SymbolsName(StrEnum):
    digits = "digits"
    shapes = "shapes"


class PaperName(StrEnum):
    a4 = "a4"
    letter = "letter"


def _positive(value: float | None) -> float | None:
    if value is not None and not 0 < value < 1e9:
        raise BadParameter("give a number above 0.")
    return value


Paths = Annotated[
    list[Path], Argument(metavar="PATH...", help="Puzzle files, folders or books.", readable=False)
]
BookPath = Annotated[
    Path, Argument(metavar="BOOK", help="A book.toml, its folder, or a bare folder of puzzles.")
]
Output = Annotated[
    Path | None, Option("--output", "-o", metavar="PDF", help="Where to write; else in build/.")
]
Folder = Annotated[Path, Option("--out", metavar="DIR", help="The folder to write into.")]
Json = Annotated[bool, Option("--json", help="Print the results as JSON.")]
Jobs = Annotated[
    int | None, Option(min=1, max=61, metavar="N", help="Processes to use; else all cores.")
]
Timeout = Annotated[
    float, Option(metavar="S", callback=_positive, help="Processor seconds for each puzzle.")
]
AllowGuessing = Annotated[
    bool, Option("--allow-guessing", help="Admit unique puzzles that reasoning cannot finish.")
]
Seed = Annotated[int | None, Option(metavar="S", help="The same seed gives the same puzzles.")]
Avoid = Annotated[
    list[Path] | None,
    Option(metavar="PATH", exists=True, help="Repeat no puzzle of this book or folder."),
]
THEMES = (
    "animals, christmas, farm, food, halloween, holidays, home, music, nature, people, sea, "
    "space, sport, spring, tools or travel; else all."
)
Theme = Annotated[str | None, Option(metavar="T", help=f"For pictures, words and shapes: {THEMES}")]
KindName = Annotated[
    str | None, Option(metavar="K", help='A kind of puzzle, as "generate --help" lists them.')
]

TrimName = Annotated[
    str | None, Option("--trim", metavar="T", help="The page size: 6x9, 148x210mm, a5, letter...")
]
Printer = Annotated[PrinterName | None, Option(case_sensitive=False, help="Who will print it.")]
Look = Annotated[LookName | None, Option(case_sensitive=False, help="Typefaces and ornament.")]
Language = Annotated[
    LanguageName | None, Option(case_sensitive=False, help="For rules, hints and headings.")
]
LargePrint = Annotated[bool | None, Option(help="All text 16 pt or more.", show_default=False)]
Hints = Annotated[bool | None, Option(help="A section of hints.", show_default=False)]
Labels = Annotated[bool | None, Option(help="Label rows and columns.", show_default=False)]
Symbols = Annotated[
    SymbolsName | None, Option(case_sensitive=False, help="For grids of 4 or 6 digits.")
]
Colour = Annotated[bool | None, Option(help="Print inks in colour.", show_default=False)]
Spine = Annotated[
    float | None,
    Option(metavar="INCHES", max=4, callback=_positive, help="The spine's width, for IngramSpark."),
]

Paper = Annotated[PaperName, Option(case_sensitive=False, help="The paper size.")]
Title = Annotated[str, Option(help="A heading for every sheet.", show_default=False)]
InkSaver = Annotated[bool, Option("--ink-saver", help="Hatched voids and light answers.")]
WordsFile = Annotated[
    Path | None, Option("--words", metavar="TOML", help="Phrases to replace the language's own.")
]
PerPage = Annotated[int | None, Option(metavar="N", help="Puzzles to a sheet, at most. Else 1.")]
Example = Annotated[bool, Option("--example", help="Put a worked example first.")]
Names = Annotated[
    Path | None,
    Option(
        metavar="FILE", exists=True, dir_okay=False, help="A name for each sheet, one to a line."
    ),
]


def cores(jobs: int | None) -> int:
    from pipeline.core.workers import all_cores

    return jobs or all_cores()


def checking(timeout: float, jobs: int | None, allow_guessing: bool = False) -> "Checking":
    from pipeline.jobs.proof import Checking

    @cache
    def warn_once(warning: Problem) -> None:
        tell([warning], aside=True)

    return Checking(timeout, cores(jobs), allow_guessing, progress, warn_once)


def parse_size(text: str | None) -> "Size | None":
    from pipeline.core.puzzle import Size

    if text is None:
        return None
    if found := re.fullmatch(r"\s*(\d{1,4})\s*(?:[xX×]\s*(\d{1,4})\s*)?", text):
        return Size(int(found[1]), int(found[2] or found[1]))
    raise misuse("bad-option", f"{quoted(text)} will not do. Write, say, 10x8.", "--size")


def parse_numbers(text: str, flag: str, example: str, name: Callable[[str], T]) -> dict[T, int]:
    """Parse a list such as "easy=10,hard=5". `name` converts or refuses each key."""
    numbers: dict[T, int] = {}
    for item in filter(None, re.split(r"[,;\s]+", re.sub(r"\s*=\s*", "=", plain(text)))):
        found = re.fullmatch(r"([^=]+)=([0-9]{1,6})", item)
        if not found:
            raise misuse("bad-option", f"{quoted(item)} will not do. Write, say, {example}.", flag)
        if (key := name(found[1])) in numbers:
            raise misuse("bad-option", f"{quoted(found[1])} is given twice. Keep one.", flag)
        numbers[key] = int(found[2])
    if not any(numbers.values()):
        raise misuse("bad-option", f"give a number above 0, as in {example}.", flag)
    return numbers


def checked_kind(typed: str | None) -> str:
    """The kind that was typed, singular or plural and in any case. Refuses an unknown one."""
    from pipeline.kinds import KINDS, USUAL_KIND

    name = USUAL_KIND if typed is None else typed.strip().lower()
    for kind in KINDS:
        if kind.removesuffix("s") == name.removesuffix("s"):
            return kind
    raise misuse("bad-option", f"{quoted(name)} is not a kind. Choose from {', '.join(KINDS)}.")


def checked_grade(typed: str) -> "Grade":
    from pipeline.core.reasoning import Grade

    if typed.upper() not in Grade.__members__:
        message = f"{quoted(typed)} is not a grade. Choose from {', '.join(map(str, Grade))}."
        raise misuse("bad-option", message)
    return Grade[typed.upper()]


def chosen_seed(seed: int | None) -> int:
    from random import randrange

    if seed is None:
        seed = randrange(1_000_000)
        say(f"Using --seed {seed}.")
    return seed
