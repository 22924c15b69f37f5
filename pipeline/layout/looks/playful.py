"""For children: round letters, stars, bunting, a flag and a treasure chest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, dist

from pipeline.core.curves import arc, bend, leaf, mirrored, polar, rounded, star
from pipeline.core.figure import LegendEntry
from pipeline.core.reasoning import Grade
from pipeline.core.shapes import (
    BLACK,
    WHITE,
    Box,
    Disc,
    Fills,
    Ink,
    Point,
    Shape,
    Strokes,
    centred,
    scaled,
)
from pipeline.core.style import Design, Style
from pipeline.kit.draw.treasure_symbols import chest, flag
from pipeline.layout.blocks import Block, fixed, placed, stack
from pipeline.layout.covers import ornament
from pipeline.layout.covers.palettes import Palette
from pipeline.layout.looks.plain import (
    Badge,
    HeadingLine,
    Look,
    PuzzleTitle,
    SectionTitle,
    Titles,
    fitted_name,
    room_left,
    section_size,
)
from pipeline.layout.text_column import TextColumn

PEN = 1.75
PADDING = 9  # inside a side panel
PALE, MID = 0.22, 0.38
MOODS = {"look.easy": 1, "look.ok": 0, "look.tricky": -1}  # and which way each mouth bends


class Playful(Look):
    faces = {
        "regular": "Primer-Regular",
        "italic": "Primer-Italic",
        "semibold": "Primer-Bold",
        "bold": "Primer-Bold",
        "heading": "FredokaOne-Regular",
        "caps": "Primer-Bold",
        "poster": "FredokaOne-Regular",
        "clue": "Primer-Bold",
    }
    typefaces = ("Fredoka One", "Andika", "Source Sans Pro", "BIZ UDGothic")
    title_role = "heading"
    heading_is_a_band = True
    type_scale = 1.06
    panel_padding = 5
    palettes = {"hero": "lagoon", "mosaic": "grape", "pattern": "lagoon"}
    playful = True

    def adjusted_style(self, style: Style) -> Style:
        return replace(style, border=0.085, rounded=True, flag_and_chest=True, icons=True)

    def title_page(self, titles: Titles, column: TextColumn, height: float, size: float) -> Block:
        style, frame = column.style, Box(0, 0, column.width, height).inset(PEN)
        margin = column.width * 0.07
        inner = column.narrowed(column.width - 2 * margin)
        head = stack(
            [
                inner.text(titles.title, size * 1.1, "heading", "centre"),
                inner.text(titles.subtitle, style.subhead, "bold", "centre").spaced(8),
                inner.text(titles.author, style.subhead, align="centre").spaced(4),
                titles.imprint(inner).spaced(4),
            ]
        )
        label = inner.narrowed(inner.width - 24)
        owner = label.text(column.words("look.belongs_to"), role="bold", align="centre")
        plate = _framed(stack([owner, label.blank("").spaced(style.body)]), inner, 12)
        unit = min(column.width, height * 0.7) / 10
        shore = height - margin - plate.height - unit * 1.5
        spare = room_left(shore - unit * 5.2, head)
        scene = [
            *_bunting(frame, unit),
            *_island(column.width / 2, shore, unit, style),
            *_sea(frame, shore, unit, PALE, corner=18),
            *_sea(frame, shore + unit * 0.65, unit, MID, corner=18, shifted=True),
            Strokes([rounded(frame, 18)], PEN * 1.5, closed=True),
        ]
        return placed(
            [
                (0, 0, fixed(height, scene)),
                (margin, unit * 1.7 + spare / 2, head),
                (margin, height - margin - plate.height, plate),
            ]
        )

    def heading(self, text: str, column: TextColumn) -> Block:
        style = column.style
        title = column.headline(text, (style.heading * 1.15, style.heading, style.subhead))
        wave = Strokes([_scallops(PEN, column.width - PEN, 2, 14)], PEN, MID, rounded=True)
        return stack([title, fixed(7, [wave]), Block(style.body * 0.7)])

    def subheading(self, text: str, column: TextColumn) -> Block:
        return column.text(text, column.style.subhead * 1.1, "heading")

    def section_title(self, section: SectionTitle, column: TextColumn) -> Iterator[Block]:
        style, inner = column.style, column.narrowed(column.width - 24)
        level = _pill(column.words("look.level", number=section.number), style.subhead, column)
        title = inner.text(
            section.title, section_size(section.title, inner, 1), "heading", "centre"
        )
        shore = level.height + 4 + title.height + 6
        box = Box(PEN, level.height / 2, column.width - 2 * PEN, shore + 30 - level.height / 2)
        banner = [
            *_sea(box, shore, 22, PALE, corner=14),
            Strokes([rounded(box, 14)], PEN * 1.3, closed=True),
        ]
        parts = [
            (0.0, 0.0, fixed(shore + 30 + PEN, banner)),
            (0, 0, level.centred_in(column)),
            (12, level.height + 4, title),
        ]
        if section.grade:
            stars = self.grade(section.grade, style)
            parts.append((0, shore + 18 - stars.height / 2, stars.centred_in(column)))
        yield placed(parts)
        yield column.text(section.summary, align="centre").spaced(4)

    def record(self, numbers: Sequence[str], column: TextColumn) -> Block:
        """Stepping stones that wind from the flag to the chest."""
        style, stops = column.style, len(numbers) + 2
        size = style.subhead if len(numbers) < 20 else style.body
        radius = max(size * 1.25, column.design.measure(numbers[-1], size, "heading") / 2 + 5)
        most_across = max(2, int((column.width - radius * 2) / (radius * 2.6)))
        rows = ceil(stops / most_across)
        across, down = ceil(stops / rows), radius * 2.6
        left, right = radius * 1.7, column.width - radius * 1.7
        places: list[Point] = []
        trail: list[Point] = []
        for row, slot in (divmod(stop, across) for stop in range(stops)):
            along = (right - left) * slot / (across - 1)
            x, y = right - along if row % 2 else left + along, radius * 1.3 + row * down
            if row and not slot:
                trail += arc(x, y - down / 2, down / 2, -0.25, 0.25 if row % 2 else -0.75)
            places.append((x, y))
            trail.append((x, y))
        shapes: list[Shape] = [Strokes([trail], radius * 0.6, PALE, rounded=True)]
        for number, (x, y) in zip(numbers, places[1:-1], strict=True):
            shapes += [Disc(x, y, radius, WHITE, PEN), centred(x, y, number, size, "heading")]
        shapes += [*flag(*places[0], radius * 3, style), *chest(*places[-1], radius * 3, style)]
        words = column.text(column.words("look.stones"), align="centre")
        return stack([words, fixed(rows * down, shapes).spaced(4)])

    def number(self, text: str, size: float, column: TextColumn) -> Badge:
        """A puzzle's number, on a rosette if it is large and on a pill if not."""
        style = column.style
        if size < style.heading:
            return _pill(text, max(style.least, size * 0.85), column)
        size *= 0.85
        radius = max(size * 1.05, column.design.measure(text, size, "heading") * 0.62 + 3)
        rosette = star(radius, 0, radius - 1.5, 12, 0.86)
        fill, ink = (WHITE, BLACK) if style.sparing else (BLACK, WHITE)
        numeral = centred(radius, 0, text, size, "heading", ink)
        return Badge(2 * radius, 2 * radius, [*_drawn(rosette, fill), numeral])

    def grade(self, grade: Grade, style: Style) -> Badge:
        step = style.body * 1.2
        stars = [star((n - 0.5) * step, 0.5, step * 0.44) for n in Grade]
        outlines = Strokes(stars, style.hairline, rounded=True, closed=True)
        return Badge(len(stars) * step, step, [Fills(stars, WHITE), Fills(stars[:grade]), outlines])

    def puzzle_heading(
        self, title: PuzzleTitle, column: TextColumn, is_compact: bool
    ) -> HeadingLine:
        """A band with round ends: the number, the name or else the grade, and the stars."""
        style = column.style
        size = style.body if is_compact else style.heading * 0.9
        number = self.number(title.number, size if is_compact else style.heading, column)
        stars = (
            self.grade(title.grade, style.enlarged(0.8 if is_compact else 1.15))
            if title.grade
            else None
        )
        indent, end = number.width + size * 0.45, column.width - size * 0.7
        room, beside = column.narrowed(end - indent), stars.width + size / 2 if stars else 0
        name = fitted_name(title.name or title.grade_name, beside, room, size, "heading")
        if not name.leaves_room:  # with no stars, the grade needs its name
            text = column.words.separated(title.name, title.grade_name)
            name, stars = fitted_name(text, 0, room, size, "heading"), None
        depth = max(size * (1.45 if is_compact else 1.75), name.block.height + 4)
        height = max(depth, number.height)
        band = Box(number.width / 2, (height - depth) / 2, column.width - number.width / 2, depth)
        parts = [
            (0.0, 0.0, fixed(height, [_tinted(_round_at_the_right(band), style)])),
            (0, 0, number.block(height)),
            (indent, (height - name.block.height) / 2, name.block),
        ]
        if stars:
            parts.append((end - stars.width, 0, stars.block(height)))
            end -= beside
        return HeadingLine(placed(parts), end, end - indent - name.width)

    def puzzle_foot(self, column: TextColumn) -> Block:
        """A box to tick, and three faces to choose from."""
        style, step = column.style, _mood_width(column.design)
        height, solved = 40 + style.small * 1.3, _solved(column.design)
        if solved.width + 3 * step + 30 > column.width:
            return Block(0)
        panel = _tinted(rounded(Box(0, 0, column.width, height).inset(1), 14), style)
        faces = _moods(column.design, step, 11)
        return placed(
            [
                (0, 0, fixed(height, [panel])),
                (13, 0, solved.block(height)),
                (column.width - 10 - 3 * step, 8, faces),
            ]
        )

    def side_panel_width(self, design: Design) -> float:
        return max(_solved(design).width, 3 * _mood_width(design)) + 2 * PADDING

    def side_panel(self, notes: Sequence[LegendEntry], column: TextColumn, height: float) -> Block:
        """The notes in a frame, over the box to tick and the faces."""
        inner, gap = column.narrowed(column.width - 2 * PADDING), column.style.body * 0.8
        step = min(inner.width / 3, _mood_width(column.design) * 1.7)
        moods = _moods(column.design, step, min(step * 0.36, 16))
        faces = placed([(inner.width / 2 - 1.5 * step, 0, moods)])
        solved = stack([_solved(column.design).centred_in(inner), faces.spaced(gap)])

        def padded(block: Block, extra: float, is_tinted: bool) -> Block:
            box = Box(0, 0, column.width, block.height + 2 * PADDING + extra)
            edge = rounded(box.inset(1), 14)
            shape = _tinted(edge, column.style) if is_tinted else Strokes([edge], PEN, closed=True)
            return placed(
                [(0, 0, fixed(box.height, [shape])), (PADDING, PADDING + extra / 2, block)]
            )

        if not notes:
            spare = height - solved.height - 2 * PADDING
            return padded(solved, max(0, min(spare, 4 * PADDING)), is_tinted=True)
        keys = _captioned(notes, inner)
        spare = max(0, height - keys.height - solved.height - 4 * PADDING - gap - 0.01)
        return stack([padded(keys, spare / 2, False), padded(solved, spare / 2, True).spaced(gap)])

    def panel(self, box: Box, style: Style) -> Iterable[Shape]:
        yield Strokes([rounded(box.inset(1), 10)], 1.25, closed=True)

    def folio(self, number: int, head: str, column: TextColumn) -> list[Shape]:
        size, x = column.style.small, column.width / 2
        width = column.design.measure(str(number), size, "heading") + size * 1.2
        pill = rounded(Box(x - width / 2, -size * 1.3, width, size * 1.6), size)
        return [Fills([pill], PALE), centred(x, -size * 0.5, str(number), size, "heading")]

    def cover_pattern(self, box: Box, unit: float, palette: Palette) -> list[Shape]:
        return ornament.confetti(box, unit, palette)

    def cover_frame(self, box: Box, unit: float, palette: Palette) -> list[Shape]:
        return [Strokes([rounded(box, unit * 0.55)], unit * 0.1, palette.spot, closed=True)]

    def cover_tag(self, box: Box) -> list[Point]:
        return rounded(box, box.height)

    def certificate_border(self, page: Box, unit: float) -> tuple[list[Shape], Box]:
        """A round frame within a ring of dots, with bunting at the top and waves at the foot."""
        frame, corner = page.inset(unit * 0.62), min(unit * 0.8, 16)
        shore = frame.y + frame.height - unit * 1.9
        border = [
            *_dotted(page.inset(unit * 0.34), unit),
            *_bunting(frame, unit * 1.6),
            *_sea(frame, shore, unit * 1.35, PALE, corner),
            *_sea(frame, shore + unit * 0.7, unit * 1.35, MID, corner, shifted=True),
            Strokes([rounded(frame, corner)], max(unit * 0.135, PEN), closed=True),
        ]
        top = frame.y + max(unit * 0.72, 16) + unit * 2.1
        room = Box(frame.x + unit, top, frame.width - 2 * unit, shore - unit * 0.4 - top)
        return border, room

    def certificate_emblem(self, box: Box) -> list[Shape]:
        """A cup between two trails of stars."""
        x, size = box.x + box.width / 2, box.height
        shapes = _cup(x, box.y, size)
        for aside, down, radius in ((0.98, 0.45, 0.18), (1.48, 0.55, 0.13), (1.88, 0.62, 0.09)):
            if (aside + radius) * size < box.width / 2:
                points = star(x - aside * size, box.y + down * size, radius * size)
                shapes += [*_drawn(points, PALE, 1.25), *_drawn(mirrored(points, x), PALE, 1.25)]
        return shapes


