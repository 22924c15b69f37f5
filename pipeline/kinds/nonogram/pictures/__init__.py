"""Trace an image onto a grid of squares."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from pipeline.core.problems import refusal
from pipeline.core.puzzle import Size, Square
from pipeline.kinds.nonogram.pictures import subject
from pipeline.kinds.nonogram.pictures.colours import BLACK_INK, inks_of
from pipeline.kinds.nonogram.pictures.enlarged import original_of
from pipeline.kinds.nonogram.pictures.masks import WHITE, Colour, Mask, rim, threshold
from pipeline.kinds.nonogram.pictures.tones import Tone, filled_part
from pipeline.kinds.nonogram.puzzle import BLACK, EMPTY, LARGEST, Nonogram, Palette, drawn

USUAL_SIZE = Size(20, 20)
WORKING_PIXELS = 600

# A square is on the outline if one of these steps leads out of the subject.
Outline = tuple[tuple[int, int], ...]
FINE: Outline = ((-1, 0), (1, 0), (0, -1), (0, 1))
SHADED: Outline = (*FINE, (1, 1), (1, -1), (2, 0), (0, 2))  # heavier below and to the right
BOLD: Outline = (*SHADED, (-1, -1), (-1, 1), (-2, 0), (0, -2))


class Tracing(NamedTuple):
    puzzle: Nonogram
    doubt: dict[Square, float]  # 1 where a square was very nearly the other shade


def traced(
    image: Image.Image,
    size: Size | None = None,
    colours: int = 1,
    tone: Tone | None = None,
    outline: Outline = FINE,
) -> Tracing:
    """Trace an image. Pixel art gets a square per pixel; others are cropped and fitted to `size`.
    `tone` and `outline` are for a cut-out in one ink."""
    image = image.convert("RGBA")
    if size is None:
        image = original_of(image) or image
    pixel_art = size is None and max(image.size) <= LARGEST
    image.thumbnail((WORKING_PIXELS, WORKING_PIXELS))
    paper, is_cut_out = None, subject.is_cut_out(image)
    may_have_paper = colours == 1 and not is_cut_out and not pixel_art
    if may_have_paper and (cut_out := subject.paper_removed(image)):
        image, is_cut_out = cut_out, True

    if is_cut_out:
        shape = subject.silhouette(image, pixel_art=pixel_art)
    elif colours > 1:
        image = subject.flattened(image)
        paper = WHITE if pixel_art else subject.median_colour(image, rim(image.size))
        shape = subject.unlike_paper(image, paper)
    else:
        shape = subject.in_one_ink(subject.flattened(image), pixel_art=pixel_art)

    if pixel_art:
        grid = Size(*image.size)
    else:
        box = subject.bounds(shape)
        image, shape = image.crop(box), shape.crop(box)
        grid = _fitted(shape.size, size or USUAL_SIZE)

    if colours > 1:
        return _on_grid(inks_of(image, shape, most=colours, paper=paper), grid)
    if is_cut_out and not pixel_art:
        filled = filled_part(image, shape, tone, square=shape.width / grid.width)
        return _outlined(shape, filled, outline, grid)
    return _on_grid({BLACK_INK: subject.sprite_detail(image, shape) if is_cut_out else shape}, grid)


def _on_grid(inks: dict[Colour, Mask], grid: Size) -> Tracing:
    """Trace inks onto a grid. A square that is covered enough takes the ink that covers most of
    it. Dark inks count for more, since they draw the eyes and the lines."""
    shares = [_shares(mask, grid) for mask in inks.values()]
    cover = [min(255, sum(parts)) for parts in zip(*shares, strict=True)]
    bar = _cover_threshold(cover)
    letters, weights = _letters(list(inks)), [2 - sum(colour) / 765 for colour in inks]

    def letter(parts: tuple[int, ...]) -> str:
        weighed = [part * weight for part, weight in zip(parts, weights, strict=True)]
        return letters[weighed.index(max(weighed))] if sum(parts) > bar else EMPTY

    squares = "".join(map(letter, zip(*shares, strict=True)))
    palette = tuple(
        (letter, "#" + bytes(colour).hex())
        for letter, colour in zip(letters, inks, strict=True)
        if letter != BLACK and letter in squares
    )
    return _tracing(squares, palette, [covered - bar for covered in cover], grid)


def _outlined(shape: Mask, filled: Mask, outline: Outline, grid: Size) -> Tracing:
    """Trace a shape's edge, and the squares inside it that are filled enough. Close cases go to
    the tone with less area, since it draws the details."""
    cover, inked = _shares(shape, grid), _shares(filled, grid)
    bar, ink_bar = _cover_threshold(cover), 100 if 2 * sum(inked) < sum(cover) else 150
    within = {s for s, covered in zip(grid.squares(), cover, strict=True) if covered > bar}
    margins = []
    for square, covered, ink in zip(grid.squares(), cover, inked, strict=True):
        near = ((square.row + down, square.column + right) for down, right in outline)
        is_inside = square in within and within.issuperset(near)
        margins.append(ink * 255 // covered - ink_bar if is_inside else covered - bar)
    return _tracing("".join(BLACK if m > 0 else EMPTY for m in margins), (), margins, grid)


def _cover_threshold(cover: Sequence[int]) -> int:
    """The cover above which a square belongs to the subject."""
    if max(cover) < 200:  # a line drawing, whose strokes never fill a square
        return max(cover) // 7
    return min(127, threshold([cover.count(level) for level in range(256)]) + 16)


def _tracing(squares: str, palette: Palette, margins: list[int], grid: Size) -> Tracing:
    """Build a `Tracing`. `margins` is each square's distance from the threshold, out of 255."""
    if len(set(squares)) == 1:
        state = "blank" if squares[0] == EMPTY else "one solid shape"
        message = f"this image is {state}, so there is no picture to find. Use one with a subject."
        raise refusal("no-picture", message)
    rows = [squares[start : start + grid.width] for start in range(0, len(squares), grid.width)]
    doubt = [max(0.0, 1 - abs(margin) / 127) for margin in margins]
    return Tracing(drawn(rows, palette), dict(zip(grid.squares(), doubt, strict=True)))


def _shares(mask: Mask, grid: Size) -> bytes:
    """How much of each square a mask covers, out of 255. A nearly symmetrical mask is made
    exactly so, or rounding would treat its two sides differently."""
    if mask.size == grid:
        return mask.tobytes()
    small = mask.resize((grid.width * 8, grid.height * 8), Image.Resampling.BILINEAR).reduce(8)
    for flip in (ImageOps.mirror, ImageOps.flip):
        if max(ImageChops.difference(small, flip(small)).tobytes()) < 64:
            small = ImageChops.add(small, flip(small), scale=2)
    return small.tobytes()


def _fitted(pixels: tuple[int, int], within: Size) -> Size:
    scale = min(within.width / pixels[0], within.height / pixels[1])
    return Size(*(max(1, round(side * scale)) for side in pixels))


def _letters(colours: list[Colour]) -> list[str]:
    darkest = min(colours, key=sum)
    letters = iter(ascii_lowercase)
    return [BLACK if c == darkest and max(c) < 64 else next(letters) for c in colours]
