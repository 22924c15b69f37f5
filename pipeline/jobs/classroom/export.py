"""`export`: write each puzzle and its answer as two pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.problems import Problem, refuse_any
from pipeline.files.disk import check_folder, file_stem
from pipeline.files.outputs import write_pictures
from pipeline.jobs.checks import check_choice
from pipeline.jobs.classroom.handout import (
    Handout,
    check_books,
)
from pipeline.jobs.proof import Checking, Made
from pipeline.layout.sheets import pictures
from pipeline.pdf.pictures import png, svg

FORMATS = {"png": png, "svg": svg}


@dataclass(frozen=True, kw_only=True)
class Export:
    books: Sequence[Book]
    out: Path
    handout: Handout
    format: str = "png"
    overwrite: bool = False

    def __post_init__(self) -> None:
        check_books(self.books)
        check_choice("format", self.format, FORMATS)

    def run(self, checking: Checking) -> Made:
        check_folder(self.out)
        fonts = self.handout.fonts(self.books[0])
        proof, design = (
            self.handout.proof(self.books, checking),
            self.handout.sheets(self.books[0], fonts).design,
        )
        entries, contents = proof.entries, {}
        for entry in entries:
            name = file_stem(Path(entry.verified.file).stem)
            stem = f"{entry.number:0{len(str(len(entries)))}}-{name}"
            for part, page in zip(("puzzle", "answer"), pictures(entry, design), strict=True):
                contents[self.out / f"{stem}-{part}.{self.format}"] = FORMATS[self.format](
                    page, fonts
                )
            checking.progress("Drawing", entry.number, len(entries))
        message = "a different file has this name. Choose another folder, or add --overwrite."
        refuse_any(
            Problem("would-overwrite", message, file=str(path))
            for path, data in ({} if self.overwrite else contents).items()
            if path.exists() and not (path.is_file() and path.read_bytes() == data)
        )
        write_pictures(contents)
        return Made({self.out: f"{len(contents)} {self.format.upper()} pictures"}, proof.warnings)
