"""Cleaning up text that people type and paste."""

import re
import unicodedata
from typing import Any

DASHES = dict.fromkeys(map(ord, "‒–—−ー"), "-")

# What word processors and web pages leave in text, and what each stands for on paper.
PASTED = {
    # Soft hyphens, zero-width characters, marks of direction and variation selectors.
    "[\u00ad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]": "",
    "[\u2010\u2011]": "-",
    "[\u2007\u202f]": "\u00a0",
    "[\u2000-\u200a\u205f]": " ",
    "[\u0085\u2028\u2029]": "\n",
}


def cleaned(text: str) -> str:
    """Return the text with invisible characters removed and accents composed."""
    if text.isascii():
        return text
    for characters, meaning in PASTED.items():
        text = re.sub(characters, meaning, text)
    return unicodedata.normalize("NFC", text)


def cleaned_throughout(data: Any) -> Any:
    """Return data from JSON or TOML with every key and string cleaned."""
    if isinstance(data, dict):
        return {cleaned(key): cleaned_throughout(value) for key, value in data.items()}
    if isinstance(data, list):
        return [cleaned_throughout(item) for item in data]
    return cleaned(data) if isinstance(data, str) else data


def plain(text: str) -> str:
    """Notation with full-width letters, `…` and typographic dashes made ordinary."""
    return unicodedata.normalize("NFKC", cleaned(text)).translate(DASHES).strip()


def folded(text: str) -> str:
    """Text in small letters and without accents, for comparing what people type."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", cleaned(text))).casefold()


def one_line(text: str) -> str:
    """A title or a name, with its line breaks made spaces."""
    lines = cleaned(text).replace("\t", " ").splitlines()
    return " ".join(line.strip() for line in lines if line.strip())


def title_from(file_name: str) -> str:
    """Make a title of a file name: "my-first_book" gives "My first book". Bad bytes become "?"."""
    name = cleaned(file_name.encode(errors="replace").decode())
    title = one_line(re.sub("[-_]", " ", name))
    return title[:1].upper() + title[1:]
