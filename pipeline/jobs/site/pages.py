"""The site's HTML. A page is only its data: the script builds what is seen."""

import json
import re
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from pipeline.core.book import Book
from pipeline.core.words import Words
from pipeline.files.puzzle_ids import puzzle_id
from pipeline.jobs.typography import words_of
from pipeline.layout.entry import Entry

INDEX = "index.html"
SIGNATURE = re.compile(rb'<meta name="puzzlebook" content="([0-9a-f]*)">')

PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="puzzlebook" content="{digest}">
<title>{title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{style}">
</head>
<body>
<noscript>{no_script}</noscript>
<script type="application/json" id="data">{data}</script>
<script src="{script}"></script>
</body>
</html>
"""


class Data(NamedTuple):
    """What is particular to one page."""

    title: str
    no_script: str
    json: str
    digest: str = ""  # of its puzzle's clues

    @classmethod
    def of(cls, title: str, words: Words, fields: Mapping[str, Any], digest: str = "") -> "Data":
        own = (key for key in words.phrases if key.startswith("site."))
        phrases = {key.removeprefix("site."): words.phrases[key] for key in own}
        text = json.dumps({**fields, "words": phrases}, ensure_ascii=False, separators=(",", ":"))
        return cls(title, words("site.no_script"), text, digest)


def index_data(book: Book, sections: Sequence[tuple[str, list[Entry]]]) -> Data:
    words = words_of(book)
    listed = [
        {
            "title": title or words("book.puzzles"),
            "puzzles": [{"number": own.number, "id": puzzle_id(own.puzzle)} for own in entries],
        }
        for title, entries in sections
        if entries
    ]
    return Data.of(book.title, words, {"book": book.title, "sections": listed})


def page(data: Data, language: str, script: str, style: str) -> bytes:
    return PAGE.format(
        language=language,
        digest=data.digest,
        title=escape(data.title),
        no_script=escape(data.no_script),
        # These two are all that could end the element early, or keep it from ending.
        data=data.json.replace("</", "<\\/").replace("<!", "\\u003c!"),
        script=script,
        style=style,
    ).encode()


def digest_in(html: bytes) -> str | None:
    """The digest of the puzzle on one of our pages, "" for an index, or None for anyone else's."""
    found = SIGNATURE.search(html)
    return found[1].decode() if found else None
