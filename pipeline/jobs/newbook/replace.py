"""Swap one of a book's puzzles for a fresh one, and keep the old file in a hidden folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.problems import (
    Problem,
    Refusal,
    counted,
    errors_in,
    misuse,
    reading,
    refusal,
    refuse_any,
)
from pipeline.core.words import english
from pipeline.files.disk import read_bytes
from pipeline.files.puzzles import puzzle_bytes
from pipeline.files.saving import InUse, add_file, replace_files
from pipeline.jobs.generate.batches import UsedPuzzles, saver
from pipeline.jobs.newbook.specs import (
    ListedPuzzle,
    PuzzleMaker,
    guessed_spec,
    listed_puzzles,
    specs_of,
)
from pipeline.jobs.proof import Checking, Made, in_print_order
from pipeline.jobs.typography import fonts_of
from pipeline.judges import Report

REPLACED = ".replaced"  # no folder or pattern takes in a hidden folder
MOST_MEGABYTES = 100  # of an old file, which may be faulty for being too large


@dataclass(frozen=True, kw_only=True)
class Replace:
    book: Book
    puzzle: int | Path  # its printed number, or its file
    seed: int
    avoid: Sequence[Path] = ()

    def __post_init__(self) -> None:
        refuse_any(errors_in(self.book.problems))
        total = len(self.book.files)
        if isinstance(self.puzzle, int) and not 1 <= self.puzzle <= total:
            message = f"there is no puzzle {self.puzzle}: it has {counted(total, 'puzzle')}."
            raise misuse("bad-option", message, self.book.path)

    def run(self, checking: Checking) -> Made:
        """Write a fresh puzzle under the old one's file name, so that it takes the same place."""
        book, seed, avoid = self.book, self.seed, self.avoid
        folder = book.path if book.path.is_dir() else book.path.parent
        sections = listed_puzzles(book, checking)
        printed = _printed(book, sections)
        named = printed[self.puzzle - 1].file if isinstance(self.puzzle, int) else self.puzzle
        file = _as_listed(named, book, folder)
        old = next(listed for listed in printed if listed.file == file)
        used = UsedPuzzles.of([book.path, *avoid], folder / REPLACED)
        new = ListedPuzzle(file, _fresh_like(book, sections, file, seed, used, checking))
        assert new.report.puzzle
        kept = _swapped(file, puzzle_bytes(new.report.puzzle), folder / REPLACED)

        after = _printed(book, [[new if one is old else one for one in own] for own in sections])
        was, now = printed.index(old) + 1, after.index(new) + 1
        warnings = []
        if not old.grade:
            moved = f" The order of difficulty moves it from {was} to {now}." if now != was else ""
            message = f"the old puzzle had no grade, so the fresh one is {new.grade!s}.{moved}"
            warnings.append(Problem("not-alike", message, severity="warning", file=str(file)))
        puzzle = new.report.puzzle
        described = f"{new.grade!s} {puzzle.stated_size} {english()(f'{puzzle.kind}.name')}"
        return Made({file: f"puzzle {now}, a fresh {described}", kept: "the old puzzle"}, warnings)


@dataclass(frozen=True, kw_only=True)
class Replacement:
    """A fresh puzzle like one of a book's, written into another folder. The book is not changed."""

    book: Book
    file: Path
    seed: int
    folder: Path

    def run(self, checking: Checking) -> Made:
        book = self.book
        used = UsedPuzzles.of([book.path], book.path.parent)  # with those that were taken out
        fresh = _fresh_like(
            book, listed_puzzles(book, checking), self.file, self.seed, used, checking
        )
        return Made({saver(self.folder)(fresh): "a puzzle"}, [])


def _fresh_like(
    book: Book,
    sections: Sequence[list[ListedPuzzle]],
    file: Path,
    seed: int,
    used: UsedPuzzles,
    checking: Checking,
) -> Report:
    """A new puzzle of the same sort as the one in this file."""
    old = next(
        (listed for own in sections for listed in own if listed.file.resolve() == file.resolve()),
        None,
    )
    if not old:
        raise misuse("bad-option", "the book has no such puzzle.", file)
    with reading(book.path):
        maker = PuzzleMaker(book, fonts_of(book), used, checking)
    spec = specs_of(book, sections, strictly=True).get(old) or guessed_spec(file, book, sections)
    # What a spoiled puzzle was is in doubt, so the nearest sort that can be made will do.
    for candidate in (spec, *(() if old.grade else spec.stand_ins())):
        if made := maker.fresh(candidate, 1, f"{seed}/replace"):
            return made[0]
    theme = f" on the theme {spec.order.theme}" if spec.order.theme else ""
    message = f"no fresh {spec}{theme} like this one could be found. Put in your own."
    raise Refusal(Problem("cannot-generate", message, file=str(file)))


def _swapped(file: Path, fresh: bytes, hidden: Path) -> Path:
    """Put a fresh puzzle in a file, and return where in the `hidden` folder the old one is kept."""
    with reading(file):
        earlier = read_bytes(file, MOST_MEGABYTES)
    names = (hidden / f"{file.stem}-{number}.json" for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        replace_files({kept: earlier, file: fresh})
    except InUse:
        spare = add_file(hidden, (f"{file.stem}-new-{n}.json" for n in count(1)), fresh)
        message = (
            "this cannot be replaced, as another program has it open. It is as it was, and the "
            f"fresh puzzle is saved as {spare}."
        )
        raise Refusal(Problem("unwritable", message, file=str(file))) from None
    return kept


def _printed(book: Book, sections: Sequence[list[ListedPuzzle]]) -> list[ListedPuzzle]:
    pairs = zip(sections, book.sections, strict=True)
    return [listed for own, section in pairs for listed in in_print_order(own, section.order)]


def _as_listed(file: Path, book: Book, folder: Path) -> Path:
    """The file's path as the book lists it. Refuses one that is unlisted, repeated or outside."""
    real = file.resolve()
    listed = [own for own in book.files if own.resolve() == real]
    if not listed:
        message = "the book has no such puzzle. Give a puzzle's number, or its file."
        raise misuse("bad-option", message, file)
    if len(listed) > 1:
        message = "the book lists this file more than once. List it once, and then replace it."
        raise refusal("shared-file", message, file)
    if not real.is_relative_to(folder.resolve()):
        message = (
            "this lies outside the book's folder, so other books may print it. "
            "Copy it into the folder, list the copy, and then replace that."
        )
        raise refusal("shared-file", message, file)
    return listed[0]
