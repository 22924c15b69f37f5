"""How long a new puzzle takes, with all three judges and the writing of its file."""

from statistics import mean
from time import process_time

from pipeline.core.generator import Order
from pipeline.core.problems import Refusal
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.jobs.generate import batches
from pipeline.jobs.proof import Checking
from pipeline.kinds import KINDS
from tests.bench.measures import against, processor_seconds, row
from tests.bench.peers import tatham

# Our kind, grade, side and count; Tatham's game, parameters and count; and the most for the ratio.
GENERATING = (
    ("takara", Grade.EASY, 10, 100, "tracks", "10x10de", 2000, 50),
    ("takara", Grade.HARD, 10, 100, "tracks", "10x10dh", 500, 30),
    ("takara", Grade.EXPERT, 10, 100, "tracks", "10x10dh", 500, 60),
    ("takara", Grade.HARD, 15, 20, "tracks", "15x15dh", 60, 7),
    ("sudoku", Grade.HARD, 9, 100, "solo", "3x3da", 100, 4),
    ("tents", Grade.MEDIUM, 10, 100, "tents", "10x10dt", 2000, 30),
    ("skyscrapers", Grade.HARD, 6, 100, "towers", "6dh", 400, 30),
    ("calcudoku", Grade.MEDIUM, 6, 100, "keen", "6dn", 600, 30),
    ("futoshiki", Grade.MEDIUM, 5, 100, "unequal", "5dk", 400, 30),
    ("slitherlink", Grade.MEDIUM, 7, 100, "loopy", "7x7t0dn", 600, 30),
)
LARGE = ((Grade.HARD, 5), (Grade.EXPERT, 10))  # with the most seconds
LARGE_COUNT, USUAL_COUNT = 4, 12
SEEDS = 3  # for each corner


def seconds_each(work, kind, grade, side, wanted):
    save = batches.saver(work / f"{kind}-{grade}-{side}")
    made = batches.fresh(kind, Order(Size(side, side), grade), wanted, 1, batches.UsedPuzzles())
    return processor_seconds(lambda: list(map(save, made))) / wanted


def named(kind, grade, side):
    return f"{grade!s} {side}×{side} {kind.title()}"


def generating(work):
    for kind, grade, side, wanted, game, parameters, their_count, most in GENERATING:
        _, theirs = tatham(game, parameters, their_count)
        ours = seconds_each(work, kind, grade, side, wanted)
        name = f"Generate {named(kind, grade, side)}, against `sgt-{game} {parameters}`"
        against(name, ours, theirs, most)


def large_boards(work):
    for grade, most in LARGE:
        ours = seconds_each(work, "takara", grade, 20, LARGE_COUNT)
        name = f"Generate {named('takara', grade, 20)}"
        row(name, f"{ours:.1f} s", "", "", f"≤ {most} s", ours <= most)


def usual_sizes(work):
    """A row for each kind that is set afresh, with its slowest grade."""
    for kind in (kind for kind in KINDS if not KINDS[kind].generator.themed):
        side = KINDS[kind].generator.sizes.usual
        ours, grade = max((seconds_each(work, kind, g, side, USUAL_COUNT), g) for g in Grade)
        name = f"Generate the slowest grade at the usual size: {named(kind, grade, side)}"
        row(name, f"{ours:.2f} s", "", "", "≤ 1.5 s", ours <= 1.5)


def corners(work):
    """A row for each kind, with the slowest first puzzle at the least and the largest side of
    each grade. A grade that is not offered at the least side of all must be made or refused."""
    for kind in KINDS:
        generator, times = KINDS[kind].generator, []
        for grade in Grade:
            sides = generator.sizes.sides
            offered = [side for side in sides if grade in generator.grades_at(side)]
            for side in {sides[0], *offered[:1], sides[-1]}:
                seconds = mean(first_seconds(kind, grade, side, seed) for seed in range(SEEDS))
                times.append((seconds, grade, side))
        seconds, grade, side = max(times)
        warned = ", after a warning" if generator.is_slow(Size(side, side), grade) else ""
        name = f"The slowest corner: {named(kind, grade, side)}{warned}"
        row(name, f"{seconds:.1f} s", "", "", "≤ 20 s", seconds <= 20)


def first_seconds(kind, grade, side, seed):
    started, order = process_time(), Order(Size(side, side), grade)
    try:
        next(
            batches.fresh(
                kind, order, 1, seed, batches.UsedPuzzles(), Checking(warn=lambda warning: None)
            )
        )
    except Refusal:
        if grade in KINDS[kind].generator.grades_at(side):
            raise
    return process_time() - started
