"""The rules, the worked example, and a picture of each harder technique."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from math import ceil, inf

from pipeline.core.figure import Figure
from pipeline.core.puzzle import Puzzle
from pipeline.core.reasoning import Step
from pipeline.core.words import Words
from pipeline.files.puzzles import puzzle_from
from pipeline.kinds import KINDS
from pipeline.layout.blocks import Block, NoRoom, flow, placed, stack
from pipeline.layout.column import Column
from pipeline.layout.entry import Entry, steps_of

# Sizes to try for the squares of a teaching picture, in ems of the body type.
SQUARE_EMS = (2.3, 2.05, 1.8, 1.55, 1.3)
PANELS = 6  # of a worked example


@cache
def lessons(kind: str) -> dict[str, Puzzle]:
    """A kind's small teaching puzzles: "example-1" and so on, and one for each technique."""
    file = files(f"pipeline.kinds.{kind}").joinpath("lessons.json")
    return {name: puzzle_from(data) for name, data in json.loads(file.read_bytes()).items()}


def how_to_play(name: str, entries: Sequence[Entry], column: Column, height: float) -> list[Block]:
    """The pages of the rules and the worked example: as few as may be, with the example in one
    piece and its pictures as large as those pages allow."""
    reading = column.for_reading()
    rules = [column.centring(reading, block) for block in _rules(name, entries, reading)]
    example = _example_for(name, entries)
    if example is None:
        return flow(rules, height)
    steps = _panels(steps_of(example, column.words), column.words)
    most_across = max(1, min(3, int(column.width / (column.style.small * 12))))
    settings = [
        list(_worked_example(example, steps, column, across, ems))
        for across in range(min(2, most_across), most_across + 1)
        for ems in SQUARE_EMS
    ]
    pair = [column.centring(reading, block) for block in _before_and_after(example, reading)]
    illustrated = flow(rules + pair, height)
    opening = min(illustrated, flow(rules, height), key=len)
    plans = [opening + flow(blocks, height) for blocks in settings]
    return min(plans + [flow(rules + blocks, height) for blocks in settings], key=len)


def short_rules(name: str, entries: Sequence[Entry], column: Column) -> Block:
    """A kind's short rules and its legend, for the foot of a sheet."""
    style = column.style
    keys = KINDS[name].legend([entry.puzzle for entry in entries], column.design)

    def in_columns(across: int) -> Block:
        cell, down = column.shared_by(across), ceil(len(keys) / across)
        rows = [cell.key(key, style.small, style.small * 1.7).spaced(3) for key in keys]
        columns = [stack(rows[start : start + down]) for start in range(0, len(rows), down)]
        return next(column.in_columns(columns, across, above=5))

    rules = column.text(column.words(f"{name}.short_rules"), (style.body + style.small) / 2)
    if not keys:
        return rules
    choices = (1, 2) if column.width > 24 * style.small else (1,)
    return stack([rules, min(map(in_columns, choices), key=lambda block: block.height)])


def technique_picture(
    name: str, technique: str, column: Column, ems: float, with_kind: bool = False
) -> Block:
    style, words, kind = column.style, column.words, KINDS[name]
    puzzle = lessons(name)[technique]
    steps = _lesson_steps(name, technique, words)
    figure = kind.steps_figure(puzzle, steps, column.design.with_labels())

    def caption(within: Column) -> Block:
        kind_name = words(f"{name}.name") if with_kind else ""
        heading = words.separated(kind_name, words(f"{name}.technique.{technique}"))
        title = within.text(heading, role="semibold")
        return stack([title, within.text(steps[-1].sentence, (style.body + style.small) / 2)])

    usual = min(style.body * ems * 7.5, column.width / 2)
    left = column.narrowed(max(usual, figure.extent(figure.smallest)[0]))
    right = column.narrowed(column.width - left.width - style.gap)
    if right.width < 11 * style.small:
        return stack([caption(column), _teaching_figure(figure, column, ems).spaced(4)])
    picture = _teaching_figure(figure, left, ems)
    return placed([(0, 0, picture), (column.width - right.width, style.body, caption(right))])


