"""The next volume of a book: its manifest, its own files and its plan, with fresh puzzles."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

import tomlkit

from pipeline.core.book import Book
from pipeline.core.problems import Problem, Refusal, counted, reading, refusal
from pipeline.core.workers import no_progress
from pipeline.files.disk import file_stem
from pipeline.files.folders import MANIFEST
from pipeline.files.manifest import open_book
from pipeline.files.puzzles import puzzle_bytes
from pipeline.files.saving import replace_files
from pipeline.jobs.artwork.read_assets import materials_of
from pipeline.jobs.build.edition import check_trim, fitted
from pipeline.jobs.generate.batches import UsedPuzzles
from pipeline.jobs.newbook.copy_assets import Assets
from pipeline.jobs.newbook.next_manifest import next_manifest
from pipeline.jobs.newbook.section_puzzles import INKS_IN_A_COLOUR_BOOK
from pipeline.jobs.newbook.specs import (
    ListedPuzzle,
    PuzzleMaker,
    PuzzleSpec,
    listed_puzzles,
    specs_of,
)
from pipeline.jobs.proof import Checking, Made, in_print_order
from pipeline.jobs.typography import fonts_of
from pipeline.judges import Report
from pipeline.layout.entry import Entry


@dataclass(frozen=True, kw_only=True)
class NextVolume:
    earlier: Path
    folder: Path
    edition: Mapping[str, Any]  # settings in place of the earlier book's
    theme: str | None  # in place of the earlier book's theme
    seed: int
    used: UsedPuzzles
    checking: Checking

    def make(self) -> Made:
        old = open_book(self.earlier)
        if not old.files:
            raise Refusal(*old.problems)
        book = old.edition(**self.edition)
        with reading(old.path):
            check_trim(book)
            fonts, materials = fonts_of(book), materials_of(book)
            manifest, warnings = next_manifest(old, book, self.seed)
            assets = Assets(old.path.parent)
            assets.pack(manifest)

        originals = listed_puzzles(old, self.checking)
        maker = PuzzleMaker(book, fonts, self.used, replace(self.checking, progress=no_progress))
        fresh = self._fresh(self._grouped_by_spec(old, originals), maker, warnings)
        contents, entries, numbers = dict(assets.contents), [], count(1)
        for number, (section, own) in enumerate(zip(old.sections, originals, strict=True), 1):
            folder = f"{number}-{file_stem(section.title or 'puzzles').lower()}"
            manifest["section"][number - 1]["puzzles"] = [folder] if own else []
            made = [
                ListedPuzzle(Path(folder, f"{n:03}.json"), fresh[s]) for n, s in enumerate(own, 1)
            ]
            contents |= {s.file: puzzle_bytes(s.report.verified().puzzle) for s in made}
            printed = in_print_order(made, section.order)
            entries.append([Entry(next(numbers), new.report.verified()) for new in printed])
        with reading(old.path):
            pages = len(fitted(book, entries, fonts, materials).leaves)
        contents[Path(MANIFEST)] = tomlkit.dumps(manifest).encode()
        replace_files({self.folder / place: data for place, data in contents.items()})
        about = f"{counted(len(fresh), 'puzzle')}, for {pages} pages of {book.trim}"
        return Made({self.folder: about}, warnings)

    def _grouped_by_spec(
        self, old: Book, originals: Sequence[list[ListedPuzzle]]
    ) -> dict[PuzzleSpec, list[ListedPuzzle]]:
        """Group the old book's puzzles by spec, so that each group is made as one batch."""
        specs, alike = specs_of(old, originals, strictly=False), defaultdict(list)
        for original in (original for own in originals for original in own):
            if not original.report.puzzle:
                raise Refusal(*original.report.problems)
            order = replace(specs[original].order, theme=self.theme or specs[original].order.theme)
            if self.edition.get("colour", old.colour) != old.colour:
                order = replace(order, colours=1 if old.colour else INKS_IN_A_COLOUR_BOOK)
            alike[replace(specs[original], order=order)].append(original)
        return alike

    def _fresh(
        self,
        specs: Mapping[PuzzleSpec, list[ListedPuzzle]],
        maker: PuzzleMaker,
        warnings: list[Problem],
    ) -> dict[ListedPuzzle, Report]:
        """Make a new puzzle for each old one. Exact matches go first, to get their pictures."""
        fresh: dict[ListedPuzzle, Report] = {}
        total = sum(map(len, specs.values()))

        def fill(originals: list[ListedPuzzle], spec: PuzzleSpec) -> list[ListedPuzzle]:
            if empty := [original for original in originals if original not in fresh]:
                made = maker.fresh(spec, len(empty), f"{self.seed}/like/{len(fresh)}")
                fresh.update(zip(empty, made, strict=False))
                self.checking.progress("Generating", len(fresh), total)
            return [original for original in empty if original in fresh]

        for spec, originals in specs.items():
            fill(originals, spec)
        for spec, originals in specs.items():
            for stand_in in spec.stand_ins():
                for original in fill(originals, stand_in):
                    made = fresh[original].verified()
                    sort = f"{made.grade!s}, {made.puzzle.stated_size}"
                    message = f"no fresh {spec} just like this was found. The nearest is {sort}."
                    warnings.append(
                        Problem("not-alike", message, severity="warning", file=str(original.file))
                    )
            if empty := [original for original in originals if original not in fresh]:
                theme = f" on the theme {spec.order.theme}" if spec.order.theme else ""
                message = f"no fresh {spec}{theme}, nor any near it, fits {maker.book.trim}."
                raise refusal("cannot-generate", message, empty[0].file)
        return fresh
