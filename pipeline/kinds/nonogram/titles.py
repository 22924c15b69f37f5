"""The library's titles, and its credit, in other languages."""

from dataclasses import replace

from pipeline.kinds.nonogram.puzzle import Nonogram
from pipeline.kit.pictures import titles_in


def translated(puzzle: Nonogram, language: str) -> Nonogram:
    """A library puzzle with its title and credit translated. A changed title is left alone."""
    if not puzzle.motif:
        return puzzle
    titles = titles_in(language)
    title = titles.get(puzzle.title.replace("'", "’"), puzzle.title)
    return replace(puzzle, title=title, source=titles.get(puzzle.source, puzzle.source))
