"""Small puzzles, and ways to run the command and read its PDFs back."""

import json
import shlex
from pathlib import Path

import pypdfium2
import pytest
from typer.testing import CliRunner

from pipeline.cli import app
from pipeline.core.deadline import Deadline
from pipeline.core.problems import Refusal
from pipeline.files.foreign import Found, found_in
from pipeline.files.puzzles import puzzle_bytes, puzzle_from
from pipeline.judges import judge
from pipeline.kinds import KINDS
from pipeline.layout.teaching import lessons

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "puzzles"
GENTLE = SAMPLE / "takara" / "1-gentle"

# Not square, and with every element but a missing count.
TAKARA = {
    "kind": "takara",
    "grid": ["S..#T", ".+...", "..v.^", "T...+"],
    "walls": ["r2c3-r2c4", "r1c1-r2c1", "r3c4-r4c4"],
    "rows": [3, 3, ">=2", 3],
    "columns": [1, 2, 3, "<=1", 4],
    "solution": "RDRDDRRUUU",
}
NONOGRAM = {
    "kind": "nonogram",
    "title": "Teacup",
    "rows": [[4], [3, 1], [5], [2]],
    "columns": [[3], [4], [4], [1, 1], [2]],
    "solution": ["####.", "###.#", "#####", ".##.."],
}
COLOURED = {
    "kind": "nonogram",
    "palette": {"g": "#2a9d8f", "y": "#ffe600"},
    "solution": ["..y..", ".ggg.", "ggygg", "..#.."],
}
AMBIGUOUS = {"kind": "takara", "grid": ["S.", ".T"]}


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        content = json.dumps(content, ensure_ascii=False)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def manifest(settings="", puzzles=GENTLE, section="", title="A Book"):
    """A book of one section. `puzzles` is a path, or a list of them."""
    head = f"title = {json.dumps(title)}\n{settings}\n"
    listed = json.dumps(puzzles if isinstance(puzzles, list) else [puzzles], default=str)
    return write("book.toml", f"{head}[[section]]\npuzzles = {listed}\n{section}")


def run(line, *more, code=0):
    result = CliRunner().invoke(app, [*shlex.split(line), *map(str, more)], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def judged(data, advice=False):
    return judge(puzzle_from(data), Deadline(), advice=advice)


def codes(problems):
    return [problem.code for problem in problems]


def refused(work, *arguments):
    with pytest.raises(Refusal) as caught:
        work(*arguments)
    return caught.value.problems


def page_texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def rendered(path, page=0, scale=2, grey=True):
    with pypdfium2.PdfDocument(path) as document:
        return document[page].render(scale).to_pil().convert("L" if grey else "RGB")


def ink_box(image, scale=2):
    """Left, top, right and bottom, in points."""
    return [edge / scale for edge in image.point(lambda level: 255 * (level < 250)).getbbox()]


def puzzles_in(path, kind=None):
    """Each puzzle of another program's file, or the refusal of it."""
    return (found.puzzle if isinstance(found, Found) else found for found in found_in(path, kind))


WITH_A_LADDER = [name for name, kind in KINDS.items() if kind.has_ladder]


def lesson_file(kind, name, folder="lessons"):
    return write(Path(folder, f"{name}.json"), puzzle_bytes(lessons(kind)[name]))
