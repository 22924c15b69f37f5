"""A name or initials as a picture."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from textwrap import wrap

import font_source_sans_pro
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from pipeline.core.deadline import Deadline
from pipeline.core.generator import Order
from pipeline.core.problems import misuse, quoted
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.kinds.nonogram.puzzle import BLACK, EMPTY, Nonogram, Picture, drawn
from pipeline.kinds.nonogram.reasoner import reason
from pipeline.kinds.nonogram.repair import repaired
from pipeline.kinds.nonogram.trimming import centred, cropped

LATIN = Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf")
JAPANESE = Path(str(files("pipeline.pdf").joinpath("typefaces", "BIZUDGothic-Regular.ttf")))

EMS = range(17, 9, -1)  # in squares: a capital is from 11 down to 7 high
LEAST_JAPANESE_EM = 14
LONG_WORD = 5  # letters
COMFORTABLE_WIDTH = 32  # larger letters are not worth a wider grid than this


def puzzles(order: Order) -> Iterator[Nonogram]:
    """Puzzles whose picture spells `order.text`. Letters are altered only as a last resort."""
    room = Size(order.size.width - 2, order.size.height - 2)
    renderings = _renderings(order.text, room) or _renderings(_long_words_halved(order.text), room)
    if not renderings:
        message = f"{quoted(order.text)} does not fit {order.size}. Shorten it, or give more room."
        raise misuse("bad-option", message, "--text")
    comfortable = [picture for picture in renderings if len(picture[0]) <= COMFORTABLE_WIDTH]
    chosen = (comfortable or renderings[-2:]) if order.crop else renderings
    styled = [drawn(style(letters)) for letters in chosen[:3] for style in STYLES]
    styled = [puzzle for puzzle in styled if EMPTY in "".join(puzzle.solution or ())]
    for puzzle in _unchanged_then_repaired(styled):
        framed = puzzle if order.crop else centred(puzzle, order.size)
        reasoning = reason(framed, Deadline())
        if reasoning.answer and reasoning.grade <= Grade.MEDIUM:
            yield replace(framed, title=order.text)


def _unchanged_then_repaired(styled: list[Nonogram]) -> Iterator[Nonogram]:
    yield from styled
    yield from (repaired(puzzle, {}, Deadline()) for puzzle in reversed(styled))


def _underlined(letters: Picture) -> Picture:
    width = len(letters[0])
    return (*letters, EMPTY * width, BLACK * width)


def _on_black(letters: Picture) -> Picture:
    rule = BLACK * (len(letters[0]) + 2)
    swap = str.maketrans(BLACK + EMPTY, EMPTY + BLACK)
    return (rule, *(BLACK + row.translate(swap) + BLACK for row in letters), rule)


STYLES = (lambda letters: letters, _underlined, _on_black)


def _renderings(text: str, room: Size) -> list[Picture]:
    """The text as a picture at each type size that fits the room, the largest first."""
    is_japanese = JAPANESE in map(_font_for, text)
    ems = [em for em in EMS if em >= LEAST_JAPANESE_EM or not is_japanese]
    return [picture for em in ems if (picture := _rendered(text, em, room))]


def _long_words_halved(text: str) -> str:
    def halved(word: str) -> str:
        return f"{word[: len(word) // 2]} {word[len(word) // 2 :]}"

    return " ".join(halved(word) if len(word) >= LONG_WORD else word for word in text.split())


def _rendered(text: str, em: int, room: Size) -> Picture | None:
    """The text on as few lines as fit, broken only at spaces; or None if it does not fit."""
    for length in range(len(text), 0, -1):
        lines = [_line(line, em) for line in wrap(text, length, break_long_words=False)]
        width = max(len(line[0]) for line in lines)
        rows = [row.center(width, EMPTY) for line in lines for row in (*line, "")][:-1]
        if width <= room.width:
            return tuple(rows) if len(rows) <= room.height else None
    return None


def _line(text: str, em: int) -> Picture:
    """One line of text, with one empty column between letters whatever the font's spacing."""
    columns = [column for character in text for column in (*_columns(character, em), "")]
    rows = zip(*(column.ljust(2 * em, EMPTY) for column in columns), strict=True)
    picture = cropped(drawn(list(map("".join, rows)))).solution
    assert picture
    return picture


@cache
def _columns(character: str, em: int) -> list[str]:
    font = ImageFont.truetype(_font_for(character), em, layout_engine=ImageFont.Layout.BASIC)
    image = Image.new("1", (2 * em, 2 * em))
    ImageDraw.Draw(image).text((em // 2, em * 3 // 2), character, 1, font, anchor="ls")
    left, _, right, _ = image.getbbox() or (0, 0, em // 5, 0)
    return [
        "".join(BLACK if image.getpixel((x, y)) else EMPTY for y in range(image.height))
        for x in range(left, right)
    ]


def _font_for(character: str) -> Path:
    stands_alone = unicodedata.category(character)[0] not in "CM"
    for font in (LATIN, JAPANESE):
        if stands_alone and ord(character) in _characters_of(font):
            return font
    message = f"there is no letter for {quoted(character)} (U+{ord(character):04X}). Leave it out."
    raise misuse("missing-glyph", message, "--text")


@cache
def _characters_of(font: Path) -> frozenset[int]:
    with TTFont(font) as opened:
        return frozenset(opened.getBestCmap())