def _drawn(points: Sequence[Point], fill: Ink, pen: float = PEN) -> list[Shape]:
    return [Fills([points], fill), Strokes([points], pen, rounded=True, closed=True)]


def _tinted(points: Sequence[Point], style: Style) -> Shape:
    """A pale area or, to save ink, its outline."""
    return Strokes([points], PEN, MID, closed=True) if style.sparing else Fills([points], PALE)


def _round_at_the_right(box: Box) -> list[Point]:
    radius = min(box.height / 2, 24)
    right = [(x, y) for x, y in rounded(box.inset(1), radius) if x > box.x + box.width / 2]
    right.sort(key=lambda point: point[1])
    return [(box.x, right[0][1]), *right, (box.x, right[-1][1])]


def _solved(design: Design) -> Badge:
    """A box to tick, and the words "I solved it!"."""
    text, size, side = design.words("look.solved"), design.style.subhead, 22
    label = centred(side + 8, 0, text, size, "heading")._replace(align="left")
    box = _drawn(rounded(Box(0, -side / 2, side, side), 5), WHITE)
    return Badge(side + 8 + design.measure(text, size, "heading"), side, [*box, label])


def _mood_width(design: Design) -> float:
    names = (design.words(mood) for mood in MOODS)
    return max(28, *(design.measure(name, design.style.small, "regular") + 6 for name in names))


