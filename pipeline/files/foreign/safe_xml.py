"""XML within limits. No DTD is fetched, and no entity of the file's own is expanded."""

from collections import Counter
from html.entities import name2codepoint
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from pipeline.core.problems import refusal
from pipeline.files.foreign.entry import MOST_PUZZLES, fault, too_many_puzzles

LINE = " line"  # no real attribute has a space in its name
PUZZLE_TAGS = ("puzzle", "game")
MOST_ELEMENTS = 25_000  # in one puzzle: the largest grid has room for 20,000 runs


def parse_xml(text: bytes) -> Element:
    seen: Counter[str] = Counter()

    def numbered(tag: str, attributes: dict[str, str]) -> Element:
        """Make an element that knows its line, and check the limits before the tree grows more."""
        line = parser.parser.CurrentLineNumber
        if tag in PUZZLE_TAGS:
            seen["puzzles"] += 1
            seen["elements"] = 0
        seen["elements"] += 1
        if seen["puzzles"] > MOST_PUZZLES:
            raise too_many_puzzles()
        if seen["elements"] > MOST_ELEMENTS:
            message = f"this is over the limit of {MOST_ELEMENTS:,} elements for one puzzle."
            raise fault(line, f"{message} Give a smaller one.", "too-large")
        return Element(tag, {**attributes, LINE: str(line)})

    parser: Any = DefusedXMLParser(target=TreeBuilder(element_factory=numbered))
    # The DTD would have defined HTML's names, and real files use &copy;.
    parser.entity.update({name: chr(code) for name, code in name2codepoint.items()})
    try:
        parser.feed(text)
        root: Element = parser.close()
    except ParseError as error:
        cause = str(error).partition(":")[0]
        raise fault(error.position[0], f"this is not well-formed XML ({cause}).") from None
    except DefusedXmlException:
        message = "this file defines entities of its own. Write out their text in place."
        raise refusal("bad-import", message) from None
    except (LookupError, ValueError):
        raise refusal("bad-encoding", "this encoding is not supported. Save it as UTF-8.") from None
    return root


def line_of(element: Element) -> int:
    return int(element.attrib[LINE])
