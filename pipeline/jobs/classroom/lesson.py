"""A lesson in one go: fresh puzzles for each group, a sheet for each pupil, and the key."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from pipeline.core.book import Book
from pipeline.core.generator import Order, WordList
from pipeline.core.problems import bad_option, counted, listed, reading, refusal
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.words import ENGLISH
from pipeline.files.class_list import MOST_PUPILS, Pupil
from pipeline.files.disk import check_empty, check_outputs
from pipeline.files.lessons import LESSON, Handed, SavedLesson, lesson_bytes
from pipeline.files.puzzles import puzzle_bytes
from pipeline.jobs.build.fitting import MOST_MISFITS
from pipeline.jobs.checks import check_choice, check_number, size_for
from pipeline.jobs.classroom.group_lists import list_for_each
from pipeline.jobs.classroom.handout import Handout, printed
from pipeline.jobs.classroom.worksheets import SheetContents, handed_out
from pipeline.jobs.generate import batches
from pipeline.jobs.generate.advice import check_order
from pipeline.jobs.generate.request import Generate
from pipeline.jobs.proof import Checking, Made, usual_place
from pipeline.judges import Report
from pipeline.kinds import KINDS, USUAL_KIND
from pipeline.layout.blocks import NoRoom
from pipeline.layout.entry import Entry, Owner
from pipeline.layout.sheets import Sheets

USUAL_CLASS, MOST_KINDS = 30, 12
OWN_OPTIONS = ("theme", "list_", "lower_case", "shape")  # that only some kinds take

Groups = Mapping[Grade, int]  # how many pupils are in each


@dataclass(frozen=True, kw_only=True)
class Lesson:
    folder: Path  # new or empty, for the puzzles
    kinds: Sequence[str]  # each pupil has one of each
    seed: int
    handout: Handout
    contents: SheetContents
    size: Size | None = None
    groups: Groups | None = None
    same: bool = False  # everyone in a group has the same puzzles
    output: Path | None = None
    key: Path | None = None
    avoid: Sequence[Path] = ()
    earlier: Sequence[Path] = ()  # the class's other lessons, which are avoided and remembered
    saved_as: Path | None = None  # where the folder will be moved to, if it will
    most_pupils: int | None = None  # only so many get a sheet, for a sample

    # As for `Generate`, but a list is for a whole group: each pupil has it in a different grid.
    theme: str | None = None
    list_: Sequence[WordList] = ()
    lower_case: bool = False
    shape: str | Path | None = None

    def __post_init__(self) -> None:
        check_number("kind", len(self._kinds), MOST_KINDS)
        for kind in self._kinds:
            check_choice("kind", kind, KINDS)
        for kind in self._kinds:
            self._puzzles(kind)
        blanks = {kind: KINDS[kind].editor.blank(size_for(kind, self.size)) for kind in self._kinds}
        has_shapes = any(KINDS[kind].with_shapes(blank) for kind, blank in blanks.items())
        if self.handout.symbols == "shapes" and not has_shapes:
            raise bad_option("symbols", "shapes are for grids of four or six digits. Choose one.")
        pupils = sum(self.groups.values()) if self.groups is not None else 1
        if pupils > MOST_PUPILS:
            raise bad_option(
                "groups", f"this is over the limit of {MOST_PUPILS:,} pupils.", "too-large"
            )
        if pupils < 1 or min((self.groups or {}).values(), default=0) < 0:
            raise bad_option("groups", "put at least one pupil in a group.")

    @property
    def _kinds(self) -> Sequence[str]:
        return self.kinds or [USUAL_KIND]

    def _puzzles(self, kind: str) -> Generate:
        """The request for one kind's puzzles. It refuses an option that no kind here takes."""

        def takes(name: str, option: str) -> bool:
            own = KINDS[name].generator
            if option == "theme":
                has_another = (self.list_ and takes(name, "list_")) or (
                    self.shape and takes(name, "shape")
                )
                return bool(own.themed and self.theme in own.themed.themes() and not has_another)
            return option in own.options

        options = {
            option: getattr(self, option)
            for option in OWN_OPTIONS
            if takes(kind, option) or not any(takes(other, option) for other in self._kinds)
        }
        return Generate(kind=kind, out=self.folder, seed=self.seed, size=self.size, **options)

    def run(self, checking: Checking) -> Made:
        book, handout, output, key = Book(self.folder), self.handout, self.output, self.key
        sheets = replace(self.contents, per_page=max(self.contents.per_page, len(self._kinds)))
        outputs = [output or usual_place(book, "worksheets"), key or usual_place(book, "key")]
        check_empty(self.folder)
        check_outputs(outputs, [])
        fonts = handout.fonts(book)
        pupils = self._class(sheets.pupils(fonts))
        paper = handout.sheets(book, fonts)
        fits = partial(fits_a_sheet, paper, max(pupils, key=lambda pupil: len(pupil.name)))
        puzzles, handed = self._hand_out(pupils, sheets.per_page, fits, checking)
        entries = handed_out(puzzles, handed)

        files = {self.folder / name: puzzle_bytes(entry.puzzle) for name, entry in puzzles.items()}
        saved = SavedLesson(self._settings(), handed, self.earlier)
        files[self.folder / LESSON] = lesson_bytes(saved, self.saved_as or self.folder)
        plans = {
            outputs[0]: lambda on: sheets.pages(on, entries),
            outputs[1]: lambda on: sheets.key(on, entries, book.answers_per_page),
        }
        made = printed(plans, [output, key], paper, fonts, len(puzzles), self.folder, files)
        made = made.after(sheets.warnings(handout, book, entries))
        return Made({self.folder: counted(len(puzzles), "puzzle"), **made.files}, made.warnings)

    def _class(self, listed: Sequence[Pupil]) -> list[Pupil]:
        """Everyone, with a group. With no list they have no names."""
        usual = min(
            KINDS[own].generator.usual_grade(size_for(own, self.size)) for own in self._kinds
        )
        with reading(self.contents.names or self.folder):
            grades = _grades(listed, self.groups, usual)
        names = [pupil.name for pupil in listed] or [""] * len(grades)
        return list(map(Pupil, names, grades))

    def _hand_out(
        self, pupils: Sequence[Pupil], each: int, fits: Callable[[Report], bool], checking: Checking
    ) -> tuple[dict[str, Entry], list[Handed]]:
        """The new puzzles by their files' names, and who has which."""
        lists = list_for_each([pupil.group for pupil in pupils if pupil.group], self.list_)
        pupils = pupils[: self.most_pupils]
        owners = [(pupil.group, 0 if self.same else place) for place, pupil in enumerate(pupils)]
        firsts = {owner: each * place for place, owner in enumerate(dict.fromkeys(owners))}
        wanted = [(kind, grade) for grade, _ in firsts for kind in islice(cycle(self._kinds), each)]

        orders = {own: self._order(*own, lists) for own in wanted}
        for (kind, _), order in orders.items():  # before the first group's are made
            check_order(kind, order, checking)
        used, made = batches.UsedPuzzles.of([*self.earlier, *self.avoid], self.folder), {}
        for own, number in Counter(wanted).items():
            made[own] = self._fitting(own[0], orders[own], number, used, fits, checking)

        puzzles, digits = {}, max(2, len(str(len(wanted))))
        for number, own in enumerate(wanted, 1):
            verified = self.handout.symbols_on(made[own].pop(0).verified())
            puzzles[f"{number:0{digits}}.json"] = Entry(
                number, replace(verified, file=str(self.folder))
            )
        names = list(puzzles)
        shares = (names[firsts[owner] : firsts[owner] + each] for owner in owners)
        return puzzles, list(map(Handed, pupils, shares))

    def _order(self, kind: str, grade: Grade | None, lists: Mapping[Grade, WordList]) -> Order:
        request = self._puzzles(kind)
        order = replace(request.order(), grade=grade, language=self.handout.language or ENGLISH)
        return replace(order, word_list=lists[grade]) if grade and request.list_ else order

    def _fitting(
        self,
        kind: str,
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
            for report in batches.fresh(kind, order, short, seed, used, checking):
                (made if fits(report) else misfits).append(report)
                checking.progress(f"Making {order.grade!s} puzzles", len(made), wanted)
        return made

    def _settings(self) -> dict[str, Any]:
        """What the next lesson of this class starts from, by the names of the options."""
        own, contents = ("size", "same", *OWN_OPTIONS), self.contents
        return {
            "kind": list(self._kinds),
            **{name: getattr(self, name) for name in own},
            **vars(self.handout),
            "per_page": contents.per_page,
            "example": contents.example,
            "grade": contents.graded,
        }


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
