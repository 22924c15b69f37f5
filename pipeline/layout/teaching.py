"""The rules, the worked example, and a picture of each harder technique."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from importlib.resources import files
from itertools import islice
from math import ceil, inf

from pipeline.core.figure import Figure
from pipeline.core.puzzle import Puzzle
from pipeline.core.reasoning import Panel
from pipeline.core.shapes import Box
from pipeline.core.words import Words
from pipeline.files.puzzles import puzzle_from
from pipeline.kinds import KINDS
from pipeline.layout.blocks import Block, NoRoom, fixed, flow, placed, stack
from pipeline.layout.column import Column, PageDesign
from pipeline.layout.entry import Entry, steps_of
from pipeline.layout.panels import PanelCard, cell_frame, in_cells, row_gap, sentence
from pipeline.panels import example_panels, panel_of

# Sizes to try for the squares of a teaching picture, in ems of the body type.
SQUARE_EMS = (2.3, 2.05, 1.8, 1.55, 1.3)
PANELS = 6  # of a worked example
EXAMPLE_GRIDS = ((2, 3), (2, 2), (1, 3), (1, 2))  # its panels across and down, the best first


@cache
def lessons(kind: str) -> dict[str, Puzzle]:
    """A kind's small teaching puzzles: "example-1" and so on, and one for each technique."""
    file = files(f"pipeline.kinds.{kind}").joinpath("lessons.json")
    return {name: puzzle_from(data) for name, data in json.loads(file.read_bytes()).items()}


def played_like(entries: Sequence[Entry], lesson: Puzzle) -> Puzzle:
    """A teaching puzzle, with shapes for digits if all these puzzles have them."""
    if all(entry.puzzle.words_variant for entry in entries):
        return KINDS[lesson.kind].with_shapes(lesson) or lesson
    return lesson


def how_to_play_title(name: str, entries: Sequence[Entry], column: Column) -> str:
    words = _words_for(entries, column)
    return words("book.how_to_play", kind=words(f"{name}.name"))


def how_to_play(
    name: str, entries: Sequence[Entry], column: Column, height: float, note: Sequence[Block] = ()
) -> list[Block]:
    """The rules, any note, and the worked example: on one page if there is room."""
    reading = column.for_reading()
    blocks = [
        *_rules(name, entries, reading),
        *([stack(note).spaced(column.style.body)] if note else ()),
    ]
    rules = [column.centring(reading, block) for block in blocks]
    example = _example_for(name, entries, column.words.language)
    if example is None:
        return flow(rules, height)
    room, least = height - stack(rules).height - column.style.gap, SQUARE_EMS[3]
    pair = [column.centring(reading, block) for block in _before_and_after(example, reading)]
    opening = min(flow(rules + pair, height), flow(rules, height), key=len)
    if not KINDS[name].has_ladder:
        return opening
    if beneath := _worked_example(example, column, room, EXAMPLE_GRIDS[0], least):
        return [stack([*rules, beneath])]
    alone = (_worked_example(example, column, height, grid) for grid in EXAMPLE_GRIDS)
    return opening + list(islice(filter(None, alone), 1))


def short_rules(name: str, entries: Sequence[Entry], column: Column) -> Block:
    """A kind's short rules and its legend, for the foot of a sheet."""
    style = column.style
    keys = KINDS[name].legend([entry.puzzle for entry in entries], column.design)

    def in_columns(across: int) -> Block:
        cell, down = column.shared_by(across), ceil(len(keys) / across)
        rows = [cell.key(key, style.small, style.small * 1.7).spaced(3) for key in keys]
        columns = [stack(rows[start : start + down]) for start in range(0, len(rows), down)]
        return next(column.in_columns(columns, across, above=5))

    rules = column.text(
        _words_for(entries, column)(f"{name}.short_rules"), (style.body + style.small) / 2
    )
    if not keys:
        return rules
    choices = (1, 2) if column.width > 24 * style.small else (1,)
    return stack([rules, min(map(in_columns, choices), key=lambda block: block.height)])


