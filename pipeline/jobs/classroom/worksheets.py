"""`worksheet`: print puzzles as hand-outs, with a key if one is wanted."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.problems import (
    Problem,
    Refusal,
    counted,
    reading,
    refusal,
)
from pipeline.core.shapes import Page
from pipeline.core.typed import folded, one_line
from pipeline.files.class_list import Pupil, read_names
from pipeline.files.disk import check_outputs, file_stem
from pipeline.files.lessons import Handed
from pipeline.jobs.checks import check_number
from pipeline.jobs.classroom.handout import MOST_ON_A_PAGE, Handout, check_books, check_names
from pipeline.jobs.proof import Checking, Made, inputs_of, usual_place
from pipeline.layout.entry import Entry, Owner
from pipeline.layout.sheets import Sheets
from pipeline.pdf.fonts import Fonts


@dataclass(frozen=True, kw_only=True)
class SheetContents:
    """What goes on the pupils' sheets."""

    per_page: int = 1
    example: bool = False
    graded: bool = True
    names: Path | None = None  # a class list
    class_: Sequence[Pupil] = ()  # in place of one

    def __post_init__(self) -> None:
        check_number("per_page", self.per_page, MOST_ON_A_PAGE)

    def pupils(self, fonts: Fonts) -> list[Pupil]:
        pupils = read_names(self.names) if self.names else list(self.class_)
        with reading(self.names):
            check_names(pupils, fonts)
        return pupils

    def named(self, entries: list[Entry], pupils: Sequence[Pupil]) -> list[Entry]:
        """The entries, each with its pupil. Each pupil in turn gets one sheet's puzzles."""
        if not pupils:
            return entries
        if len(pupils) != (sheets := ceil(len(entries) / self.per_page)):
            message = (
                f"there are {counted(len(pupils), 'name')} for {counted(sheets, 'sheet')}, at "
                f"{counted(self.per_page, 'puzzle')} to a sheet. Give one name for each."
            )
            raise Refusal(Problem("name-count", message, file=str(self.names)))
        owners = [Owner(place, pupil.name) for place, pupil in enumerate(pupils)]
        return [replace(e, owner=owners[n // self.per_page]) for n, e in enumerate(entries)]

    def pages(self, on: Sheets, entries: list[Entry]) -> list[Page]:
        return replace(on, graded=self.graded).worksheets(entries, self.per_page, self.example)

    def warnings(self, handout: Handout, book: Book, entries: list[Entry]) -> list[Problem]:
        def short_pages(on: Sheets) -> list[int]:
            return replace(on, graded=self.graded).short_worksheets(entries, self.per_page)

        return handout.per_page_warnings(book, self.per_page, "puzzle", short_pages)

    def key(self, on: Sheets, entries: list[Entry], per_page: int) -> list[Page]:
        """The key gives the grade of each sheet that has a pupil, or that hides its grade. A
        puzzle that several pupils have is there once, with no name."""
        nobody = None if self.graded else Owner(0, "")
        shared = {
            number for number, times in Counter(e.number for e in entries).items() if times > 1
        }
        once = {
            e.number: replace(e, owner=Owner(0, "") if e.number in shared else e.owner or nobody)
            for e in entries
        }
        return on.key([once[number] for number in sorted(once)], per_page)


@dataclass(frozen=True, kw_only=True)
class Worksheets:
    books: Sequence[Book]
    handout: Handout
    contents: SheetContents = field(default_factory=SheetContents)
    output: Path | None = None
    key: Path | None = None
    handed: Sequence[Handed] = ()  # who had which puzzles, in a lesson that is printed again
    pupil: str = ""  # print only the sheet that has this name

    def __post_init__(self) -> None:
        check_books(self.books)

    def run(self, checking: Checking) -> Made:
        book, contents = self.books[0], self.contents
        job = file_stem(self.pupil.lower()) if self.pupil else "worksheets"
        path, fonts = self.output or usual_place(book, job), self.handout.fonts(book)
        check_outputs(filter(None, (path, self.key)), inputs_of(self.books))
        pupils, proof = contents.pupils(fonts), self.handout.proof(self.books, checking)
        entries = contents.named(proof.entries, pupils)
        if self.handed:
            entries = handed_out({Path(e.verified.file).name: e for e in entries}, self.handed)
        if self.pupil:
            wanted = folded(one_line(self.pupil))
            entries = [e for e in entries if e.owner and folded(e.owner.name) == wanted]
            proof = proof._replace(sections=[entries])
        plans = {path: lambda on: contents.pages(on, entries)}
        if self.key:
            plans[self.key] = lambda on: contents.key(on, entries, book.answers_per_page)
        made = self.handout.print_from(book, proof, plans, [self.output, self.key])
        return made.after(contents.warnings(self.handout, book, entries))


def handed_out(by_file: Mapping[str, Entry], handed: Sequence[Handed]) -> list[Entry]:
    """Each pupil's puzzles in turn, and then any that nobody had."""
    names = [name for own in handed for name in own.files]
    if lost := [name for name in names if name not in by_file]:
        raise refusal("no-match", f"this lesson's puzzle {lost[0]} is missing. Put it back.")
    entries = [
        replace(by_file[name], owner=Owner(place, pupil.name))
        for place, (pupil, files) in enumerate(handed)
        for name in files
    ]
    return entries + [by_file[name] for name in sorted(by_file.keys() - names)]
