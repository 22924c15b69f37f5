"""Choose the inks for an image, and say where each lies."""

from functools import reduce
from itertools import combinations
from math import dist

from PIL import Image, ImageChops

from pipeline.kinds.nonogram.pictures.masks import (
    Colour,
    Mask,
    above,
    area,
    beside,
    both,
    regions_at,
    soft_edges,
    without,
)

BLACK_INK = (0, 0, 0)
PALE_GREY = (205, 205, 205)
NEARLY_WHITE = 228
STRAY_PIXELS = 2

# How much ink there may be in a pixel of a soft edge. With less than half, it counts as paper.
TINTS = (1.0, 0.85, 0.7, 0.55, 0.45, 0.3, 0.15)


def inks_of(
    image: Image.Image, subject: Mask, *, most: int, paper: Colour | None
) -> dict[Colour, Mask]:
    """The subject's main colours, each with its mask. `paper` is None for a cut-out."""
    flat, solid = image.convert("RGB"), above(subject, 127)
    if not paper:
        flat.paste(PALE_GREY, mask=_white_at_the_edge(flat, solid))
    soft = soft_edges(flat, paper or BLACK_INK)
    pure = without(solid, soft)
    areas = _areas(flat, pure if area(pure) else solid)
    # White beside other colours is the paper showing through, and costs no ink.
    whites = [colour for colour in areas if min(colour) > NEARLY_WHITE]
    chosen = _distinct({c: pixels for c, pixels in areas.items() if c not in whites}, most)
    if area(soft):
        chosen = _without_stray_mixtures(chosen, areas, paper)
    if not chosen:
        return {BLACK_INK: subject}
    numbers = _nearest(flat, chosen + whites)
    if paper:
        fringe = both(soft, beside(ImageChops.invert(solid)))
        numbers.paste(_nearest_tinted(flat, chosen, paper), mask=fringe)
    return {
        colour: both(subject, numbers.point([255 if n == number else 0 for n in range(256)]))
        for number, colour in enumerate(chosen)
    }


def _white_at_the_edge(flat: Image.Image, solid: Mask) -> Mask:
    """The white parts at a cut-out's edge, such as Santa's beard, which would vanish on paper."""
    white = both(solid, above(reduce(ImageChops.darker, flat.split()), NEARLY_WHITE - 20))
    edge = beside(beside(ImageChops.invert(solid)))
    return regions_at(edge, white)


def _areas(flat: Image.Image, where: Mask) -> dict[Colour, int]:
    """The number of pixels of each colour under a mask, with similar colours counted as one."""
    data = flat.tobytes()
    pixels = [data[3 * i : 3 * i + 3] for i, cover in enumerate(where.tobytes()) if cover]
    if not pixels:
        return {}
    sample = Image.frombytes("RGB", (len(pixels), 1), b"".join(pixels)).quantize(48, kmeans=2)
    table = sample.getpalette() or []
    return {
        (table[3 * i], table[3 * i + 1], table[3 * i + 2]): count
        for i, count in enumerate(sample.histogram())
        if count
    }


def _distinct(areas: dict[Colour, int], most: int) -> list[Colour]:
    """Colours that cover much and are unlike each other, since a reader must tell them apart."""
    chosen: list[Colour] = []

    def unlike(colour: Colour) -> int:
        distances = (sum(abs(a - b) for a, b in zip(colour, c, strict=True)) for c in chosen)
        return min(distances, default=765)

    while len(chosen) < most and (left := [colour for colour in areas if unlike(colour) > 60]):
        chosen.append(max(left, key=lambda colour: areas[colour] * unlike(colour) ** 2))
    return chosen


def _without_stray_mixtures(
    inks: list[Colour], areas: dict[Colour, int], paper: Colour | None
) -> list[Colour]:
    """The inks, without those that cover only a pixel or two and are a mixture of two others."""
    kept: list[Colour] = []
    for ink in inks:
        pairs = combinations([*kept, paper] if paper else kept, 2)
        is_mixture = any(dist(a, ink) + dist(ink, b) < 1.1 * dist(a, b) for a, b in pairs)
        if areas[ink] > STRAY_PIXELS or not is_mixture:
            kept.append(ink)
    return kept


def _nearest(flat: Image.Image, colours: list[Colour]) -> Image.Image:
    """For each pixel, the place in the list of the colour that is most like it."""
    swatch = Image.new("P", (1, 1))
    swatch.putpalette([level for colour in colours for level in colour])
    sorted_out = flat.quantize(palette=swatch, dither=Image.Dither.NONE)
    return Image.frombytes("L", flat.size, sorted_out.tobytes())


def _nearest_tinted(flat: Image.Image, inks: list[Colour], paper: Colour) -> Image.Image:
    """For each pixel, the index of the ink that it mixes with the paper; 255 if mostly paper."""
    numbers = {
        _mixed(ink, paper, share): number if share > 0.5 else 255
        for share in reversed(TINTS)
        for number, ink in enumerate(inks)
    }
    table = list(numbers.values())
    return _nearest(flat, list(numbers)).point(table + [255] * (256 - len(table)))


def _mixed(ink: Colour, paper: Colour, share: float) -> Colour:
    red, green, blue = (round(a * share + b * (1 - share)) for a, b in zip(ink, paper, strict=True))
    return red, green, blue
