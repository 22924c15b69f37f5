"""What a page should say in each language, read from the words files with no product code."""

import re
import tomllib
from functools import cache

from tests.support import ROOT

PACKAGE = ROOT / "pipeline"
KINDS_WITH_WORDS = sorted(folder.parent.name for folder in PACKAGE.glob("kinds/*/words"))

PLACEHOLDER = re.compile(r"\{(\w+)\}")
LATIN_WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿŒœ]+")

# On a page in any language, though they are in no phrase.
TYPEFACES = "Source Sans Serif Pro BIZ UDGothic UDMincho Vollkorn Fredoka One Andika"
ROMAN_NUMERAL = re.compile("[IVX]+")


def _flattened(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _read(file):
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}


def _kind_file(kind, language):
    return _read(PACKAGE / "kinds" / kind / "words" / f"{language}.toml")


def sets_taken_by(kind):
    return _kind_file(kind, "en").get("takes", [])


@cache
def stock_sets(language, folder="kit"):
    """The sets of stock phrases under a folder, by name, with their terms not filled in."""
    tables = map(_read, (PACKAGE / folder).glob(f"**/words/{language}.toml"))
    return {name: dict(_flattened(table[name])) for table in tables for name in table}


def _terms(kind, language):
    """A kind's terms. A table among them has the terms of a variant, such as "simple"."""
    terms = _kind_file(kind, language.partition("-")[0]).get("terms", {})
    return terms | _kind_file(kind, language).get("terms", {})


def _filled(phrase, terms):
    if isinstance(phrase, list):
        return [_filled(form, terms) for form in phrase]
    for name, term in terms.items():
        if isinstance(term, str):
            phrase = phrase.replace(f"<{name}>", term)
            phrase = phrase.replace(f"<{name.capitalize()}>", term[0].upper() + term[1:])
    return phrase


def _own_templates(kind, language):
    table = _kind_file(kind, language)
    return dict(_flattened({key: table[key] for key in table if key not in ("takes", "terms")}))


def _stock_templates(kind, language):
    overridden = _own_templates(kind, "en") if language != "en" else {}
    return {
        f"{kind}.{key}": phrase
        for name in sets_taken_by(kind)
        for key, phrase in stock_sets(language).get(name, {}).items()
        if f"{kind}.{key}" not in overridden
    }


def own_phrases(kind, language):
    """The phrases that are written in a kind's own file, with its terms filled in."""
    terms = _terms(kind, language)
    return {key: _filled(phrase, terms) for key, phrase in _own_templates(kind, language).items()}


def stock_phrases(kind, language):
    """The stock phrases that a kind takes, with its terms filled in.

    Other languages do not get those that the kind overrides in English.
    """
    terms = _terms(kind, language)
    return {key: _filled(phrase, terms) for key, phrase in _stock_templates(kind, language).items()}


def _variant_phrases(kind, language):
    """Each phrase that has a term which a variant changes, again under that variant's name."""
    terms = _terms(kind, language)
    templates = _stock_templates(kind, language) | _own_templates(kind, language)
    return {
        f"{variant}.{key}": _filled(phrase, terms | changed)
        for variant, changed in terms.items()
        if isinstance(changed, dict)
        for key, phrase in templates.items()
        if _filled(phrase, changed) != phrase
    }


@cache
def _phrases_in(language):
    phrases = dict(_flattened(_read(PACKAGE / "words" / f"{language}.toml")))
    for kind in KINDS_WITH_WORDS:
        phrases |= _variant_phrases(kind, language)
        phrases |= stock_phrases(kind, language) | own_phrases(kind, language)
    return phrases


class Phrases:
    def __init__(self, language="en", look="plain"):
        self.all = _phrases_in(language.partition("-")[0]) | _phrases_in(language)
        self.has_chests = look == "playful"

    def __call__(self, key, **fields):
        phrase = self.all.get(f"chest.{key}", self.all[key]) if self.has_chests else self.all[key]
        if isinstance(phrase, list):
            phrase = phrase[fields["count"] != 1]
        return PLACEHOLDER.sub(lambda found: str(fields[found[1]]), self.in_the_look(phrase))

    def in_the_look(self, text):
        """The playful look has a word where 宝 is the symbol, and not part of a Japanese word."""
        symbol = "宝(?![\u4e00-\u9fff])"
        return re.sub(symbol, self.all["chest.word"], text) if self.has_chests else text

    def names_under(self, heading):
        return [key.removeprefix(heading) for key in self.all if key.startswith(heading)]

    def grade_range(self, grades):
        """Of grades that are given by name."""
        ladder = [name for name in self.names_under("grade.") if name in grades]
        first, last = self(f"grade.{ladder[0]}"), self(f"grade.{ladder[-1]}")
        return first if first == last else self("grade.range", first=first, last=last)

    def foreign_words(self, pages, own=""):
        """The words in Latin letters that are in none of these phrases, nor in the `own` text."""
        forms = (f for p in self.all.values() for f in (p if isinstance(p, list) else [p]))
        text = PLACEHOLDER.sub(" ", " ".join([*forms, TYPEFACES, own]))
        known = set(LATIN_WORD.findall(text.lower()))
        printed = {w for page in pages for t in page.texts for w in LATIN_WORD.findall(t.text)}
        return {w for w in printed if w.lower() not in known and not ROMAN_NUMERAL.fullmatch(w)}
