"""Turn a picture into the rooms of a shaped maze."""

from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from pipeline.core.puzzle import Size, Square
from pipeline.kit.model.puzzle import beside, pieces_of

COVERED = 115  # of 255: a square with this much of the picture in it is a room
UNLIKE_THE_GROUND = 40  # of 255, in any channel
WORKING_PIXELS = 240
MOSTLY = 0.85  # the least part of a picture that its largest piece should be
MOST_SPREAD = 3  # times that a picture in pieces is thickened, to join them


class Silhouette(NamedTuple):
    """Rooms that are one piece, and their grid."""

    size: Size
    rooms: frozenset[Square]


def cropped(picture: Image.Image) -> Image.Image:
    """A picture with a clear ground, without its margins."""
    own = picture.convert("RGBA")
    return own.crop(own.getchannel("A").point(lambda level: 255 * (level > 127)).getbbox())


def stencil_of(image: Image.Image) -> Image.Image | None:
    """A user's picture as white on black, or None if it is blank. Its ground is what is clear, or
    else what is like its corners. A mere outline is filled in."""
    picture = image.convert("RGBA")
    ink = picture.getchannel("A").point(lambda level: 255 * (level > 127))
    if not ink.histogram()[0]:
        colours = picture.convert("RGB")
        corners = (
            colours.crop((x, y, x + 1, y + 1)).tobytes()
            for x in (0, picture.width - 1)
            for y in (0, picture.height - 1)
        )
        ground = tuple(round(median(channel)) for channel in zip(*corners, strict=True))
        red, green, blue = ImageChops.difference(
            colours, Image.new("RGB", ink.size, ground)
        ).split()
        unlike = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        ink = unlike.point(lambda level: 255 * (level > UNLIKE_THE_GROUND))
    if not (box := ink.getbbox()):
        return None
    ink = ink.crop(box)
    ink.thumbnail((WORKING_PIXELS, WORKING_PIXELS), Image.Resampling.BOX)
    flooded = ImageOps.expand(ink.point(lambda level: 255 * (level > 0)), 1)
    ImageDraw.floodfill(flooded, (0, 0), 128)
    enclosed, *_, drawn = flooded.histogram()
    filled = ImageOps.crop(flooded, 1).point(lambda level: 255 * (level != 128))
    return filled if enclosed > drawn else ink


def fitted(shape: tuple[int, int], most: Size) -> Size:
    """The largest grid of a picture's proportions."""
    scale = min(most.width / shape[0], most.height / shape[1])
    return Size(*(max(1, round(length * scale)) for length in shape))


def traced(stencil: Image.Image, most: Size) -> Silhouette:
    """The largest piece of a stencil, which is white on black. It may have no rooms."""
    size = fitted(stencil.size, most)
    for spread in range(MOST_SPREAD + 1):
        if spread:
            stencil = stencil.filter(ImageFilter.MaxFilter(max(stencil.size) // 80 * 2 + 3))
        levels = stencil.resize(size, Image.Resampling.BOX).tobytes()
        cover = dict(zip(size.squares(), levels, strict=True))
        squares = _joined_at_corners({s for s in cover if cover[s] > COVERED}, cover)
        piece = max(pieces_of(squares), key=len, default=set())
        if piece and len(piece) >= MOSTLY * len(squares):
            break
    pinholes = {square for square in cover if piece.issuperset(beside(square))}
    return Silhouette(size, frozenset(piece | pinholes))


def corner_of(silhouette: Silhouette) -> Square:
    """The top left corner of the box round its rooms."""
    return Square(*map(min, zip(*silhouette.rooms, strict=True)))


def trimmed(silhouette: Silhouette) -> Silhouette:
    """Without the empty lines at its edges."""
    if not silhouette.rooms:
        return silhouette
    top, left = corner_of(silhouette)
    rooms = frozenset(Square(row - top, column - left) for row, column in silhouette.rooms)
    bottom, right = map(max, zip(*rooms, strict=True))
    return Silhouette(Size(right + 1, bottom + 1), rooms)


def _joined_at_corners(squares: set[Square], cover: dict[Square, int]) -> set[Square]:
    """Where two touch only at a corner, add the better covered of the two between them."""
    joined = set(squares)
    for row, column in sorted(squares):
        for aside in (column - 1, column + 1):
            between = Square(row, aside), Square(row + 1, column)
            if (row + 1, aside) in squares and joined.isdisjoint(between):
                joined.add(max(between, key=cover.__getitem__))
    return joined
