"""Turns the reasoner's record of a route into sentences and pencil marks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Puzzle, Square
from pipeline.core.reasoning import ClueAt, Grade, Mark, Pointing, Result, Step, StepText
from pipeline.core.words import Words
from pipeline.kit.families.edges.grid import Cut
from pipeline.kit.families.edges.links import moves_along
from pipeline.kit.families.edges.marks import CUT, FAKE, OFF, ON, REAL
from pipeline.kit.families.edges.route.board import Board, Deduction
from pipeline.kit.families.edges.route.hard import crosses_oddly, route_length
from pipeline.kit.model.grid import Squares
from pipeline.kit.solve.ladder import Ladder
from pipeline.kit.solve.pointing import BY_ONE_COUNT

# Sentences that say in which part of the board the true end lies.
TELLS_WHERE_IT_ENDS = {"no_early_finish.link", "bottlenecks.square", "bottlenecks.link", "pockets"}


def explain(
    ladder: Ladder[Any, Deduction], puzzle: Puzzle, words: Words, deadline: Deadline
) -> list[Step]:
    """Return the steps that solve a route puzzle, in the phrases of the puzzle's kind."""
    explainer = _Explainer(puzzle.kind, words, ladder.formalities)
    return [
        explainer.step(board, deduction, ladder.grades[deduction.technique])
        for board, deduction in ladder.retraced(puzzle, deadline)
    ]


def reveals_the_end(board: Board, deduction: Deduction) -> bool:
    """Whether this step, or a picture of the board before it, would help to pick the true end."""
    if board.ends.bit_count() == 1:
        return False
    named = _touched(board, deduction) | deduction.at
    if deduction.trial:
        named |= deduction.trial[-1].at
    return (
        board.possible_ends.bit_count() == 1
        or bool(named & board.ends)
        or deduction.says in TELLS_WHERE_IT_ENDS
        or any(_separates(cut, board.ends) for cut in _cuts_used(board, deduction))
    )


def _separates(cut: Cut, squares: Squares) -> bool:
    """Whether some of the squares lie on each side of the cut."""
    return bool(squares & cut.before) and bool(squares & ~cut.before)


def _touched(board: Board, deduction: Deduction) -> Squares:
    step = deduction.trial[0] if deduction.trial else deduction
    return step.on | step.off | step.real | step.fake | board.grid.joined(step.links | step.cut)


def _cuts_used(board: Board, deduction: Deduction) -> list[Cut]:
    """The straight cuts whose crossings a deduction counts."""
    if deduction.says.endswith(".crossing"):  # both long edges of its line
        back: tuple[int, ...] = (0, 1)
    else:
        back = (0,) if deduction.technique == "crossings" else ()
    cuts = (cut for cut in board.grid.cuts if deduction.line in [cut.line + n for n in back])
    return [cut for cut in cuts if crosses_oddly(board, cut) is not None]


