"""From nothing to a buildable book: fresh puzzles in rising sections, and a manifest."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from importlib.resources import files
from itertools import count
from math import ceil
from pathlib import Path
from string import Template

from pipeline.core.book import MOST_PUZZLES, Book, Section
from pipeline.core.problems import Problem, Refusal, counted, refusal
from pipeline.core.reasoning import Grade
from pipeline.files.folders import MANIFEST
from pipeline.files.manifest_edits import Change, changed
from pipeline.files.puzzles import puzzle_bytes
from pipeline.files.saving import replace_files
from pipeline.jobs.artwork.read_assets import materials_of
from pipeline.jobs.build.edition import check_page_count, check_trim, fitted
from pipeline.jobs.newbook.contents import NewSection, new_sections
from pipeline.jobs.newbook.grade_range import Plan, add_grade, missing_grades
from pipeline.jobs.newbook.section_puzzles import NewBookSettings, sections_for
from pipeline.jobs.proof import Made, as_printed
from pipeline.jobs.typography import words_of
from pipeline.kinds import KINDS
from pipeline.layout.book import Interior
from pipeline.layout.entry import Entry

Numbers = Mapping[str, int]  # of each kind

MOST_FOR_OPENERS = 0.1  # of a book's pages

WRITTEN = (
    *("title", "printer", "hints", "large_print", "colour", "answers_per_page"),
    *("look", "language", "rules", "openers", "reminders", "certificate"),
)


@dataclass
class FirstVolume:
    settings: NewBookSettings
    numbers: Numbers
    each_grade: bool = False  # every kind is to have every grade in the settings
    may_be_thin: bool = False

    def __post_init__(self) -> None:
        self.numbers = {kind: number for kind, number in self.numbers.items() if number}
        self.sections = {kind: sections_for(kind, self.settings) for kind in self.numbers}

    @property
    def book(self) -> Book:
        return self.settings.book

    def start(self, pages: int | None) -> Made:
        """Make and write the book. With `pages`, `numbers` gives only the kinds' proportions."""
        check_trim(self.book)
        plan: Plan = {}
        try:
            plan = self._filling(pages) if pages else self._as_asked()
            book, interior = self._settled(plan)
            total = len(interior.leaves)
            if not self.may_be_thin:
                check_page_count(self.book, total)
            replace_files(dict(self._files(plan, book)))
        except KeyboardInterrupt:
            every = (section for own in self.sections.values() for section in own)
            if made := plan or {own: len(own.puzzles) for own in every if own.puzzles}:
                replace_files(dict(self._files(made, self.book)))
            raise
        about = f"{counted(sum(plan.values()), 'puzzle')}, for {total} pages of {self.book.trim}"
        grades = self.settings.grades if self.each_grade else ()
        lacking = (p for kind in self.numbers for p in missing_grades(plan, kind, grades))
        warnings = [*lacking, *(p for kind in self.numbers for p in _repeated_subjects(plan, kind))]
        return Made({self.book.path: about}, [p.in_file(self.book.path) for p in warnings])

    def _as_asked(self) -> Plan:
        plan: Plan = {}
        for kind, wanted in self.numbers.items():
            own = self._shared_out(kind, wanted)
            if (made := sum(own.values())) < wanted:
                theme = self.settings.theme if KINDS[kind].generator.library else None
                graded = " of those grades" if len(self.settings.grades) < len(Grade) else ""
                message = (
                    f"only {made} unused {theme or kind} puzzles{graded} fit {self.book.trim}. "
                    f"Ask for fewer, or for {'more grades' if graded else 'a larger trim'}."
                )
                raise refusal("cannot-generate", message)
            plan |= own
        return plan

    def _shared_out(self, kind: str, wanted: int) -> Plan:
        """Share a kind's puzzles evenly among its sections. If one runs out, others get more."""
        sections = self.sections[kind]
        plan = dict.fromkeys(sections, 0)
        sharing = [section for section in sections if section.stage.least_book <= wanted]
        for number, section in enumerate(sharing):
            one_in = section.stage.one_in or len(sharing) - number
            plan[section] = section.make_up_to(ceil(wanted / one_in))
            wanted -= plan[section]
        for section in sections:
            more = section.make_up_to(plan[section] + wanted) - plan[section]
            plan[section], wanted = plan[section] + more, wanted - more
        for grade in self.settings.grades if self.each_grade else ():
            add_grade(plan, kind, grade)
        return plan

    def _in_proportion(self, total: int) -> Plan:
        """Plan `total` puzzles. Kinds that may run out go first, so the rest can make up."""
        plans: dict[str, Plan] = {}
        shares = sum(self.numbers.values())
        for kind in sorted(self.numbers, key=lambda kind: not KINDS[kind].generator.library):
            to_come = len(self.numbers) - len(plans) - 1  # each of those is to have one at least
            share = min(round(total * self.numbers[kind] / shares), total - to_come)
            plans[kind] = self._shared_out(kind, max(1, share))
            total, shares = total - sum(plans[kind].values()), shares - self.numbers[kind]
        return {section: n for kind in self.numbers for section, n in plans[kind].items()}

    def _filling(self, pages: int) -> Plan:
        """Plan the most puzzles that fit in `pages`, and then fill any page still spare."""
        check_page_count(self.book, pages)
        total, fits, too_many = 1, 0, MOST_PUZZLES + 1
        while fits + 1 < too_many:
            taken = self._pages(self._in_proportion(total))
            guess = total + (pages - taken) * 2 // 3
            if taken <= pages:
                fits, guess = total, guess + 1
            else:
                too_many = total
            total = min(max(guess, fits + 1), too_many - 1)
            if sum(self._in_proportion(fits).values()) < fits:
                message = f"there are too few puzzles to fill {pages} pages. Add another kind."
                raise refusal("cannot-generate", message)
        if not fits:
            message = f"even one puzzle of each kind needs more than {pages} pages. Ask for more."
            raise refusal("page-count", message)
        plan = self._in_proportion(fits)
        for section in [section for section in plan if plan[section]]:
            more = plan | {section: section.make_up_to(plan[section] + 1)}
            plan = more if self._pages(more) <= pages else plan
        return plan

    def _pages(self, plan: Plan) -> int:
        return len(self._settled(plan)[1].leaves)

    def _sections(self, plan: Plan) -> list[NewSection]:
        return new_sections(plan, self.settings.section_order, words_of(self.book))

    def _in_the_book(self, new: NewSection) -> Section:
        """The section's settings. It has shapes only if some of its puzzles can."""
        puzzles = (report.verified().puzzle for report in new.reports)
        can_have_shapes = any(KINDS[puzzle.kind].with_shapes(puzzle) for puzzle in puzzles)
        symbols = self.settings.symbols if can_have_shapes else "digits"
        return Section((), new.title, per_page=new.per_page, alone=new.alone, symbols=symbols)

    def _settled(self, plan: Plan) -> tuple[Book, Interior]:
        """The book laid out, with no more puzzles to a page than fit, and with headings in place
        of opening pages if those are too many and the printer can do without them."""
        chosen, numbers = self._sections(plan), count(1)
        if not chosen:
            raise refusal("cannot-generate", "no puzzle of that sort fits this trim.")
        sections = list(map(self._in_the_book, chosen))
        entries = [
            [
                Entry(next(numbers), one)
                for one in as_printed([r.verified() for r in own.reports], section)
            ]
            for own, section in zip(chosen, sections, strict=True)
        ]

        def laid_out(book: Book) -> tuple[Book, Interior]:
            return book, fitted(book, entries, self.settings.fonts, materials_of(book))

        book, interior = laid_out(replace(self.book, sections=tuple(sections)))
        if interior.shortfalls:
            for place, fewest in interior.shortfalls.items():
                sections[place] = replace(sections[place], per_page=fewest)
            book, interior = laid_out(replace(book, sections=tuple(sections)))
        if interior.opening_pages > len(interior.leaves) * MOST_FOR_OPENERS:
            slim = laid_out(replace(book, openers="heading"))
            if _can_be_printed(*slim) or not _can_be_printed(book, interior):
                return slim
        return book, interior

    def _files(self, plan: Plan, book: Book) -> Iterator[tuple[Path, bytes]]:
        """The puzzles and the manifest. If `book` has its sections, their settings are used."""
        sections = ""
        for place, section in enumerate(self._sections(plan)):
            for number, report in enumerate(section.reports, 1):
                assert report.puzzle
                yield book.path / section.folder / f"{number:03}.json", puzzle_bytes(report.puzzle)
            own = book.sections[place] if book.sections else self._in_the_book(section)
            sections += (
                f'\n[[section]]\ntitle = "{section.title}"\npuzzles = ["{section.folder}"]\n'
                f"per_page = {own.per_page}\n"
            )
            if own.alone and own.per_page > 1:
                sections += f"alone = {json.dumps(own.alone)}  # these have a page each\n"
            if own.symbols == "shapes":
                sections += 'symbols = "shapes"\n'
        yield book.path / MANIFEST, (starter_manifest(book, self.settings.seed) + sections).encode()


