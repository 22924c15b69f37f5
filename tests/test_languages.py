"""Every language has every phrase, with its placeholders, in letters that we can print."""

import re
from itertools import combinations

import pytest

from pipeline.core.words import ENGLISH, LANGUAGES, PLACEHOLDER, english, phrases_of
from pipeline.kinds.nonogram.library import motifs
from pipeline.kit.pictures import ICON_SOURCE, titles_in
from pipeline.pdf.fonts import Fonts
from tests.phrases import (
    KINDS_WITH_WORDS,
    Phrases,
    own_phrases,
    sets_taken_by,
    stock_phrases,
    stock_sets,
)

TRANSLATED = [language for language in LANGUAGES if not language.startswith(ENGLISH)]


def forms(phrase):
    return phrase if isinstance(phrase, list) else [phrase]


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_phrase_and_no_title_is_missing(language):
    assert phrases_of(language).keys() == english().phrases.keys()
    assert titles_in(language).keys() == {ICON_SOURCE, *(motif.title for motif in motifs())}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_phrase_has_its_placeholders_and_can_be_printed(language):
    fonts = Fonts()
    for key, phrase in phrases_of(language).items():
        original = english().phrases[key]
        wanted = set(PLACEHOLDER.findall(forms(original)[-1]))
        assert isinstance(phrase, str) or (isinstance(original, list) and len(phrase) == 2), key
        assert set(PLACEHOLDER.findall(forms(phrase)[-1])) == wanted, key
        assert wanted - {"count"} <= set(PLACEHOLDER.findall(forms(phrase)[0])) <= wanted, key
    text = "".join([*titles_in(language).values(), *map(str, phrases_of(language).values())])
    text += "".join(form for phrase in phrases_of(language).values() for form in forms(phrase))
    assert [c for c in set(text) - {"\n"} if not fonts.can_set(c)] == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_two_pictures_share_a_title(language):
    titles = [titles_in(language).get(title, title) for title in {m.title for m in motifs()}]
    assert sorted({title for title in titles if titles.count(title) > 1}) == []


def test_american_english_has_no_british_spelling():
    words = english().edition("en-US")
    titles = [titles_in("en-US").get(motif.title, motif.title) for motif in motifs()]
    text = " ".join([*titles, *(f for phrase in words.phrases.values() for f in forms(phrase))])
    assert re.findall(r"(?i)colour|neighbour|grey|licence|centre|lorry|aeroplane", text) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_product_and_the_tests_read_the_same_phrases_with_every_term_filled_in(language):
    phrases = phrases_of(language.partition("-")[0]) | phrases_of(language)
    assert phrases == Phrases(language).all
    assert [key for key, phrase in phrases.items() if re.search("[<>]", str(phrase))] == []


def test_every_set_that_a_kind_takes_exists_and_every_set_is_taken():
    taken = {name for kind in KINDS_WITH_WORDS for name in sets_taken_by(kind)}
    assert taken == stock_sets(ENGLISH).keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_kind_repeats_a_stock_phrase_that_it_takes(language):
    for kind in KINDS_WITH_WORDS:
        stock, own = stock_phrases(kind, language), own_phrases(kind, language)
        assert [key for key in own if own[key] == stock.get(key)] == []


def long_phrases(kind, language):
    """A kind's own phrases of more than five words, each with its key, less the kind's name.

    Length is judged by the English, because Japanese has no spaces.
    """
    return {
        (key.replace(f"{kind}.", "", 1), str(phrase))
        for key, phrase in own_phrases(kind, language).items()
        if len(forms(english().phrases[key])[-1].split()) > 5
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_kinds_of_a_family_write_out_the_same_long_phrase(language):
    """Two translations may be the same where the English phrases that they translate differ."""
    for family in stock_sets(ENGLISH, "kit/families"):
        kinds = [kind for kind in KINDS_WITH_WORDS if family in sets_taken_by(kind)]
        for one, other in combinations(kinds, 2):
            repeated = [
                key
                for key, _ in long_phrases(one, language) & long_phrases(other, language)
                if english().phrases.get(f"{one}.{key}") == english().phrases.get(f"{other}.{key}")
            ]
            assert repeated == [], f"{one} and {other} should take these from {family}"
