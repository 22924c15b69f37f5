"""Puzzle files: one JSON object each."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pipeline.core.problems import Refusal, quoted, reading, refusal
from pipeline.core.puzzle import CAPTIONS, Puzzle
from pipeline.core.typed import cleaned_throughout, one_line
from pipeline.files import schema
from pipeline.files.disk import not_utf8, read_bytes
from pipeline.kinds import KINDS

# What the text round a syntax error looks like, with | at the error, and the likely slip.
SLIPS = {
    r"^\s*\|\s*$": "The file is empty.",
    r"^\{\|\\rtf": "It was saved as rich text: save it as plain text.",
    r"\|[“”„‘’'＂]": 'Use straight double quotes ("), not curly or single ones.',
    r",\s*\|\s*[\]}]|\|,\s*[\]}]": "Take out the comma before the closing bracket.",
    r"\|(//|/\*|#)": "JSON has no comments: take this one out.",
    r"\|[，：、［］｛｝\u3000\u00a0]": "This is a wide or no-break character: retype it.",
    r"\|[\u00ad\u200b-\u200f\u2060\ufeff]": "There is an invisible character here: retype it.",
    r"\|\s*$": "The file stops short: a closing bracket or quote is missing.",
    r"^\|[^\[{]": 'A puzzle file starts with "{". For other formats use "puzzlebook import".',
    r"\|[<>≥≤A-Za-z]": "Put double quotes round words and bounds; no clue is null.",
    "": "Look for a missing comma, quote or bracket here or just before.",
}


def read_puzzle(path: Path) -> Puzzle:
    with reading(path):
        return parse_puzzle(read_bytes(path))


def parse_puzzle(text: bytes) -> Puzzle:
    try:
        return puzzle_from(_json(text))
    except RecursionError:
        raise refusal("bad-json", "brackets are nested too deeply for a puzzle.") from None


def puzzle_from(data: Any) -> Puzzle:
    data = cleaned_throughout(data)
    kind = schema.check_puzzle(data, KINDS)
    captions: dict[str, Any] = {key: one_line(data[key]) for key in CAPTIONS if key in data}
    for key, text in captions.items():
        if re.search("[\ud800-\udfff]", text):
            raise refusal("bad-value", "this holds half of a character. Type it again.", key)
    puzzle: Puzzle = KINDS[kind].read(data)
    return replace(puzzle, **captions)


def schema_named_in(path: Path) -> str:
    """A file's "$schema", which is for its author's editor and is no part of the puzzle."""
    with suppress(Refusal, AttributeError, RecursionError):
        return str(_json(read_bytes(path)).get("$schema", ""))
    return ""


def puzzle_bytes(puzzle: Puzzle, for_editors: str = "") -> bytes:
    """A puzzle as JSON, with one grid row or clue on each line so that it is easy to edit."""
    data = {"$schema": for_editors, "format": schema.FORMAT, "kind": puzzle.kind}
    data |= {key: getattr(puzzle, key) for key in CAPTIONS} | KINDS[puzzle.kind].write(puzzle)
    needed = (key for key in schema.required_keys(puzzle.kind) if data.get(key) == [])
    kept = {*needed, *filter(data.get, data)}
    entries = [f'  "{key}": {_laid_out(value)}' for key, value in data.items() if key in kept]
    return ("{\n" + ",\n".join(entries) + "\n}\n").encode()


def _laid_out(value: object) -> str:
    if value and isinstance(value, list) and all(isinstance(item, str | list) for item in value):
        lines = (f"    {json.dumps(item, ensure_ascii=False)}" for item in value)
        return "[\n" + ",\n".join(lines) + "\n  ]"
    return json.dumps(value, ensure_ascii=False)


def _json(text: bytes) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from None
    except UnicodeDecodeError as error:
        raise not_utf8(error) from None
    except ValueError:
        raise refusal("bad-json", "a number here is thousands of digits long.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise refusal("repeated-key", f"{quoted(key)} is given twice. Keep one.")
    return table


def _syntax_error(error: json.JSONDecodeError) -> Refusal:
    before, after = error.doc[: error.pos][-80:], error.doc[error.pos :][:80]
    around = f"{before.replace('|', '!')}|{after.replace('|', '!')}"
    slip = next(slip for pattern, slip in SLIPS.items() if re.search(pattern, around))
    where = f"line {error.lineno}, character {error.colno}"
    return refusal("bad-json", f"this is not valid JSON. {slip}", where)
