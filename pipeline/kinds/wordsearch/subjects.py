"""The lists of words that come with the package: titled lists in English, and in other languages
the titles of the library's pictures, by theme."""

import re
import tomllib
from collections.abc import Collection, Sequence
from functools import cache
from importlib.resources import files
from random import Random
from typing import NamedTuple

from pipeline.core.generator import Order, Subjects
from pipeline.core.words import ENGLISH, LANGUAGES, phrases_of
from pipeline.kinds.wordsearch.puzzle import WordSearch
from pipeline.kit import pictures

KANA = re.compile("[ぁ-ゖァ-ヺー]+")
ONE_OR_TWO_WORDS = re.compile(r"[^\W\d]+([ -][^\W\d]+)?")
FEWEST_WORDS = 8


class StockList(NamedTuple):
    theme: str
    words: list[str]
    for_children: bool


class StockLists(Subjects[WordSearch]):
    """A subject is a list's title."""

    def themes(self) -> Sequence[str]:
        return list(pictures.themes())

    def subjects(self, order: Order, seed: str) -> Sequence[str]:
        lists = {} if order.word_list else lists_in(order.language)
        titles = [title for title, own in lists.items() if order.theme in (None, own.theme)]
        is_young = order.for_children or order.lower_case
        suiting = [title for title in titles if lists[title].for_children == is_young] or titles
        return Random(seed).sample(suiting, len(suiting))

    def subject_of(self, puzzle: WordSearch) -> str:
        return puzzle.title

    def theme_of(self, subjects: Collection[str]) -> str | None:
        lists = {title: own for language in LANGUAGES for title, own in lists_in(language).items()}
        themes = {lists[title].theme if title in lists else None for title in subjects}
        return themes.pop() if len(themes) == 1 and themes <= pictures.themes().keys() else None


@cache
def lists_in(language: str) -> dict[str, StockList]:
    """Each list by its title."""
    if language.startswith(ENGLISH):
        return _written("adults.toml", False) | _written("children.toml", True)
    lists, is_usable = {}, (KANA if language == "ja" else ONE_OR_TWO_WORDS).fullmatch
    for theme, titles in pictures.themes().items():
        words = sorted(set(filter(is_usable, (pictures.titles_in(language)[t] for t in titles))))
        if len(words) >= FEWEST_WORDS:
            title = str(phrases_of(language)[f"wordsearch.theme.{theme}"])
            lists[title] = StockList(theme, words, for_children=False)
    return lists


def _written(name: str, for_children: bool) -> dict[str, StockList]:
    table = tomllib.loads(files(__package__).joinpath("lists", name).read_text(encoding="utf-8"))
    return {
        title: StockList(theme, [word.strip() for word in words.split(",")], for_children)
        for theme, own in table.items()
        for title, words in own.items()
    }
