"""The parts of a shaped maze that are tinted, such as a tree's trunk or a rocket's fins."""

from functools import lru_cache
from math import dist

from PIL import Image

from pipeline.core.puzzle import Size, Square
from pipeline.core.shapes import as_hex, luminance
from pipeline.kinds.maze import shapes, silhouettes
from pipeline.kinds.maze.puzzle import Maze
from pipeline.kit.model.puzzle import pieces_of

DISTINCT = 90  # the least distance between two parts' colours, whose channels run to 255
SMALLEST_PART = 5  # rooms
MOST_TRIMMED = 4  # empty lines that a tracing may have lost from its longer side


@lru_cache(maxsize=50)
def parts_of(maze: Maze) -> list[tuple[str, set[Square]]]:
    """The colour and the rooms of each part, the darker first. A file holds no colours, so there
    are parts only while the maze has the title and the very outline of a library picture."""
    if maze.title not in shapes.least_sides():
        return []
    for side in range(max(maze.size), max(maze.size) + MOST_TRIMMED + 1):
        whole = shapes.traced(maze.title, Size(side, side))
        if silhouettes.trimmed(whole).rooms == maze.rooms:
            top, left = silhouettes.corner_of(whole)
            picture = shapes.picture_of(maze.title).resize(whole.size, Image.Resampling.BOX)
            box = left, top, left + maze.size.width, top + maze.size.height
            return _two_parts(picture.crop(box).convert("RGB").tobytes(), maze)
    return []


def _two_parts(pixels: bytes, maze: Maze) -> list[tuple[str, set[Square]]]:
    rooms = sorted(maze.rooms)
    starts = (3 * (row * maze.size.width + column) for row, column in rooms)
    strip = Image.frombytes("RGB", (len(rooms), 1), b"".join(pixels[n : n + 3] for n in starts))
    sorted_out = strip.quantize(2, Image.Quantize.MAXCOVERAGE, kmeans=1)
    palette = (sorted_out.getpalette() or []) * 2  # it has one colour, if the picture has
    first, second = (as_hex(level / 255 for level in palette[n : n + 3]) for n in (0, 3))
    own = {room for room, part in zip(rooms, sorted_out.tobytes(), strict=True) if part}
    if dist(palette[:3], palette[3:6]) < DISTINCT:
        return [(first if len(own) < len(rooms) / 2 else second, maze.rooms)]
    own = _without_specks(own)
    others = _without_specks(maze.rooms - own)
    parts = [(first, others), (second, maze.rooms - others)]
    return sorted((part for part in parts if part[1]), key=lambda part: luminance(part[0]))


def _without_specks(rooms: set[Square]) -> set[Square]:
    return {room for piece in pieces_of(rooms) if len(piece) >= SMALLEST_PART for room in piece}
