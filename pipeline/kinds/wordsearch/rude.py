"""Finds rude words in a grid. The words come from two packages, and none is in this project."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from pipeline.kinds.wordsearch.letters import TO_HIRAGANA, TO_KATAKANA, by_custom
from pipeline.kinds.wordsearch.puzzle import Place
from pipeline.kinds.wordsearch.search import Lines

SHORTEST = 3
DICTIONARIES = {"de": "german", "es": "spanish", "fr": "french"}
ALWAYS = ("english", "japanese", "russian")  # the last two match only their own letters


def rude_places(lines: Lines, language: str, words: Sequence[Place]) -> Iterator[Place]:
    """The places of rude words, but for those that lie inside one of the puzzle's own."""
    found = [own for rude in _rude(language) if rude in lines.text for own in lines.places_of(rude)]
    own_words = [set(word.squares) for word in words] if found else []
    return (place for place in found if not any(set(place) <= own for own in own_words))


@cache
def _rude(language: str) -> list[str]:
    typed = _file("better-profanity", "better_profanity/profanity_wordlist.txt").splitlines()
    for name in filter(None, (*ALWAYS, DICTIONARIES.get(language))):
        file = f"glin_profanity/data/dictionaries/{name}.json"
        typed += json.loads(_file("glin-profanity", file))["words"]
    plain = [word for word in typed if word.replace(" ", "").replace("-", "").isalpha()]
    spelled = {by_custom(word, custom) for word in plain for custom in (language, "")}
    spelled |= {word.translate(kana) for word in spelled for kana in (TO_HIRAGANA, TO_KATAKANA)}
    return sorted(word for word in spelled if len(word) >= SHORTEST)


def _file(package: str, name: str) -> str:
    """A package's data, read without running its code, which is slow to import."""
    return Path(str(distribution(package).locate_file(name))).read_text(encoding="utf-8")
