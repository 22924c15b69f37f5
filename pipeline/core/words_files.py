"""Reads the words files that come with the package.

- `words/LANGUAGE.toml` has the phrases that belong to no kind of puzzle.
- Each `words/LANGUAGE.toml` under `kit/` has named sets of stock phrases, which kinds share.
- `kinds/NAME/words/LANGUAGE.toml` has a kind's own phrases, and the `[terms]` that fill in the
  stock phrases. The English file also lists, as `takes`, the sets that the kind uses.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

# A phrase is one text, or a list of two: the first for a count of one, the second for any other.
Phrase = str | list[str]

PACKAGE = Path(__file__).parents[1]
ENGLISH = "en"  # British
TERM = re.compile(r"<(\w+)>")


class EarlierPhrases(NamedTuple):
    """What is needed to accept a publisher's file that was written for an earlier release."""

    retired: Mapping[str, Phrase]  # phrases that are no longer printed, by key
    stand_ins: Mapping[str, str]  # for each newer key, the older key whose phrase can be used


class _KindFile(NamedTuple):
    """The contents of one kind's words file in one language."""

    takes: list[str]
    terms: dict[str, Any]  # a table among them is a variant's own, such as [terms.simple]
    phrases: dict[str, Phrase]


def read_phrases(language: str) -> dict[str, Phrase]:
    """Return every phrase that the package has in a language, by its full dotted key."""
    phrases = dict(flattened(_read(PACKAGE / "words" / f"{language}.toml")))
    stock: dict[str, Any] = {}
    for file in sorted(PACKAGE.glob(f"kit/**/words/{language}.toml")):
        stock |= _read(file)
    for folder in sorted(PACKAGE.glob("kinds/*/words")):
        phrases |= _phrases_of_kind(folder, language, stock)
    return phrases


def read_earlier_phrases() -> EarlierPhrases:
    """Return the record of the phrases that have been removed or replaced since a release."""
    table = _read(PACKAGE / "words" / "earlier.toml")
    return EarlierPhrases(table["retired"], table["stand_ins"])


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield each value in nested tables with its dotted key, going at most five levels deep."""
    for key, value in table.items():
        if isinstance(value, dict) and prefix.count(".") < 4:
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _phrases_of_kind(folder: Path, language: str, stock: Mapping[str, Any]) -> dict[str, Phrase]:
    """Return the stock phrases that a kind takes, under the kind's name, and its own phrases.

    A stock phrase that the kind overrides in English is not taken in any language, because it
    would not be a translation of what the kind says.
    """
    english, own = _read_kind_file(folder, ENGLISH), _read_kind_file(folder, language)
    is_english = language.startswith(ENGLISH)
    terms = english.terms | own.terms if is_english else own.terms
    templates = {
        key: phrase
        for name in english.takes
        for key, phrase in flattened(stock.get(name, {}), f"{folder.parent.name}.")
        if key not in english.phrases
    } | own.phrases
    phrases = {key: _with_terms(phrase, terms) for key, phrase in templates.items()}
    for variant, its_terms in terms.items():
        for key in templates if isinstance(its_terms, dict) else ():
            if any(f"<{name}>" in str(templates[key]).lower() for name in its_terms):
                phrases.setdefault(
                    f"{variant}.{key}", _with_terms(templates[key], terms | its_terms)
                )
    return phrases


def _with_terms(phrase: Phrase, terms: Mapping[str, str]) -> Phrase:
    """Replace each `<name>` in a phrase with that term. `<Name>` gives it a capital letter."""

    def term(found: re.Match[str]) -> str:
        text = terms[found[1].lower()]
        return text[:1].upper() + text[1:] if found[1][0].isupper() else text

    if isinstance(phrase, list):
        return [TERM.sub(term, form) for form in phrase]
    return TERM.sub(term, phrase)


def _read_kind_file(folder: Path, language: str) -> _KindFile:
    """Read a kind's words file. A language that the kind has no file for counts as empty."""
    file = folder / f"{language}.toml"
    table = _read(file) if file.exists() else {}
    takes, terms = table.pop("takes", []), table.pop("terms", {})
    return _KindFile(takes, terms, dict(flattened(table)))


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
