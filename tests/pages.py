"""The pages of a PDF as their type, their paths and their ruled frames, read with no product code.

Lengths are in points, from the top left corner of the page."""

import ctypes
import re
from collections import Counter
from functools import cached_property
from itertools import groupby, pairwise
from math import dist, isqrt
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

HALF_A_CAPITAL = 0.33  # in ems
LEAST_FRAME = 31  # a smaller box holds one symbol, or is for a tick
CLOSE = 0.1
SPACED_BOX = 0.68  # of a square, where boxes stand apart


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def round(cls, points):
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by):
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, x, y):
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Text(NamedTuple):
    """What was set in one piece: a clue, a number, or a line of a paragraph."""

    text: str
    box: Box  # from the top of a capital to the baseline
    size: float
    font: str


class Outline(NamedTuple):
    """One unbroken part of a path."""

    points: list
    box: Box
    filled: bool
    pen: float  # the width of its line, or 0 if it has none
    colour: tuple  # of its line, if it has one
    order: int  # in which it was drawn; the parts of one path share it

    @property
    def darkness(self):
        return 1 - sum(self.colour) / 765

    def measures(self, width, height, slack=0.02):
        return abs(self.box.width - width) < slack and abs(self.box.height - height) < slack


class Frame(NamedTuple):
    """A rectangle of ruled lines, or the place of a grid that has none."""

    box: Box
    reach: Box  # of those lines, which may run on past its corners
    order: int


class _Rule(NamedTuple):
    at: float
    start: float
    end: float
    order: int

    def spans(self, *places):
        return all(self.start - CLOSE < place < self.end + CLOSE for place in places)


def squeezed(text):
    """Without spaces, since they are lost where a line breaks, but for one between two numbers."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(text.split()))


def pages_of(pdf):
    """Of a file, or of its bytes."""
    document = pypdfium2.PdfDocument(pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes())
    return [Page(document, index) for index in range(len(document))]


class Page:
    def __init__(self, document, index):
        self.document, self.number = document, index + 1
        self.width, self.height = document.get_page_size(index)

    def __repr__(self):
        return f"page {self.number}"

    @cached_property
    def texts(self):
        """In the order in which they were set."""
        letters, found, last = self._sheet.get_textpage(), [], None
        box, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
        font = ctypes.create_string_buffer(100)
        for index in range(letters.count_chars()):
            if raw.FPDFText_IsGenerated(letters.raw, index):
                continue
            raw.FPDFText_GetLooseCharBox(letters.raw, index, box)
            piece = bytes(raw.FPDFText_GetTextObject(letters.raw, index))
            if piece != last:
                last = piece
                raw.FPDFText_GetCharOrigin(letters.raw, index, x, y)
                start = x.value, self.height - y.value
                if not found or dist(start, (found[-1]["right"], found[-1]["start"][1])) > 0.5:
                    raw.FPDFText_GetFontInfo(letters.raw, index, font, len(font), None)
                    size = raw.FPDFText_GetFontSize(letters.raw, index)
                    found.append({"text": "", "start": start, "size": size, "font": font.value})
            found[-1]["text"] += chr(raw.FPDFText_GetUnicode(letters.raw, index))
            found[-1]["right"] = box.right
        return [_text(**parts) for parts in found]

    @cached_property
    def text(self):
        """All of it, squeezed."""
        return squeezed(" ".join(text.text for text in self.texts))

    def find(self, wanted):
        """Each run of whole texts that says just this, such as the lines of a paragraph."""
        wanted, found = squeezed(wanted), []
        for start in range(len(self.texts)) if wanted in self.text else ():
            said = ""
            for end in range(start, len(self.texts)):
                said = squeezed(f"{said} {self.texts[end].text}")
                if not wanted.startswith(said):
                    break
                if said == wanted:
                    found.append(self.texts[start : end + 1])
                    break
        return found

    @cached_property
    def outlines(self):
        page, found = self._sheet.raw, []
        for order in range(raw.FPDFPage_CountObjects(page)):
            thing = raw.FPDFPage_GetObject(page, order)
            if raw.FPDFPageObj_GetType(thing) == raw.FPDF_PAGEOBJ_PATH:
                paint = _paint_of(thing)
                parts = _parts_of(thing, self.height)
                found += [Outline(points, Box.round(points), *paint, order) for points in parts]
        return found

    @cached_property
    def frames(self):
        """Those that are no part of a larger one, in the order in which they were drawn."""
        level, upright = [], []
        for line in self.outlines:
            if line.pen and max(line.box.width, line.box.height) > LEAST_FRAME:
                for (x, y), (far_x, far_y) in map(sorted, pairwise(line.points)):
                    if y == far_y and far_x - x > LEAST_FRAME:
                        level.append(_Rule(y, x, far_x, line.order))
                    elif x == far_x and far_y - y > LEAST_FRAME:
                        upright.append(_Rule(x, y, far_y, line.order))
        closed = filter(None, (_frame_under(top, level, upright) for top in level))
        closed, kept = [*closed, *_walled(self.outlines), *_unruled(self.outlines)], []
        for frame in sorted(closed, key=lambda frame: -frame.box.width * frame.box.height):
            if not any(larger.reach.holds(*frame.box.middle) for larger in kept):
                kept.append(frame)
        return sorted(kept + self._grids_of_letters(), key=lambda frame: frame.order)

    def _grids_of_letters(self):
        """A word search has no ruled lines: its letters stand evenly in a rounded outline."""
        letters, found = [t.box for t in self.texts if len(t.text) == 1 and t.text.isalpha()], []
        for line in self.outlines if len(letters) >= 9 else ():
            if line.pen and line.darkness > 0.9 and len(line.points) > 20:
                inside = [box for box in letters if line.box.holds(*box.middle)]
                across = sum(abs(box.bottom - inside[0].bottom) < 1 for box in inside)
                if len(inside) >= 9:
                    rim = line.box.width / (across + 0.5) / 4
                    left, top, right, bottom = line.box
                    box = Box(left + rim, top + rim, right - rim, bottom - rim)
                    found.append(Frame(box, box, line.order))
        return found

    def frame_under(self, text):
        """The one that a reader would take this text to head."""
        x, y = text.box.left, text.box.bottom
        below = [frame for frame in self.frames if frame.box.top > y and frame.box.right > x]
        return min(below, key=lambda frame: dist((x, y), frame.reach[:2]))

    def picture(self, box, scale):
        """In grey, with its corner exactly at the box's: `render` would round that to a pixel."""
        width, height = round(box.width * scale), round(box.height * scale)
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_Gray)
        raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xFFFFFFFF)
        matrix = raw.FS_MATRIX(scale, 0, 0, scale, -box.left * scale, -box.top * scale)
        clip = raw.FS_RECTF(0, 0, width, height)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self._sheet, matrix, clip, 0)
        return bitmap.to_pil().copy()

    @cached_property
    def _sheet(self):
        return self.document[self.number - 1]


