"""A lesson in one go: fresh puzzles for each group, a sheet for each pupil, and the key."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.generator import Order, WordList
from pipeline.core.problems import bad_option, counted, listed, reading, refusal
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.words import ENGLISH
from pipeline.files.class_list import MOST_PUPILS, Pupil
from pipeline.files.disk import check_empty, check_outputs
from pipeline.files.puzzles import puzzle_bytes
from pipeline.jobs.build.fitting import MOST_MISFITS
from pipeline.jobs.checks import size_for
from pipeline.jobs.classroom.group_lists import list_for_each
from pipeline.jobs.classroom.handout import Handout, printed
from pipeline.jobs.classroom.worksheets import SheetContents
from pipeline.jobs.generate import batches
from pipeline.jobs.generate.request import Generate
from pipeline.jobs.proof import Checking, Made, usual_place
from pipeline.judges import Report
from pipeline.kinds import KINDS
from pipeline.layout.blocks import NoRoom
from pipeline.layout.entry import Entry, Owner
from pipeline.layout.sheets import Sheets

USUAL_CLASS = 30

Groups = Mapping[Grade, int]  # how many pupils are in each


@dataclass(frozen=True, kw_only=True)
class Lesson:
    folder: Path  # new or empty, for the puzzles
    kind: str
    seed: int
    handout: Handout
    contents: SheetContents
    size: Size | None = None
    groups: Groups | None = None
    output: Path | None = None
    key: Path | None = None
    avoid: Sequence[Path] = ()
    most_pupils: int | None = None  # only so many get a sheet, for a sample

    # As for `Generate`, but a list is for a whole group: each pupil has it in a different grid.
    theme: str | None = None
    list_: Sequence[WordList] = ()
    lower_case: bool = False
    shape: str | Path | None = None

    def __post_init__(self) -> None:
        self._puzzles()
        if self.handout.symbols == "shapes":
            blank = KINDS[self.kind].editor.blank(size_for(self.kind, self.size))
            if not KINDS[self.kind].with_shapes(blank):
                raise bad_option(
                    "symbols", "shapes are for grids of four or six digits. Choose one."
                )
        pupils = sum(self.groups.values()) if self.groups is not None else 1
        if pupils > MOST_PUPILS:
            raise bad_option(
                "groups", f"this is over the limit of {MOST_PUPILS:,} pupils.", "too-large"
            )
        if pupils < 1 or min((self.groups or {}).values(), default=0) < 0:
            raise bad_option("groups", "put at least one pupil in a group.")

    def _puzzles(self) -> Generate:
        """The request for such puzzles, which refuses what the kind does not take."""
        return Generate(
            kind=self.kind,
            out=self.folder,
            seed=self.seed,
            size=self.size,
            theme=self.theme,
            list_=self.list_,
            lower_case=self.lower_case,
            shape=self.shape,
        )

    def run(self, checking: Checking) -> Made:
        book, handout, sheets = Book(self.folder), self.handout, self.contents
        output, key = self.output, self.key
        outputs = [output or usual_place(book, "worksheets"), key or usual_place(book, "key")]
        check_empty(self.folder)
        check_outputs(outputs, [])
        fonts = handout.fonts(book)
        pupils = sheets.pupils(fonts)
        with reading(sheets.names):
            usual = KINDS[self.kind].generator.usual_grade(size_for(self.kind, self.size))
            grades = _grades(pupils, self.groups, usual)
        orders = self._orders(grades)
        pupils, grades = pupils[: self.most_pupils], grades[: self.most_pupils]

        wanted = [orders[grade] for grade in grades for _ in range(sheets.per_page)]
        pupils = pupils or [Pupil("")] * len(grades)  # each still has a sheet and a group
        paper = handout.sheets(book, fonts)
        fits = partial(fits_a_sheet, paper, max(pupils, key=lambda pupil: len(pupil.name)))
        entries = sheets.named(self._entries(wanted, fits, checking), pupils)
        digits = max(2, len(str(len(entries))))
        files = {
            self.folder / f"{e.number:0{digits}}.json": puzzle_bytes(e.puzzle) for e in entries
        }
        plans = {
            outputs[0]: lambda on: sheets.pages(on, entries),
            outputs[1]: lambda on: on.key(entries, book.answers_per_page),
        }
        made = printed(plans, [output, key], paper, fonts, len(entries), self.folder, files)
        made = made.after(sheets.warnings(handout, book, entries))
        return Made({self.folder: counted(len(entries), "puzzle"), **made.files}, made.warnings)

    def _orders(self, grades: Sequence[Grade]) -> dict[Grade, Order]:
        """What is to be made for each group."""
        order = replace(self._puzzles().order(), language=self.handout.language or ENGLISH)
        lists = list_for_each(grades, self.list_)
        return {grade: replace(order, grade=grade, word_list=lists.get(grade)) for grade in grades}

    def _entries(
        self, orders: Sequence[Order], fits: Callable[[Report], bool], checking: Checking
    ) -> list[Entry]:
        used = batches.UsedPuzzles.of(self.avoid, self.folder)
        grades = [order.grade for order in orders]
        made = {
            grade: self._fitting(orders[grades.index(grade)], wanted, used, fits, checking)
            for grade, wanted in Counter(grades).items()
        }
        return [
            Entry(
                number,
                replace(
                    self.handout.symbols_on(made[grade].pop(0).verified()), file=str(self.folder)
                ),
            )
            for number, grade in enumerate(grades, 1)
        ]

    def _fitting(
        self,
        order: Order,
        wanted: int,
        used: batches.UsedPuzzles,
        fits: Callable[[Report], bool],
        checking: Checking,
    ) -> list[Report]:
        """Make puzzles that fit a sheet. If few do, pad with a misfit, so printing says why."""
        made, misfits = list[Report](), list[Report]()
        while (short := wanted - len(made)) > 0:
            if len(misfits) >= MOST_MISFITS * (1 + len(made)):
                return made + misfits[:1] * short
            seed = f"{self.seed}/{len(misfits)}" if misfits else self.seed
            for report in batches.fresh(self.kind, order, short, seed, used, checking.jobs):
                (made if fits(report) else misfits).append(report)
                checking.progress(f"Making {order.grade!s} puzzles", len(made), wanted)
        return made


def fits_a_sheet(paper: Sheets, pupil: Pupil, report: Report) -> bool:
    """True if a puzzle fits a sheet with this pupil's name on it, either way up."""
    try:
        paper.worksheets([Entry(888, report.verified(), Owner(0, pupil.name))], 1, example=False)
    except NoRoom:
        return False
    return True


def _grades(pupils: Sequence[Pupil], groups: Groups | None, usual: Grade) -> list[Grade]:
    """The grade of each sheet. A pupil with no group takes the first place that is left."""
    if not pupils:
        return list(Counter(groups or {usual: USUAL_CLASS}).elements())
    if groups is None:
        return [pupil.group or usual for pupil in pupils]
    places = Counter(groups)
    if len(pupils) != places.total():
        sizes = listed(f"{size} {grade!s}" for grade, size in groups.items())
        message = (
            f"there are {counted(len(pupils), 'name')}, but the groups have "
            f"{counted(places.total(), 'place')} ({sizes}). Change the list or the groups."
        )
        raise refusal("name-count", message)
    for grade, named in Counter(pupil.group for pupil in pupils if pupil.group).items():
        if named > places[grade]:
            message = (
                f"the list puts {counted(named, 'pupil')} in the {grade!s} group, which has "
                f"{counted(places[grade], 'place')}. Change the list or the groups."
            )
            raise refusal("name-count", message)
        places[grade] -= named
    left = places.elements()
    return [pupil.group or next(left) for pupil in pupils]
