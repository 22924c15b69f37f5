"""Bring other programs' puzzles, and pictures, in as puzzle files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path

from pipeline.core.deadline import TIMEOUT, Deadline, OutOfTime
from pipeline.core.generator import Sizes
from pipeline.core.problems import Problem, Refusal, bad_option, refusal
from pipeline.core.puzzle import Puzzle, Size
from pipeline.core.typed import title_from
from pipeline.files.disk import check_folder, file_stem
from pipeline.files.folders import in_natural_order
from pipeline.files.foreign import found_in, is_image
from pipeline.files.images import open_image
from pipeline.files.puzzles import parse_puzzle, puzzle_bytes
from pipeline.files.saving import add_file
from pipeline.jobs.checks import MOST_INKS, check_choice, check_number
from pipeline.jobs.proof import Checking
from pipeline.judges import Report, Verdict, judge
from pipeline.kinds import KINDS, picture_kind

IMAGE_SIZES = Sizes(usual=20, sides=range(2, 101))


def _sources(paths: Iterable[Path]) -> list[Path]:
    """The paths, with each folder replaced by the files in it."""
    found = []
    for path in paths:
        inside = (f for f in path.glob("[!.]*") if f.is_file()) if path.is_dir() else ()
        found += in_natural_order(inside) or [path]
    return found


@dataclass(frozen=True, kw_only=True)
class Import:
    files: Sequence[Path]
    folder: Path
    size: Size | None = None  # an image is fitted within it
    colours: int = 1
    repair: bool = True
    kind: str | None = None  # what the files hold, if the user has said

    def __post_init__(self) -> None:
        check_choice("kind", self.kind, KINDS)
        check_number("colours", self.colours, MOST_INKS)
        if self.size and self.size not in IMAGE_SIZES:
            raise bad_option("size", f"{self.size} will not do. Give {IMAGE_SIZES}.")

    def run(self, checking: Checking) -> Iterator[tuple[Report, str]]:
        """Yields a report on each puzzle as it is saved, and for an image a sketch of it."""
        check_folder(self.folder)
        for source in _sources(self.files):
            yield from self._from(source, checking.timeout)

    def _from(self, source: Path, timeout: float) -> Iterator[tuple[Report, str]]:
        try:
            _refuse_an_address(source)
            if is_image(source):
                self._check_kind(picture_kind())
                puzzle, sketch = traced_file(source, self.size, self.colours, self.repair, timeout)
                yield self._saved(puzzle, timeout, source.stem), sketch
                return
            found = list(found_in(source, self.kind))
            for entry in found:
                if not isinstance(entry, Refusal):
                    self._check_kind(entry.puzzle.kind)
        except Refusal as error:
            found = [error]
        for number, entry in enumerate(found, 1):
            if isinstance(entry, Refusal):
                yield _failure(source, entry.problems), ""
                continue
            ending = f"-{number:02}" if len(found) > 1 else ""
            report = self._saved(entry.puzzle, timeout, source.stem, ending)
            warnings = tuple(warning.in_file(source) for warning in entry.warnings)
            yield replace(report, problems=warnings + report.problems), ""

    def _check_kind(self, found: str) -> None:
        if self.kind not in (None, found):
            message = f"this gives a puzzle of the kind {found}, not {self.kind}. Leave out --kind."
            raise refusal("bad-import", message)

    def _saved(self, puzzle: Puzzle, timeout: float, name: str, number: str = "") -> Report:
        """Judge and save a puzzle. It is saved even if not `ok`, so that its author can mend it."""
        report = judge(parse_puzzle(puzzle_bytes(puzzle)), Deadline(timeout), advice=True)
        stem = file_stem(name) + number
        names = chain([f"{stem}.json"], (f"{stem}-{copy}.json" for copy in count(2)))
        solved = replace(puzzle, solution=puzzle.solution or report.solution)
        path = add_file(self.folder, names, puzzle_bytes(solved))
        problems = tuple(problem.in_file(path) for problem in report.problems)
        return replace(report, file=str(path), problems=problems)


def traced_file(
    source: Path, size: Size | None, colours: int, repair: bool = True, timeout: float = TIMEOUT
) -> tuple[Puzzle, str]:
    """The puzzle that an image gives, titled by the file's name, and a sketch of it."""
    trace = KINDS[picture_kind()].trace
    assert trace
    try:
        puzzle, sketch = trace(
            open_image(source), size, colours, Deadline(timeout) if repair else None
        )
    except OutOfTime:
        message = "it could not be repaired in time. Try a smaller --size, or more --timeout."
        raise refusal("undecided", message) from None
    return replace(puzzle, title=title_from(source.stem)[:200]), sketch


def _refuse_an_address(source: Path) -> None:
    if re.match(r"https?:[/\\]", str(source)):
        message = (
            "this is a web address, and no page is ever fetched. Paste a puzz.link address into a "
            ".txt file and import that; download anything else first."
        )
        raise refusal("unsupported", message)


def _failure(source: Path, problems: tuple[Problem, ...]) -> Report:
    return Report(str(source), Verdict.INVALID, tuple(p.in_file(source) for p in problems))
