"""Take out of a PDF the layers that would not print, and make the others ordinary content."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pypdf.generic import NumberObject

from pipeline.pdf.objects import content_stream, entry, listed_under, table

Operation = tuple[Any, bytes]  # its operands, and its operator

PAINTS_A_PATH = (b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*")
PAINTS_AN_OBJECT = (b"Do", b"sh", b"INLINE IMAGE")
SHOWS_TEXT = (b"Tj", b"TJ", b"'", b'"')
INVISIBLE = 3  # a mode of text


@dataclass(frozen=True)
class Layers:
    settings: Any  # the document's default configuration of its layers

    @classmethod
    def of(cls, catalog: Any) -> "Layers":
        return cls(table(table(catalog, "/OCProperties"), "/D"))

    def hide(self, item: Any) -> bool:
        """True if an image, a form or an annotation is on a layer that does not print."""
        return not self._prints(entry(item, "/OC"))

    def flattened(self, drawing: bytes, resources: Any) -> bytes:
        """The operators without what is hidden, and without the marks of any layer."""
        named = table(resources, "/XObject")
        objects = {name: named[name] for name in named if isinstance(named[name], dict)}
        if b"/OC" not in drawing and not any("/OC" in own for own in objects.values()):
            return drawing
        hidden = {name for name, own in objects.items() if self.hide(own)}
        content = content_stream(drawing)
        marked = self._marked(content.operations, table(resources, "/Properties"))
        content.operations = [
            (operands, operator)
            for operands, operator in _without_hidden_ink(_without_hidden_groups(marked))
            if not (operator == b"Do" and operands[0] in hidden)
        ]
        return content.get_data()

    def _marked(
        self, operations: Sequence[Operation], properties: Any
    ) -> Iterator[tuple[Operation, bool]]:
        """Each operation but the layers' marks, and whether it is hidden."""
        sections: list[bool | None] = []  # those that are open: whether each prints, if a layer
        for operands, operator in operations:
            if operator == b"BDC" and operands[0] == "/OC":
                layer = operands[1]
                layer = entry(properties, layer) if isinstance(layer, str) else layer
                sections.append(self._prints(layer))
                continue
            if operator in (b"BDC", b"BMC"):
                sections.append(None)
            elif operator == b"EMC" and sections and sections.pop() is not None:
                continue
            yield (operands, operator), False in sections

    def _prints(self, layer: Any) -> bool:
        """True if a layer prints. It may also be a rule or an expression that combines layers."""
        if isinstance(layer, list):
            states = [self._prints(own.get_object()) for own in layer[1:]]
            return {"/And": all(states), "/Or": any(states), "/Not": not any(states)}[layer[0]]
        if not isinstance(layer, dict):
            return True
        if layer.get("/Type") != "/OCMD":
            return self._is_on(layer)
        if "/VE" in layer:
            return self._prints(layer["/VE"])
        states = [self._is_on(own) for own in listed_under(layer, "/OCGs") if isinstance(own, dict)]
        rules = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return not states or rules.get(entry(layer, "/P"), any(states))

    def _is_on(self, layer: Any) -> bool:
        """True if a layer is on. "Never print" always counts; "always print", only if applied."""
        usage = table(layer, "/Usage")
        in_print = entry(table(usage, "/Print"), "/PrintState")
        if in_print == "/OFF":
            return False
        if in_print == "/ON" and any(
            entry(rule, "/Event") == "/Print" and _lists(rule, "/OCGs", layer)
            for rule in listed_under(self.settings, "/AS")
        ):
            return True
        if entry(table(usage, "/View"), "/ViewState") == "/OFF":
            return False
        if entry(self.settings, "/BaseState") == "/OFF":
            return _lists(self.settings, "/ON", layer)
        return not _lists(self.settings, "/OFF", layer)


def _lists(owner: Any, key: str, layer: Any) -> bool:
    """True if `key` lists this very layer. Identity is used, since two may have one name."""
    return any(own is layer for own in listed_under(owner, key))


def _without_hidden_groups(
    marked: Iterator[tuple[Operation, bool]],
) -> list[tuple[Operation, bool]]:
    """The operations without any `q` to `Q` group that is wholly hidden."""
    kept: list[tuple[Operation, bool]] = []
    starts: list[int] = []
    last_shown = -1
    for operation, is_hidden in marked:
        if not is_hidden and operation[1] not in (b"q", b"Q"):
            last_shown = len(kept)
        if operation[1] == b"q":
            starts.append(len(kept))
        kept.append((operation, is_hidden))
        if operation[1] == b"Q" and starts and (start := starts.pop()) > last_shown:
            del kept[start:]
    return kept


def _without_hidden_ink(marked: Sequence[tuple[Operation, bool]]) -> Iterator[Operation]:
    """The operations with hidden painting removed. Hidden colours, clips and text moves stay."""
    text_modes, is_text_shown = [NumberObject(0)], False
    for (operands, operator), is_hidden in marked:
        if operator == b"q":
            text_modes.append(text_modes[-1])
        elif operator == b"Q" and len(text_modes) > 1:
            text_modes.pop()
        elif operator == b"Tr":
            text_modes[-1] = operands[0]
        elif operator == b"BT":
            is_text_shown = not is_hidden

        if not is_hidden or operator not in (*PAINTS_A_PATH, *PAINTS_AN_OBJECT, *SHOWS_TEXT):
            yield operands, operator
        elif operator in PAINTS_A_PATH:
            yield [], b"n"
        elif operator in SHOWS_TEXT and is_text_shown:
            yield [NumberObject(INVISIBLE)], b"Tr"
            yield operands, operator
            yield [text_modes[-1]], b"Tr"