@dataclass(frozen=True)
class _Explainer:
    kind: str
    words: Words
    formalities: Sequence[str]  # techniques that only repeat what is printed

    def step(self, board: Board, deduction: Deduction, grade: Grade) -> Step:
        grid, line = board.grid, deduction.line
        if deduction.technique in self.formalities:
            effort = 0.0
        elif grade > Grade.GENTLE:
            effort = grade
        elif line is None or deduction.technique == "plain_counts":
            effort = 0.01
        else:  # with nothing harder, the crux is a count that can only be used half-way through
            effort = 1 - abs(2 * board.open_count / grid.squares.bit_count() - 1) * 0.98
        return Step(
            technique=deduction.technique,
            grade=grade,
            tell=partial(self._step_text, board, deduction),
            marks=tuple(_marks(board, deduction)),
            point=partial(self._pointing, board, deduction),
            rests_on=_shaded(board, deduction),
            open_squares=board.open_count,
            effort=effort,
            is_spoiler=reveals_the_end(board, deduction),
        )

    def _pointing(self, board: Board, deduction: Deduction) -> Pointing:
        words, line = self.words, deduction.line
        unit = board.grid.units[line or 0]
        key = words.most_exact(f"{self.kind}.why.{_case(deduction)}")
        edge = words(f"place.reader.after_{unit.sort}")
        count = (
            deduction.settled_count if deduction.technique == "totals" else deduction.at.bit_count()
        )

        def reason(units: str) -> str:
            return words.sentence(key, unit=words(f"place.reader.{units}"), edge=edge, count=count)

        uses_its_count = line is not None and deduction.technique != "crossings"
        return Pointing(
            reason=reason(unit.sort),
            results=list(_results(board, deduction)),
            shaded=_shaded(board, deduction),
            clues=(ClueAt(unit.sort, unit.number - 1),) if uses_its_count else (),
            reason_for_several=reason("lines") if deduction.technique in BY_ONE_COUNT else "",
            then=words("place.reader.soon"),
        )

    def _step_text(self, board: Board, deduction: Deduction) -> StepText:
        supposing = tuple(self._trial(board, deduction))
        return StepText(self._sentence(board, deduction), self._hint(board, deduction), supposing)

    def _sentence(self, board: Board, deduction: Deduction) -> str:
        fields = self._fields(board, deduction)
        if deduction.trial:
            supposed, *_, breach = deduction.trial
            fields["supposition"] = self.words(self._key(supposed), **self._fields(board, supposed))
            fields["breach"] = self.words(self._key(breach), **self._fields(board, breach))
        return self.words.sentence(self._key(deduction), **fields)

    def _hint(self, board: Board, deduction: Deduction) -> str:
        words, case = self.words, _case(deduction)
        line = words.this_line(board.grid.size, deduction.line or 0)
        key = words.most_exact(f"{self.kind}.hint.{case}")
        return words.sentence(key, line=line, count=deduction.at.bit_count())

    def _trial(self, board: Board, deduction: Deduction) -> Iterator[str]:
        if deduction.trial:
            board = board.copy()
            board.apply(deduction.trial[0])
            for step in deduction.trial[1:-1]:
                yield self._sentence(board, step)
                board.apply(step)

    def _key(self, deduction: Deduction) -> str:
        return f"{self.kind}.step.{deduction.says}"

    def _fields(self, board: Board, deduction: Deduction) -> dict[str, object]:
        grid, words = board.grid, self.words

        def link_name(one: Square, other: Square) -> str:
            return words("place.link", first=words.square(one), last=words.square(other))

        fields: dict[str, object] = {"count": deduction.at.bit_count()}
        results = []
        for name in ("at", "on", "off", "real", "fake", "links", "cut"):
            if found := getattr(deduction, name):
                if name in ("links", "cut"):
                    fields[name] = words.series(link_name(*edge) for edge in grid.edges(found))
                else:
                    fields[name] = words.squares(grid.named(found))
                if name != "at":
                    results.append(words(f"{self.kind}.result.{name}", places=fields[name]))
        fields["result"] = words("place.clauses").join(results)
        fields["length"] = route_length(board)
        if (line := deduction.line) is not None:
            fewest, most = board.spans[line]
            number = fewest if deduction.technique == "tight_counts" else most
            fields["count"] = number if deduction.settled_count is None else deduction.settled_count
            fields["line"] = words.line(grid.size, line)
            fields["next_line"] = words.line(grid.size, line + 1)
        if crossings := [self._crossing(board, cut) for cut in _cuts_used(board, deduction)]:
            fields["crossings"] = words.series(crossings)
        return fields

    def _crossing(self, board: Board, cut: Cut) -> str:
        line, next_line = (self.words.line(board.grid.size, cut.line + n) for n in (0, 1))
        parity = "odd" if crosses_oddly(board, cut) else "even"
        return self.words(f"{self.kind}.crossing.{parity}", line=line, next_line=next_line)


def _case(deduction: Deduction) -> str:
    """The key of a deduction's phrase. A what-if has one for each sort of supposition."""
    return (
        deduction.trial[0].says.replace("suppose", "what_if") if deduction.trial else deduction.says
    )


def _shaded(board: Board, deduction: Deduction) -> tuple[Square, ...]:
    if deduction.line is not None:
        return tuple(board.grid.named(board.grid.lines[deduction.line]))
    return tuple(board.grid.named(deduction.at or _touched(board, deduction)))


def _results(board: Board, deduction: Deduction) -> Iterator[Result]:
    """A deduction's marks by sort, the most useful to a reader first."""
    for name in ("real", "links", "on", "fake", "off", "cut"):
        if found := getattr(deduction, name):
            yield Result(name, tuple(_marks(board, Deduction("", **{name: found}))))


def _marks(board: Board, deduction: Deduction) -> Iterator[Mark]:
    grid = board.grid
    signed = {ON: deduction.on, OFF: deduction.off, REAL: deduction.real, FAKE: deduction.fake}
    for sign, squares in signed.items():
        yield from (Mark(square, sign) for square in grid.named(squares))
    for prefix, links in (("", deduction.links), (CUT, deduction.cut)):
        yield from (Mark(edge[0], prefix + moves_along(list(edge))) for edge in grid.edges(links))