def technique_picture(
    puzzle: Puzzle, technique: str, column: Column, ems: float, with_kind: bool = False
) -> Block:
    """The first use of a technique in a puzzle, beside its name and its sentence."""
    style, words, name = column.style, column.words.about(puzzle), puzzle.kind
    panel = _lesson_panel(puzzle, technique, column.words)
    figure = KINDS[name].panel_figure(puzzle, panel, _for_panels(column.design))

    def caption(within: Column) -> Block:
        kind_name = words(f"{name}.name") if with_kind else ""
        heading = words.separated(kind_name, words(f"{name}.technique.{technique}"))
        title = within.text(heading, role="semibold")
        return stack([title, sentence(panel, within, (style.body + style.small) / 2)])

    usual = min(style.body * ems * 7.5, column.width / 2)
    left = column.narrowed(max(usual, figure.extent(figure.smallest)[0]))
    right = column.narrowed(column.width - left.width - style.gap)
    if right.width < 11 * style.small:
        return stack([caption(column), _teaching_figure(figure, column, ems).spaced(4)])
    picture = _teaching_figure(figure, left, ems)
    return placed([(0, 0, picture), (column.width - right.width, style.body, caption(right))])


@lru_cache(maxsize=500)
def _lesson_panel(puzzle: Puzzle, technique: str, words: Words) -> Panel:
    steps = steps_of(puzzle, words)
    return panel_of(puzzle, steps, [step.technique for step in steps].index(technique), words)


def _for_panels(design: PageDesign) -> PageDesign:
    """Sentences that name squares need labels, whether or not the puzzles have them."""
    return design.with_labels(design.style.labels or design.words.use_addresses)


def _words_for(entries: Sequence[Entry], column: Column) -> Words:
    """The words with the variant that all these puzzles need, if they need the same one."""
    is_alike = len({entry.puzzle.words_variant for entry in entries}) == 1
    return column.words.about(entries[0].puzzle) if is_alike else column.words


def _rules(name: str, entries: Sequence[Entry], column: Column) -> Iterator[Block]:
    style, words = column.style, _words_for(entries, column)
    yield column.heading(how_to_play_title(name, entries, column))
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


def _example_for(name: str, entries: Sequence[Entry], language: str) -> Puzzle | None:
    """An example that suits the language and is not among the book's own puzzles, or None."""
    fingerprint = KINDS[name].fingerprint
    examples = [
        played_like(entries, puzzle)
        for key, puzzle in lessons(name).items()
        if key.startswith("example") and language.startswith(puzzle.language)
    ]
    sizes = {example.size for example in examples}
    used = {fingerprint(entry.puzzle) for entry in entries if entry.puzzle.size in sizes}
    return next((puzzle for puzzle in examples if fingerprint(puzzle) not in used), None)


def _worked_example(
    example: Puzzle, column: Column, height: float, grid: tuple[int, int], least_ems: float = 0
) -> Block | None:
    """Equal panels, so many across and down; or None if they do not fit the height."""
    style, words, (across, down) = column.style, column.words, grid
    key = column.text(words("book.example_key"), style.small).spaced(2)
    head = stack([column.subheading(words("book.example")), key, Block(style.body * 0.8)])
    cell, gap = column.shared_by(across), row_gap(style)
    depth = min((height - head.height + gap) / down - gap - 0.01, cell.width * 1.35)
    panels = example_panels(example, steps_of(example, words), across * down, words)
    cards = []
    for number, panel in enumerate(panels, 1):
        figure = KINDS[example.kind].panel_figure(example, panel, _for_panels(column.design))
        figure = replace(figure, smallest=max(figure.smallest, least_ems * style.body))
        cards.append(PanelCard(panel, figure, partial(_step_number, number)))
    if not (blocks := in_cells(cards, cell, depth, SQUARE_EMS[0] * 1.15 * style.body)):
        return None
    spare = depth - max(block.height for block in blocks) - column.look.panel_padding
    parts = []
    for place, block in enumerate(blocks):
        row, x = place // across, place % across * (cell.width + style.gap)
        box = Box(x, row * (depth + gap), cell.width, depth)
        parts += [
            (0.0, 0.0, fixed(box.y + depth, cell_frame(box, column, not row))),
            (x, box.y + spare / 2, block),
        ]
    return stack([head, placed(parts)]).spaced(style.gap)


def _step_number(number: int, column: Column) -> Block:
    return column.text(str(number), column.style.subhead, "bold")


def _teaching_figure(figure: Figure, column: Column, ems: float) -> Block:
    block = column.figure(figure, inf, column.style.body * ems)
    if block is None:
        raise NoRoom
    return block
