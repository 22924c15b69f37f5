"""Looks up the fixed phrases that are printed, and checks those in a publisher's own file."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any

from pipeline.core.problems import Problem, listed, nearest, quoted, refuse_any
from pipeline.core.puzzle import Puzzle, Size, Square
from pipeline.core.words_files import (
    ENGLISH,
    PACKAGE,
    Phrase,
    flattened,
    read_earlier_phrases,
    read_phrases,
)

__all__ = [
    "CHEST",
    "ENGLISH",
    "LANGUAGES",
    "PACKAGE",
    "PLACEHOLDER",
    "SIMPLE",
    "TREASURE_SIGN",
    "Phrase",
    "Words",
    "english",
    "phrases_of",
]

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
LANGUAGES = (ENGLISH, "en-US", "de", "es", "fr", "ja")

# A variant is a table of phrases that replace the usual ones. "simple" has rules for young
# children, and "chest" is for a look that draws a treasure chest instead of the sign 宝.
SIMPLE, CHEST, SHAPES = VARIANTS = "simple", "chest", "shapes"
POINTS = re.compile(r"place\.reader\.|\w+\.(why|so|then)\.")  # keys of sentences that point
TREASURE_SIGN = re.compile("宝(?![\u4e00-\u9fff])")


@dataclass(frozen=True)
class Words:
    """The phrases that one book or sheet prints. Call it with a key to get the text."""

    phrases: Mapping[str, Phrase] = field(hash=False, repr=False)
    # The name of the publisher's words file, if there is one, and the phrases that it gives.
    file: str = ""
    own: Mapping[str, Phrase] = field(default_factory=dict, hash=False, repr=False)
    language: str = ENGLISH
    variants: tuple[str, ...] = ()

    def __call__(self, key: str, /, **fields: object) -> str:
        """Return a phrase with its placeholders filled in. `count` chooses between two forms."""
        phrase = self.phrases[key]
        if isinstance(phrase, list):
            phrase = phrase[0 if fields["count"] == 1 else 1]
        return PLACEHOLDER.sub(lambda found: str(fields[found[1]]), phrase)

    @cached_property
    def use_addresses(self) -> bool:
        """True if the publisher's file has sentences for steps, but none that point at a picture,
        as in an earlier release. Its own are then printed, and grids are labelled."""
        sorts = {key.split(".")[1] for key in self.own if key.count(".") > 1}
        return "step" in sorts and "why" not in sorts

    def about(self, puzzle: Puzzle) -> "Words":
        """Return these words with the variant that a puzzle needs, if it needs one."""
        return _with_variant(self, puzzle.words_variant) if puzzle.words_variant else self

    def sentence(self, key: str, /, **fields: object) -> str:
        """Return a phrase with a capital first letter, unless it starts with a square's name."""
        text = self(key, **fields)
        return text if re.match(r"\w\d", text) else text[:1].upper() + text[1:]

    def series(self, names: Iterable[str]) -> str:
        """Join names into a list such as "a, b and c"."""
        *first, last = names
        joined = self("place.comma").join(first)
        return self("place.series", first=joined, last=last) if first else last

    def separated(self, *parts: str) -> str:
        """Join the parts that are not empty into one line, with a separator between them."""
        return self("book.separator").join(filter(None, parts))

    def square(self, square: Square) -> str:
        """Return the name of a square, which gives its row and column."""
        return self("place.square", row=square.row + 1, column=square.column + 1)

    def squares(self, squares: Iterable[Square]) -> str:
        """List squares by name. Three or more in a straight run are named by its two ends."""
        left, names = sorted(squares), []
        while left:
            runs = [_straight_run(left[0], step, left) for step in ((0, 1), (1, 0))]
            run = max(runs, key=len)
            if len(run) < 3:
                names.append(self.square(left.pop(0)))
            else:
                first, last = self.square(run[0]), self.square(run[-1])
                names.append(self("place.stretch", first=first, last=last))
                left = [square for square in left if square not in run]
        return self.series(names)

    def line(self, size: Size, index: int) -> str:
        """Return the name of a row or column. The index counts the rows and then the columns."""
        if index < size.height:
            return self("place.row", number=index + 1)
        return self("place.column", number=index - size.height + 1)

    def this_line(self, size: Size, index: int) -> str:
        """Return "this row" or "this column". The index counts the rows and then the columns."""
        return self("place.this_row" if index < size.height else "place.this_column")

    def most_exact(self, key: str) -> str:
        """Return the key if it has a phrase, and otherwise the key without its last part."""
        return key if key in self.phrases else key.rpartition(".")[0]

    def overridden(self, table: Mapping[str, Any], file: str = "") -> "Words":
        """Return these words with a publisher's phrases in place of ours, or refuse faulty ones.

        If the publisher's table lacks a phrase but has the one that an earlier release printed
        in its place, that older phrase is used.
        """
        own, earlier = dict(flattened(table)), read_earlier_phrases()
        known = {**earlier.retired, **self.phrases}
        refuse_any(
            problem for key in own for problem in _problems_with_phrase(key, own[key], known)
        )
        stand_ins = {
            key: own[old]
            for new, old in earlier.stand_ins.items()
            for key in self.phrases
            if old in own and f"{key}.".startswith(f"{new}.")
        }
        return Words({**self.phrases, **stand_ins, **own}, file, {**stand_ins, **own})

    def edition(self, language: str, variants: Sequence[str] = ()) -> "Words":
        """Return the words for a language and some variants, such as "simple".

        A variant's phrases replace the language's, and the publisher's own replace both. Any
        phrase that the language lacks is in English.
        """
        phrases = {**english().phrases, **phrases_of(language)}
        for variant in variants:
            own = (key for key in list(phrases) if key.startswith(f"{variant}."))
            phrases |= {key.removeprefix(f"{variant}."): phrases[key] for key in own}
        phrases |= self.own
        if CHEST in variants:
            word = str(phrases["chest.word"])
            phrases = {key: _without_treasure_sign(phrase, word) for key, phrase in phrases.items()}
        return Words(phrases, self.file, self.own, language, tuple(variants))

    def left_in_english(self, kinds: Iterable[str]) -> int:
        """Count the phrases for a book of these kinds that the publisher's file does not give."""
        headings = ("place", "grade", "book", "credit", "hint", "sheet", "cover", *kinds)
        left = [key for key in self.phrases.keys() - self.own if key.partition(".")[0] in headings]
        return sum(not (self.use_addresses and POINTS.match(key)) for key in left)


