"""The reasoner's steps as a page's hints, each in three stages."""

from collections.abc import Iterable, Iterator

from pipeline.core.play import Help, Play, Spot
from pipeline.core.puzzle import Puzzle, Size, Square
from pipeline.core.reasoning import ClueAt, Mark, Step
from pipeline.core.words import Words
from pipeline.kit.solve.board import NOT
from pipeline.panels import panel_of


def hints_of(puzzle: Puzzle, steps: Iterable[Step], play: Play, words: Words) -> Iterator[Help]:
    """A step that changes none of the spots, such as one that only repeats a clue, is left out."""
    has_candidates = play.input == "digits"

    def on_spots(marks: Iterable[Mark]) -> list[tuple[Spot, str]]:
        return [(spot, value) for spot, value in map(play.placed, marks) if spot in play.answer]

    for step in steps:
        placed = on_spots(step.marks)
        if step.marks and all(spot in play.given for spot, _ in placed):
            continue
        panel = panel_of(puzzle, [step], 0, words)
        struck = [
            (spot, value.removeprefix(NOT)) for spot, value in placed if value.startswith(NOT)
        ]
        yield Help(
            look=words("site.look" if panel.shaded else "site.look_everywhere"),
            why=words("place.reader.alone", reason=step.pointing.reason),
            result=f"{panel.reason} {panel.result}".strip(),
            shaded=panel.shaded,
            marks={spot: value for spot, value in placed if len(value) == 1},
            ringed=list(dict(on_spots(panel.ringed))),
            clues=[own for clue in panel.clues if (own := _place_of(clue, puzzle.size))],
            candidates=on_spots(panel.pencilled) if has_candidates else (),
            struck=struck if has_candidates else (),
        )


def _place_of(clue: ClueAt, size: Size) -> Square | None:
    """None for a line's only clue, which its shading is enough to point at."""
    return {
        "left": Square(clue.line, -1),
        "right": Square(clue.line, size.width),
        "top": Square(-1, clue.line),
        "bottom": Square(size.height, clue.line),
    }.get(clue.edge)
