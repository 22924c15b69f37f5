"""A cover's colours."""

from dataclasses import dataclass, replace

from pipeline.core.book import Cover
from pipeline.core.shapes import WHITE, Ink, contrast, legible_on, mixed

LEAST_CONTRAST = 3  # for large type
READING_CONTRAST = 4.5
GOLD, WOOD = "#ffc913", "#b5651d"
PASTELS = ("#8fdccb", "#ffdd75", "#4fb0ee", "#c8e986", "#b9a5f0", "#ffb9b0")


@dataclass(frozen=True, kw_only=True)
class Palette:
    ground: str
    text: Ink  # on the ground
    accent: str  # bright against the ground
    tone: str  # the second colour of a pattern
    paper: str  # of a panel
    dark: str  # on the paper
    spot: str  # strong against the paper: a route, a seal or a badge
    pencil: str = "#1f8fd6"
    tiles: tuple[str, ...] = PASTELS

    @property
    def highlight(self) -> Ink:
        """The ink for words that should stand out from the others."""
        return self.accent if contrast(self.accent, self.ground) > LEAST_CONTRAST else self.text

    @property
    def ornament_ink(self) -> str:
        """The colour for ornament on a panel."""
        return mixed(self.tone, self.text, 0.3)

    def on(self, fill: Ink, *preferred: Ink) -> Ink:
        """The first of these inks that can be read on a fill; or else white, dark or black."""
        inks = (*preferred, WHITE, self.dark)
        return next((i for i in inks if contrast(i, fill) >= LEAST_CONTRAST), legible_on(fill))

    def suits_paper(self, ink: Ink) -> bool:
        return contrast(ink, self.paper) >= LEAST_CONTRAST

    def panel(self, text: str) -> "Palette":
        """The palette inside a panel, which is paper unless the ink `text` is too pale for that."""
        if text and not self.suits_paper(text):
            return replace(self, tone=self.accent)
        ink = text or self.dark
        return replace(self, ground=self.paper, text=ink, accent=self.spot, tone=self.accent)


TEAL = Palette(
    ground="#123c4a", text=WHITE, accent="#f4b23e", tone="#1f5a6d",
    paper="#ffffff", dark="#123c4a", spot="#f4b23e",
)  # fmt: skip

PALETTES = {
    "signal": Palette(
        ground="#ffc913", text="#16161d", accent="#e3322b", tone="#ffe484",
        paper="#fffbea", dark="#16161d", spot="#e3322b",
        tiles=("#6cc5f7", "#fff3cf", "#ff9d8f", "#8fdccb", "#ffffff", "#c9b8f5"),
    ),
    "lagoon": Palette(
        ground="#12a5e0", text="#14285a", accent="#ffd52e", tone="#5cc6f0",
        paper="#fff3cf", dark="#14285a", spot="#f4502c", pencil="#2dbd6e",
        tiles=("#a8e6f7", "#ffdd57", "#ffb9a3", "#bde86f", "#fff3cf", "#d3c4f7"),
    ),
    "midnight": Palette(
        ground="#1b1f4b", text=WHITE, accent="#ffd23f", tone="#3f4a9e",
        paper="#fff8e7", dark="#1b1f4b", spot="#e8365d",
    ),
    "grape": Palette(
        ground="#3b1e6e", text=WHITE, accent="#ffdd57", tone="#6a45ab",
        paper="#fff6e5", dark="#3b1e6e", spot="#ee3d77", pencil="#2dbd6e",
        tiles=("#7fdcd0", "#ffdd57", "#bde86f", "#ffb3cb", "#6cc5f7", "#ffd9a8"),
    ),
    "indigo": Palette(
        ground="#16335f", text="#f8f0dc", accent="#e0b455", tone="#7fa6cf",
        paper="#f8f0dc", dark="#16335f", spot="#d2381f", pencil="#e0b455",
        tiles=("#a9c6e4", "#f8f0dc", "#e8c677", "#b9d3c2", "#f0b5a0", "#d5e2f0"),
    ),
    "library": Palette(
        ground="#0f4a3c", text="#faf3e0", accent="#d8b25c", tone="#1f7059",
        paper="#faf3e0", dark="#0f4a3c", spot="#9c2129", pencil="#d8b25c",
        tiles=("#e3c77f", "#faf3e0", "#a7cdb4", "#e6b0a0", "#b7cfdc", "#d5dca4"),
    ),
}  # fmt: skip


def palette_of(cover: Cover, usual: str | None) -> Palette:
    """The cover's palette, or else `usual`, with the manifest's own colours put in."""
    name = cover.palette or usual
    palette = PALETTES[name] if name else TEAL
    if ground := cover.background:
        reads = name and contrast(palette.text, ground) >= READING_CONTRAST
        text = palette.text if reads else legible_on(ground)
        dark = ground if contrast(ground, palette.paper) >= 7 else palette.dark
        tone = mixed(ground, text, 0.22)
        palette = replace(palette, ground=ground, text=text, tone=tone, dark=dark)
    if cover.accent:
        palette = replace(palette, accent=cover.accent, spot=cover.accent)
    is_for_a_panel = cover.layout == "pattern" and palette.suits_paper(cover.text or WHITE)
    return palette if is_for_a_panel else replace(palette, text=cover.text or palette.text)