@lru_cache(maxsize=500)
def _lesson_steps(name: str, technique: str, words: Words) -> list[Step]:
    """The steps of a technique's lesson, up to its first use."""
    steps = steps_of(lessons(name)[technique], words)
    return steps[: [step.technique for step in steps].index(technique) + 1]


def _rules(name: str, entries: Sequence[Entry], column: Column) -> Iterator[Block]:
    style, words = column.style, column.words
    yield column.heading(words("book.how_to_play", kind=words(f"{name}.name")))
    yield from column.paragraphs(words(f"{name}.rules"))
    legend = KINDS[name].legend([entry.puzzle for entry in entries], column.design)
    for number, key in enumerate(legend):
        row = column.key(key, style.body, style.body * 2.15)
        yield row.spaced(style.body * (0.7 if number else 1.2))


def _before_and_after(example: Puzzle, column: Column) -> Iterator[Block]:
    """The example and its answer, side by side if they can be."""
    kind, cell = KINDS[example.kind], column.shared_by(2)
    design = column.design.with_labels(False)
    figures = {
        "book.a_puzzle": kind.puzzle_figure(example, design),
        "book.its_answer": kind.answer_figure(example, example.solution, design),
    }
    side = column.style.body * SQUARE_EMS[0]
    top = max(figure.margins(side).top for figure in figures.values())
    halves = []
    for key, figure in figures.items():
        if (picture := cell.figure(figure, inf, side)) is None:
            return
        label = cell.text(column.words(key), role="semibold", align="centre")
        halves.append(stack([label, picture.spaced(4 + top - figure.margins(side).top)]))
    yield from column.in_columns(halves, 2, column.style.gap * 1.5)


def _example_for(name: str, entries: Sequence[Entry]) -> Puzzle | None:
    """An example puzzle that is not among the book's own, or None if all are."""
    fingerprint = KINDS[name].fingerprint
    examples = [puzzle for key, puzzle in lessons(name).items() if key.startswith("example")]
    sizes = {example.size for example in examples}
    used = {fingerprint(entry.puzzle) for entry in entries if entry.puzzle.size in sizes}
    return next((puzzle for puzzle in examples if fingerprint(puzzle) not in used), None)


def _worked_example(
    example: Puzzle, steps: list[Step], column: Column, across: int, ems: float
) -> Iterator[Block]:
    style, words = column.style, column.words
    yield column.subheading(words("book.example"))
    yield column.text(words("book.example_key"), style.small).spaced(2).kept()
    cell, panels = column.shared_by(across), []
    for number, step in enumerate(steps, 1):
        figure = KINDS[example.kind].steps_figure(
            example, steps[:number], column.design.with_labels()
        )
        label = cell.text(str(number), style.small, "bold")
        indent = cell.design.measure(str(number), style.small, "bold") + style.small * 0.5
        caption = cell.hanging(label, indent, step.sentence, style.small)
        panels.append(stack([_teaching_figure(figure, cell, ems), caption.spaced(4)]))
    yield from column.in_columns(panels, across, style.body)


def _panels(steps: list[Step], words: Words) -> list[Step]:
    """One step for each panel. Repeats of a technique are merged, unless panels are spare."""
    runs = [list(run) for _, run in groupby(steps, key=lambda step: step.technique)]
    while len(runs) < min(PANELS, len(steps)):
        place = next(place for place, run in enumerate(runs) if len(run) > 1)
        runs[place : place + 1] = runs[place][:1], runs[place][1:]
    panels = []
    for first, *more in runs:
        sentence = words("book.example_again", sentence=first.sentence) if more else first.sentence
        marks = first.marks + tuple(mark for step in more for mark in step.marks)
        panels.append(replace(first, marks=marks).saying(first.told._replace(sentence=sentence)))
    return panels


def _teaching_figure(figure: Figure, column: Column, ems: float) -> Block:
    block = column.figure(figure, inf, column.style.body * ems)
    if block is None:
        raise NoRoom
    return block
