"""A book's design: its look, fonts, sizes and words."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.problems import Refusal
from pipeline.core.shapes import INCH, Role
from pipeline.core.style import LARGE_PRINT, Style
from pipeline.core.words import CHEST, SIMPLE, Words
from pipeline.layout.column import PageDesign
from pipeline.layout.looks import LOOKS
from pipeline.pdf.fonts import Fonts

LARGE_TRIM = 7.4 * INCH  # on both sides; such a page has larger type


def fonts_of(book: Book) -> Fonts:
    """The look's fonts, replaced by any that the book names, except on the grids."""
    own = book.fonts
    files: dict[Role, Path | None] = {
        "heading": own.heading,
        "poster": own.heading,
        "regular": own.text,
        "caps": own.text,
        "italic": own.text_italic or own.text,
        "semibold": own.text_bold or own.text,
        "bold": own.text_bold or own.text,
    }
    chosen = {role: file for role, file in files.items() if file}
    if not (chosen or book.font):
        return _fonts_of_a_look(book.look)
    return Fonts({**LOOKS[book.look].faces, **chosen}, book.font)


@cache  # so that their measurements are reused
def _fonts_of_a_look(look: str) -> Fonts:
    return Fonts(LOOKS[look].faces)


def words_of(book: Book) -> Words:
    variants = [CHEST] if LOOKS[book.look].adjusted_style(Style()).flag_and_chest else []
    if book.rules == SIMPLE:
        variants.append(SIMPLE)
    return book.words.edition(book.language, variants)


def design_of(book: Book, fonts: Fonts) -> PageDesign:
    look, words = LOOKS[book.look], words_of(book)
    style = LARGE_PRINT if book.large_print else Style().enlarged(look.type_scale)
    if not book.large_print and min(book.trim.width, book.trim.height) > LARGE_TRIM:
        style = style.enlarged(1.14)
    style = replace(
        look.adjusted_style(style),
        colour=book.colour,
        labels=book.labels or (words.use_addresses and book.hints),
    )
    measure = partial(_measure_in, words, fonts) if words.file else fonts.measure
    return PageDesign(style, words, measure, look, book.web.printed_address)


def _measure_in(words: Words, fonts: Fonts, text: str, size: float, role: Role) -> float:
    """Measure text. If a character from the words file cannot be printed, name that file."""
    try:
        return fonts.measure(text, size, role)
    except Refusal as error:
        (problem,) = error.problems
        culprit = next(character for character in text if not fonts.can_set(character))
        for key, phrase in words.phrases.items():
            if culprit in "".join(phrase):
                raise Refusal(replace(problem, file=words.file, where=key)) from None
        raise
