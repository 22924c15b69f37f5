"""1,000 new word searches against an independent search, and their speed beside a peer's.

The peer needs another Pillow than ours, so it runs in the Python that PUZZLEBOOK_PEERS names.
"""

import json
import os
import subprocess
from collections import Counter
from itertools import product
from statistics import mean, median
from time import process_time

from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.jobs.generate import batches
from tests.kinds.test_wordsearch import RUDE, assert_keeps_its_promises

EACH = 40  # of five grades in five languages
PEER = """
import json, sys, time
from word_search_generator import WordSearch
for words in json.load(sys.stdin):
    start = time.process_time()
    WordSearch(", ".join(word.replace(" ", "") for word in words), level=3, size=15)
    print(time.process_time() - start)
"""


def timed(order, number):
    reports = batches.fresh("wordsearch", order, number + 1, 1, batches.UsedPuzzles())
    next(reports)  # the first loads the lists
    start = process_time()
    for report in reports:
        yield report.puzzle, process_time() - start
        start = process_time()


def main():
    seconds, crossing, english = {grade: [] for grade in Grade}, [], []
    for language, grade in product(RUDE, Grade):
        for puzzle, spent in timed(Order(Size(15, 15), grade, language=language), EACH):
            lines = assert_keeps_its_promises(puzzle.grid, puzzle.words, str(grade), language)
            uses = Counter(square for line in lines for square in line)
            crossing += [any(uses[square] > 1 for square in line) for line in lines]
            seconds[grade].append(spent)
            english += [puzzle.words] if (language, grade) == ("en", Grade.HARD) else []
    print(f"{sum(map(len, seconds.values()))} are right; {mean(crossing):.0%} of words cross.")
    for grade, own in seconds.items():
        print(f"{grade!s}: median {median(own) * 1000:.0f} ms, mean {mean(own) * 1000:.0f} ms")
    if python := os.environ.get("PUZZLEBOOK_PEERS"):
        said = subprocess.check_output([python, "-c", PEER], input=json.dumps(english), text=True)
        print(f"word-search-generator: median {median(map(float, said.split())) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
