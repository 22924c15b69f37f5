"""Cut the fonts that ship in the package from Debian's: `make fonts`."""

import sys
from pathlib import Path
from typing import Any

from fontTools import subset

# Latin, Greek and Cyrillic, with their punctuation and signs.
EUROPEAN = "".join(map(chr, [*range(0x20, 0x250), *range(0x370, 0x530), *range(0x1E00, 0x2270)]))
BRUSHED = "宝の道一二三四五六七八九十"

# The kinds of name by which a font is shown to its users.
SHOWN_NAMES = (1, 3, 4, 6, 16, 18)


def jis_rows(first: int, last: int) -> str:
    """Rows of JIS X 0208: 1 to 5 hold signs and kana, and 16 to 47 the common kanji."""
    codes = (bytes((0xA0 + row, 0xA0 + n)) for row in range(first, last + 1) for n in range(1, 95))
    return "".join(code.decode("euc_jp", "ignore") for code in codes)


def cut(source: Path, characters: str, family: str = "", features: tuple[str, ...] = ()) -> None:
    """Save a subset of a font, renamed to `family`, with `features` built in for ReportLab."""
    options = subset.Options(
        hinting=False, layout_features=["kern"], name_IDs=["*"], notdef_outline=True
    )
    font = subset.load_font(source, options)
    for feature in features:
        build_in(feature, font)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    old = source.name.partition("-")[0]
    for record in font["name"].names:
        if family and record.nameID in SHOWN_NAMES:
            record.string = str(record).replace(old, family).replace("SIL International: ", "")
    subset.save_font(
        font, Path(__file__).with_name(source.name.replace(old, family or old)), options
    )


def build_in(feature: str, font: Any) -> None:
    table = font["GSUB"].table
    record = next(own for own in table.FeatureList.FeatureRecord if own.FeatureTag == feature)
    swaps: dict[str, object] = {}
    for index in record.Feature.LookupListIndex:
        for part in table.LookupList.Lookup[index].SubTable:
            swaps |= getattr(part, "mapping", {})
    for characters in font["cmap"].tables:
        for code, glyph in characters.cmap.items():
            if isinstance(swap := swaps.get(glyph), str):
                characters.cmap[code] = swap


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for weight in ("Regular", "Bold"):
        japanese = jis_rows(1, 5) + jis_rows(16, 47) + "～－"
        cut(folder / f"bizud-gothic/BIZUDGothic-{weight}.ttf", japanese)
    cut(folder / "bizud-mincho/BIZUDMincho-Regular.ttf", BRUSHED)
    for weight in ("Regular", "Italic", "SemiBold"):
        cut(folder / f"vollkorn/Vollkorn-{weight}.ttf", EUROPEAN, features=("lnum", "tnum"))
    cut(folder / "vollkorn/Vollkorn-Medium.ttf", EUROPEAN, "VollkornCaps", ("lnum", "tnum", "smcp"))
    for weight in ("Regular", "Italic", "Bold"):
        cut(folder / f"andika/Andika-{weight}.ttf", EUROPEAN, "Primer")  # its own name is reserved
