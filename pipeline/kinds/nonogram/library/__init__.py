"""The library's pictures as nonograms. Icons, emoji and cut-outs are traced; drawings are ready."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

from PIL import Image

from pipeline.core.deadline import Deadline
from pipeline.core.puzzle import Size
from pipeline.kinds.nonogram.pictures import Outline, Tracing, traced
from pipeline.kinds.nonogram.pictures.solvable import solvable
from pipeline.kinds.nonogram.pictures.tones import Tone
from pipeline.kinds.nonogram.puzzle import LARGEST, Nonogram, Picture, differences, drawn
from pipeline.kinds.nonogram.stock_colours import in_stock_colours
from pipeline.kinds.nonogram.trimming import without_specks
from pipeline.kit.model.puzzle import symbols_in
from pipeline.kit.pictures import ICON_AUTHOR, ICON_LICENSE, ICON_SOURCE, entries, sources

# From this size up there are traced pictures enough, and a small drawing would be lost in the grid.
TRACED_ONLY = 15

# Of a picture's filled squares. Long slanting strokes take more repair, and come out as blots.
MOST_CHANGED = 0.22


@dataclass(frozen=True, kw_only=True)
class Motif:
    """One picture in the library. Pictures of the same subject have the same title."""

    name: str
    theme: str
    title: str

    def is_clear_at(self, size: Size, colours: int) -> bool:
        raise NotImplementedError

    def drawback(self, size: Size, colours: int) -> int:
        """A rank among the pictures of one subject: the lowest is tried first."""
        raise NotImplementedError

    def box(self) -> Size:
        """The picture's width and height, at any scale."""
        raise NotImplementedError

    def picture(self, size: Size, colours: int) -> Nonogram | None:
        """A puzzle within `size` that line logic solves; None if repair would spoil the picture."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Drawing(Motif):
    rows: Picture

    @property
    def size(self) -> Size:
        return Size(len(self.rows[0]), len(self.rows))

    def is_clear_at(self, size: Size, colours: int) -> bool:
        fits = self.size.width <= size.width and self.size.height <= size.height
        return fits and colours == 1 and min(size) < TRACED_ONLY

    def drawback(self, size: Size, colours: int) -> int:
        """The margin that the drawing leaves empty in a grid of this size."""
        return (min(size) - max(self.size)) // 2

    def box(self) -> Size:
        return self.size

    def picture(self, size: Size, colours: int) -> Nonogram:
        return drawn(self.rows)


@dataclass(frozen=True, kw_only=True)
class Traced(Motif):
    image: Callable[[], Image.Image]
    black: int = 0  # the least side at which it is recognisable in one ink; 0 for never
    colour: int = 0  # the least side at which it is recognisable in colour; 0 for never
    tone: Tone = "dark"  # the part to fill, in one ink

    def is_clear_at(self, size: Size, colours: int) -> bool:
        return 0 < (self.black if colours == 1 else self.colour) <= min(size)

    def drawback(self, size: Size, colours: int) -> int:
        """Lower for a picture that is recognisable at a smaller size, since that is clearer."""
        return (self.black if colours == 1 else self.colour) - LARGEST

    def box(self) -> Size:
        image = self.image().convert("RGBA")
        return Size(*image.crop(image.getbbox()).size)

    def picture(self, size: Size, colours: int) -> Nonogram | None:
        image = self.image()

        def trace(outline: Outline) -> Tracing:
            puzzle, doubt = traced(image, size, colours, self.tone, outline)
            return Tracing(without_specks(in_stock_colours(puzzle)), doubt)

        before, after = solvable(trace, Deadline())
        assert before.solution and after.solution
        changed = differences(after, before.solution, after.solution)
        return after if len(changed) <= MOST_CHANGED * len(symbols_in(after.solution)) else None


class Icon(Traced):
    def picture(self, size: Size, colours: int) -> Nonogram | None:
        if picture := super().picture(size, colours):
            return replace(picture, author=ICON_AUTHOR, license=ICON_LICENSE, source=ICON_SOURCE)
        return None


@cache
def motifs() -> tuple[Motif, ...]:
    found: list[Motif] = []
    for theme, character, entry in entries("emoji.toml"):
        name, image = f"emoji_{ord(character):x}", partial(sources.emoji, character)
        found.append(Traced(name=name, theme=theme, image=image, **entry))
    for theme, name, entry in entries("cut-outs.toml"):
        image = partial(sources.cut_out, entry.pop("pieces").strip().splitlines())
        found.append(Traced(name=f"cut_{name}", theme=theme, image=image, **entry))
    for theme, name, (title, least) in entries("icons.toml"):
        image = partial(sources.icon, name)
        found.append(Icon(name=name, theme=theme, title=title, image=image, black=least))
    for theme, name, entry in entries("drawings.toml"):
        rows = tuple(entry["picture"].split())
        found.append(Drawing(name=f"small_{name}", theme=theme, title=entry["title"], rows=rows))
    return tuple(found)
