"""Find and change the objects of a PDF that pypdf has opened."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pypdf import PageObject, apply_configuration
from pypdf.generic import (
    ArrayObject,
    ContentStream,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)

RESOURCE_KINDS = (
    *("/ColorSpace", "/ExtGState", "/Font", "/Pattern"),
    *("/Properties", "/Shading", "/XObject"),
)
PLAIN_NAME = re.compile(r"/[\w.+-]+", re.ASCII)  # one that has no need of escapes


@contextmanager
def long_streams() -> Iterator[None]:
    """A context, or a decorator, in which a picture may be as long as its file. pypdf's limit
    on unpacking stays, and it is never asked to unpack a picture."""
    with apply_configuration(maximum_declared_stream_length=sys.maxsize):
        yield


def entry(owner: Any, key: str, default: Any = None) -> Any:
    """A dictionary's value, with any reference followed."""
    return owner[key] if key in owner else default  # noqa: SIM401 (only [] follows a reference)


def table(owner: Any, key: str) -> Any:
    """The dictionary under a key, or an empty one."""
    found = entry(owner, key)
    return found if isinstance(found, dict) else {}


def listed_under(owner: Any, key: str) -> list[Any]:
    """The items under a key that may hold an array, one item or none."""
    found = entry(owner, key, [])
    return [item.get_object() for item in (found if isinstance(found, list) else [found])]


def parts(part: Any, seen: set[int]) -> Iterator[Any]:
    """A page, and the forms, images, patterns and drawn letters that it uses at any depth."""
    yield part
    for inner in (*resources(part, "/XObject", seen), *resources(part, "/Pattern", seen)):
        yield from parts(inner, seen)
    for font in resources(part, "/Font", set()):
        if (letters := table(font, "/CharProcs")) and id(letters) not in seen:
            seen.add(id(letters))
            yield from parts(font, seen)
            yield from (letter.get_object() for letter in letters.values())


def resources(part: Any, kind: str, seen: set[int]) -> Iterator[Any]:
    for reference in table(table(part, "/Resources"), kind).values():
        if isinstance(resource := reference.get_object(), dict) and id(resource) not in seen:
            seen.add(id(resource))
            yield resource


def drawing_of(part: Any) -> bytes | None:
    """The operators of a page, a form or a pattern. An image has none."""
    if isinstance(part, PageObject):
        contents = part.get_contents()
        return b"" if contents is None else contents.get_data()
    if isinstance(part, StreamObject) and part.get("/Subtype") != "/Image":
        return part.get_data()
    return None


def content_stream(drawing: bytes) -> ContentStream:
    stream = ContentStream(None, None, "bytes")
    stream.set_data(drawing)
    return stream


def set_drawing(part: Any, drawing: bytes) -> None:
    if isinstance(part, PageObject):
        # `replace_contents` would empty the old stream, which another page may share.
        part.pop("/Contents", None)
        part.replace_contents(content_stream(drawing))
        return
    part.pop("/Filter", None)
    part.pop("/DecodeParms", None)
    part.decoded_self = None
    StreamObject.set_data(part, drawing)


def own_resources(part: Any) -> Any:
    """Give a part its own copy of its resources, which may be shared, and return the copy."""
    copy = DictionaryObject(table(part, "/Resources"))
    for kind in RESOURCE_KINDS:
        if kind in copy:
            copy[NameObject(kind)] = DictionaryObject(table(copy, kind))
    part[NameObject("/Resources")] = copy
    return copy


def drop_unused_resources(part: Any, drawing: bytes) -> None:
    """Remove resources that the drawing does not use, so that they are not reported as faults."""
    used, own = set(PLAIN_NAME.findall(drawing.decode("latin-1"))), own_resources(part)
    for named in (table(own, kind) for kind in RESOURCE_KINDS):
        for name in list(filter(PLAIN_NAME.fullmatch, named)):
            if name not in used and not name.startswith("/Default"):
                del named[name]


def as_pdf(value: Any) -> Any:
    """Plain dictionaries, lists, names and numbers as pypdf's objects."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject(key): as_pdf(own) for key, own in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(as_pdf, value))
    if isinstance(value, str):
        return NameObject(value)
    return NumberObject(value) if isinstance(value, int) else FloatObject(value)
