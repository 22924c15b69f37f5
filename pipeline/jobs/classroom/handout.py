"""Worksheets, answer keys, the daily sheet and exported pictures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from math import ceil
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.generator import Order
from pipeline.core.problems import Problem, Refusal, counted, quoted, reading, refusal, refuse_any
from pipeline.core.puzzle import Size
from pipeline.core.shapes import Page
from pipeline.core.style import saving_ink
from pipeline.core.trim import Trim, parse_trim
from pipeline.core.typed import one_line
from pipeline.core.verified import Verified
from pipeline.core.words import Words, english
from pipeline.files.class_list import Pupil, read_names
from pipeline.files.disk import check_folder, check_outputs, file_stem
from pipeline.files.outputs import USUAL_FOLDER, write_pdfs, write_pictures
from pipeline.jobs.build.fitting import COMMON_TRIMS, does_not_fit, lay_out_as_book, roomier
from pipeline.jobs.build.warnings import left_in_english
from pipeline.jobs.proof import Checking, Made, Proof, inputs_of, prove, usual_place
from pipeline.jobs.typography import design_of, fonts_of
from pipeline.kinds import KINDS, USUAL_KIND
from pipeline.layout.blocks import NoRoom, each_laid_out
from pipeline.layout.entry import Entry, Owner, steps_of
from pipeline.layout.sheets import Sheets, pictures
from pipeline.layout.slides import slides
from pipeline.pdf.finish import reopen
from pipeline.pdf.fonts import Fonts
from pipeline.pdf.paint import paint

PAPERS = ("a4", "letter")

# From Monday to Sunday: how far through a kind's stages the day's puzzle is.
WEEK = (0, 0.2, 0.2, 0.4, 0.4, 0.6, 0.8)

Plans = Mapping[Path, Callable[[Sheets], list[Page]]]  # how to lay out each file


@dataclass(frozen=True)
class Handout:
    """How loose sheets look. The first book given lends its look, fonts, words and edition."""

    paper: str = "a4"
    title: str = ""
    large_print: bool | None = None
    ink_saver: bool = False
    colour: bool | None = None
    words: Words | None = None
    look: str | None = None
    language: str | None = None

    def fonts(self, book: Book) -> Fonts:
        return fonts_of(self._edition(book))

    def sheets(self, book: Book, fonts: Fonts) -> Sheets:
        design = design_of(self._edition(book), fonts)
        if self.ink_saver:
            design = replace(design, style=saving_ink(design.style))
        return Sheets(parse_trim(self.paper), design, one_line(self.title))

    def as_book(self, book: Book, proof: Proof, fonts: Fonts) -> Callable[[Trim], None]:
        """Tries the same puzzles in a book of some trim, for when no paper holds them."""
        edition = replace(self._edition(book), hints=book.hints)
        return partial(lay_out_as_book, edition, proof.entries, fonts)

    def warnings(self, book: Book, proof: Proof) -> list[Problem]:
        return [*proof.warnings, *left_in_english(self._edition(book), proof.entries)]

    def _edition(self, book: Book) -> Book:
        """Sheets have the usual size of type, whatever the book's trim."""
        edition = book.edition(
            trim="6x9",
            large_print=self.large_print,
            hints=False,
            colour=self.colour,
            look=self.look,
            language=self.language,
        )
        return replace(edition, words=self.words or book.words)


@dataclass(frozen=True, kw_only=True)
class Worksheets:
    """What goes on the pupils' sheets."""

    per_page: int = 1
    example: bool = False
    graded: bool = True
    names: Path | None = None

    def named(self, entries: list[Entry], pupils: Sequence[Pupil]) -> list[Entry]:
        """Each pupil in turn gets a sheet's worth."""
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

    def key(self, on: Sheets, entries: list[Entry], per_page: int) -> list[Page]:
        """The key gives the grade of each sheet that has a pupil, or that hides its grade."""
        nobody = None if self.graded else Owner(0, "")
        return on.key([replace(e, owner=e.owner or nobody) for e in entries], per_page)


def check_names(pupils: Sequence[Pupil], fonts: Fonts) -> None:
    """Refuses a name that cannot be printed."""
    for pupil in pupils:
        try:
            fonts.measure(pupil.name, 1, "regular")
        except Refusal as error:
            message = "this name has a letter that cannot be printed. Spell it in other letters."
            raise refusal(error.problems[0].code, message, quoted(pupil.name)) from None


def make_worksheets(
    books: Sequence[Book],
    output: Path | None,
    key: Path | None,
    handout: Handout,
    checking: Checking,
    worksheets: Worksheets,
) -> Made:
    path, fonts = output or usual_place(books[0], "worksheets"), handout.fonts(books[0])
    check_outputs(filter(None, (path, key)), inputs_of(books))
    pupils = read_names(worksheets.names) if worksheets.names else []
    with reading(worksheets.names):
        check_names(pupils, fonts)
    proof = prove(books, checking, fonts)
    entries = worksheets.named(proof.entries, pupils)
    plans = {path: lambda on: worksheets.pages(on, entries)}
    if key:
        plans[key] = lambda on: worksheets.key(on, entries, books[0].answers_per_page)
    sheets, as_book = handout.sheets(books[0], fonts), handout.as_book(books[0], proof, fonts)
    source = books[0].path
    made = printed(plans, [output, key], sheets, fonts, len(entries), source, as_book=as_book)
    return made.after(handout.warnings(books[0], proof))