def _moods(design: Design, step: float, radius: float) -> Block:
    """Three faces, `step` apart, each over its word."""
    size, shapes = design.style.small, []
    for place, (mood, smile) in enumerate(MOODS.items()):
        x = (place + 0.5) * step
        shapes += _face(x, radius, radius, smile)
        shapes.append(centred(x, 2 * radius + 4 + size / 2, design.words(mood), size, "regular"))
    return fixed(2 * radius + 4 + size * 1.1, shapes)


def _captioned(notes: Sequence[LegendEntry], column: TextColumn) -> Block:
    """Symbols in even rows, each over its meaning."""
    size = column.style.small
    widest = max(column.design.measure(note.meaning, size, "regular") for note in notes)
    rows = ceil(len(notes) / max(1, int(column.width / max(widest + 5, size * 2.4))))
    across = ceil(len(notes) / rows)
    cell = column.narrowed(column.width / across)
    side = min(cell.width * 0.8, size * (3.2 if rows == 1 else 2.2))

    def captioned(note: LegendEntry) -> Block:
        shapes = note.symbol(side)
        symbol = placed([((cell.width - side) / 2, 0, fixed(side if shapes else 0, shapes))])
        return stack([symbol, cell.text(note.meaning, size, align="centre").spaced(2)])

    def row(own: Sequence[LegendEntry]) -> Block:
        first = (across - len(own)) / 2
        return placed(((first + n) * cell.width, 0, captioned(note)) for n, note in enumerate(own))

    return stack(row(notes[n : n + across]).spaced(3) for n in range(0, len(notes), across))


