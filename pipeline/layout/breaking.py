"""Where lines of text may break."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

MOST_LETTERS = 75  # to a line: the eye loses its way back from a longer one

# Japanese breaks between any two characters, except after an opening bracket, and before a stop,
# a closing bracket or a small kana.
WIDE = "\u3000-\u9fff\uff00-\uffef"
OPENING = re.escape("「『（【〈《〔［(")
CLOSING = re.escape(
    "、。，．・：；！？」』）】〉》〕］…ー〜々ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ).,:;"
)
WORD = re.compile(rf"[{OPENING}]*(?:[0-9]*[{WIDE}]|[^ {WIDE}]+)[{CLOSING}]* *| +")
NUMBER = re.compile(r"[0-9]{1,3}[.,:;]? *")

# A title breaks best after a space or a hyphen. In Japanese, it is after a stop, where hiragana
# give way to another script, round a word in katakana, or after ての or ための.
HIRAGANA, KATAKANA = "ぁ-ゟ", "ァ-ヺー"
BETWEEN_PHRASES = re.compile(
    rf"(?<![{OPENING}])(?![\s{CLOSING}])(?:(?<=[ \u3000、。・！？：」』])|(?<=\w\w-)(?=\w\w)"
    rf"|(?<=[{HIRAGANA}])(?![{HIRAGANA}])|(?<=[{KATAKANA}])(?![{KATAKANA}{HIRAGANA}])"
    rf"|(?<=[{WIDE}])(?<![{KATAKANA}])(?=[{KATAKANA}]{{3}})|(?<=[てめ]の))"
)

Stretch = tuple[int, int]  # where it starts and ends in the text


def lines_of(text: str, fits: Callable[[int, int], bool], is_title: bool = False) -> list[Stretch]:
    """The start and end of each line. `fits` is never asked about a trailing space."""

    def fits_line(start: int, end: int) -> bool:
        end = start + len(text[start:end].rstrip(" "))
        return end - start <= MOST_LETTERS and fits(start, end)

    if fits_line(0, len(text)):
        return [(0, len(text))]
    lines = [(0, 0)]
    for start, end in _phrases(text, fits_line) if is_title else _pieces(text, fits_line):
        if fits_line(lines[-1][0], end) or not lines[-1][1]:
            lines[-1] = lines[-1][0], end
        else:
            lines.append((start, end))
    return [(start, start + len(text[start:end].rstrip(" "))) for start, end in lines]


def _phrases(text: str, fits_line: Callable[[int, int], bool]) -> list[Stretch]:
    """Split a title into phrases, or into words if any phrase is longer than a line."""
    cuts = sorted({0, *(found.start() for found in BETWEEN_PHRASES.finditer(text)), len(text)})
    phrases = list(pairwise(cuts))
    return phrases if all(fits_line(*phrase) for phrase in phrases) else _pieces(text, fits_line)


def _pieces(text: str, fits_line: Callable[[int, int], bool]) -> list[Stretch]:
    """Words, with a number kept beside the word before it: "row 3" is not split."""
    pieces: list[Stretch] = []
    may_join = False
    for start, end in _words(text, fits_line):
        is_number = bool(NUMBER.fullmatch(text, start, end))
        if is_number and may_join and fits_line(pieces[-1][0], end):
            pieces[-1] = pieces[-1][0], end
        else:
            pieces.append((start, end))
        may_join = not is_number
    return pieces


def _words(text: str, fits_line: Callable[[int, int], bool]) -> Iterator[Stretch]:
    """The start and end of each word. A word longer than a line is split into letters."""
    for word in WORD.finditer(text):
        if fits_line(*word.span()):
            yield word.span()
        else:
            yield from ((place, place + 1) for place in range(*word.span()))
