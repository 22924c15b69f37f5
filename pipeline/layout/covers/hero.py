"""The `hero` layout: a huge title over one big puzzle, which someone has begun."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import dist, radians, sin

from pipeline.core.curves import polar, rounded
from pipeline.core.figure import PartSolved, middle
from pipeline.core.puzzle import Square
from pipeline.core.shapes import (
    BLACK,
    WHITE,
    Box,
    Clipped,
    Fills,
    Group,
    Ink,
    Point,
    Shape,
    Text,
    Traced,
    contrast,
    mixed,
)
from pipeline.layout.blocks import Block, stack
from pipeline.layout.covers import featured, labels, ornament
from pipeline.layout.covers.jacket import Jacket
from pipeline.layout.covers.lettering import Lettering, at
from pipeline.layout.entry import Entry

TILT = 6  # degrees
PENCIL_TURNS = (0.1, 0.04, 0.16, -0.025, 0.21)  # the ways in which it may lie, best first


@dataclass(frozen=True)
class Board:
    """A partly solved puzzle, turned about the top left corner of its grid."""

    part_solved: PartSolved
    corner: Point
    side: float
    turn: float

    def place_of(self, square: Square) -> Point:
        across, down = middle(square, self.side)
        return polar(*polar(*self.corner, across, self.turn / 360), down, self.turn / 360 + 0.25)


@dataclass(frozen=True)
class Scene:
    board: Board
    seal: Point
    pencil: float  # its direction, in turns


def front(jacket: Jacket) -> Iterator[Shape]:
    """The front cover, with the board below the words, or beside them if the cover is wide."""
    panel, safe, unit, paper = jacket.panel, jacket.safe, jacket.unit, jacket.front_with_bleed
    radius = unit * 1.75
    right, foot = safe.x + safe.width - radius, safe.y + safe.height - radius
    if panel.width > panel.height * 1.15:
        width = safe.width * 0.47
        head = _head(jacket, width, safe.height - 2 * radius - unit / 2)
        left = safe.x + width + unit
        area = Box(left, safe.y, (panel.width - left) * 1.08, panel.height - safe.y * 2)
        drop = (safe.height - head.height - 2 * radius - unit / 2) / 2
        seals = [(safe.x + radius, foot - drop)]
    else:
        head, drop = _head(jacket, safe.width, panel.height * 0.4), 0
        top = safe.y + head.height + unit * 0.45
        area = Box(unit * 0.5, top, panel.width - unit * 0.5, panel.height - top)
        high = min(top + radius, foot)
        seals = [(right, foot), (panel.width / 2, foot), (right, high)]

    boards = [_board(jacket, entry, area) for entry in featured.leading(jacket)]
    scenes = (Scene(*parts) for parts in product(boards, seals, PENCIL_TURNS))

    def cost(scene: Scene) -> float:
        """How much a scene hides, less credit for large squares and the seal's usual place."""
        merit = 5 * scene.board.side / unit - 2 * seals.index(scene.seal)
        return _hidden_amount(scene, radius, panel) - merit

    scene = min(scenes, key=cost)
    pencil = ornament.pencil(panel.width + panel.height, unit * 0.85, jacket.palette)
    tip = polar(*scene.board.place_of(scene.board.part_solved.pencil), unit * 0.2, scene.pencil)
    picture = [
        _drawn(jacket, scene.board),
        Group(*tip, pencil, scene.pencil * 360),
    ]
    if jacket.design.look.playful:
        picture.insert(0, ornament.rays(paper, panel.width / 2, panel.height / 2, jacket.palette))
    yield Clipped(paper, [Group(-paper.x, -paper.y, picture)])
    yield at(safe.x, safe.y + drop, head)
    yield labels.count_seal(jacket, *scene.seal, radius)


def _head(jacket: Jacket, width: float, height: float) -> Block:
    book, palette, unit = jacket.book, jacket.palette, jacket.unit
    letters = Lettering(jacket.design, width)
    byline = labels.byline(jacket, width, labels.badge_fill(jacket))
    subtitle = letters.text(book.subtitle, unit * 0.72, unit * 1.5, "bold", palette.text)
    room = height - byline.height - subtitle.height - unit * 0.7
    inks, outline = _title_inks(jacket)
    title = letters.title(book.title, unit * 4, room, inks, outline)
    blocks = [byline, title.spaced(unit * 0.4), subtitle.spaced(unit * 0.3)]
    return stack(block for block in blocks if block.height)