def _text(text, start, right, size, font):
    left, baseline = start
    box = Box(left, baseline - 2 * HALF_A_CAPITAL * size, right, baseline)
    return Text(text, box, size, font.decode())


def _paint_of(path):
    """Whether it is filled, the width of its line, and its colour."""
    filled, stroked, pen = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    levels = [ctypes.c_uint() for _ in "RGBA"]
    if stroked.value:
        raw.FPDFPageObj_GetStrokeWidth(path, pen)
        raw.FPDFPageObj_GetStrokeColor(path, *levels)
    else:
        raw.FPDFPageObj_GetFillColor(path, *levels)
    return bool(filled.value), pen.value, tuple(level.value for level in levels[:3])


def _parts_of(path, page_height):
    x, y, parts = ctypes.c_float(), ctypes.c_float(), []
    for number in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, number)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            parts.append([])
        parts[-1].append((x.value, page_height - y.value))
    return parts


def _frame_under(top, level, upright):
    """The frame that the longest lines down from this one make with it, if they make one."""
    sides = [side for side in upright if top.spans(side.at) and side.spans(top.at)]
    foot = max((side.end for side in sides), default=top.at)
    sides = sorted(side for side in sides if side.end > foot - CLOSE)
    if not sides or min(foot - top.at, sides[-1].at - sides[0].at) < LEAST_FRAME:
        return None
    left, right = sides[0], sides[-1]
    if not any(abs(line.at - foot) < CLOSE and line.spans(left.at, right.at) for line in level):
        return None
    box = Box(left.at, top.at, right.at, foot)
    return Frame(box, Box(top.start, left.start, top.end, foot), top.order)


def _walled(outlines):
    """The box round each path of level and upright lines that join up but for two doors at most,
    as a maze's outer wall does."""
    for order, parts in groupby(outlines, key=lambda line: line.order):
        lines = list(parts)
        if all(line.pen and len(line.points) == 2 for line in lines) and len(lines) >= 4:
            ends = Counter(point for line in lines for point in line.points)
            box, loose = Box.round(ends), sum(count % 2 for count in ends.values())
            is_square = not any(line.box.width and line.box.height for line in lines)
            if is_square and loose <= 4 and min(box.width, box.height) > LEAST_FRAME:
                yield Frame(box, box, order)


def _unruled(outlines):
    """The grid that each path stands for, if it is all dots or all boxes that stand apart."""
    for order, parts in groupby(outlines, key=lambda line: line.order):
        lines = list(parts)
        if len(lines) >= 9 and lines[0].pen and (box := _dotted(lines) or _spaced(lines)):
            yield Frame(box, box, order)


def _dotted(lines):
    """Black dots are at the corners of the squares. Grey ones run through their middles."""
    if any(max(line.box.width, line.box.height) > 2 * CLOSE for line in lines):
        return None
    box = Box.round(line.points[0] for line in lines)
    if lines[0].darkness > 0.9:
        return box
    rows = {line.box.top for line in lines if line.box.width}
    box = Box.round(point for line in lines for point in line.points)
    return box.grown(box.height / (len(rows) - 1) / 2) if len(rows) > 1 else None


def _spaced(lines):
    first, across = lines[0].box, isqrt(len(lines))
    if across**2 != len(lines) or any(len(line.points) != 5 for line in lines):
        return None
    side = first.width / SPACED_BOX
    box = Box.round(point for line in lines for point in line.points).grown(
        (side - first.width) / 2
    )
    return box if dist((box.width, box.height), (across * side,) * 2) < 3 * CLOSE else None
