"""What the back of a cover says about the book."""

from pipeline.core.words import SIMPLE
from pipeline.layout.covers.jacket import Jacket
from pipeline.layout.entry import grade_range

MOST_KINDS_COUNTED = 3  # in one sentence


def own_blurb(jacket: Jacket) -> str:
    """The publisher's text, from the manifest or else their words file. Empty if there is none."""
    words = jacket.design.words
    return jacket.book.cover.blurb or (words("cover.blurb") if "cover.blurb" in words.own else "")


def facts(jacket: Jacket) -> list[str]:
    """The lines that follow a publisher's own text."""
    words, entries = jacket.design.words, jacket.entries
    count = words("cover.puzzles", count=len(entries))
    lines = [words.separated(count, grade_range(entries, words))]
    if all(entry.verified.grade for entry in entries):
        lines.append(words("cover.no_guessing"))
    return [*lines, words("cover.with_hints" if _help(jacket) == "hints" else "cover.with_answers")]


def default_blurb(jacket: Jacket) -> str:
    """Three sentences for the book's readers: what it holds, how hard that is, and its help."""
    book, words = jacket.book, jacket.design.words
    is_for_children = book.rules == SIMPLE or jacket.design.look.playful
    table = "cover.back.children" if is_for_children else "cover.back.adults"
    opening = "large_print" if book.large_print else "opening"
    sentences = [
        words.sentence(f"{table}.{opening}", puzzles=_contents(jacket)),
        _difficulty(jacket, table),
        words(f"{table}.{_help(jacket)}"),
    ]
    return "\n".join(sentences)  # set as a space, except in Japanese


def _has_a_ladder(jacket: Jacket) -> bool:
    return any(entry.kind.has_ladder for entry in jacket.entries)


def _help(jacket: Jacket) -> str:
    """The phrase for the help that the book has. Hints and examples need a kind with a ladder."""
    if not _has_a_ladder(jacket):
        return "only_answers"
    return "hints" if jacket.book.hints else "answers"


def _contents(jacket: Jacket) -> str:
    """The book's puzzles, as they are named within a sentence."""
    words, kinds = jacket.design.words, jacket.kinds
    if len(kinds) <= MOST_KINDS_COUNTED:
        return words.series(words(f"{name}.tally", count=len(own)) for name, own in kinds.items())
    first, *_, last = (words(f"{name}.name") for name in kinds)
    puzzles = words("cover.puzzles", count=len(jacket.entries))
    return words("cover.back.variety", puzzles=puzzles, kinds=len(kinds), first=first, last=last)


def _difficulty(jacket: Jacket, table: str) -> str:
    """The sentence about the grades. It promises logic alone only if every puzzle has a grade,
    and some are of a kind that is reasoned out."""
    words, entries = jacket.design.words, jacket.entries
    grades = [entry.verified.grade for entry in entries if entry.verified.grade]
    if len(grades) < len(entries) or not _has_a_ladder(jacket):
        return words(f"{table}.ungraded")
    first, last = (words(f"grade.{grade!s}").lower() for grade in (min(grades), max(grades)))
    if first == last:
        return words(f"{table}.grade", grade=first, count=len(entries))
    return words(f"{table}.grades", first=first, last=last)
