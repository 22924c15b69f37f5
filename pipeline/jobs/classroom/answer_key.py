"""`answers`: print the key alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.shapes import Page
from pipeline.files.disk import check_outputs
from pipeline.jobs.checks import check_number
from pipeline.jobs.classroom.handout import (
    MOST_ON_A_PAGE,
    Handout,
    check_books,
)
from pipeline.jobs.proof import Checking, Made, inputs_of, usual_place
from pipeline.layout.sheets import Sheets


@dataclass(frozen=True, kw_only=True)
class AnswerKey:
    books: Sequence[Book]
    handout: Handout
    output: Path | None = None
    per_page: int | None = None
    explain: bool = False

    def __post_init__(self) -> None:
        check_books(self.books)
        check_number("per_page", self.per_page, MOST_ON_A_PAGE)

    def run(self, checking: Checking) -> Made:
        book = self.books[0]
        path = self.output or usual_place(book, "answers")
        check_outputs([path], inputs_of(self.books))
        proof = self.handout.proof(self.books, checking)

        def plan(sheets: Sheets) -> list[Page]:
            if self.explain:
                return sheets.explained_key(proof.entries)
            return sheets.key(proof.entries, self.per_page or book.answers_per_page)

        made = self.handout.print_from(book, proof, {path: plan}, [self.output])
        if self.explain or not (asked := self.per_page):
            return made
        return made.after(
            self.handout.per_page_warnings(
                book, asked, "answer", lambda on: on.short_key_pages(proof.entries, asked)
            )
        )
