"""The library's titles, and its credit, in other languages."""

import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files

from pipeline.core.words import ENGLISH
from pipeline.kinds.nonogram.puzzle import Nonogram


def translated(puzzle: Nonogram, language: str) -> Nonogram:
    """A library puzzle with its title and credit translated. A changed title is left alone."""
    if not puzzle.motif:
        return puzzle
    titles = titles_in(language)
    title = titles.get(puzzle.title.replace("'", "’"), puzzle.title)
    return replace(puzzle, title=title, source=titles.get(puzzle.source, puzzle.source))


@cache
def titles_in(language: str) -> dict[str, str]:
    if language == ENGLISH:
        return {}
    file = files(__package__).joinpath("words", "titles", f"{language}.toml")
    return tomllib.loads(file.read_text(encoding="utf-8"))
