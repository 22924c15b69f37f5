"""Check 1,000 new mazes with an independent search, and time ours beside mazelib's.

Run it as `python -m tests.bench.mazes`. PUZZLEBOOK_PEERS names a Python that has mazelib."""

import json
import os
import subprocess
from functools import partial
from math import dist
from random import Random
from statistics import mean, median

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.files.puzzles import puzzle_bytes
from pipeline.jobs.generate import batches
from tests.bench.measures import processor_seconds
from tests.witnesses import maze as witness

# Each is made at every grade.
BATCHES = {
    "plain, no size given": (80, {"size": Size(20, 20), "any_size": True}),
    "plain, 25×25": (60, {"size": Size(25, 25)}),
    "shaped, no size given": (60, {"size": Size(20, 20), "any_size": True, "for_children": True}),
}
TIMED = {25: (20, 0.05), 80: (4, 1.0)}  # by side: how many of each grade, and the target in seconds

# It finds one route, and does not show that there is no other.
MAZELIB = """
import sys, time
from mazelib import Maze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.solve.BacktrackingSolver import BacktrackingSolver
side, count = map(int, sys.argv[1:])
for seed in range(1, count + 1):
    maze, before = Maze(seed), time.process_time()
    maze.generator, maze.solver = BacktrackingGenerator(side, side), BacktrackingSolver()
    maze.generate()
    maze.generate_entrances()
    made = time.process_time()
    if side <= 25:  # its solver walks at random, and is slow on a large maze
        maze.solve()
    print(made - before, time.process_time() - before)
"""


def made(order, count, seed=1):
    return list(batches.fresh("maze", order, count, seed, batches.UsedPuzzles()))


def walk(data, preference):
    """The rooms that a solver enters who backs out of dead ends, as far as the goal and in all."""
    ways, (start, goal) = witness.ways_of(data), witness.ends_of(data)
    entered, to_try = {}, [start]
    while to_try:
        room = to_try.pop()
        entered[room] = len(entered) + 1
        onward = (other for other in ways[room].values() if other not in entered)
        to_try += sorted(onward, key=lambda other: preference(other, goal), reverse=True)
    return entered[goal], len(entered)


def check():
    random, sound, total = Random(1), 0, 0
    print(
        "| Mazes | Grade | Rooms | Route | Toward the goal | At random |\n|---|---|---|---|---|---|"
    )
    for name, (count, fields) in BATCHES.items():
        for grade in Grade:
            figures = []
            for report in made(Order(grade=grade, **fields), count):
                data = json.loads(puzzle_bytes(report.puzzle))
                greedy, reached = walk(data, dist)
                aimless, _ = walk(data, lambda *_: random.random())
                rooms = len(witness.ways_of(data))
                sound += witness.solutions(data) == [data["solution"]] and reached == rooms
                total += 1
                figures.append((rooms, len(data["solution"]) + 1, greedy, aimless))
            means = " | ".join(f"{mean(own):.0f}" for own in zip(*figures, strict=True))
            print(f"| {name} | {grade!s} | {means} |", flush=True)
    print(f"\n{sound} of {total} have one route, and every room can be reached.\n")
    return sound == total


def mazelib(side, count):
    if not (python := os.environ.get("PUZZLEBOOK_PEERS")):
        return "not run"
    lines = subprocess.check_output([python, "-c", MAZELIB, str(side), str(count)]).splitlines()
    making, both = (median(map(float, own)) for own in zip(*map(bytes.split, lines), strict=True))
    return f"{making * 1000:.0f} ms to make" + f", {both * 1000:.0f} ms with a route" * (side <= 25)


def time_them():
    print("| Size | Median | Slowest | Target | mazelib's median |\n|---|---|---|---|---|")
    for side, (count, target) in TIMED.items():
        seconds = [
            processor_seconds(partial(made, Order(Size(side, side), grade), 1, seed))
            for grade in Grade
            for seed in range(count)
        ]
        ours = " | ".join(f"{n * 1000:.0f} ms" for n in (median(seconds), max(seconds), target))
        print(f"| {side}×{side} | {ours} | {mazelib(side, count)} |", flush=True)


if __name__ == "__main__":
    are_sound = check()
    time_them()
    raise SystemExit(not are_sound)
