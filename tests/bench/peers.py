"""Tatham's generators, which ours are measured against."""

import os
import resource
import shutil
import subprocess

SMALLEST = {"solo": "2x2", "towers": "3", "keen": "3", "unequal": "4", "loopy": "3x3t0"}


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def tatham(game, parameters, count):
    """Game IDs from Debian's sgt-puzzles, and the processor seconds for each, less start-up."""
    program = shutil.which(f"sgt-{game}", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if not program:
        raise SystemExit("The benchmark needs Debian's sgt-puzzles.")

    def generate(number, what):
        before = children_seconds()
        command = [program, "--generate", str(number), f"{what}#puzzlebook"]
        ids = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        return ids, children_seconds() - before

    _, start_up = generate(1, SMALLEST.get(game, "5x5"))
    ids, seconds = generate(count, parameters)
    return ids, (seconds - start_up) / count
