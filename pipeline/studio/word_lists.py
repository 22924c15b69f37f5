"""The box into which a list of words is pasted."""

from collections.abc import Sequence
from typing import Any

from pipeline.core.generator import WordList
from pipeline.files.word_lists import word_lists_in
from pipeline.studio.fields import LONGEST_LIST, RequestFields
from pipeline.studio.state import Studio


def lists_in(request: RequestFields) -> Sequence[WordList]:
    """The lists in the request's box. There are none if it is blank."""
    text = request.text("words", LONGEST_LIST)
    return word_lists_in(text) if text.strip() else ()


def one_to_a_line(text: str) -> str:
    """The words of a list that was typed in any way, for the editor's one puzzle."""
    return "\n".join(word for own in word_lists_in(text) for word in own.words)


def read(studio: Studio, request: RequestFields) -> dict[str, Any]:
    return {"lists": [{"title": own.title, "words": own.words} for own in lists_in(request)]}
