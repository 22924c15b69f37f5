"""Separate an image's subject from its background."""

from PIL import Image, ImageChops, ImageFilter, ImageStat

from pipeline.kinds.nonogram.pictures.masks import (
    LEAST_CONTRAST,
    WHITE,
    Colour,
    Mask,
    above,
    area,
    beside,
    both,
    corners,
    distance_from,
    either,
    regions_at,
    rim,
    soft_edges,
    thick_parts,
    threshold,
    without,
)
from pipeline.kinds.nonogram.puzzle import LARGEST

STRONG_CONTRAST = 60  # of 255; anything fainter within a subject is only shading


def is_cut_out(image: Image.Image) -> bool:
    """Whether transparency outlines the subject, and does not merely trim a rectangular card."""
    opaque = above(image.getchannel("A"), 127)
    if area(opaque) > 0.99 * image.width * image.height:
        return False
    left, top, right, bottom = opaque.getbbox() or (0, 0, 0, 0)
    is_card = area(opaque) > 0.9 * (right - left) * (bottom - top)
    return not (is_card and ImageStat.Stat(image.convert("L"), opaque).stddev[0] > LEAST_CONTRAST)


def paper_removed(image: Image.Image) -> Image.Image | None:
    """A colour drawing on plain pale paper, with the paper transparent; None for other images."""
    flat, margin = flattened(image), rim(image.size)
    paper = median_colour(flat, margin)
    drawing = unlike_paper(flat, paper)
    stains = both(above(distance_from(paper, flat), LEAST_CONTRAST), margin)
    coloured = both(above(flat.convert("HSV").getchannel("S"), STRONG_CONTRAST), drawing)
    coloured = both(coloured, above(flat.convert("L"), STRONG_CONTRAST))
    if min(paper) < 200 or area(stains) > area(margin) / 8 or area(coloured) <= area(drawing) / 3:
        return None
    flat.putalpha(drawing)
    return flat


def silhouette(image: Image.Image, *, pixel_art: bool) -> Mask:
    alpha = image.getchannel("A")
    return above(alpha, max(LEAST_CONTRAST, threshold(alpha.histogram()))) if pixel_art else alpha


def flattened(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def median_colour(image: Image.Image, where: Mask) -> Colour:
    red, green, blue = ImageStat.Stat(image, where).median
    return red, green, blue


def unlike_paper(flat: Image.Image, paper: Colour) -> Mask:
    """The mask of all that differs clearly from the paper: the subject of an opaque image."""
    return above(distance_from(paper, flat), 2 * LEAST_CONTRAST)


def in_one_ink(flat: Image.Image, *, pixel_art: bool) -> Mask:
    """The subject of an opaque image: what is dark, and its paler parts."""
    darkness = ImageChops.invert(flat.convert("L"))
    levels = [level for level, count in enumerate(darkness.histogram()) if count]
    if levels[-1] - levels[0] < LEAST_CONTRAST:
        return Image.new("L", flat.size, 255 if levels[0] > 127 else 0)
    bold = above(darkness, threshold(darkness.histogram()))
    # A light subject on a dark ground; but a dark frame round a light page is no ground.
    dark_rim = ImageStat.Stat(bold, rim(bold.size)).mean[0] > 200
    if dark_rim and ImageStat.Stat(bold).mean[0] > 110 and not pixel_art:
        bold = ImageChops.invert(bold)
    return _bold_and_pale_parts(flat, bold, pixel_art=pixel_art)


def _bold_and_pale_parts(flat: Image.Image, bold: Mask, *, pixel_art: bool) -> Mask:
    """The bold parts of a subject, with its pale parts if the paper is plain enough to tell."""
    # Pixel art often has no margin, so that only its corners show the paper.
    border = without(corners(flat.size) if pixel_art else rim(flat.size), bold)
    paper = median_colour(flat, border) if area(border) else WHITE
    from_paper = distance_from(paper, flat)
    marked = above(from_paper, LEAST_CONTRAST)
    faint = without(above(from_paper, LEAST_CONTRAST // 2), marked)

    hairline = 0 if pixel_art else max(flat.size) // 200
    accounted_for = either(bold, soft_edges(flat, paper))
    pale = thick_parts(without(marked, accounted_for), hairline)
    is_shadow = area(thick_parts(without(faint, accounted_for), hairline)) > area(pale) / 8
    is_sky = area(both(pale, border)) > area(border) / 4
    is_dirt = area(pale) < area(bold) / 30
    if is_shadow or is_sky or is_dirt:
        return bold
    ground = thick_parts(ImageChops.invert(either(marked, bold)), hairline)
    return _with_pale_parts(bold, pale=both(beside(pale), marked), ground=ground)


def _with_pale_parts(bold: Mask, *, pale: Mask, ground: Mask) -> Mask:
    """The mask to ink. A pale part is filled if it meets the background, and left white inside
    a bold outline. Bold marks wholly within a filled part, such as eyes, are left white."""
    shape, edge = ImageChops.invert(ground), beside(ground)
    filled = both(pale, regions_at(edge, without(shape, bold)))
    if not area(filled):
        return bold
    return either(filled, both(bold, regions_at(edge, without(shape, filled))))


def sprite_detail(image: Image.Image, shape: Mask) -> Mask:
    """The mask to ink for a cut-out of pixel art in one ink, keeping its inner details."""
    dark, light = tones(image, shape)
    if contrast(image, dark, light) <= STRONG_CONTRAST:
        return shape
    return _with_pale_parts(dark, pale=light, ground=ImageChops.invert(shape))


def tones(image: Image.Image, where: Mask, judged_on: Mask | None = None) -> tuple[Mask, Mask]:
    """The masks of the dark and the light pixels within `where`."""
    grey = image.convert("L")
    sample = judged_on if judged_on and area(judged_on) else where
    light = above(grey, threshold(grey.histogram(sample)))
    return without(where, light), both(where, light)


def contrast(image: Image.Image, one: Mask, other: Mask) -> float:
    if not area(one) or not area(other):
        return 0
    first, second = (ImageStat.Stat(image.convert("L"), part).mean[0] for part in (one, other))
    return abs(first - second)


def bounds(subject: Mask) -> tuple[int, int, int, int]:
    """The subject's box, not counting specks of dust."""
    solid = above(subject, LEAST_CONTRAST * 2)
    whole = solid.getbbox() or (0, 0, *subject.size)
    if max(subject.size) <= 2 * LARGEST:
        return whole
    bulk = above(solid.filter(ImageFilter.BoxBlur(6)), 34).getbbox()
    if not bulk:
        return whole
    left, top, right, bottom = solid.crop(bulk).getbbox() or (0, 0, 1, 1)
    return bulk[0] + left, bulk[1] + top, bulk[0] + right, bulk[1] + bottom
