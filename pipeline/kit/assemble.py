"""Put a kind together from its parts."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from pipeline.core.deadline import Deadline
from pipeline.core.editor import Editor
from pipeline.core.generator import Generator, Sizes, Stage
from pipeline.core.kind import GameId, Kind
from pipeline.core.problems import Problem, nothing_to_solve
from pipeline.core.reasoning import Grade, Step
from pipeline.core.words import Words
from pipeline.kit.draw.drawing import Drawing
from pipeline.kit.generate.candidates import candidates
from pipeline.kit.generate.mend import advise
from pipeline.kit.generate.setter import Setter
from pipeline.kit.model.counts import idle_counts
from pipeline.kit.model.notation import written
from pipeline.kit.model.puzzle import GridPuzzle, Rows, differences
from pipeline.kit.solve import explain as on_values

P = TypeVar("P", bound=GridPuzzle)


def assembled(
    *,
    read: Callable[[Mapping[str, Any]], P],
    write: Callable[[P], dict[str, Any]] = written,
    fingerprint: Callable[[P], Hashable],
    game_id: GameId | None = None,
    broken_rules: Callable[[P, Rows], Iterable[Problem]],
    impossible_clues: Callable[[P], Iterable[Problem]],
    setter: Setter[P],
    drawing: Drawing[P],
    editor: Editor[P],
    sizes: Sizes,
    sides_by_grade: Sequence[int],
    small_sides: Sequence[int] = (),
    summary: str = "",
    explain: Callable[[P, Words, Deadline], list[Step]] | None = None,
) -> Kind[P, Rows]:
    """Build a `Kind`, with the setter's search and ladder. `sides_by_grade` are the grid sizes in
    a new book, and `small_sides` replace the first few of them in a book for children."""
    small = dict(zip(Grade, small_sides, strict=False))
    stages = [
        Stage(side=side, grade=grade, small_side=small.get(grade, 0))
        for grade, side in zip(Grade, sides_by_grade, strict=True)
    ]
    return Kind(
        read=read,
        write=write,
        fingerprint=fingerprint,
        game_id=game_id,
        broken_rules=broken_rules,
        search=setter.search,
        reason=setter.ladder.reason,
        impossible_clues=impossible_clues,
        remarks=_remarks,
        differences=differences,
        advise=partial(advise, setter),
        generator=generator(setter, sizes, stages),
        editor=editor,
        summary=summary,
        techniques=setter.ladder.grades,
        explain=explain or partial(on_values.explain, setter.ladder),
        sketch_answer=drawing.sketch_answer,
        sketch_steps=drawing.sketch_steps,
        puzzle_figure=drawing.puzzle_figure,
        answer_figure=drawing.answer_figure,
        panel_figure=drawing.panel_figure,
        part_solved=drawing.part_solved,
        play=drawing.play,
        legend=drawing.legend,
        notes=drawing.notes,
    )


def _remarks(puzzle: GridPuzzle, answer: Rows) -> Iterator[Problem]:
    yield from idle_counts(puzzle, answer)
    if puzzle.shows(answer):
        yield nothing_to_solve()


def generator(
    setter: Setter[P], sizes: Sizes, stages: Sequence[Stage], in_a_usual_book: int = 0
) -> Generator[P]:
    return Generator(
        sizes=sizes,
        stages=stages,
        in_a_usual_book=in_a_usual_book,
        elements=tuple(setter.odds),
        candidates=partial(candidates, setter),
    )
