"""Pictures in Markdown, as people type them and as converters write them."""

import re
from base64 import b64decode
from collections.abc import Callable
from html import unescape
from urllib.parse import quote, unquote, unquote_to_bytes

from markdown_it.common.utils import unescapeAll
from markdown_it.rules_inline import StateInline

from pipeline.core.problems import quoted, refusal
from pipeline.core.shapes import INCH, MM, Art
from pipeline.core.typed import cleaned

WEB_ADDRESS = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+:|//")
DATA_ADDRESS = re.compile(r"data:([^,]*),(.*)", re.IGNORECASE | re.DOTALL)
LABEL = r"\[((?:[^][]|\[[^][]*\])*)\]"
PICTURE = re.compile(
    r"(!\[(?:[^][]|\[[^][]*\])*\]\(\s*)(?:<([^>\n]*)>|((?:[^\s()]|\([^\s()]*\))+))"
)
REFERENCE = re.compile(rf"!{LABEL}(?:\[([^][]*)\])?(?!\()")
DEFINITION = re.compile(r"^ {0,3}\[([^][]+)\]:[ \t]*(<[^>\n]*>|\S+).*$", re.MULTILINE)
IMG_TAG = re.compile(r"<img\s[^<>]*>", re.IGNORECASE)
IMG_SOURCE = re.compile(r"""\ssrc\s*=\s*(["'])(.*?)\1""", re.IGNORECASE | re.DOTALL)
WRAPPED_DATA = re.compile(r"(?<=;base64,)[\w+/=\s]+(?=[)>])")

ATTRIBUTE = r"""(?:[#.][\w:-]+|[\w-]+ *= *(?:"[^"]*"|'[^']*'|[^\s"'}]+))"""
ATTRIBUTES = re.compile(rf" ?\{{:?\s*{ATTRIBUTE}(?:\s+{ATTRIBUTE})*\s*\}}")
SIDE = re.compile(r"""(?<![\w-])(width|height)\s*[=:]\s*["']?([^"';=]*?)(?=["';}>]|\s+\w+=|\s*/)""")
LENGTH = re.compile(r"([0-9]*\.?[0-9]+(?:e-?[0-9])?) ?([a-z%]*)")
UNITS = {"in": INCH, "cm": 10 * MM, "mm": MM, "pt": 1, "pc": 12, "em": 12, "px": 0.75, "": 0.75}


def with_pictures_inline(text: str) -> str:
    """Rewrites `<img>` tags, and pictures that refer to a definition, in the form `![](name)`."""
    sources = {found[1].casefold(): found[2] for found in DEFINITION.finditer(text)}
    used = set()

    def from_reference(found: re.Match[str]) -> str:
        if (label := (found[2] or found[1]).casefold()) not in sources:
            return found[0]
        used.add(label)
        return f"![{found[1]}]({sources[label]})"

    text = IMG_TAG.sub(_from_tag, REFERENCE.sub(from_reference, text))
    text = DEFINITION.sub(lambda found: "" if found[1].casefold() in used else found[0], text)
    return WRAPPED_DATA.sub(lambda found: "".join(found[0].split()), text)


def with_pictures_moved(text: str, moved: Callable[[str], str]) -> str:
    """The text with each local picture's path replaced by `moved(path)`."""

    def relinked(found: re.Match[str]) -> str:
        source = cleaned(unquote(unescapeAll(found[2] or found[3] or "")))
        path = source if WEB_ADDRESS.match(source) else moved(source)
        return found[0] if path == source else found[1] + quote(path)

    inline = with_pictures_inline(text)
    changed = PICTURE.sub(relinked, inline)
    return text if changed == inline else changed


def is_remote(source: str) -> bool:
    return bool(WEB_ADDRESS.match(source)) and not DATA_ADDRESS.match(source)


def name_or_data(source: str) -> str | bytes:
    """A picture's path, or the picture itself if its address is a `data:` one."""
    if not (found := DATA_ADDRESS.match(source)):
        return unquote(source)
    data = unquote_to_bytes(found[2])
    try:
        return b64decode(data + b"==") if found[1].lower().endswith("base64") else data
    except ValueError:
        message = "a picture in this text is damaged. Save it as a PNG file, and name that."
        raise refusal("bad-image", message) from None


def attributes_rule(state: StateInline, silent: bool) -> bool:
    """A rule for the parser: `{width=2in}` after a picture belongs to the picture."""
    found = ATTRIBUTES.match(state.src, state.pos - (state.pending == " "))
    last = state.tokens[-1] if state.tokens and state.pending in ("", " ") else None
    if silent or not (found and last and last.type == "image"):
        return False
    if is_remote(str(last.attrs["src"])):
        return False
    last.meta["attributes"], state.pending, state.pos = found[0], "", found.end()
    return True


def sized(art: Art, attributes: str) -> Art:
    """The picture at the width, or else the height, that its attributes ask for."""
    sides = {side: typed.strip() for side, typed in SIDE.findall(attributes.lower())}
    if sides.get("width", "auto") != "auto":
        number, unit = _length(sides["width"])
        if unit == "%":
            return art._replace(printed_share=number / 100)
        return art._replace(printed_width=number * UNITS[unit])
    if sides.get("height", "auto") != "auto":
        number, unit = _length(sides["height"])
        return art._replace(printed_width=number * UNITS.get(unit, 0) * art.width / art.height)
    return art


def _length(typed: str) -> tuple[float, str]:
    found = LENGTH.fullmatch(typed)
    if not found or found[2] not in (*UNITS, "%") or not float(found[1]):
        message = f'{quoted(typed)} is not a size for a picture. Write "2in", "5cm" or "50%".'
        raise refusal("bad-value", message)
    return float(found[1]), found[2]


def _from_tag(tag: re.Match[str]) -> str:
    source = IMG_SOURCE.search(tag[0])
    if not source or is_remote(source[2]):
        return tag[0]
    sides = SIDE.findall(tag[0].replace(source[0], "").lower())
    attributes = " ".join(f'{side}="{typed}"' for side, typed in sides)
    return f"![](<{unescape(source[2])}>)" + (f"{{{attributes}}}" if attributes else "")