def _framed(block: Block, column: TextColumn, padding: float) -> Block:
    box = Box(0, 0, column.width, block.height + 2 * padding)
    panel = fixed(box.height, _drawn(rounded(box, 12), WHITE))
    return placed([(0, 0, panel), (padding, padding, block)])


def _pill(text: str, size: float, column: TextColumn) -> Badge:
    height = size * 1.7
    width = max(height, column.design.measure(text, size, "heading") + size * 0.9)
    fill, ink = (WHITE, BLACK) if column.style.sparing else (BLACK, WHITE)
    pill = _drawn(rounded(Box(0, -height / 2, width, height).inset(0.5), height), fill, 1)
    return Badge(width, height, [*pill, centred(width / 2, 0, text, size, "heading", ink)])


def _face(x: float, y: float, radius: float, smile: int) -> list[Shape]:
    level = y + radius * (0.42 - smile * 0.14)
    corners = (x - radius * 0.45, level), (x + radius * 0.45, level)
    mouth = bend(corners[0], (x, level + smile * radius * 0.5), corners[1])
    eyes = [Disc(x + radius * aside, y - radius * 0.25, radius * 0.12) for aside in (-0.35, 0.35)]
    return [Disc(x, y, radius, WHITE, 1.25), *eyes, Strokes([mouth], 1.25, rounded=True)]


