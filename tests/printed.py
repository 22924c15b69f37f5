"""One grid on a page of a PDF, read back square by square with no product code."""

import re
from collections import defaultdict
from functools import cached_property

from tests.pages import Box, Frame

PIXELS = 80  # to the side of a square
SHADING = 0.22  # the darkness of the place where a step says to look


class Printed:
    """Places are given as (row, column), from 0 at the middle of the first square. They may be
    fractions, and may lie outside the grid. Its `texts` and `outlines` are those of the page,
    measured in squares: x is the column and y is the row."""

    def __init__(self, page, frame, width, height):
        self.page, self.box, self.width, self.height = page, frame.box, width, height
        self.side = frame.box.width / width
        is_in_proportion = abs(frame.box.height - height * self.side) < 0.1
        assert is_in_proportion, f"the grid on {page} is not {width} by {height}"
        self.reach, self._reach_in_points = self._in_squares(frame.reach), frame.reach

    @classmethod
    def symbol_beside(cls, page, paragraph):
        """What a legend has to the left of some lines, as a grid of one square."""
        first, em = paragraph[0].box, paragraph[0].size
        x, y = first.left - 1.75 * em, (first.top + paragraph[-1].box.bottom) / 2
        room = Box(x - 1.1 * em, y - 1.1 * em, x + 1.1 * em, y + 1.1 * em)
        boxes = (line.box for line in page.outlines if line.pen and len(line.points) == 5)
        ruled = (box for box in boxes if room.holds(*box.middle) and box.width > 1.4 * em)
        square = next(ruled, room)
        return cls(page, Frame(square, square, 0), 1, 1)

    @cached_property
    def texts(self):
        return [
            text._replace(box=self._in_squares(text.box), size=text.size / self.side)
            for text in self.page.texts
        ]

    @cached_property
    def outlines(self):
        """But for those that are far away."""
        (left, top, right, bottom), side = self._reach_in_points, self.side
        near = Box(left - side, top - side, right + side, bottom + 4 * side)
        return [
            line._replace(
                points=[self._point_in_squares(*point) for point in line.points],
                box=self._in_squares(line.box),
                pen=line.pen / self.side,
            )
            for line in self.page.outlines
            if near.holds(*line.box.middle)
        ]

    def squares(self):
        return [(row, column) for row in range(self.height) for column in range(self.width)]

    def grid(self, read):
        rows, columns = range(self.height), range(self.width)
        return ["".join(read(row, column) for column in columns) for row in rows]

    def darkness(self, row, column, reach=0):
        """Of the page as it is seen, from 0 to 1: at one spot, or as far round it as `reach`."""
        x, y, pad = (int(PIXELS * length) for length in (column + 0.6, row + 0.6, reach))
        levels = self._picture.crop((x - pad, y - pad, x + pad + 1, y + pad + 1)).tobytes()
        return 1 - sum(levels) / len(levels) / 255

    def texts_in(self, row, column):
        return self._texts_by_square[row, column]

    def text_in(self, row, column):
        return "".join(text.text for text in self.texts_in(row, column))

    def outlines_in(self, row, column):
        """Those that lie wholly in this square."""
        return self._outlines_by_square[row, column]

    def outlines_inside(self):
        """Those whose middles are in the grid, or on its edge."""
        return [line for line in self.outlines if self._has(line)]

    def beside(self, edge, lane=0):
        """What stands beside each line on an edge. Lane 1 is outside lane 0."""
        found = [""] * (self.height if edge in ("left", "right") else self.width)
        for text, box, em, _ in self.texts:
            x, y = box.middle
            along, away = {
                "left": (y, -0.5 - box.right),
                "right": (y, box.left - self.width + 0.5),
                "top": (x, -0.5 - box.bottom),
                "bottom": (x, box.top - self.height + 0.5),
            }[edge]
            limits = 0, 0.07 + 0.85 * em, 0.14 + 2.1 * em
            is_in_line = abs(along - round(along)) < 0.15 and 0 <= round(along) < len(found)
            if is_in_line and limits[lane] < away < limits[lane + 1]:
                found[round(along)] += text
        return found

    def clues(self, edge, lane=0):
        """The count beside each line on an edge, as a file would have it."""
        return list(map(_count, self.beside(edge, lane)))

    def labels(self, row_pattern, column_pattern):
        """The numbers of the labels to the right of the grid and below it, by their lines."""
        rows, columns = {}, {}
        for text, box, em, _ in self.texts:
            (x, y), room = box.middle, 0.8 + 3.6 * em
            right, below = box.left - self.width + 0.5, box.top - self.height + 0.5
            if 0 < right < room and -0.5 < y < self.height - 0.5:
                rows |= {round(y): int(n) for n in re.findall(f"^{row_pattern}$", text)}
            if 0 < below < room and -0.5 < x < self.width - 0.5:
                columns |= {round(x): int(n) for n in re.findall(f"^{column_pattern}$", text)}
        return rows, columns

    def ruled_lines(self):
        """The places of the lines that cross the whole grid: between rows, and between columns."""
        rows, columns = set(), set()
        for line in self.outlines:
            left, top, right, bottom = (edge + 0.5 for edge in line.box)
            if top == bottom and left < 0.01 and abs(right - self.width) < 0.2:
                rows.add(round(top, 1))
            elif left == right and top < 0.01 and abs(bottom - self.height) < 0.2:
                columns.add(round(left, 1))
        inner_rows = sorted(row for row in rows if 0 < row < self.height)
        return inner_rows, sorted(column for column in columns if 0 < column < self.width)

    def crosses(self):
        """The place of each, to the nearest half: in a square, or on the line between two."""
        slopes = defaultdict(set)
        for line in self.outlines:
            (x, y), (far_x, far_y), (column, row) = *line.points[:2], line.box.middle
            is_short = len(line.points) == 2 and 0.1 < line.box.width < 0.5
            if is_short and line.measures(line.box.height, line.box.width) and self._has(line):
                slopes[round(row * 2) / 2, round(column * 2) / 2].add((far_x - x) * (far_y - y) > 0)
        return {place for place, own in slopes.items() if len(own) == 2}

    def shaded(self):
        """The squares of the tint that lies under all else."""
        fills = [line for line in self.outlines if line.filled and self._has(line)]
        return {
            _square_of(fill.box)
            for fill in fills
            if fill.order == fills[0].order and abs(fill.darkness - SHADING) < 0.03
        }

    def _has(self, line):
        return Box(0, 0, self.width - 1, self.height - 1).grown(0.51).holds(*line.box.middle)

    @cached_property
    def _picture(self):
        margin = 0.1 * self.side
        left, top, right, bottom = self.box
        shown = Box(left - margin, top - margin, right + margin, bottom + margin)
        return self.page.picture(shown, PIXELS / self.side)

    @cached_property
    def _texts_by_square(self):
        found = defaultdict(list)
        for text in self.texts:
            found[_square_of(text.box)].append(text)
        return found

    @cached_property
    def _outlines_by_square(self):
        found = defaultdict(list)
        for line in self.outlines:
            row, column = _square_of(line.box)
            room = Box(column - 0.52, row - 0.52, column + 0.52, row + 0.52)
            if room.holds(*line.box[:2]) and room.holds(*line.box[2:]):
                found[row, column].append(line)
        return found

    def _point_in_squares(self, x, y):
        return (x - self.box.left) / self.side - 0.5, (y - self.box.top) / self.side - 0.5

    def _in_squares(self, box):
        return Box(*self._point_in_squares(*box[:2]), *self._point_in_squares(*box[2:]))


def _square_of(box):
    x, y = box.middle
    return round(y), round(x)


def _count(text):
    if not (found := re.fullmatch(r"([≥≤]?)(\d+)", text)):
        return None
    return {"≥": ">=", "≤": "<="}[found[1]] + found[2] if found[1] else int(found[2])
