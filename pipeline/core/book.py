"""A book as its manifest describes it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pipeline.core.printers import STANDARD_COLOUR, printers
from pipeline.core.problems import Misuse, Problem, Refusal, misuse, quoted
from pipeline.core.trim import Trim, parse_trim
from pipeline.core.web import Web
from pipeline.core.words import ENGLISH, LANGUAGES, Words, english

MOST_PUZZLES = 20_000
LOOK_NAMES = ("plain", "classic", "zen", "playful")


@dataclass(frozen=True)
class Section:
    files: tuple[Path, ...]
    title: str = ""
    note: str = ""
    per_page: int = 1
    alone: tuple[str, ...] = ()  # the kinds whose puzzles have a page each, whatever `per_page` is
    order: str = "listed"
    symbols: str = "digits"  # or "shapes", for the puzzles that can be played with them
    image: Path | None = None


@dataclass(frozen=True)
class OwnPage:
    """One of the publisher's own pages, or several if its text or its file runs on."""

    title: str = ""
    text: str = ""  # Markdown
    file: Path | None = None
    style: str = "page"


@dataclass(frozen=True)
class OwnFonts:
    heading: Path | None = None
    text: Path | None = None
    text_bold: Path | None = None
    text_italic: Path | None = None


@dataclass(frozen=True)
class Cover:
    layout: str = "cards"
    palette: str = ""  # one to suit the layout and the look, unless given
    badges: tuple[str, ...] = ()
    front: Path | None = None  # finished art, in place of the layout's
    wrap: Path | None = None  # finished art for the whole cover: back, spine and front
    background: str = ""  # these three are the palette's, unless given
    text: str = ""
    accent: str = ""
    blurb: str = ""
    art: Path | None = None  # fills the front, under the title
    image: Path | None = None
    crop: bool | None = None  # unless given, an image is cropped if it is opaque
    puzzle: int | None = None
    spine: float | None = None  # inches


@dataclass(frozen=True)
class Book:
    path: Path  # the manifest, or the bare folder or puzzle that stands for one
    title: str = ""
    sections: tuple[Section, ...] = ()
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    copyright: str = ""
    isbn: str = ""
    introduction: str = ""
    trim: Trim = field(default_factory=lambda: parse_trim("6x9"))
    printer: str = "home"
    paper: str = "white"
    colour: bool = False
    ink: str | None = None  # "standard" or "premium" (the default)
    large_print: bool = False
    hints: bool = False
    openers: str = "page"  # or "heading": a band above a section's first puzzles
    techniques: bool = True
    reminders: bool = False  # a line of rules under each puzzle's heading
    contents: bool = True
    labels: bool = False  # on the rows and columns of each grid
    certificate: bool = False
    answers_per_page: int = 6
    look: str = "plain"
    language: str = ENGLISH
    rules: str = "full"  # or "simple", for children
    logo: Path | None = None
    fonts: OwnFonts = OwnFonts()
    font: Path | None = None  # for characters that the others lack
    words: Words = field(default_factory=english)  # before the language is applied
    front: tuple[OwnPage, ...] = ()
    back: tuple[OwnPage, ...] = ()
    cover: Cover = Cover()
    web: Web = field(default_factory=Web)
    within: Path | None = None  # if set, every file that the book names must be in this folder
    problems: tuple[Problem, ...] = ()  # kept, so that one run can report the puzzles' too

    @property
    def files(self) -> list[Path]:
        return [file for section in self.sections for file in section.files]

    @property
    def name(self) -> str:
        """The name that the book's output files are given."""
        path = self.path.resolve()
        if path.name == "book.toml":
            return path.parent.name
        return path.name if path.is_dir() else path.stem

    @property
    def stock(self) -> str:
        """The paper and ink together, as the printers' figures name them."""
        if not self.colour:
            return self.paper
        if self.ink == "standard" and STANDARD_COLOUR in printers()[self.printer].spine_per_page:
            return STANDARD_COLOUR
        return "colour"

    def with_symbols(self, symbols: str | None) -> "Book":
        """The book with "digits" or "shapes" in every section; or, for None, as it is."""
        sections = (replace(own, symbols=symbols or own.symbols) for own in self.sections)
        return replace(self, sections=tuple(sections))

    def edition(
        self,
        *,
        trim: str | None = None,
        printer: str | None = None,
        large_print: bool | None = None,
        hints: bool | None = None,
        labels: bool | None = None,
        colour: bool | None = None,
        spine: float | None = None,
        look: str | None = None,
        language: str | None = None,
    ) -> "Book":
        """The book with whatever the caller has set in place of the manifest's choices."""
        for name, names in ((printer, printers()), (look, LOOK_NAMES), (language, LANGUAGES)):
            if name is not None and name not in names:
                raise misuse("bad-option", f"{quoted(name)} is not one of {', '.join(names)}.")
        try:
            size = None if trim is None else parse_trim(trim)
        except Refusal as error:
            raise Misuse(*error.problems) from None
        given: dict[str, Any] = {
            "trim": size,
            "printer": printer,
            "large_print": large_print,
            "hints": hints,
            "labels": labels,
            "colour": colour,
            "look": look,
            "language": language,
        }
        cover = replace(self.cover, spine=spine or self.cover.spine)
        return replace(self, cover=cover, **{k: v for k, v in given.items() if v is not None})