def _title_inks(jacket: Jacket) -> tuple[list[Ink], Ink | None]:
    """The inks for the title's lines, and the ink for their outline, if any."""
    palette = jacket.palette
    if not jacket.design.look.playful:
        return [palette.text, palette.highlight], None
    ink = jacket.book.cover.text or WHITE
    dark = mixed(palette.dark, BLACK, 0.5) if palette.dark == palette.ground else palette.dark
    outline = palette.on(ink, dark)
    return [ink, palette.on(outline, palette.accent, ink)], outline


def _board(jacket: Jacket, entry: Entry, area: Box) -> Board:
    """Place a puzzle so large that its last squares run off the page, unless it is a picture."""
    unit, playful = jacket.unit, jacket.design.look.playful
    style = featured.bright_style(jacket)
    style = replace(style, heading=unit * 2, subhead=unit * 2, hairline=1, rule=unit * 0.07)
    design = featured.cover_design(jacket, style)
    part_solved = entry.kind.part_solved(entry.puzzle, entry.verified.answer, design)
    figure = replace(part_solved.figure, smallest=0.5, largest=unit * 3.5)
    across, down = (0.94, 0.95) if entry.kind.picture_figure else (1.02, 1.16)
    side = figure.side_within(area.width * across, area.height * down) or figure.smallest
    (left, top, _, _), (width, height) = figure.margins(side), figure.extent(side)
    turn = TILT if playful else -TILT
    slope = width * sin(radians(TILT))
    rise = 0 if playful else slope  # of its right-hand corner
    x = area.x + max(area.width - width, 0) / 2 + left + (unit * 0.75 if playful else -unit * 0.1)
    y = area.y + max(area.height - height - slope, 0) / 2 + rise + top + unit * 0.25
    return Board(part_solved, (x, y), side, turn)


def _hidden_amount(scene: Scene, radius: float, panel: Box) -> float:
    """How much of what is worth seeing is off the page, or under the seal or the pencil."""
    board = scene.board
    tip, reach = board.place_of(board.part_solved.pencil), board.side * 0.45
    shaft = [polar(*tip, radius * n / 3, scene.pencil) for n in range(2, 14)]

    def is_hidden(place: Point) -> bool:
        is_off = place[0] > panel.width - reach or place[1] > panel.height - reach
        return is_off or dist(place, scene.seal) < radius + reach

    sights = [board.place_of(square) for square in board.part_solved.sights]
    crossed = sum(any(dist(sight, point) < reach * 1.4 for point in shaft) for sight in sights)
    under_seal = sum(dist(point, scene.seal) < radius * 1.2 for point in shaft)
    hidden = 3 * len(list(filter(is_hidden, sights))) + (20 if is_hidden(tip) else 0)
    return hidden + crossed + under_seal


def _drawn(jacket: Jacket, board: Board) -> Shape:
    """Draw the board, on a panel of paper unless its clues can be read on the background."""
    figure, side, palette, unit = board.part_solved.figure, board.side, jacket.palette, jacket.unit
    left, top, _, _ = figure.margins(side)
    shapes: list[Shape] = []
    if jacket.design.look.playful or contrast(BLACK, palette.ground) < 10:
        mat = Box(-left, -top, *figure.extent(side)).inset(-unit * 0.25)
        corner = unit * (0.6 if jacket.design.look.playful else 0.1)
        shapes.append(Fills([rounded(mat, corner)], palette.paper))
    grid = Box(0, 0, figure.grid.width * side, figure.grid.height * side)
    shapes += [Fills([grid.corners], WHITE), *_text_as_outlines(figure.draw(side))]
    return Group(*board.corner, shapes, board.turn)


def _text_as_outlines(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """The shapes with text as outlines, since a printer allows no text at the page's edge."""
    for shape in shapes:
        match shape:
            case Text():
                yield Traced(shape, shape.size * 0.015)
            case Group():
                yield shape._replace(shapes=list(_text_as_outlines(shape.shapes)))
            case _:
                yield shape
