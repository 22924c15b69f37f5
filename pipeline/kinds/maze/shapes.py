"""The library's pictures as shapes for mazes, and the choice of one for an order."""

import tomllib
from collections.abc import Callable
from functools import cache, lru_cache, partial
from importlib.resources import files
from random import Random
from typing import NamedTuple

from PIL import Image

from pipeline.core.generator import Order
from pipeline.core.problems import bad_option, nearest, quoted
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.kinds.maze import silhouettes
from pipeline.kinds.maze.silhouettes import Silhouette
from pipeline.kinds.maze.sizes import FEWEST_ROOMS, SHAPED_SIDES, SIDES
from pipeline.kit import pictures
from pipeline.kit.pictures import sources

UNKNOWN_LEAST = 28  # for a picture that is not in the table
FEWEST_IN_A_THEME = 3  # with fewer shapes, a theme borrows from the others
DRAWING_PIXELS = 12  # to each square of a drawing


class Picture(NamedTuple):
    draw: Callable[[], Image.Image]
    is_an_icon: bool = False


@cache
def library() -> dict[str, Picture]:
    """Every picture by its title. Of two with one title, the later is the better silhouette."""
    found = {}
    for _, _, entry in pictures.entries("drawings.toml"):
        found[entry["title"]] = Picture(partial(_drawing, entry["picture"].split()))
    for _, name, (title, _) in pictures.entries("icons.toml"):
        found[title] = Picture(partial(sources.icon, name), is_an_icon=True)
    for _, _, entry in pictures.entries("cut-outs.toml"):
        found[entry["title"]] = Picture(partial(sources.cut_out, entry["pieces"].splitlines()))
    for _, character, entry in pictures.entries("emoji.toml"):
        found[entry["title"]] = Picture(partial(sources.emoji, character))
    return found


@cache
def least_sides() -> dict[str, int]:
    """The shapes that are offered unasked, each with the least length at which it is recognised."""
    table = tomllib.loads(files(__package__).joinpath("shapes.toml").read_text(encoding="utf-8"))
    return {title: int(side) for side, titles in table.items() for title in titles}


@cache
def picture_of(title: str) -> Image.Image:
    return silhouettes.cropped(library()[title].draw())


@lru_cache(maxsize=500)
def traced(title: str, most: Size) -> Silhouette:
    return silhouettes.traced(picture_of(title).getchannel("A"), most)


def suiting(order: Order, seed: str) -> list[str]:
    """The shapes that can be recognised at the order's size, and can reach its grade."""

    def suits(title: str) -> bool:
        if order.any_size:
            return True
        length = max(silhouettes.fitted(picture_of(title).size, order.size))
        return length >= least_sides()[title] and _is_enough(traced(title, order.size), order)

    titles = sorted(least_sides())
    Random(seed).shuffle(titles)
    in_theme = pictures.themes().get(order.theme or "", ())
    own = [title for title in titles if title in in_theme and suits(title)]
    if len(own) >= FEWEST_IN_A_THEME:
        return own
    return own + [title for title in titles if title not in in_theme and suits(title)]


def title_for(typed: str) -> str:
    titles = {title.casefold(): title for title in library()}
    name = " ".join(typed.replace("'", "’").casefold().split())
    if name not in titles:
        message = (
            f"no picture is called {quoted(typed)}. Did you mean "
            f"{quoted(titles[nearest(name, titles)])}? Or give the name of an image file."
        )
        raise bad_option("shape", message)
    return titles[name]


def silhouette_for(order: Order, title: str) -> Silhouette:
    """Of the order's own image, or else of a library picture. With no size asked for, it is
    as large as it must be to be recognised and to reach the grade."""
    trace: Callable[[Size], Silhouette] = partial(traced, title)
    if order.silhouette:
        if not (stencil := silhouettes.stencil_of(order.silhouette)):
            message = "this image is blank. Give one with a dark shape on a plain ground."
            raise bad_option("shape", message)
        trace = partial(silhouettes.traced, stencil)
    grade = order.grade or Grade.EASY
    least = max(SHAPED_SIDES[grade], least_sides().get(title, UNKNOWN_LEAST))
    growing = [Size(side, side) for side in SIDES[SIDES.index(least) :: 2]]
    for most in growing if order.any_size else [order.size]:
        if _is_enough(found := trace(most), order):
            return silhouettes.trimmed(found)
    message = (
        f"at {most} this shape has {len(found.rooms)} rooms, and {grade!s} needs "
        f"{FEWEST_ROOMS[grade]}. Try a larger size, an easier grade or a bolder shape."
    )
    raise bad_option("shape", message)


def _is_enough(silhouette: Silhouette, order: Order) -> bool:
    return len(silhouette.rooms) >= FEWEST_ROOMS[order.grade or Grade.EASY]


def _drawing(rows: list[str]) -> Image.Image:
    levels = bytes(255 * (square != ".") for row in rows for square in row)
    small = Image.frombytes("L", (len(rows[0]), len(rows)), levels)
    size = small.width * DRAWING_PIXELS, small.height * DRAWING_PIXELS
    picture = Image.new("RGBA", size)
    picture.putalpha(small.resize(size, Image.Resampling.NEAREST))
    return picture
