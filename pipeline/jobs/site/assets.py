"""The script and the styles that every page of a site shares."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache, lru_cache
from graphlib import TopologicalSorter
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from string import printable
from typing import NamedTuple

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from pipeline.core.book import Book
from pipeline.core.shapes import Role
from pipeline.core.style import Style
from pipeline.jobs.site.colours import colours_of
from pipeline.layout.looks import LOOKS
from pipeline.pdf.fonts import Fonts

STATIC = Path(__file__).with_name("static")
IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)

WEIGHTS: dict[Role, int] = {"regular": 400, "semibold": 600}
FAMILY = "Book Text"  # a cut of a font may not keep a name that its licence reserves
NOTICES = (0, 13, 14)  # the records of a font's copyright, licence and licence's address


class Asset(NamedTuple):
    name: str
    data: bytes

    @classmethod
    def of(cls, text: str, ending: str) -> "Asset":
        data = text.encode()
        return cls(f"site-{sha256(data).hexdigest()[:10]}.{ending}", data)


@cache
def script_file() -> Asset:
    """The modules as one classic script, since a browser loads no modules from a folder. Each
    follows those that it imports, and they share one scope."""
    sources = {path.name: path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.js"))}
    order = TopologicalSorter({name: IMPORT.findall(own) for name, own in sources.items()})
    joined = IMPORT.sub("", "\n".join(sources[name] for name in order.static_order()))
    plain = re.sub(r"^export (\{\};)?|^ +|/\*\*.*?\*/", "", joined, flags=re.MULTILINE | re.DOTALL)
    return Asset.of(f'(() => {{\n"use strict";\n{plain}}})();\n', "js")


def style_file(book: Book, text: str) -> Asset:
    """With the look's text fonts inside it, cut down to the characters of some text."""
    look, characters = LOOKS[book.look], frozenset(text + printable)
    fonts, faces = Fonts(look.faces), []
    for role, weight in WEIGHTS.items():
        for file, own in _by_file(fonts, characters, role).items():
            codes = ",".join(f"U+{ord(character):X}" for character in sorted(own))
            faces.append(
                f'@font-face {{ font-family: "{FAMILY}"; font-weight: {weight}; unicode-range: '
                f'{codes}; src: url("data:font/woff;base64,{_cut(file, frozenset(own))}"); }}'
            )
    variables = colours_of(book)._asdict()
    variables["corner"] = "20px" if look.adjusted_style(Style()).rounded else "11px"
    root = " ".join(f"--{name}: {value};" for name, value in variables.items())
    styles = (STATIC / "site.css").read_text(encoding="utf-8")
    return Asset.of("\n".join([*faces, f":root {{ {root} }}", styles]), "css")


def _by_file(fonts: Fonts, characters: Iterable[str], role: Role) -> dict[Path, list[str]]:
    """The font that a book would set each character in. A browser finds its own for any other."""
    found: dict[Path, list[str]] = {}
    for character in filter(fonts.can_set, sorted(characters)):
        for run in fonts.runs(character, role):
            found.setdefault(run.file, []).append(character)
    return found


@lru_cache(maxsize=8)
def _cut(file: Path, characters: frozenset[str]) -> str:
    font, stream = TTFont(file, recalcTimestamp=False), BytesIO()
    options = Options(name_IDs=list(NOTICES), layout_features=[], hinting=False)
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "FFTM", "SVG "]
    cutter = Subsetter(options)
    cutter.populate(text="".join(characters))
    cutter.subset(font)
    for record, name in ((1, FAMILY), (2, "Regular"), (4, FAMILY), (6, FAMILY.replace(" ", ""))):
        font["name"].setName(name, record, 3, 1, 0x409)
    font.flavor = "woff"
    font.save(stream)
    return b64encode(stream.getvalue()).decode()
