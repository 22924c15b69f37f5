"""The first judge: check one track against the rules, and find impossible clues."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.kinds.tracks.puzzle import PIECES, Tracks
from pipeline.kit.model.counts import impossible_counts, unmet_counts
from pipeline.kit.model.puzzle import OPPOSITE, Rows, moved, symbols_in
from pipeline.kit.model.rules import changed_givens


def broken_rules(puzzle: Tracks, answer: Rows) -> Iterator[Problem]:
    yield from changed_givens(puzzle, answer)
    pieces = symbols_in(answer)
    start, end = puzzle.exits
    unused = dict(pieces)
    square, came_from = start
    while square in unused and came_from in PIECES[unused[square]]:
        move = PIECES[unused.pop(square)].replace(came_from, "")
        square, came_from = moved(square, move), OPPOSITE[move]
    if square != moved(*end):
        where = square if puzzle.size.holds(square) else moved(square, came_from)
        yield Problem("broken-track", "the track from A breaks off here.", str(where))
    elif unused:
        yield Problem("broken-track", "this piece is not on the way from A to B.", str(min(unused)))
    yield from unmet_counts(puzzle, puzzle.tally(pieces), "the track uses")


def impossible_clues(puzzle: Tracks) -> Iterator[Problem]:
    givens = puzzle.givens()
    for square, piece in givens.items():
        for move in PIECES[piece]:
            if (other := moved(square, move)) in givens and OPPOSITE[move] not in PIECES[
                givens[other]
            ]:
                message = f"this piece runs into the side of the one at {other}. Turn one of them."
                yield Problem("broken-track", message, str(square))
    yield from impossible_counts(puzzle)
