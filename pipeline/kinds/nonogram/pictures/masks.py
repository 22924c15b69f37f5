"""Masks: grey images that are 255 where something holds, and 0 elsewhere."""

from collections.abc import Sequence
from functools import reduce
from itertools import product

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

LEAST_CONTRAST = 24  # of 255; anything fainter is the grain of the paper
WHITE = (255, 255, 255)
FEW_COLOURS = 16  # an image with no more has no soft edges: each colour is meant

Colour = tuple[int, int, int]
Mask = Image.Image


def above(grey: Image.Image, level: int) -> Mask:
    return grey.point([255 if value > level else 0 for value in range(256)])


def both(one: Mask, other: Mask) -> Mask:
    return ImageChops.darker(one, other)


def either(one: Mask, other: Mask) -> Mask:
    return ImageChops.lighter(one, other)


def without(one: Mask, other: Mask) -> Mask:
    return ImageChops.subtract(one, other)


def area(mask: Mask) -> int:
    return mask.histogram()[255]


def threshold(histogram: Sequence[int]) -> int:
    """Otsu's level: the one that best parts the pixels into two groups."""
    count, weight = sum(histogram), sum(level * n for level, n in enumerate(histogram))
    below = below_weight = 0
    spreads = []
    for level, n in enumerate(histogram):
        below, below_weight = below + n, below_weight + level * n
        apart = (weight * below - below_weight * count) ** 2
        spreads.append(apart / (below * (count - below)) if 0 < below < count else 0)
    widest = max(spreads)
    best = [level for level, spread in enumerate(spreads) if spread == widest]
    return best[len(best) // 2]


def distance(one: Image.Image, other: Image.Image) -> Image.Image:
    """How far apart two images are at each pixel, in the channel that differs most."""
    return reduce(ImageChops.lighter, ImageChops.difference(one, other).split())


def distance_from(colour: Colour, image: Image.Image) -> Image.Image:
    return distance(image, Image.new("RGB", image.size, colour))


def rim(size: tuple[int, int]) -> Mask:
    width, height = size
    mask, depth = Image.new("L", size, 255), max(1, min(size) // 30)
    if min(size) > 2:
        mask.paste(0, (depth, depth, width - depth, height - depth))
    return mask


def corners(size: tuple[int, int]) -> Mask:
    width, height = size
    mask = Image.new("L", size)
    for corner in product((0, width - 1), (0, height - 1)):
        mask.putpixel(corner, 255)
    return mask


def neighbours(image: Image.Image, beyond: int | Colour) -> list[Image.Image]:
    """Four images, which hold each pixel's neighbour to the left, right, top and bottom."""
    framed = ImageOps.expand(image, 1, beyond)
    shifts = ((0, 1), (2, 1), (1, 0), (1, 2))
    return [framed.crop((x, y, x + image.width, y + image.height)) for x, y in shifts]


def beside(ground: Mask) -> Mask:
    """The ground and the pixels that touch it. All beyond the image counts as ground."""
    return reduce(either, neighbours(ground, beyond=255), ground)


def thick_parts(mask: Mask, radius: int) -> Mask:
    """A mask without its specks and hairlines."""
    if not radius:
        return mask
    core = above(mask.filter(ImageFilter.BoxBlur(radius)), 254)
    return above(core.filter(ImageFilter.BoxBlur(radius)), 0)


def regions_at(seeds: Mask, mask: Mask) -> Mask:
    """The connected parts of a mask that hold a seed."""
    rest = mask.copy()
    for place, seed in enumerate(both(seeds, mask).tobytes()):
        if seed:
            y, x = divmod(place, mask.width)
            ImageDraw.floodfill(rest, (x, y), 0)
    return without(mask, rest)


def soft_edges(image: Image.Image, paper: Colour) -> Mask:
    """The anti-aliased pixels: those whose colour lies between two opposite neighbours'."""
    found = Image.new("L", image.size)
    if image.getcolors(FEW_COLOURS):
        return found
    left, right, top, bottom = neighbours(image, beyond=paper)
    for one, other in ((left, right), (top, bottom)):
        low, high = ImageChops.darker(one, other), ImageChops.lighter(one, other)
        between = ImageChops.darker(ImageChops.lighter(image, low), high)
        stands_out = above(distance(image, between), LEAST_CONTRAST)
        step = ImageChops.darker(distance(image, one), distance(image, other))
        found = either(found, without(above(step, LEAST_CONTRAST // 2), stands_out))
    return found