def starter_manifest(book: Book, seed: int) -> str:
    """The text of a new book's manifest, without its sections."""
    template = Template(files(__package__).joinpath("starter.toml").read_text(encoding="utf-8"))
    settings = {key: getattr(book, key) for key in WRITTEN}
    settings |= {"trim": str(book.trim), "layout": book.cover.layout, "badges": book.cover.badges}
    typed = {key: json.dumps(value, ensure_ascii=False) for key, value in settings.items()}
    text = template.substitute(typed, seed=seed, if_taught="# " if book.techniques else "")
    return changed(text, [Change("set", ["author"], book.author)]) if book.author else text


def _repeated_subjects(plan: Plan, kind: str) -> Iterator[Problem]:
    """A warning if a kind had too few lists or shapes to give each puzzle its own."""
    if not (subjects := KINDS[kind].generator.subjects):
        return
    reports = (r for own, number in plan.items() if own.kind == kind for r in own.puzzles[:number])
    titles = [title for r in reports if (title := subjects.subject_of(r.verified().puzzle))]
    if (different := len(set(titles))) < len(titles):
        message = (
            f"the {len(titles)} {kind} puzzles differ, but share {counted(different, 'title')}. "
            "For a title each, ask for fewer, or for a wider theme."
        )
        yield Problem("repeated-title", message, severity="warning")


def _can_be_printed(book: Book, interior: Interior) -> bool:
    try:
        check_page_count(book, len(interior.leaves))
    except Refusal:
        return False
    return True