@lru_cache(maxsize=16)
def _with_variant(words: Words, variant: str) -> Words:
    return words.edition(words.language, (*words.variants, variant))


def _without_treasure_sign(phrase: Phrase, word: str) -> Phrase:
    """Replace 宝 with a word wherever it means the symbol and is not part of a Japanese word."""
    if isinstance(phrase, list):
        return [TREASURE_SIGN.sub(word, form) for form in phrase]
    return TREASURE_SIGN.sub(word, phrase)


def _problems_with_phrase(
    key: str, phrase: object, known: Mapping[str, Phrase]
) -> Iterator[Problem]:
    """Yield what is wrong with a publisher's phrase: its key, its type or its placeholders."""
    if key not in known:
        message = f"there is no such phrase. The nearest is {nearest(key, english().phrases)}."
        yield Problem("unknown-phrase", message, key)
        return
    original = known[key]
    forms: list[Any] = phrase if isinstance(phrase, list) else [phrase]
    paired = isinstance(phrase, list) and isinstance(original, list) and len(phrase) == 2
    if not (isinstance(phrase, str) or paired) or not all(isinstance(f, str) for f in forms):
        pair = ', or two as ["for one", "for more"]' if isinstance(original, list) else ""
        yield Problem("bad-phrase", f"write one phrase in quotes{pair}.", key)
        return
    wanted = set(PLACEHOLDER.findall(original[1] if isinstance(original, list) else original))
    takes = listed(f"{{{name}}}" for name in sorted(wanted)) or "no placeholder"
    for form in forms:
        used = set(PLACEHOLDER.findall(form))
        optional = {"count"} if paired and form is not forms[1] else set()
        faults = [f"{quoted(f'{{{name}}}')} is unknown" for name in sorted(used - wanted)]
        faults += [f"{{{name}}} is missing" for name in sorted(wanted - used - optional)]
        if re.search("[{}]", PLACEHOLDER.sub("", form)):
            faults.append("a brace has no partner")
        if faults:
            yield Problem("bad-placeholder", f"{listed(faults)}. It takes {takes}.", key)


def _straight_run(first: Square, step: tuple[int, int], among: list[Square]) -> list[Square]:
    """Return `first` and the squares of `among` that follow it in one direction with no gap."""
    run = [first]
    while (following := Square(run[-1].row + step[0], run[-1].column + step[1])) in among:
        run.append(following)
    return run


@cache
def phrases_of(language: str) -> dict[str, Phrase]:
    """Return a language's phrases by key. For en-US, these are only those that differ from en."""
    return read_phrases(language)


@cache
def english() -> Words:
    """Return the package's own phrases in British English."""
    return Words(phrases_of(ENGLISH))
