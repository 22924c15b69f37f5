"""Drawing a puzzle, its verdict and its steps. The page holds the puzzle and sends it along."""

import json
import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from pipeline.core.deadline import TIMEOUT, Deadline
from pipeline.core.editor import Stroke
from pipeline.core.figure import Figure
from pipeline.core.problems import Problem, refusal
from pipeline.core.puzzle import CAPTIONS, Answer, Puzzle, Square
from pipeline.core.reasoning import Step
from pipeline.core.shapes import Page
from pipeline.core.style import Design, Style
from pipeline.core.typed import one_line, title_from
from pipeline.core.words import ENGLISH, LANGUAGES, Words, english
from pipeline.files.puzzles import parse_puzzle, puzzle_bytes, read_puzzle, schema_named_in
from pipeline.jobs.importing.request import traced_file
from pipeline.judges import Report, Verdict, judge
from pipeline.kinds import KINDS
from pipeline.kit.model.puzzle import MOVES, beside
from pipeline.layout.entry import steps_of
from pipeline.layout.teaching import lessons
from pipeline.panels import panel_of
from pipeline.pdf.fonts import Fonts
from pipeline.pdf.paint import paint
from pipeline.pdf.pictures import screen_png, svg
from pipeline.studio.fields import LONGEST_LIST, RequestFields, bad_field
from pipeline.studio.folder import version_of
from pipeline.studio.state import Studio
from pipeline.studio.word_lists import one_to_a_line
from pipeline.studio.wording import for_the_page

FONTS = Fonts()
OWN_PUZZLES = "my-puzzles"  # the folder for new ones
SIDE = 36  # of a square, in a picture that the page then scales
ON_SCREEN = Style(
    colour=True,
    route="#a3cbe3",
    highlight="#fde08a",
    faint_marks="#6f8f9f",
    earlier_marks="#56707d",
    new_marks="#12608f",
)


def new(studio: Studio, request: RequestFields) -> dict[str, Any]:
    kind = request.choice("kind", KINDS)
    return _shown(KINDS[kind].editor.blank(request.size_for(kind)))