def make_key(
    books: Sequence[Book],
    output: Path | None,
    handout: Handout,
    checking: Checking,
    per_page: int | None = None,
    explain: bool = False,
) -> Made:
    path, fonts = output or usual_place(books[0], "answers"), handout.fonts(books[0])
    check_outputs([path], inputs_of(books))
    proof = prove(books, checking, fonts)

    def plan(sheets: Sheets) -> list[Page]:
        if explain:
            return sheets.explained_key(proof.entries)
        return sheets.key(proof.entries, per_page or books[0].answers_per_page)

    sheets, as_book = handout.sheets(books[0], fonts), handout.as_book(books[0], proof, fonts)
    puzzles, source = len(proof.entries), books[0].path
    made = printed({path: plan}, [output], sheets, fonts, puzzles, source, as_book=as_book)
    return made.after(handout.warnings(books[0], proof))


def make_slides(verified: Verified, output: Path, handout: Handout) -> Made:
    source = Book(Path(verified.file))
    fonts = handout.fonts(source)
    check_outputs([output], [source.path])
    if not steps_of(verified.puzzle, english()):
        raise Refusal(Problem("no-steps", "there is no step to show.", file=verified.file))
    plans = {output: lambda on: slides(Entry(1, verified), on.paper, on.design)}
    return printed(plans, [output], handout.sheets(source, fonts), fonts, 1)


def make_daily(kind: str, day: date, output: Path | None, handout: Handout) -> Made:
    stem = "daily" if kind == USUAL_KIND else f"daily-{kind}"
    path = output or USUAL_FOLDER / f"{stem}-{day.isoformat()}.pdf"
    fonts = handout.fonts(Book(path))
    check_outputs([path], [])
    sheets = handout.sheets(Book(path), fonts)
    words = sheets.design.words
    weekday = words("sheet.weekdays").split()[day.weekday() :] or [""]
    month = words("sheet.months").split()[day.month - 1 :] or [""]
    name = words(
        "sheet.date_format", weekday=weekday[0], day=day.day, month=month[0], year=day.year
    )
    sheets = replace(sheets, title=words(f"{kind}.daily", date=name))
    today, yesterday = daily_entry(kind, day), daily_entry(kind, day - timedelta(days=1))
    return printed({path: lambda on: on.daily(today, yesterday)}, [output], sheets, fonts, 1)


def daily_entry(kind: str, day: date) -> Entry:
    from pipeline.jobs.generate import batches

    stages = KINDS[kind].generator.stages
    stage = stages[int(WEEK[day.weekday()] * len(stages))]
    order = Order(Size(stage.side, stage.side), stage.grade)
    (report,) = batches.fresh(kind, order, 1, day.isoformat(), batches.UsedPuzzles())
    return Entry(day.timetuple().tm_yday, report.verified())


def export_pictures(
    books: Sequence[Book],
    folder: Path,
    suffix: str,
    handout: Handout,
    checking: Checking,
    overwrite: bool = False,
) -> Made:
    from pipeline.pdf.pictures import png, svg

    check_folder(folder)
    fonts = handout.fonts(books[0])
    proof, design = prove(books, checking, fonts), handout.sheets(books[0], fonts).design
    draw, entries, contents = {"png": png, "svg": svg}[suffix], proof.entries, {}
    for entry in entries:
        stem = (
            f"{entry.number:0{len(str(len(entries)))}}-{file_stem(Path(entry.verified.file).stem)}"
        )
        for part, page in zip(("puzzle", "answer"), pictures(entry, design), strict=True):
            contents[folder / f"{stem}-{part}.{suffix}"] = draw(page, fonts)
        checking.progress("Drawing", entry.number, len(entries))
    message = "a different file has this name. Choose another folder, or add --overwrite."
    refuse_any(
        Problem("would-overwrite", message, file=str(path))
        for path, data in contents.items()
        if path.exists() and not overwrite and not (path.is_file() and path.read_bytes() == data)
    )
    write_pictures(contents)
    return Made({folder: f"{len(contents)} {suffix.upper()} pictures"}, proof.warnings)


def printed(
    plans: Plans,
    named: Sequence[Path | None],
    sheets: Sheets,
    fonts: Fonts,
    puzzles: int,
    source: Path | None = None,
    new_files: Mapping[Path, bytes] | None = None,
    as_book: Callable[[Trim], None] | None = None,
) -> Made:
    """Lay out, paint and write. `named`, `source` and `new_files` are for `write_pdfs`."""

    def on(paper: Trim) -> dict[Path, list[Page]]:
        steps = (partial(plan, replace(sheets, paper=paper)) for plan in plans.values())
        return dict(zip(plans, each_laid_out(steps), strict=True))

    try:
        laid_out = on(sheets.paper)
    except NoRoom as error:
        if paper := roomier(sheets.paper, PAPERS, on):
            advice = f"--paper {paper} would do."
        elif paper := roomier(sheets.paper, COMMON_TRIMS, as_book or on):
            advice = f'The trim {paper} would do: print it with "build --trim {paper}".'
        else:
            advice = "No paper is large enough: leave it out."
        raise does_not_fit(error, sheets.paper, advice) from None
    contents, files = {}, {}
    for path, pages in laid_out.items():
        contents[path] = paint(pages, fonts, {"title": sheets.title})
        reopen(contents[path], len(pages))
        files[path] = (
            f"{counted(puzzles, 'puzzle')} on {counted(len(pages), 'page')} of {sheets.paper}"
        )
    return Made(files, write_pdfs(contents, named=named, source=source, puzzles=new_files))
