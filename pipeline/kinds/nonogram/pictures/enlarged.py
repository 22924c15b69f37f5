"""Find the pixel art in an image that shows each of its pixels as a block."""

from collections import Counter
from itertools import groupby, pairwise
from math import dist
from statistics import mean
from typing import NamedTuple

from PIL import Image

from pipeline.kinds.nonogram.pictures.masks import LEAST_CONTRAST, Mask, above, area, distance
from pipeline.kinds.nonogram.puzzle import LARGEST

LARGEST_SPRITE = 32  # pixels a side; blocks in so small an image are part of the drawing
WORKING_PIXELS = 1600
FEWEST_EDGES = 8  # fewer may fall on a grid by chance, and are a plain shape, not pixel art
WIDEST_EDGE = 3  # pixels; a curve or a slope makes a wider one

# The ripples that JPEG leaves beside an edge count as edges at the lower of these levels.
EDGE_CONTRASTS = (LEAST_CONTRAST, 48, 80, 120)


class Ruling(NamedTuple):
    """Where the grid of blocks starts and ends along one side of an image, and how many it has."""

    start: float
    end: float
    squares: int


def original_of(image: Image.Image) -> Image.Image | None:
    """The image with each block reduced to a pixel; None unless its edges lie on a square grid."""
    if max(image.size) <= LARGEST_SPRITE or min(image.size) == 1:
        return None
    if max(image.size) > WORKING_PIXELS:
        image = image.copy()
        image.thumbnail(
            (WORKING_PIXELS, WORKING_PIXELS), Image.Resampling.NEAREST, reducing_gap=None
        )
    steps = _steps(image)
    for contrast in EDGE_CONTRASTS:
        across, down = (_edges(step, contrast) for step in steps)
        if across and down and (art := _sampled(image, across, down)):
            return art
    return None


def _steps(image: Image.Image) -> tuple[Image.Image, Image.Image]:
    """The change from each column to the next, and (turned to match) from each row to the next."""

    def between_columns(picture: Image.Image) -> Image.Image:
        width, height = picture.size
        return distance(
            picture.crop((0, 0, width - 1, height)), picture.crop((1, 0, width, height))
        )

    visible = image.convert("RGBa")  # without the colours that hide under transparency
    return between_columns(visible), between_columns(visible.transpose(Image.Transpose.TRANSPOSE))


def _edges(steps: Image.Image, contrast: int) -> list[float]:
    """The positions where the picture changes between columns; none if any change is gradual."""
    changes, _ = above(steps, contrast).getprojection()
    edges: list[float] = []
    for changed, group in groupby(range(len(changes)), key=changes.__getitem__):
        columns = list(group)
        if changed and len(columns) > WIDEST_EDGE:
            return []
        if changed:
            edges.append(mean(columns) + 1)
    return edges


def _sampled(image: Image.Image, across: list[float], down: list[float]) -> Image.Image | None:
    if len(across) + len(down) < FEWEST_EDGES:
        return None
    pitch = _pitch([b - a for edges in (across, down) for a, b in pairwise(edges)])
    columns, rows = _ruling(across, pitch, image.width), _ruling(down, pitch, image.height)
    if not columns or not rows:
        return None
    box = (columns.start, rows.start, columns.end, rows.end)
    art = image.transform((columns.squares, rows.squares), Image.Transform.EXTENT, box)
    if not _is_faithful(art, image, box):
        return None
    whole_squares = all(abs(a - b) <= 2 for a, b in zip(box, (0, 0, *image.size), strict=True))
    if not whole_squares or max(art.size) > LARGEST:  # then the margin is no part of the art
        art = art.crop(_unlike(art, _ground(art), contrast=LEAST_CONTRAST).getbbox())
    return _in_flat_colours(art) if max(art.size) <= LARGEST else None


def _pitch(gaps: list[float]) -> float:
    """The side of a block. The shortest gap gives it roughly, and each longer one more finely."""
    pitch, pixels, squares = min(gaps), 0.0, 0
    for gap in sorted(gaps):
        pixels += gap
        squares += round(gap / pitch)
        pitch = pixels / squares
    return pitch


def _ruling(edges: list[float], pitch: float, length: int) -> Ruling | None:
    """The squares that cover a side, if every edge lies between two of them."""
    first, last = edges[0], edges[-1]
    squares = round((last - first) / pitch)
    own_pitch = (last - first) / squares if squares else pitch
    slack = min(1.5, pitch / 4)  # for a scale that is not a whole number
    misses = (abs(e - first - round((e - first) / own_pitch) * own_pitch) for e in edges)
    if max(misses) > slack or abs(own_pitch - pitch) > 0.05 * pitch:
        return None
    before, after = round(first / own_pitch), round((length - last) / own_pitch)
    return Ruling(first - before * own_pitch, last + after * own_pitch, before + squares + after)


def _is_faithful(art: Image.Image, image: Image.Image, box: tuple[float, ...]) -> bool:
    """Whether `art`, enlarged, matches the image. Thin lines may lie on a grid and be missed."""
    left, top, right, bottom = map(round, box)
    blocks = image.copy()
    blocks.paste(art.resize((right - left, bottom - top), Image.Resampling.NEAREST), (left, top))
    if max(image.size) <= LARGEST:  # it may be pixel art as it stands, so nothing may be lost
        return not area(_unlike(image, blocks, contrast=0))
    missed = area(_unlike(image, blocks, contrast=80))
    return missed <= area(_unlike(image, _ground(image), contrast=80)) / 4


def _unlike(one: Image.Image, other: Image.Image, *, contrast: int) -> Mask:
    return above(distance(one.convert("RGBa"), other.convert("RGBa")), contrast)


def _ground(image: Image.Image) -> Image.Image:
    return Image.new("RGBA", image.size, image.getpixel((0, 0)))


def _in_flat_colours(art: Image.Image) -> Image.Image:
    """The art with each colour replaced by the commonest similar one, to undo JPEG noise."""
    data = art.tobytes()
    pixels = [data[start : start + 4] for start in range(0, len(data), 4)]
    kept: list[bytes] = []
    flat = {}
    for colour, _ in Counter(pixels).most_common():
        flat[colour] = next((k for k in kept if dist(k, colour) < LEAST_CONTRAST), colour)
        if flat[colour] == colour:
            kept.append(colour)
    return Image.frombytes("RGBA", art.size, b"".join(flat[pixel] for pixel in pixels))
