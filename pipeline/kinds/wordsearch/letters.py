"""How a word that is printed one way stands in a grid: its case, accents and punctuation."""

import unicodedata
from collections.abc import Container
from functools import cache

# The letters with marks that a language's grids keep. Cyrillic and kana always keep theirs.
KEPT = {"de": "äöü", "es": "ñ"}
WRITTEN_OUT = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}
TO_HIRAGANA = {code + 0x60: code for code in range(ord("ぁ"), ord("ゖ") + 1)}
TO_KATAKANA = {hiragana: katakana for katakana, hiragana in TO_HIRAGANA.items()}


@cache
def small(letter: str) -> str:
    """The one form in which a letter is compared."""
    return letter.lower()[0].replace("ς", "σ")


def capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter


def letters_of(text: str) -> str:
    """The text's letters and digits, in the form in which they are compared."""
    return "".join(small(own) for own in unicodedata.normalize("NFKC", text) if is_a_letter(own))


def is_a_letter(character: str) -> bool:
    return character.isalnum() and character != "ʼ"  # an apostrophe that Unicode calls a letter


def as_in_a_grid(text: str, held: Container[str]) -> str:
    """The letters that stand for the text in a grid that holds these letters."""
    return "".join(own if own in held else _stand_in(own, held) for own in letters_of(text))


def by_custom(text: str, language: str) -> str:
    """The letters that stand for the text in a new grid of that language."""
    kept = KEPT.get(language, "")
    return "".join(
        own if own in kept or _script(own) == "CYRILLIC" else _bare(own) for own in letters_of(text)
    )


def _stand_in(letter: str, held: Container[str]) -> str:
    other_kana = letter.translate(TO_HIRAGANA | TO_KATAKANA)
    return other_kana if other_kana in held else _bare(letter)


@cache
def _bare(letter: str) -> str:
    """A letter without its accent. A mark on a kana makes another sound, and so it stays."""
    if _script(letter) not in ("LATIN", "GREEK", "CYRILLIC"):
        return letter
    return WRITTEN_OUT.get(letter) or unicodedata.normalize("NFD", letter)[0]


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
