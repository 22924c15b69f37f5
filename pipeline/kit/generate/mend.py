"""Advice for a setter whose puzzle has no solution, or several, or needs guessing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from pipeline.core.deadline import Deadline
from pipeline.core.problems import Problem, listed
from pipeline.core.puzzle import Answer, Square, bits
from pipeline.core.reasoning import Grade
from pipeline.kit.generate.clues import Clue, LineCount, enough_clues, most_helpful, with_clues
from pipeline.kit.generate.setter import P, Setter
from pipeline.kit.model.puzzle import Count, differences

MOST_TRIED = 150  # clues at one stall
MOST_CHANGES = 12
MOST_COUNTED = 30  # solutions
CHANGES_TRIED = 40  # for each that is made


def advise(
    setter: Setter[P], puzzle: P, solutions: Sequence[Answer], deadline: Deadline
) -> Iterator[Problem]:
    if not solutions:
        yield _clash(setter, puzzle, deadline)
        return
    solved = replace(puzzle, solution=solutions[0])
    stored = solutions[0] == puzzle.solution
    kept = "the stored solution" if stored else setter.solution_name(solutions[0])
    if clues := _clues_to_add(setter, solved, deadline):
        changes = listed((_adding(clue, puzzle) for clue in clues), most=len(clues))
        message = f"{changes}. Then {kept} is the only one, and it can be reasoned out."
        yield Problem("mend", message, severity="warning", mended=with_clues(solved, clues))
        return
    edits, edited = _edits(setter, solved, deadline)
    if edits:
        message = (
            f"in {kept}, {listed(edits, most=len(edits))}. Then the puzzle has one solution, "
            "and it can be reasoned out."
        )
        yield Problem("mend", message, severity="warning", mended=edited)


def _is_sound(setter: Setter[P], puzzle: P, deadline: Deadline) -> bool:
    if setter.search(puzzle, deadline) != [puzzle.solution]:
        return False
    return setter.ladder.reason(puzzle, deadline).answer == puzzle.solution


def _clues_to_add(setter: Setter[P], puzzle: P, deadline: Deadline) -> list[Clue]:
    """Return true clues that make the puzzle sound, with no needless one; [] if none do."""
    quick = setter.ladder.up_to(Grade.HARD)

    def true_clues(board: Any) -> list[Clue]:
        places = [(s, p) for s in setter.mend_sorts for p in bits(setter.places(puzzle, board, s))]
        spread = places[:: len(places) // MOST_TRIED + 1]
        return [setter.clue(puzzle, board, sort, place) for sort, place in spread]

    def choose(board: Any) -> Clue | None:
        clues = true_clues(board)
        return most_helpful(clues, board, quick, deadline) if clues else None

    clues = enough_clues(quick.start(puzzle), quick, choose, deadline)
    clues = true_clues(quick.start(puzzle)) if clues is None else clues[::-1]
    if not _is_sound(setter, with_clues(puzzle, clues), deadline):
        return []
    for clue in list(clues):
        others = [other for other in clues if other != clue]
        if others and _is_sound(setter, with_clues(puzzle, others), deadline):
            clues = others
    return clues


def _adding(clue: Clue, puzzle: P) -> str:
    if not isinstance(clue, LineCount):
        return f"add {clue.name(puzzle)}"
    place = puzzle.count_place(clue.line)
    if old := puzzle.counts[clue.line]:
        return f"change the count of {place} from {old} to {clue.count}"
    return f"add the count {clue.count} to {place}"


def _edits(setter: Setter[P], original: P, deadline: Deadline) -> tuple[list[str], P]:
    """Change the solution and counts until the puzzle is sound. Return the edits and the result."""
    quick, random = setter.ladder.up_to(Grade.HARD), Random(0)

    def stalled(puzzle: P) -> Any:
        return quick.advance(quick.start(puzzle), deadline)

    def work_left(puzzle: P) -> tuple[int, int]:
        solutions = setter.search(puzzle, deadline, most=MOST_COUNTED)
        return len(solutions), stalled(puzzle).open_count

    every_count = (LineCount(line, count) for line, count in enumerate(_exact_counts(original)))
    puzzle = with_clues(original, every_count)
    edits, seen = list[str](), {puzzle}
    while not _is_sound(setter, puzzle, deadline):
        where = _in_doubt(setter, puzzle, deadline) * 3 + stalled(puzzle).unsettled()
        tries = (setter.changed(puzzle, random.choice(where), random) for _ in range(CHANGES_TRIED))
        changes = [own for own in dict.fromkeys(tries) if own and own.puzzle not in seen]
        if not changes or len(edits) == MOST_CHANGES:
            return [], original
        says, puzzle = min(changes, key=lambda change: work_left(change.puzzle))
        edits.append(says)
        seen.add(puzzle)
    for line, count in enumerate(puzzle.counts):
        if count and count != original.counts[line]:
            still_blank = puzzle.with_count(line, None)
            if not original.counts[line] and _is_sound(setter, still_blank, deadline):
                puzzle = still_blank
            else:
                edits.append(_adding(LineCount(line, count), original))
    return edits, puzzle


def _in_doubt(setter: Setter[P], puzzle: P, deadline: Deadline) -> list[Square]:
    """The squares where another solution differs from the stored one."""
    others = (answer for answer in setter.search(puzzle, deadline) if answer != puzzle.solution)
    return [
        square
        for other in others
        for square in differences(puzzle, other, tuple(puzzle.solution or ()))
    ]


def _exact_counts(puzzle: P) -> list[Count]:
    return [Count(number) for number in puzzle.true_counts()] if puzzle.counts else []


def _clash(setter: Setter[P], puzzle: P, deadline: Deadline) -> Problem:
    """Report a set of clues that cannot all hold, and from which none can be dropped."""
    puzzle = replace(puzzle, solution=None)
    clash = []
    for clue in list(setter.clues_of(puzzle)):
        if setter.search(without := clue.taken_from(puzzle), deadline, most=1):
            clash.append(clue.name(puzzle))
        else:
            puzzle = without
    if not clash:
        return Problem("clash", setter.no_solution_message)
    if len(clash) == 1:
        return Problem("clash", f"no solution can obey {clash[0]}. Change it.")
    message = (
        f"these clues cannot all hold: {listed(clash, most=len(clash))}. "
        "None can be dropped from the list, so change at least one."
    )
    return Problem("clash", message)