def example(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """A kind's worked example, which is on no pupil's sheet."""
    own = lessons(request.choice("kind", [name for name in KINDS if KINDS[name].has_ladder]))
    return {"puzzle": _as_json(next(own[name] for name in own if name.startswith("example")))}


def opened(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Read a puzzle for the editor. If it stores no solution, try to find one to draw."""
    path = studio.folder.file(request.text("file"), ".json")
    with studio.writing:
        version, puzzle = version_of(path), read_puzzle(path)
    if not puzzle.solution:
        puzzle = replace(puzzle, solution=_to_draw(judge(puzzle, Deadline(2)), puzzle))
    return {"puzzle": _as_json(puzzle), "version": version}


def edit(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Apply the request's edit, if it has one, and return the puzzle as the editor shows it."""
    puzzle = request.puzzle()
    editor = KINDS[puzzle.kind].editor
    captions: dict[str, Any] = {key: getattr(puzzle, key) for key in CAPTIONS}
    if request.has("tool"):
        tools = {tool.name: tool for tool in editor.tools(puzzle)}
        puzzle = tools[request.choice("tool", tools)].use(puzzle, _stroke(request, puzzle))
    elif request.has("pressed"):
        puzzle = editor.typed(
            puzzle, _stroke(request, puzzle).squares[0], request.text("pressed", 2)
        )
    elif request.has("field"):
        fields = {field.label: field for field in editor.fields(puzzle)}
        field = fields[request.choice("field", fields)]
        text = (
            one_to_a_line(request.text("text", LONGEST_LIST))
            if field.is_long
            else request.text("text")
        )
        puzzle = field.typed(puzzle, text)
    elif request.has("width"):
        puzzle = replace(editor.resized(puzzle, request.size_for(puzzle.kind)), **captions)
    return _shown(parse_puzzle(puzzle_bytes(puzzle)))


def trace(studio: Studio, request: RequestFields) -> dict[str, Any]:
    name = Path(request.text("name"))
    with studio.uploaded(name.name, request.of_type("data", bytes)) as source:
        puzzle, _ = traced_file(source, request.size(), request.number("inks", 1, 26))
    return {"puzzle": _as_json(replace(puzzle, title=title_from(name.stem)[:200]))}


def caption(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Refuses a title or an author that could not be printed."""
    FONTS.measure(one_line(request.text("text")), 1, "regular")
    return {}


def verdict(studio: Studio, request: RequestFields) -> dict[str, Any]:
    puzzle = request.puzzle()
    report = judge(puzzle, _deadline(studio, request))
    return {
        "verdict": report.verdict,
        "grade": int(report.difficulty or 0),
        "problems": [for_the_page(problem, studio.folder) for problem in report.problems],
        "doubts": _doubts(report, puzzle),
    }


def mend(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Suggest a fix for the puzzle. A changed puzzle is offered only if the judges pass it."""
    puzzle, deadline = request.puzzle(), _deadline(studio, request)
    report = judge(puzzle, deadline, advice=True)
    advice = [problem for problem in report.problems if problem.code in ("mend", "clash")]
    if report.verdict is Verdict.WRONG_SOLUTION:
        message = "take the answer that the clues give, in place of the one that is drawn."
        advice = [Problem("mend", message, mended=replace(puzzle, solution=report.solution))]
    for problem in advice:
        told = for_the_page(problem, studio.folder) | {"doubts": _named_squares([problem], puzzle)}
        if not problem.mended:
            return told
        if grade := judge(parse_puzzle(puzzle_bytes(problem.mended)), deadline).difficulty:
            return told | {"puzzle": _as_json(problem.mended), "grade": int(grade)}
    return {}


def save(studio: Studio, request: RequestFields) -> dict[str, Any]:
    folder, puzzle = studio.folder, request.puzzle()
    with studio.writing:
        if request.has("file"):
            path = folder.file(request.text("file"), ".json")
            folder.save(path, request.text("version"), puzzle_bytes(puzzle, schema_named_in(path)))
        else:
            name = (request.text("name", 200).removesuffix(".json") or puzzle.title).lower()
            name = name or puzzle.kind
            path = folder.add(folder.root / OWN_PUZZLES, name, ".json", puzzle_bytes(puzzle))
        return {"file": folder.name(path), "version": version_of(path)}


def version(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """The version of a puzzle's file, or an empty string if the file has gone."""
    path = studio.folder.path(request.text("file"))
    return {"version": version_of(path) if path.is_file() else ""}


def thumbnail(studio: Studio, request: RequestFields) -> bytes:
    puzzle = read_puzzle(studio.folder.file(request.text("file"), ".json"))
    return small_picture(puzzle, KINDS[puzzle.kind].title_is_secret, 160)


def small_picture(puzzle: Puzzle, solved: bool, width: int) -> bytes:
    kind, design = KINDS[puzzle.kind], Design(ON_SCREEN, english(), FONTS.measure)
    figure = kind.puzzle_figure(puzzle, design)
    if solved and puzzle.solution:
        figure = kind.answer_figure(puzzle, puzzle.solution, design)
    return screen_png(paint([_page_of(figure)], FONTS), 1, width)


def steps(studio: Studio, request: RequestFields) -> dict[str, Any]:
    puzzle = request.puzzle()
    words = english().edition(request.optional("language", LANGUAGES) or ENGLISH)
    every, told = _steps_of(puzzle, words), []
    for place, own in enumerate(every):
        panel = panel_of(puzzle, every, place, words)
        told.append(
            {
                "technique": words(f"{puzzle.kind}.technique.{own.technique}"),
                "sentence": f"{panel.reason} {panel.result}".strip(),
                "hint": words("place.reader.alone", reason=own.pointing.reason),
                "supposing": own.told.supposing,
            }
        )
    return {
        "title": "" if KINDS[puzzle.kind].title_is_secret else puzzle.title,
        "rules": words(f"{puzzle.kind}.short_rules"),
        "steps": told,
    }


def step(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """The board after a step or, to ask the class first, with only its place shaded."""
    puzzle = request.puzzle()
    words = english().edition(request.optional("language", LANGUAGES) or ENGLISH)
    every = _steps_of(puzzle, words)
    kind, number = KINDS[puzzle.kind], request.number("number", 0, len(every))
    design = Design(replace(ON_SCREEN, least=10), words, FONTS.measure)
    figure = kind.puzzle_figure(puzzle, design)
    if number:
        panel = panel_of(puzzle, every, number - 1, words)
        panel = panel._replace(new=(), ringed=()) if request.flag("asking") else panel
        # The sentences inside a what-if name squares.
        design = design.with_labels(bool(every[number - 1].told.supposing))
        figure = kind.panel_figure(puzzle, panel, design)
    return {"picture": svg(_page_of(figure), FONTS).decode()}


def _shown(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle, its picture, and what the page needs to lay its controls over that."""
    kind = KINDS[puzzle.kind]
    editor, design = kind.editor, Design(ON_SCREEN, english(), FONTS.measure)
    figure = editor.figure(puzzle, kind, design)
    return {
        "puzzle": _as_json(puzzle),
        "picture": svg(_page_of(figure), FONTS).decode(),
        "width": puzzle.size.width,
        "height": puzzle.size.height,
        "margins": [margin / _side(figure) for margin in figure.margins(_side(figure))],
        "squares": editor.rows(puzzle),
        "keys": editor.cursor_advancing_keys(puzzle),
        "tools": [{"name": t.name, "sign": t.sign, "help": t.help} for t in editor.tools(puzzle)],
        "fields": [
            {
                "label": field.label,
                "text": field.text,
                "edge": field.edge,
                "line": field.line,
                "long": field.is_long,
            }
            for field in editor.fields(puzzle)
        ],
    }


@lru_cache(maxsize=8)
def _steps_of(puzzle: Puzzle, words: Words) -> list[Step]:
    if not KINDS[puzzle.kind].has_ladder:
        raise refusal("no-steps", "this kind of puzzle is not solved in steps.")
    if not judge(puzzle, Deadline(TIMEOUT)).difficulty:
        message = "only a puzzle that has one solution and needs no guessing has steps."
        raise refusal("no-steps", message)
    return steps_of(puzzle, words)


def _side(figure: Figure) -> float:
    return max(figure.smallest, min(SIDE, 500 / max(figure.grid)))


def _page_of(figure: Figure) -> Page:
    return Page(*figure.extent(_side(figure)), [figure.at(0, 0, _side(figure))])


def _as_json(puzzle: Puzzle) -> Any:
    return json.loads(puzzle_bytes(puzzle))


def _stroke(request: RequestFields, puzzle: Puzzle) -> Stroke:
    squares = tuple(
        Square(
            own.number("row", 0, puzzle.size.height - 1),
            own.number("column", 0, puzzle.size.width - 1),
        )
        for own in request.tables("squares")
    )
    if not squares or any(other not in beside(one) for one, other in pairwise(squares)):
        raise bad_field("squares")
    return Stroke(squares, request.optional("side", MOVES) or "R")


def _deadline(studio: Studio, request: RequestFields) -> Deadline:
    """Start a deadline for this editor's request, and cancel its previous one."""
    editor, deadline = request.text("editor", 50), Deadline(TIMEOUT)
    if earlier := studio.deadlines.get(editor):
        earlier.cancel()
    studio.deadlines[editor] = deadline
    return deadline


def _to_draw(report: Report, puzzle: Puzzle) -> Answer | None:
    """The answer to draw. An ambiguous picture takes its first, as painting needs one."""
    is_a_picture = KINDS[puzzle.kind].title_is_secret
    return report.solutions[0] if report.solutions and is_a_picture else report.solution


def _doubts(report: Report, puzzle: Puzzle) -> list[Square]:
    if report.verdict is Verdict.AMBIGUOUS:
        return KINDS[puzzle.kind].differences(puzzle, *report.solutions)
    if report.verdict is Verdict.NEEDS_GUESSING and report.reasoning:
        return list(report.reasoning.open_squares)
    return _named_squares(list(report.problems), puzzle)


def _named_squares(problems: list[Problem], puzzle: Puzzle) -> list[Square]:
    text = " ".join(f"{problem.where} {problem.message}" for problem in problems)
    named = (Square(int(r) - 1, int(c) - 1) for r, c in re.findall(r"\br(\d+)c(\d+)", text))
    return list(filter(puzzle.size.holds, named))
