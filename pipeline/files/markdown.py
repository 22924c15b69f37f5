"""Light Markdown: paragraphs, headings, bold, italic, lists, curled quotes and local pictures."""

from collections.abc import Callable, Iterator
from itertools import groupby
from unicodedata import east_asian_width
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from pipeline.core.problems import refusal
from pipeline.core.prose import Paragraph, Passage, Span
from pipeline.core.shapes import Art, Role
from pipeline.files.markdown_pictures import (
    attributes_rule,
    is_remote,
    name_or_data,
    sized,
    with_pictures_inline,
)
from pipeline.files.pasted import LINE_BREAK, as_markdown

# With no rule for it, anything else is left as it was typed.
RULES = ("heading", "lheading", "list", "emphasis", "image", "newline", "escape", "smartquotes")
MOST_LEVELS = 20  # of lists within lists

Pictures = Callable[[str | bytes], Art]  # from a path as it was typed, or from a picture's bytes


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Accept every address, for `data:` pictures. The usual check only protects browsers."""
        return True


def parse_markdown(text: str, picture: Pictures, quotation_marks: str) -> Passage:
    quotes = (quotation_marks + "“”‘’"[len(quotation_marks) :])[:4]
    # The parser drops what is nested deeper. It counts a list and its item as two levels.
    options = {"typographer": True, "quotes": quotes, "maxNesting": 2 * MOST_LEVELS + 2}
    parser = _Parser("zero", options).enable(list(RULES))
    parser.inline.ruler.push("attributes", attributes_rule)
    tokens = parser.parse(with_pictures_inline(as_markdown(text)))
    return tuple(_blocks(Node(tokens), picture, depth=0))


def _blocks(parent: Node, picture: Pictures, depth: int) -> Iterator[Paragraph | Art]:
    for node in parent.children:
        if node.type in ("bullet_list", "ordered_list"):
            yield from _items(node, picture, depth + 1)
            continue
        level = int(node.tag[1]) if node.type == "heading" else 0
        for _, run in groupby(_inline(node, picture, "regular"), key=type):
            pieces = list(run)
            spans = tuple(piece for piece in pieces if isinstance(piece, Span))
            yield from (piece for piece in pieces if isinstance(piece, Art))
            if any(span.text.strip() for span in spans):
                yield Paragraph(spans, level, depth)


def _items(a_list: Node, picture: Pictures, depth: int) -> Iterator[Paragraph | Art]:
    if depth > MOST_LEVELS:
        message = f"a list here is over the limit of {MOST_LEVELS} levels. Indent it less."
        raise refusal("too-large", message)
    for marker, item in zip(_markers(a_list), a_list.children, strict=True):
        parts = list(_blocks(item, picture, depth))
        first = parts[0] if parts else None
        if isinstance(first, Paragraph) and not (first.marker or first.heading):
            parts[0] = first._replace(marker=marker)
        else:
            parts.insert(0, Paragraph((Span(""),), depth=depth, marker=marker))
        yield from parts


def _markers(a_list: Node) -> list[str]:
    """Each item's bullet or number. Numbers stay as typed, unless they are all "1."."""
    if a_list.type == "bullet_list":
        return ["•"] * len(a_list.children)
    numbers = [item.info for item in a_list.children]
    if set(numbers) == {"1"}:
        numbers = [str(number) for number in range(1, len(numbers) + 1)]
    return [number + a_list.markup for number in numbers]


def _line_end(node: Node) -> str:
    """What a soft line break becomes: a space; nothing in Japanese; or a break, as in a table."""
    before, after = (
        own.content if own else "" for own in (node.previous_sibling, node.next_sibling)
    )
    if after.startswith(("|", ">", "<", "```")) or before.startswith("```"):
        return "\n"
    ends = before[-1:] + after[:1]
    return "" if len(ends) == 2 and all(east_asian_width(c) in "WF" for c in ends) else " "


def _inline(parent: Node, picture: Pictures, role: Role) -> Iterator[Span | Art]:
    for node in parent.children:
        match node.type:
            case "text" | "text_special":
                first, *others = node.content.replace("\t", " ").split(LINE_BREAK)
                yield Span(first, role)
                for line in others:
                    yield from (Span("\n"), Span(line, role))
            case "softbreak":
                yield Span(_line_end(node), role)
            case "hardbreak":
                yield Span("\n")
            case "image":
                source = str(node.attrs["src"])
                if is_remote(source):
                    yield Span(f"![{node.content}]({unquote(source)})", role)
                else:
                    yield sized(picture(name_or_data(source)), node.meta.get("attributes", ""))
            case "strong":
                yield from _inline(node, picture, "bold")
            case "em" if role != "bold":
                yield from _inline(node, picture, "italic")
            case _:
                yield from _inline(node, picture, role)
