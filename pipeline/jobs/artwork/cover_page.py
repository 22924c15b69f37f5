"""A cover's page, with the publisher's own art on it, and all its warnings."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.core.book import Cover
from pipeline.core.printers import printers
from pipeline.core.problems import Problem, Refusal
from pipeline.core.shapes import Page, contrast
from pipeline.jobs.artwork.cover_picture import cover_art, cover_picture
from pipeline.jobs.artwork.read_assets import picture
from pipeline.layout.covers.jacket import Jacket
from pipeline.layout.covers.palettes import LEAST_CONTRAST
from pipeline.layout.covers.sheet import cover_sheet


def cover_page(jacket: Jacket, *, guides: bool) -> tuple[Page, list[Problem]]:
    """The cover and its warnings. If the words do not fit a printer's wider clearances, which
    are known only second-hand, the usual clearances are used, with a warning."""
    try:
        return _laid_out(jacket, guides=guides)
    except Refusal:
        printer, usual = jacket.printer, printers()["home"]
        roomy = replace(printer, cover_clearance=usual.cover_clearance, barcode=usual.barcode)
        if printer.cover_clearance <= roomy.cover_clearance:
            raise
    page, warnings = _laid_out(replace(jacket, printer=roomy), guides=guides)
    message = (
        f"to fit its words, the cover keeps less room for the barcode and round the edges than "
        f"{printer.name} is said to ask. Shorten the blurb, the title or the author."
    )
    crowded = Problem("crowded-cover", message, "cover", "warning", str(jacket.book.path))
    return page, [*warnings, crowded]


def _laid_out(jacket: Jacket, *, guides: bool) -> tuple[Page, list[Problem]]:
    book = jacket.book
    jacket, warnings = _with_art(replace(jacket, logo=picture(book.logo) if book.logo else None))
    found = [*_unused_settings(book.cover), *_faint_words(jacket)]
    warnings = [problem.as_warning().in_file(book.path) for problem in found] + warnings
    return cover_sheet(jacket, guides=guides), warnings


def _with_art(jacket: Jacket) -> tuple[Jacket, list[Problem]]:
    from pipeline.jobs.artwork.finished_art import edge_colour, finished_front, finished_wrap

    cover = jacket.book.cover
    if cover.wrap:
        placed, warnings = finished_wrap(cover.wrap, jacket)
        return replace(jacket, finished=placed), warnings
    if cover.front:
        placed, warnings = finished_front(cover.front, jacket)
        if not (cover.background or cover.palette):
            cover = replace(cover, background=edge_colour(placed.art))
        return replace(jacket, book=replace(jacket.book, cover=cover), finished=placed), warnings
    if cover.art:
        art, warnings = cover_art(cover.art, jacket)
        return replace(jacket, art=art), warnings
    if cover.image and cover.layout == "cards":
        photo, cropped, warnings = cover_picture(cover.image, jacket)
        # The ruling would stop short at the edges of a logo's own ground.
        return replace(jacket, photo=photo, ruled=cropped), warnings
    return jacket, []


def _faint_words(jacket: Jacket) -> Iterator[Problem]:
    cover, palette = jacket.book.cover, jacket.palette
    if not cover.wrap and contrast(palette.text, palette.ground) < LEAST_CONTRAST:
        message = "these words will be hard to read on the background. Make them lighter or darker."
        yield Problem("low-contrast", message, "cover, text")


def _unused_settings(cover: Cover) -> Iterator[Problem]:
    keys: tuple[str, ...] = ()
    if cover.wrap:
        keys = ("front", "art", "image", "puzzle", "badges", "blurb")
        reason = "wrap is the whole cover"
    elif cover.front:
        keys, reason = ("art", "image", "badges"), "front is finished art for the whole front"
    elif cover.art:
        keys, reason = ("image", "puzzle"), "art fills the front"
    elif cover.layout != "cards":
        keys, reason = ("image",), f"the {cover.layout} layout has no place for it"
    for key in keys:
        if getattr(cover, key):
            yield Problem("unused-setting", f"this is not used: {reason}.", f"cover, {key}")