def _scallops(left: float, right: float, y: float, about: float) -> list[Point]:
    count = max(1, round((right - left) / about))
    step = (right - left) / count
    starts = (left + n * step for n in range(count))
    return [p for x in starts for p in bend((x, y), (x + step / 2, y + step / 2), (x + step, y), 6)]


def _sea(
    frame: Box, level: float, wave: float, ink: Ink, corner: float, shifted: bool = False
) -> list[Shape]:
    """Waves that fill a rounded frame up to `level`."""
    top = _scallops(frame.x, frame.x + frame.width, level, wave * (0.87 if shifted else 1))
    bed = [(x, y) for x, y in rounded(frame, corner) if y > frame.y + frame.height - corner - 1]
    return [Fills([top + bed], ink), Strokes([top], 1.25, rounded=True)]


def _bunting(frame: Box, unit: float) -> Iterator[Shape]:
    y, flags = frame.y + max(unit * 0.45, 16), 9
    sag = frame.x + frame.width / 2, y + unit * 0.7
    string = bend((frame.x, y), sag, (frame.x + frame.width, y), flags * 8)
    for number in range(flags):
        left, middle, right = (string[number * 8 + n] for n in (1, 4, 7))
        tip = middle[0], middle[1] + unit * 0.8
        yield from _drawn([left, right, tip], (0.85, WHITE, MID)[number % 3], 1.25)
    yield Strokes([string], 1.25)


def _dotted(box: Box, unit: float) -> Iterator[Shape]:
    """Large and small dots in turn round a box, with a star at each corner."""
    for (x, y), end in pairwise([*box.corners, box.corners[0]]):
        steps = 2 * round(dist((x, y), end) / unit / 1.35) + 1
        across, down = (end[0] - x) / (steps + 1), (end[1] - y) / (steps + 1)
        yield Fills([star(x, y, unit * 0.34)])
        for n in range(1, steps + 1):
            radius, ink = (unit * 0.095, BLACK) if n % 2 else (unit * 0.06, 0.5)
            yield Disc(x + n * across, y + n * down, radius, ink)


def _cup(x: float, top: float, size: float) -> list[Shape]:
    """A trophy, `size` tall."""

    def part(width: float, y: float, height: float) -> list[Point]:
        box = Box(x - width * size / 2, top + y * size, width * size, height * size)
        return rounded(box, size * 0.04)

    handle = scaled(arc(-0.33, 0.34, 0.2, 0.2, 0.78), x, top, size)
    handles = [handle, mirrored(handle, x)]
    bowl = scaled([(-0.36, 0.08), (0.36, 0.08), *arc(0, 0.37, 0.36, 0, 0.5)], x, top, size)
    return [
        Strokes(handles, size * 0.07 + 2 * PEN),
        Strokes(handles, size * 0.07, WHITE),
        *_drawn(part(0.15, 0.65, 0.25), MID),
        *_drawn(bowl, PALE),
        *_drawn(part(0.84, 0.01, 0.1), WHITE),
        Fills([part(0.6, 0.85, 0.15)]),
        Fills([star(x, top + size * 0.39, size * 0.17)]),
    ]


def _island(x: float, shore: float, unit: float, style: Style) -> Iterator[Shape]:
    foot, crown = (x - unit * 2.6, shore - unit * 0.2), (x - unit * 2.45, shore - unit * 2.6)
    trunk = bend(foot, (x - unit * 3, shore - unit * 1.5), crown)
    yield Strokes([trunk], unit * 0.3, rounded=True)
    yield Strokes([trunk], unit * 0.3 - 2.5, PALE, rounded=True)
    for turns in (0.38, 0.12, 0.5, 0, 0.63, 0.86):
        yield from _drawn(leaf(crown, unit * 1.25, turns, 0.36), 0.55, 1.25)
    yield from (Disc(*polar(*crown, unit * 0.17, turns), unit * 0.13) for turns in (0.12, 0.38))
    low = shore + unit * 0.4
    yield from _drawn(
        bend((x - unit * 4.3, low), (x, low - unit * 2.5), (x + unit * 4.3, low), 24), WHITE
    )
    yield from chest(x, shore - unit * 1.35, unit * 3.1, style)
    yield from flag(x + unit * 2.7, shore - unit * 0.95, unit * 1.9, style)
    for aside, up in ((-0.85, 2.75), (0, 3.05), (0.85, 2.75)):
        yield from _drawn(star(x + aside * unit, shore - up * unit, unit * 0.28), WHITE, 1.25)
