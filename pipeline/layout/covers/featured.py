"""Which of the book's puzzles a cover shows, and how one lies on a card."""

from collections import Counter
from dataclasses import replace

from pipeline.core.curves import rounded
from pipeline.core.figure import Figure
from pipeline.core.problems import refusal
from pipeline.core.shapes import WHITE, Box, Fills, Group, Ink, contrast, mixed
from pipeline.core.style import Style
from pipeline.layout.column import PageDesign
from pipeline.layout.covers.jacket import Jacket
from pipeline.layout.covers.palettes import GOLD, WOOD
from pipeline.layout.entry import Entry

PAD = 0.06  # round a figure, as a part of its card
LEAST_SAMPLE = 90  # the height that a puzzle on the back needs


def named(jacket: Jacket) -> list[Entry]:
    """The puzzle that the manifest names, if it names one."""
    number, last = jacket.book.cover.puzzle, len(jacket.entries)
    if number and number > last:
        message = f"the book's last puzzle is number {last}. Name one that it has."
        raise refusal("bad-value", message, "cover, puzzle")
    return [jacket.entries[number - 1]] if number else []


def ranked(jacket: Jacket) -> list[list[Entry]]:
    """Each kind's puzzles, the commonest kind first. A size that most of them have comes first,
    and then the sizes that suit a card best."""

    def distance_from_best_size(entry: Entry) -> float:
        figure = entry.kind.answer_figure(entry.puzzle, entry.verified.answer, jacket.design)
        return sum(abs(squares * figure.smallest - 76) for squares in figure.grid)

    def in_order(own: list[Entry]) -> list[Entry]:
        sizes = Counter(entry.puzzle.size for entry in own)
        by_size = sorted(own, key=distance_from_best_size)
        return sorted(by_size, key=lambda entry: 2 * sizes[entry.puzzle.size] <= len(own))

    return [in_order(own) for own in jacket.kinds.values()]


def leading(jacket: Jacket) -> list[Entry]:
    """The puzzles that may stand for the book: the one named, or a few of its commonest kind."""
    own = ranked(jacket)[0]
    if own[0].kind.picture_figure:
        own = [max(own[: len(own) * 2 // 3 + 1], key=picture_appeal)]
    return named(jacket) or own[:16]


def picture_appeal(entry: Entry) -> tuple[bool, int]:
    """A sort key for how good a picture looks: colour counts most, and then detail."""
    width, height = entry.puzzle.size
    return len(set("".join(entry.verified.answer))) > 2, min(width, height, 30)


def cover_design(jacket: Jacket, style: Style) -> PageDesign:
    """The cover's design with `style` for its boards, adjusted by the look."""
    style = replace(jacket.design.look.adjusted_style(style), wood=WOOD, gold=GOLD, least=1)
    return replace(jacket.design, style=style)


def bright_style(jacket: Jacket) -> Style:
    """A style that draws the solver's marks in the palette's strongest colour."""
    palette = jacket.palette
    ink = palette.spot if contrast(palette.spot, WHITE) > 1.6 else palette.dark
    return Style(
        colour=True, route=ink, quiet=ink, faint_marks=ink, picture=palette.dark, void=palette.dark
    )


def card(figure: Figure, size: float, ground: Ink, corner: float = 0) -> Group:
    """A figure on a white card with a shadow, centred on the origin."""
    pad = size * PAD
    figure = replace(figure, largest=size)
    side = figure.side_within(size - 2 * pad, size - 2 * pad) or figure.smallest
    width, height = figure.extent(side)
    paper = Box(-width / 2, -height / 2, width, height).inset(-pad)
    shadow = paper._replace(x=paper.x + size * 0.02, y=paper.y + size * 0.02)
    sheets = [
        Fills([rounded(box, corner) if corner else box.corners], ink)
        for box, ink in ((shadow, mixed(ground, "#000000", 0.45)), (paper, WHITE))
    ]
    return Group(0, 0, [*sheets, figure.at(-width / 2, -height / 2, side)])


def part_solved_card(jacket: Jacket, entry: Entry, size: float, ground: Ink) -> Group:
    """A card with a puzzle that someone has begun, or with its picture if it makes one."""
    design = cover_design(jacket, bright_style(jacket))
    puzzle, answer = entry.puzzle, entry.verified.answer
    if entry.kind.picture_figure:
        figure = entry.kind.picture_figure(puzzle, answer, design)
    else:
        figure = entry.kind.part_solved(puzzle, answer, design).figure
    return card(replace(figure, smallest=0.5), size, ground)


def sample(jacket: Jacket, room: Box, ground: Ink) -> list[Group]:
    """A card with an unsolved puzzle of the commonest kind, or nothing if there is no room."""
    if room.height < LEAST_SAMPLE:
        return []
    own = ranked(jacket)[0]
    entry = own[min(len(own) // 2, 12)]  # the front gives away the first few
    figure = entry.kind.puzzle_figure(entry.puzzle, cover_design(jacket, Style()))
    size = min(room.height * 0.84, room.width * 0.72)
    figure = replace(figure, smallest=0.5, largest=size)
    side = figure.side_within(size * (1 - 2 * PAD), size * (1 - 2 * PAD)) or 0
    is_crowded = side * max(figure.grid) < size / 3  # by a list whose type does not shrink
    sheet = (
        part_solved_card(jacket, entry, size, ground) if is_crowded else card(figure, size, ground)
    )
    return [sheet._replace(x=room.x + room.width / 2, y=room.y + room.height * 0.53, turn=3)]
