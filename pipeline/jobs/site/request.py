"""`site`: prove a book, and write its site into a folder."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.problems import Problem, bad_option, counted, misuse, refusal, refuse_any
from pipeline.core.typed import one_line
from pipeline.core.workers import in_order
from pipeline.files.puzzle_ids import clues_digest, puzzle_id
from pipeline.files.saving import replace_files, writing
from pipeline.jobs.checks import check_choice, check_title
from pipeline.jobs.proof import Checking, Made, prove
from pipeline.jobs.site import pages
from pipeline.jobs.site.assets import script_file, style_file
from pipeline.jobs.site.puzzle_data import Listing, puzzle_data
from pipeline.jobs.typography import fonts_of
from pipeline.layout.entry import Entry


@dataclass(frozen=True, kw_only=True)
class Site:
    """Settings that are not given come from the first book."""

    books: Sequence[Book]
    out: Path
    title: str = ""
    look: str | None = None
    language: str | None = None
    symbols: str | None = None

    def __post_init__(self) -> None:
        if not self.books:
            raise bad_option("paths", "give a book, a folder or a puzzle file.")
        check_title("title", self.title)
        check_choice("symbols", self.symbols, ("digits", "shapes"))
        self.books[0].edition(look=self.look, language=self.language)

    def run(self, checking: Checking) -> Made:
        book = self.books[0].edition(look=self.look, language=self.language)
        book = replace(book, title=one_line(self.title) or book.title or book.name)
        self._check_is_ours(Path(pages.INDEX))
        proof = prove(
            [own.with_symbols(self.symbols) for own in self.books], checking, fonts_of(book)
        )
        by_id = _by_id(proof.entries)
        for name, entry in by_id.items():
            self._check_is_ours(Path(name, pages.INDEX), clues_digest(entry.puzzle))

        names = list(by_id)
        listings = list(map(Listing, by_id.values(), names, [*names[1:], ""]))
        data = []
        for own in in_order(partial(puzzle_data, book), listings, checking.jobs):
            data.append(own)
            checking.progress("Writing pages", len(data), len(listings))
        titles = [section.title for own in self.books for section in own.sections]
        contents = _files(book, list(zip(titles, proof.sections, strict=True)), listings, data)
        warnings = list(self._replacing_another(names))
        replace_files({self.out / name: own for name, own in contents.items()})
        about = f"a site of {counted(len(listings), 'puzzle')}"
        if book.web.address:
            about += f". Put all of this folder at {book.web.address}"
        return Made({self.out / pages.INDEX: about}, proof.warnings + warnings)

    def _replacing_another(self, names: Sequence[str]) -> Iterator[Problem]:
        if (self.out / pages.INDEX).exists() and not any(
            (self.out / own).exists() for own in names
        ):
            message = (
                "this listed other puzzles. Their pages still open, but it now lists only these."
            )
            yield Problem("not-kept", message, severity="warning", file=str(self.out / pages.INDEX))

    def _check_is_ours(self, name: Path, digest: str = "") -> None:
        """Refuse to replace a page that `site` did not write, or wrote for another puzzle."""
        path = self.out / name
        with writing(path):
            if self.out.exists() and not self.out.is_dir():
                raise misuse("bad-output", "this is a file. Give a folder for the site.", self.out)
            if not path.exists():
                return
            found = pages.digest_in(path.read_bytes())
        if found is None:
            message = "this page is not puzzlebook's, so it is not replaced. Use another folder."
            raise misuse("bad-output", message, path)
        if found != digest:
            raise refusal("same-id", "another puzzle has had this ID. Replace the new one.", path)


def _by_id(entries: Iterable[Entry]) -> dict[str, Entry]:
    """A puzzle that is printed twice has one page, under its first number."""
    by_id: dict[str, Entry] = {}
    problems = []
    for entry in entries:
        first = by_id.setdefault(puzzle_id(entry.puzzle), entry)
        if clues_digest(first.puzzle) != clues_digest(entry.puzzle):
            message = (
                f"by chance this has the same ID as {first.verified.file}. Replace one of them."
            )
            problems.append(Problem("same-id", message, file=entry.verified.file))
    refuse_any(problems)
    return by_id


def _files(
    book: Book,
    sections: Sequence[tuple[str, list[Entry]]],
    listings: Sequence[Listing],
    data: Sequence[pages.Data],
) -> Mapping[str, bytes]:
    """The script and the styles are named for their contents, so that the page of a puzzle that has
    left the book keeps the ones that it was written for."""
    index = pages.index_data(book, sections)
    script, style = script_file(), style_file(book, "".join(own.json for own in (index, *data)))
    contents = {own.name: own.data for own in (script, style)}
    contents[pages.INDEX] = pages.page(index, book.language, script.name, style.name)
    for listing, own in zip(listings, data, strict=True):
        page = pages.page(own, book.language, f"../{script.name}", f"../{style.name}")
        contents[f"{listing.id}/{pages.INDEX}"] = page
    return contents
