"""All that the script needs of one puzzle: its pictures, its answer and its hints.

`static/types.js` describes the result. Lengths are in squares, and spots go by their numbers.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from pipeline.core.book import Book
from pipeline.core.deadline import Deadline
from pipeline.core.figure import Figure, LegendEntry
from pipeline.core.play import Help, Play, Spot
from pipeline.core.puzzle import Square
from pipeline.core.shapes import Group, Shape
from pipeline.core.style import Design, Style
from pipeline.files.puzzle_ids import clues_digest
from pipeline.jobs.site.colours import colours_of
from pipeline.jobs.site.hints import hints_of
from pipeline.jobs.site.pages import Data
from pipeline.jobs.typography import fonts_of, words_of
from pipeline.layout.entry import Entry
from pipeline.layout.looks import LOOKS
from pipeline.pdf.pictures import SvgParts

SIDE = 36  # points, at which squares are drawn before the script scales them


class Listing(NamedTuple):
    entry: Entry
    id: str
    next_id: str  # "" for the last


def puzzle_data(book: Book, listing: Listing) -> Data:
    entry, fonts, colours = listing.entry, fonts_of(book), colours_of(book)
    kind, puzzle, answer = entry.kind, entry.puzzle, entry.verified.answer
    words, parts = words_of(book).about(puzzle), SvgParts(fonts)
    style = replace(
        LOOKS[book.look].adjusted_style(Style()),
        colour=True,
        sparing=False,
        labels=words.use_addresses,
        new_marks=colours.accent,
        picture=colours.accent,
        route=colours.line,
        highlight=colours.done,
    )
    design = Design(style, words, fonts.measure)
    play = kind.play(puzzle, answer, design)
    hints = play.hints
    if hints is None:
        hints = list(hints_of(puzzle, kind.explain(puzzle, words, Deadline()), play, words))
    title = kind.translated(puzzle, words.language).title
    fields = {
        "book": book.title,
        "id": listing.id,
        "next": listing.next_id,
        "number": entry.number,
        "kind": words(f"{puzzle.kind}.name"),
        "title": title,
        "isTitleSecret": kind.title_is_secret,
        "grade": int(entry.verified.grade or 0),
        "gradeName": entry.grade(words),
        "credit": entry.credit(design),
        "rules": words(f"{puzzle.kind}.rules").split("\n\n"),
        "reminder": words(f"{puzzle.kind}.reminder"),
        "notes": _legend(kind.notes(puzzle, design), parts),
        "legend": _legend(kind.legend([puzzle], design), parts),
        "solved": _picture(kind.answer_figure(puzzle, answer, design), parts),
        **_board(play, parts),
        **_hints(hints, {spot: number for number, spot in enumerate(play.answer)}),
    }
    heading = words.separated(words("site.puzzle", number=entry.number), book.title)
    return Data.of(heading, words, fields | {"letters": parts.definitions}, clues_digest(puzzle))


def _legend(entries: Iterable[LegendEntry], parts: SvgParts) -> list[dict[str, str]]:
    return [{"svg": _svg(own.symbol(SIDE), SIDE, parts), "text": own.meaning} for own in entries]


def _board(play: Play, parts: SvgParts) -> dict[str, Any]:
    squares = [Square(spot.y // 2, spot.x // 2) for spot in play.answer]
    values = [
        {
            "symbol": value.symbol,
            "name": value.name,
            "svgs": [
                _svg(
                    [Group(-s.column * SIDE, -s.row * SIDE, list(value.draw(s, SIDE)))], SIDE, parts
                )
                for s in (squares[:1] if play.is_uniform else squares)
            ],
        }
        for value in play.values
    ]
    return {
        "input": play.input,
        "size": play.figure.grid,
        "figure": _picture(play.figure, parts),
        "spots": [spot[:2] if spot.is_a_square else spot for spot in play.answer],
        "answer": "".join(play.answer.values()),
        "given": [number for number, spot in enumerate(play.answer) if spot in play.given],
        "values": values,
        "candidateRoom": play.candidate_room,
        "thickness": play.thickness,
        "inset": play.inset,
        "mostLines": play.most_lines,
        "labels": play.labels,
    }


def _hints(hints: Sequence[Help], numbers: Mapping[Spot, int]) -> dict[str, Any]:
    """Each sentence is sent once, and what is empty is left out."""
    sentences: dict[str, int] = {}

    def by_value(marks: Iterable[tuple[Spot, str]]) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for spot, value in marks:
            found.setdefault(value, []).append(numbers[spot])
        return found

    def packed(hint: Help) -> dict[str, Any]:
        ringed = [numbers[spot] for spot in hint.ringed]
        fields = {
            "says": [sentences.setdefault(own, len(sentences)) for own in hint[:3]],
            "shaded": _blocks(hint.shaded),
            "shadedLater": _blocks(hint.shaded_later),
            "clues": _blocks(hint.clues),
            "marks": by_value(hint.marks.items()),
            "ringed": ringed if set(hint.ringed) != hint.marks.keys() else (),
            "candidates": by_value(hint.candidates),
            "struck": by_value(hint.struck),
        }
        return {key: value for key, value in fields.items() if value}

    return {"hints": list(map(packed, hints)), "sentences": list(sentences)}


def _blocks(squares: Iterable[Square]) -> list[list[int]]:
    """Rectangles that cover some squares, each as its x, y, width and height."""
    blocks: dict[tuple[int, int, int], list[int]] = {}  # by x, width, and the row below it
    for _, run in groupby(enumerate(sorted(squares)), lambda n: (n[1].row, n[1].column - n[0])):
        (_, (row, column)), *more = run
        block = blocks.pop((column, len(more) + 1, row), [column, row, len(more) + 1, 0])
        block[3] += 1
        blocks[column, len(more) + 1, row + 1] = block
    return list(blocks.values())


def _picture(figure: Figure, parts: SvgParts) -> dict[str, Any]:
    side = max(SIDE, figure.smallest)
    left, top, *_ = figure.margins(side)
    box = [round(length / side, 3) for length in (-left, -top, *figure.extent(side))]
    return {"svg": _svg(figure.draw(side), side, parts), "box": box}


def _svg(shapes: Iterable[Shape], side: float, parts: SvgParts) -> str:
    return f'<g transform="scale({1 / side:.6f})">{parts.of(shapes)}</g>'
