"""Check data against a JSON Schema, and say what is wrong in a setter's words."""

import json
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from pipeline.core.problems import Problem, nearest, quoted, refusal, refuse_any

FORMAT = 1
MOST_FAULTS = 8
LIMITS = {"maxItems": "entries", "maxProperties": "entries", "maxLength": "characters"}


def check_settings(data: Any, name: str) -> None:
    """Check the settings of a "book", a "periodical" or a "lesson"."""
    _check(data, _validator(name))


def check_puzzle(data: Any, kinds: Collection[str]) -> str:
    """Check a puzzle's data against its schema, and return the name of its kind."""
    kind = data.get("kind") if isinstance(data, dict) else None
    if isinstance(kind, str) and (name := kind.strip().lower()) in kinds:
        _check(data, _validator_for_kind(name))
        return name
    _check(data, _validator("common"))
    choices = ", ".join(map(quoted, kinds))
    raise refusal("bad-value", f"{quoted(kind)} will not do here. The kinds are {choices}.", "kind")


def required_keys(kind: str) -> list[str]:
    schema: Any = _validator_for_kind(kind).schema
    return list(schema["required"])


def for_every_kind(kinds: Collection[str]) -> dict[str, Any]:
    """One schema that stands alone, for editors: `make schema` saves it as puzzle.schema.json."""
    whole = _loaded("common")
    whole.update(title=f"puzzlebook puzzle, format {FORMAT}", allOf=[])
    shared = dict.fromkeys(whole["properties"], True)
    patterns = {name: "".join(f"[{c.upper()}{c}]" for c in name) for name in kinds}
    whole["properties"]["kind"]["pattern"] = rf"^\s*({'|'.join(patterns.values())})\s*$"
    for name, pattern in patterns.items():
        whole["$defs"][name] = _with_keys(shared, _loaded(f"kinds/{name}"))
        is_named = {
            "required": ["kind"],
            "properties": {"kind": {"pattern": rf"^\s*{pattern}\s*$"}},
        }
        whole["allOf"].append({"if": is_named, "then": {"$ref": f"#/$defs/{name}"}})
    return whole


def _check(data: Any, validator: Draft202012Validator) -> None:
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        message = "this file was written by a newer version. Upgrade puzzlebook to open it."
        raise refusal("newer-format", message, "format")
    problems: list[Problem] = []
    for error in islice(validator.iter_errors(data), MOST_FAULTS):
        problems += islice(_problems(error), MOST_FAULTS)
        if error.validator in LIMITS:
            break
    refuse_any(dict.fromkeys(problems))


def _loaded(name: str) -> dict[str, Any]:
    """Load a schema, with references to the common one made local, as the two are always joined."""
    text = files("puzzlebook_schema").joinpath(f"{name}.schema.json").read_text(encoding="utf-8")
    schema: dict[str, Any] = json.loads(text.replace("../common.schema.json#", "#"))
    return schema


def _with_keys(shared: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    return own | {"additionalProperties": False, "properties": shared | own["properties"]}


@cache
def _validator(name: str) -> Draft202012Validator:
    return Draft202012Validator(_loaded(name))


@cache
def _validator_for_kind(name: str) -> Draft202012Validator:
    common = _loaded("common")
    return Draft202012Validator(common | _with_keys(common["properties"], _loaded(f"kinds/{name}")))


def _problems(error: ValidationError) -> Iterator[Problem]:
    """A schema error as problems. The schema's description serves as the advice."""
    schema: Any = error.schema
    value: Any = error.instance
    rule: Any = error.validator_value
    keyword, where = str(error.validator), _place(error.absolute_path)
    known = schema.get("properties", {})
    if keyword == "additionalProperties":
        for key in value:
            if key not in known:
                advice = f'The nearest is "{nearest(key, known)}".'
                if where and key in _validator("book").schema["properties"]:  # type: ignore[index]
                    advice = "It belongs to the whole book: move it above the first [heading]."
                yield Problem("unknown-key", f"{quoted(key)} is not a known key. {advice}", where)
    elif keyword in ("required", "dependentRequired"):
        for key in rule:
            if key not in value:
                message = f'"{key}" is missing. {known[key]["description"]}'
                yield Problem("missing-key", message, where)
    elif keyword in LIMITS:
        message = f"this has {len(value):,} {LIMITS[keyword]}, over the limit of {rule:,}."
        yield Problem("too-large", f"{message} {schema['description']}", where)
    else:
        fault = f"is over the limit of {rule:,}" if keyword == "maximum" else "will not do here"
        yield Problem("bad-value", f"{_shown(value)} {fault}. {schema['description']}", where)


def _place(path: Sequence[str | int]) -> str:
    """A path within the data, in words: ("rows", 2, 0) is "row 3, entry 1"."""
    parts: list[str] = []
    for step in path:
        if isinstance(step, str):
            parts.append(step[:40])
        elif parts[-1] in ("rows", "columns", "section", "front", "back"):
            parts[-1] = f"{parts[-1].removesuffix('s')} {step + 1}"
        else:
            parts.append(f"{'row' if parts[-1] in ('grid', 'solution') else 'entry'} {step + 1}")
    return ", ".join(parts)


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return f"{'a' if value else 'an empty'} {'list' if isinstance(value, list) else 'table'}"
    if isinstance(value, int) and abs(value) > 10**15:
        return "a huge number"
    return quoted(value) if isinstance(value, str) else json.dumps(value, default=str)
