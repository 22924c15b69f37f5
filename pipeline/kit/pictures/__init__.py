"""The library of titled pictures: its tables, its themes, and its titles in each language."""

import tomllib
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from pipeline.core.words import ENGLISH

# The credit that a puzzle made from an icon must carry.
ICON_AUTHOR, ICON_LICENSE = "Pictogrammers", "Apache-2.0"
ICON_SOURCE = (
    "Adapted from Material Design Icons, under https://www.apache.org/licenses/LICENSE-2.0"
)


def table(file: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(file).read_text(encoding="utf-8"))


def entries(file: str) -> Iterator[tuple[str, str, Any]]:
    """Each picture in one table, as its theme, its key and its entry."""
    for theme, own in table(file).items():
        yield from ((theme, key, entry) for key, entry in own.items())


@cache
def themes() -> dict[str, set[str]]:
    """The titles in each theme: those listed under it, and those that `themes.toml` adds."""
    titles = defaultdict(set)
    for file in ("emoji.toml", "cut-outs.toml", "drawings.toml"):
        for theme, _, entry in entries(file):
            titles[theme].add(entry["title"])
    for theme, _, (title, _) in entries("icons.toml"):
        titles[theme].add(title)
    for theme, entry in table("themes.toml").items():
        titles[theme].update(entry["titles"], *(titles[other] for other in entry.get("with", ())))
    return dict(sorted(titles.items()))


def theme_of(titles: Collection[str]) -> str | None:
    """The narrowest theme that has all these titles, or None."""
    holding = (theme for theme, own in themes().items() if own.issuperset(titles))
    return min(holding, key=lambda theme: len(themes()[theme]), default=None)


@cache
def titles_in(language: str) -> dict[str, str]:
    """Each title, and the icons' credit, in a language. For en-US, only those that differ."""
    return {} if language == ENGLISH else table(f"titles/{language}.toml")
