"""Make, draw and save issues. Each is saved whole, so a run that is stopped leaves no gap."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import chain
from pathlib import Path

from pipeline.core.book import Book, Section
from pipeline.core.problems import Problem, Refusal, counted, misuse
from pipeline.core.shapes import Page
from pipeline.files.disk import read_bytes
from pipeline.files.periodicals import (
    RECORD,
    SETTINGS,
    Issue,
    issues_in,
    puzzles_of,
    record_bytes,
    settings_bytes,
)
from pipeline.files.puzzles import puzzle_bytes
from pipeline.files.saving import replace_files
from pipeline.jobs.generate.batches import UsedPuzzles
from pipeline.jobs.periodical.settings import Settings
from pipeline.jobs.periodical.sizes import (
    Orders,
    numbers_that_differ,
    orders_for,
    plainest,
    too_small,
)
from pipeline.jobs.periodical.supply import Supply
from pipeline.jobs.proof import Checking, prove
from pipeline.layout.blocks import NoRoom
from pipeline.layout.entry import Entry
from pipeline.pdf.finish import check_finished_pdf
from pipeline.pdf.paint import paint
from pipeline.pdf.pictures import png, svg

AT_A_TIME = 13  # issues whose puzzles are made together
TRIES = 8  # at each size, since one puzzle's clues take more room than another's


class Issues:
    def __init__(self, folder: Path, into: Path, settings: Settings, checking: Checking) -> None:
        self.folder, self.into, self.settings, self.checking = folder, into, settings, checking
        self.issues = issues_in(folder)
        self.written: dict[Path, str] = {}
        self.warnings: list[Problem] = []
        self._orders: dict[object, Orders] = {}  # for each set of kinds and grades

    def check_room(self) -> None:
        for number in numbers_that_differ(self.settings):
            if not (orders := next(orders_for(self.settings, number), None)):
                raise too_small(self.settings)
            self._orders[self.settings.contents(number)] = orders

    def bring_up_to_date(self) -> None:
        """Draw again each issue whose picture is missing or whose puzzles have changed. An issue
        whose puzzles have been put away is left alone. So is the next, unless it has changed."""
        files = [puzzles_of(self.folder, issue) for issue in self.issues]
        digests, pictures = [_digest(map(read_bytes, own)) for own in files], {}
        for place, issue in enumerate(self.issues):
            name = self._name(issue)
            source = self._source(digests[place], digests[place - 1] if place else _digest([]))
            if not files[place] or (source == issue.drawn_from and (self.folder / name).exists()):
                continue
            if place and not files[place - 1] and issue.drawn_from.startswith(digests[place]):
                continue
            entries, answers = self._proved(files[place]), self._answers_before(place)
            try:
                pictures[name] = self._picture(self._page(place, issue, entries, answers))
            except NoRoom:
                raise self._no_room_for(issue) from None
            self.issues[place] = issue._replace(drawn_from=source)
            self.written[self.into / name] = f"No. {issue.number}, drawn again"
            self.checking.progress("Drawing issues again", place + 1, len(self.issues))
        if pictures:  # together, or an issue and the answers to it could differ
            self._save(pictures)

    def add(self, count: int) -> None:
        if not count:
            self._save({})
            return
        settings, first = self.settings, len(self.issues)
        avoid = (Path(os.path.normpath(self.folder / own)) for own in settings.avoid)
        used = UsedPuzzles.of(filter(Path.exists, avoid), self.folder)
        supply = Supply(used, f"{settings.seed}/{first}", self.checking)
        answers = self._answers_before(first)
        before = list(map(read_bytes, puzzles_of(self.folder, self.issues[-1]))) if first else []
        for done in range(count):
            self.checking.progress("Making issues", done, count)
            issue = settings.issue_after(self.issues[-1] if self.issues else None)
            if os.path.lexists(picture := self.folder / self._name(issue)):
                raise misuse(
                    "would-overwrite", "this is not an issue that was made here. Move it.", picture
                )
            if done % AT_A_TIME == 0:
                coming = range(issue.number, issue.number + min(AT_A_TIME, count - done))
                supply.prepare(self._orders[settings.contents(number)] for number in coming)
            entries, page = self._fresh(issue, answers, supply)
            own = {
                f"{issue.day}/{e.number}-{e.puzzle.kind}.json": puzzle_bytes(e.puzzle)
                for e in entries
            }
            self.issues.append(
                issue._replace(drawn_from=self._source(_digest(own.values()), _digest(before)))
            )
            self._save(own | {self._name(issue): self._picture(page)})
            about = f"No. {issue.number}, with {counted(len(entries), 'puzzle')}"
            self.written[self.into / self._name(issue)] = about
            answers, before = entries, list(own.values())

    def _fresh(
        self, issue: Issue, answers: Sequence[Entry], supply: Supply
    ) -> tuple[list[Entry], Page]:
        usual = self._orders[self.settings.contents(issue.number)]
        smaller = map(plainest, orders_for(self.settings, issue.number))
        for orders in chain([usual], smaller):
            for _ in range(TRIES):
                reports = [supply.take(kind, order) for kind, order in orders]
                entries = [Entry(n, report.verified()) for n, report in enumerate(reports, 1)]
                with suppress(NoRoom):
                    if len(self._orders) == 1:  # the next is like it, and must hold its answers
                        self.settings.page_of(issue, issue, entries, issue).worth(entries)
                    return entries, self._page(len(self.issues), issue, entries, answers)
                for report in reports:
                    supply.used.pass_over(report)
        raise self._no_room_for(issue)

    def _page(
        self, place: int, issue: Issue, entries: Sequence[Entry], answers: Sequence[Entry]
    ) -> Page:
        before = self.issues[place - 1] if place else None
        after = next(iter(self.issues[place + 1 :]), self.settings.issue_after(issue))
        return self.settings.page_of(issue, before, answers, after).page(entries)

    def _answers_before(self, place: int) -> list[Entry]:
        if not place:
            return []
        before = self.issues[place - 1]
        if not (files := puzzles_of(self.folder, before)):
            message = "the issue after this one needs the answers to its puzzles. Put them back."
            raise Refusal(Problem("no-puzzles", message, file=str(self.folder / str(before.day))))
        return self._proved(files)

    def _proved(self, files: Sequence[Path]) -> list[Entry]:
        book = Book(self.folder, sections=(Section(tuple(files)),))
        proof = prove([book], replace(self.checking, jobs=1), self.settings.fonts)
        self.warnings += (own for own in proof.warnings if own not in self.warnings)
        return proof.entries

    def _no_room_for(self, issue: Issue) -> Refusal:
        message = (
            f"this issue and the answers to the one before do not fit {self.settings.trim}. "
            "Give a larger trim, or fewer or smaller puzzles."
        )
        return Refusal(Problem("does-not-fit", message, file=str(self.folder / str(issue.day))))

    def _picture(self, page: Page) -> bytes:
        if self.settings.format != "pdf":
            return {"png": png, "svg": svg}[self.settings.format](page, self.settings.fonts)
        pdf = paint([page], self.settings.fonts, {"title": self.settings.title})
        check_finished_pdf(pdf, 1)
        return pdf

    def _source(self, digest: str, digest_before: str) -> str:
        """What an issue's picture depends on. When this changes, it is drawn again."""
        return f"{digest} {digest_before} {self.settings.format}"

    def _name(self, issue: Issue) -> str:
        return f"{issue.day}.{self.settings.format}"

    def _save(self, contents: dict[str, bytes]) -> None:
        contents[SETTINGS] = settings_bytes(self.folder, self.settings.as_table())
        contents[RECORD] = record_bytes(self.issues)
        replace_files({self.into / name: data for name, data in contents.items()})


def _digest(contents: Iterable[bytes]) -> str:
    """Line ends and spaces do not count, since a copy to another computer may change them."""
    return sha256(b"".join(b"".join(contents).split())).hexdigest()[:16]
