"""Change a manifest's text, keeping the publisher's comments and order."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import tomlkit
from tomlkit.items import AoT, Comment, Whitespace

from pipeline.core.problems import misuse

Key = str | int


class Change(NamedTuple):
    """`place` is the way to a value, such as ("section", 2, "title"). `action` is one of:

    - "set": give it `value`, or take it out if that is None.
    - "insert": put the table `value` into a list of tables, at this place.
    - "move": move the table at this place to the place `value` in its list.
    """

    action: str
    place: Sequence[Key]
    value: Any = None


def changed(text: str, changes: Iterable[Change]) -> str:
    document = tomlkit.parse(text.removesuffix("\n") + "\n")
    for change in changes:
        try:
            _apply(change, document)
        except (LookupError, TypeError, ValueError, AttributeError, NotImplementedError):
            raise misuse("bad-request", "that change does not fit this book. Reload it.") from None
    return tomlkit.dumps(document)


def _apply(change: Change, document: Any) -> None:
    *parents, last = change.place
    holder = document
    for key, next_key in zip(parents, change.place[1:], strict=True):
        if isinstance(key, str) and key not in holder:
            holder[key] = tomlkit.aot() if isinstance(next_key, int) else tomlkit.table()
        holder = holder[key]
    if isinstance(holder, AoT):
        _give_comments_to_their_tables(holder)
    if change.action == "insert":
        holder.insert(last, _table(change.value, is_inline=not isinstance(holder, AoT)))
    elif change.action == "move":
        holder.insert(change.value, holder.pop(last))
    elif change.value is not None:
        holder[last] = _item(change.value)
    elif isinstance(last, int) or last in holder:
        del holder[last]


def _give_comments_to_their_tables(tables: AoT) -> None:
    """Attach a comment above a [[heading]] to that table. tomlkit gives it to the one before."""
    for earlier, table in pairwise(tables):
        lines, above = earlier.value.body, ""
        while lines and isinstance(lines[-1][1], Comment | Whitespace):
            above = lines.pop()[1].as_string() + above
        table.trivia.indent = above + table.trivia.indent


def _table(values: dict[str, Any], is_inline: bool) -> Any:
    table = tomlkit.inline_table() if is_inline else tomlkit.table()
    table.update({key: _item(value) for key, value in values.items()})
    return table


def _item(value: Any) -> Any:
    """A value as a TOML item, laid out as a person would type it."""
    if isinstance(value, str):
        return tomlkit.string(value, multiline="\n" in value and not value.startswith("\n"))
    if isinstance(value, list):
        items = tomlkit.array()
        items.extend(value)
        return items.multiline(len(value) > 3)
    return value
