"""`make lessons KIND=tents`: find a small puzzle for each lesson that a kind lacks."""

import json
import re
import sys
from itertools import islice, product
from pathlib import Path
from random import Random

from pipeline.core.deadline import Deadline
from pipeline.core.generator import Order
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.words import english
from pipeline.files.puzzles import puzzle_bytes
from pipeline.kinds import KINDS
from pipeline.layout.teaching import PANELS
from pipeline.panels import settles

TRIED = 40  # puzzles of each size
LONGEST_SENTENCE = 180
BLANKS = frozenset({"blanks"})  # a lesson is plainer with every count shown


def solves(name, side, grade, barred):
    """New puzzles, each with its steps."""
    kind, order = KINDS[name], Order(Size(side, side), grade, barred=barred)
    for seed in range(TRIED):
        found = list(islice(kind.generator.candidates(order, Random(seed)), 1))
        if not found:
            return
        yield found[0], kind.explain(found[0], english(), Deadline())


def lessons(name, wanted):
    """For each technique, the smallest puzzle whose first use of it takes a short sentence."""
    kind, found = KINDS[name], {}
    for barred, side in product((BLANKS, frozenset()), kind.generator.sizes.sides[:4]):
        for grade in kind.generator.grades_at(side):
            missing = {
                own for own in wanted - found.keys() if grade - 1 <= kind.techniques[own] <= grade
            }
            for puzzle, steps in solves(name, side, grade, barred) if missing else ():
                for step in {step.technique: step for step in reversed(steps)}.values():
                    if step.technique in wanted and len(step.sentence) <= LONGEST_SENTENCE:
                        found.setdefault(step.technique, puzzle)
                if missing <= found.keys():
                    break
    return found


def examples(name):
    """Of the least size, with as many different reasons as the panels can show."""

    def worth(solve):
        shown = {re.sub(r"\d", "", step.pointing.reason) for step in solve[1][: PANELS - 1]}
        with_candidates = sum(not settles(step) for step in solve[1][: PANELS - 1])
        return len(solve[1]) >= PANELS, len(shown) - 1.5 * with_candidates, -len(solve[1])

    side = KINDS[name].generator.sizes.sides[0]
    found = [*solves(name, side, Grade.GENTLE, BLANKS), *solves(name, side, Grade.EASY, BLANKS)]
    return [puzzle for puzzle, _ in sorted(found, key=worth, reverse=True)[:3]]


if __name__ == "__main__":
    (name,) = sys.argv[1:]
    file = Path("pipeline", "kinds", name, "lessons.json")
    known = json.loads(file.read_bytes()) if file.exists() else {}
    if "example-1" not in known:
        for number, puzzle in enumerate(examples(name), 1):
            known[f"example-{number}"] = json.loads(puzzle_bytes(puzzle))
    wanted = KINDS[name].techniques.keys() - known.keys()
    found = lessons(name, wanted)
    known |= {technique: json.loads(puzzle_bytes(puzzle)) for technique, puzzle in found.items()}
    for technique in sorted(wanted):
        print(f"{technique}: {found[technique].size if technique in found else 'none found'}")
    lines = (f'  "{key}": {json.dumps(known[key], ensure_ascii=False)}' for key in sorted(known))
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
