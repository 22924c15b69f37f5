"""The main steps of a solve, for an editor's explained key."""

from collections.abc import Iterator

from pipeline.layout.blocks import Block
from pipeline.layout.column import Column
from pipeline.layout.entry import Entry, steps_of

MAIN_STEPS = 6


def main_steps(entry: Entry, column: Column) -> Iterator[Block]:
    """The first use of each technique, hardest kept if there are too many, in solving order."""
    style, words = column.style, column.words
    steps = steps_of(entry.puzzle, words)
    firsts = {step.technique: number for number, step in reversed(list(enumerate(steps)))}
    chosen = sorted(firsts.values(), key=lambda number: -steps[number].grade)[:MAIN_STEPS]
    indent = column.design.measure(str(len(steps)), style.small, "semibold") + style.small * 0.6
    for number in sorted(chosen):
        label = column.text(str(number + 1), style.small, "semibold", ink=style.quiet)
        yield column.hanging(label, indent, steps[number].sentence, style.small).spaced(2)
