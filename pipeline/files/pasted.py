"""Rewrite text from a word processor as the Markdown that means the same."""

import re

from pipeline.core.prose import BULLET
from pipeline.core.typed import cleaned

LINE_BREAK = "\v"  # within a paragraph. The Markdown parser passes it through.

CONTROLS = str.maketrans(
    {
        "\u2028": LINE_BREAK,
        "\u2029": "\n\n",
        "\f": "\n\n",  # a page break
        "\x0e": "\n\n",  # a column break
        "\x1e": "-",  # Word's non-breaking hyphen
        "\x1f": "",  # and its optional one
    }
)
# Word marks the second and third levels of a list with these, and does not indent them.
INDENTS = dict.fromkeys("o◦○", 2) | dict.fromkeys("▪§\uf0a7", 4)

SPACE = "[ \t\u00a0\u3000]"
NUMBER = "[0-9]{1,9}[.)]"
ITEM = re.compile(rf"^({SPACE}*)({BULLET}){SPACE}*", re.MULTILINE)
MARKUP = re.compile(rf"^({SPACE}*)(#{{1,6}}|[-+*]|{NUMBER}){SPACE}+", re.MULTILINE)
BLANK_LINE = re.compile(rf"^{SPACE}+$", re.MULTILINE)
DIVIDER = re.compile(r"^ *([-*])(?: +\1){2,} *$", re.MULTILINE)
NUMBERED_LINES = re.compile(rf"^(?= *{NUMBER} .*\n *{NUMBER} )", re.MULTILINE)


def as_markdown(text: str) -> str:
    text = cleaned(re.sub("\r\n?", "\n", text).translate(CONTROLS))
    text = re.sub(rf"{LINE_BREAK}(?={SPACE}*(?:{BULLET}))", "\n", text)
    text = BLANK_LINE.sub("", text)
    text = DIVIDER.sub(lambda found: re.sub("[-*]", r"\\\g<0>", found[0]), text)  # not a list
    text = MARKUP.sub(lambda found: f"{_indent(found[1])}{found[2]} ", text)
    text = ITEM.sub(lambda found: _indent(found[1] or " " * INDENTS.get(found[2], 0)) + "- ", text)
    # Without a blank line before it, Markdown starts a list only at the number 1.
    return NUMBERED_LINES.sub("\n", text).replace("\uf0b7", "•")


def with_lines_as_paragraphs(text: str) -> str:
    """Make each line a paragraph, as a word processor means it, unless there is a blank line."""
    if re.search(r"\n\s*\n", text.strip()):
        return text
    return re.sub(r"\n(?![-=]{2,}$)", "\n\n", text, flags=re.MULTILINE)  # an underline stays


def _indent(spaces: str) -> str:
    return re.sub("[\u00a0\u3000]", " ", spaces)
