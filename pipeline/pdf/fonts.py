"""Which font sets each character, and how wide it is."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby, pairwise
from math import fsum  # rounds alike in every Python, as sum does not
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import font_fredoka_one
import font_source_sans_pro
import font_source_serif_pro
import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from pipeline.core.problems import Refusal, quoted, reading, refusal
from pipeline.core.shapes import Role
from pipeline.core.style import Faces

PACKAGES = (font_source_sans_pro, font_source_serif_pro, font_fredoka_one)
FOLDERS = (Path(__file__).with_name("typefaces"), *(Path(own.font_directory) for own in PACKAGES))

USUAL: dict[Role, str] = {
    "regular": "SourceSansPro-Regular",
    "italic": "SourceSansPro-It",
    "semibold": "SourceSansPro-Semibold",
    "bold": "SourceSansPro-Bold",
    "heading": "SourceSansPro-Bold",
    "caps": "SourceSansPro-Semibold",
    "poster": "SourceSansPro-Black",
    "clue": "SourceSansPro-Semibold",
    "given": "SourceSansPro-Bold",
    "digit": "SourceSansPro-Regular",
    "symbol": "BIZUDGothic-Bold",
    "brush": "BIZUDMincho-Regular",
}
LIGHT = ("regular", "italic", "digit")
KERNED = ("heading", "caps", "poster")
CAPS_TRACKING = 0.08  # ems

# Scripts whose letters change shape or place beside each other: Indic to Myanmar, Hangul jamo,
# Khmer and Mongolian.
SHAPED = (range(0x0900, 0x10A0), range(0x1100, 0x1200), range(0x1780, 0x18B0))


class Run(NamedTuple):
    """A stretch of text in one font. Lengths are ems."""

    file: Path
    characters: str
    width: float
    tracking: float  # added after every character
    kerns: tuple[float, ...]  # added after each but the last; empty if it is not kerned


class Fonts:
    """Picks each character's font: the role's face, Source Sans Pro, `fallback`, BIZ UDGothic."""

    def __init__(self, faces: Faces | None = None, fallback: Path | None = None) -> None:
        self.faces = {**USUAL, **(faces or {})}
        self.fallback = [fallback] if fallback else []
        for face in (*self.faces.values(), *self.fallback):
            if isinstance(face, Path):
                _check(face)
        self.runs = lru_cache(maxsize=20_000)(self._runs)
        self._width = lru_cache(maxsize=20_000)(self._find_width)
        self._glyph = cache(self._find_glyph)

    def measure(self, text: str, size: float, role: Role) -> float:
        return size * self._width(text, role)

    def can_set(self, character: str) -> bool:
        try:
            self._glyph(character, "regular")
        except Refusal:
            return False
        return True

    def _find_width(self, text: str, role: Role) -> float:
        return fsum([run.width for run in self.runs(text, role)])

    def _runs(self, text: str, role: Role) -> list[Run]:
        try:
            glyphs = [(*self._glyph(character, role), character) for character in text]
        except Refusal as error:
            (problem,) = error.problems
            raise refusal(problem.code, problem.message, quoted(text)) from None
        runs, tracking = [], CAPS_TRACKING if role == "caps" else 0
        for file, found in groupby(glyphs, key=lambda glyph: glyph[0]):
            _, widths, characters = zip(*found, strict=True)
            pairs = pairwise(characters) if role in KERNED else ()
            kerns = tuple(_kern(file, one + other) for one, other in pairs)
            width = fsum(widths + kerns) + tracking * len(characters)
            runs.append(Run(file, "".join(characters), width, tracking, kerns))
        return runs

    def _find_glyph(self, character: str, role: Role) -> tuple[Path, float]:
        code = ord(character)
        name = f"U+{code:04X} {unicodedata.name(character, '')}".strip()
        name = f"{character} ({name})" if character.isprintable() else name
        if (
            unicodedata.bidirectional(character) in ("R", "AL", "AN")
            or unicodedata.category(character).startswith("M")
            or any(code in script for script in SHAPED)
        ):
            message = (
                f"{name} runs right to left or needs shaping, and would print wrongly. Reword it."
            )
            raise refusal("unsupported-script", message)
        for file in self._files(role):
            face = loaded(file).face
            if face.charToGlyph.get(code) and unicodedata.category(character) != "Cc":
                return file, face.charWidths[code] / 1000
        message = (
            f'no font has {name}. Take it out, or name a TrueType file as "font" in book.toml.'
        )
        raise refusal("missing-glyph", message)

    def _files(self, role: Role) -> list[Path]:
        japanese = "BIZUDGothic-Regular" if role in LIGHT else "BIZUDGothic-Bold"
        faces = (self.faces[role], USUAL[role], USUAL["regular"], *self.fallback, japanese)
        return [face if isinstance(face, Path) else file_of(face) for face in faces]


@cache
def file_of(name: str) -> Path:
    return next(file for folder in FOLDERS if (file := folder / f"{name}.ttf").exists())


@cache
def _kern(file: Path, pair: str) -> float:
    """The kerning of a pair of characters, in ems, with ligatures turned off."""
    font = shaper(file)

    def width(*, kerned: bool) -> int:
        text = uharfbuzz.Buffer()
        text.add_str(pair)
        text.guess_segment_properties()
        uharfbuzz.shape(font, text, {"kern": kerned, "liga": False, "clig": False, "calt": False})
        return sum(glyph.x_advance for glyph in text.glyph_positions)

    return float((width(kerned=True) - width(kerned=False)) / font.face.upem)


@cache
def shaper(file: Path) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(file.read_bytes()))


@cache
def loaded(file: Path) -> Any:
    font = TTFont(str(file), str(file))
    if file.parent not in FOLDERS:
        # ReportLab takes fonts with one name for one font, and a user's may share ours.
        font.face.name += b"-%08X" % crc32(file.read_bytes())
    pdfmetrics.registerFont(font)
    return font


@cache
def _clear_caches_once(file: Path, changed_at: int) -> None:
    """Clear the font caches once for each version of a file, which may change in the studio."""
    for remembered in (loaded, shaper, _kern):
        remembered.cache_clear()


def _check(file: Path) -> None:
    with reading(file):
        try:
            _clear_caches_once(file, file.stat().st_mtime_ns)
            usable = "fvar" not in loaded(file).face.table
        except Exception:  # ReportLab's parser fails in many ways on a file that is not a font
            usable = False
        if not usable:
            message = (
                "this font cannot be embedded. Use a static TrueType (.ttf) file that allows it."
            )
            raise refusal("bad-font", message)
