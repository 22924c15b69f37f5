"""A periodical's folder: its settings, its issues' puzzles, and the record of what was drawn."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from pipeline.core.book import Book, Section
from pipeline.core.problems import reading, refusal
from pipeline.core.typed import one_line
from pipeline.files import schema
from pipeline.files.disk import read_bytes, read_text
from pipeline.files.folders import in_natural_order, under
from pipeline.files.toml import read_toml

SETTINGS, RECORD = "periodical.toml", ".issues.json"
NOTE = "# You may change these settings. They hold for the issues that are drawn afterwards.\n"


class Issue(NamedTuple):
    number: int
    day: date
    drawn_from: str = ""  # digests of its puzzles and of those before, and its format


def read_settings(folder: Path) -> dict[str, Any]:
    """The saved settings, or none if this is not yet a periodical's folder."""
    if not (path := folder / SETTINGS).is_file():
        return {}
    with reading(path):
        data = read_toml(path)
        data = {key: str(own) if isinstance(own, date) else own for key, own in data.items()}
        schema.check_settings(data, "periodical")
        try:
            return data | {"from": date.fromisoformat(data["from"])}
        except ValueError:
            raise refusal("bad-value", "write a date such as 2027-01-03.", "from") from None


def settings_bytes(folder: Path, settings: Mapping[str, Any]) -> bytes:
    """The file with these values. The rest of it, and its comments, are kept."""
    path = folder / SETTINGS
    document = tomlkit.parse(read_text(path) if path.is_file() else NOTE)
    for key, value in settings.items():
        if isinstance(value, dict) and list(document.get(key, {}).items()) != list(value.items()):
            document.pop(key, None)
            document[key] = table = tomlkit.inline_table()
            table.update(value)
        elif document.get(key) != value:
            document[key] = value
    return tomlkit.dumps(document).encode()


def issues_in(folder: Path) -> list[Issue]:
    """Those in the record, even if their files have been put away; and any folder with a date."""
    recorded = {issue.day: issue for issue in _recorded(folder / RECORD)}
    days = set(recorded)
    for path in folder.glob("????-??-??"):
        with suppress(ValueError):
            if path.is_dir() and under(path).puzzles:
                days.add(date.fromisoformat(path.name))
    issues: list[Issue] = []
    for day in sorted(days):
        issues.append(recorded.get(day) or Issue(issues[-1].number + 1 if issues else 1, day))
    return issues


def _recorded(path: Path) -> list[Issue]:
    with reading(path):
        try:
            rows = json.loads(read_bytes(path, 10)) if path.is_file() else []
            return [
                Issue(int(number), date.fromisoformat(day), str(own)) for number, day, own in rows
            ]
        except (ValueError, TypeError):
            message = (
                "this record is damaged. Restore it, or delete it to number the issues from 1."
            )
            raise refusal("bad-json", message) from None


def record_bytes(issues: list[Issue]) -> bytes:
    lines = (json.dumps([number, str(day), digest]) for number, day, digest in issues)
    return ("[\n" + ",\n".join(lines) + "\n]\n").encode()


def puzzles_of(folder: Path, issue: Issue) -> list[Path]:
    own = folder / str(issue.day)
    return in_natural_order(under(own).puzzles) if own.is_dir() else []


def collection_of(folder: Path) -> Book:
    """All the issues as a book, with a section for each year."""
    settings, years = read_settings(folder), dict[int, list[Path]]()
    for issue in issues_in(folder):
        if files := puzzles_of(folder, issue):
            years.setdefault(issue.day.year, []).extend(files)
    if not years:
        raise refusal("no-puzzles", "this periodical has no issue yet.")
    sections = tuple(Section(tuple(own), str(year), per_page=2) for year, own in years.items())
    title = one_line(settings.get("title", "")) or folder.resolve().name
    return Book(folder, title, sections, reminders=True).edition(
        trim="letter" if settings.get("language") == "en-US" else "a4",
        **{key: settings.get(key) for key in ("look", "language", "large_print", "colour")},
    )
