"""Reword problems for the studio, which has no flags or manifest keys to name."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pipeline.core.problems import Problem
from pipeline.studio.folder import Folder

# A place in a manifest, such as "isbn", "cover, blurb" or "section 2, title".
SETTING = re.compile(
    r"(?:(?P<table>section|front|back) (?P<number>\d+),? ?)?"
    r"(?P<key>(?:(?:cover|fonts|web), )?[a-z_]+)?(?:, entry \d+)?"
)
TABLES = {
    "section": "Section {}",
    "front": "Own page {} at the front",
    "back": "Own page {} at the back",
}
# The label beside the control for each field of a request, where it is not the field's own name.
LABELS = {
    "size": "Grid size",
    "symbols": "Shapes",
    "list_": "Your words",
    "count": "How many",
    "trim": "Space",
    "from": "First issue",
    "groups": "Pupils in each group",
    "per_page": "Puzzles on a sheet",
    "puzzles": "How many puzzles",
}
UNDER_A_HEADING = {"spine": "cover.spine", "address": "web.address"}  # keys that are named alone

REWORDINGS: dict[str, str | Callable[[re.Match[str]], str]] = {
    # Flags that have a control.
    r"no cover was made: (.*?) sets .* for (\d+) pages, .*": (
        r"the cover needs the width of its spine. On \1's web site, ask for a cover template for "
        r"\2 pages of this size, and type its spine's width under Cover."
    ),
    r"with --printer home": 'with the printer "My own printer"',
    r"Add --printer home": 'Choose the printer "My own printer"',
    r"--paper (\w+) would do": lambda found: f"{found[1].capitalize()} paper would do",
    r'The trim \S+ would do.*"build --trim.*': "Choose a smaller grid, or turn off large print.",
    r"Try a smaller --size.*": "Try fewer squares.",
    r", or allow more time with --timeout": "",
    r"(?<=\. )[^.]*(\s--[a-z]|\"puzzlebook )[^.]*\.\s*": "",  # any other sentence with one
    # Keys, and how a file is typed.
    r", or name a TrueType file as .*": ", or use a font that has it.",
    r'"title" is missing\..*': "a book needs a title.",
    r"(?<=\. )Each page starts with a line .*": "A page needs a heading, words or a file.",
    r", as (text in|Markdown in|a path in|a list such as \[).*": ".",
    r",? (in|without) quotes": "",
    r"wrap is the whole cover": "your finished back, spine and front is the whole cover",
    r"(?<=: )front is the whole front": "your finished front is the whole front",
    r"the \w+ layout has no place for it": 'only the design "Puzzles on cards" has a place for it',
    r" Paths start from the manifest's folder\.": "",
    r"the manifest": "the book's settings",
    r"\bblurb\b": "text on the back",
    r"\b(The|No|no|this|larger) trim\b": r"\1 page size",
    r'but "solution" is not its answer\. .*': "but the answer that is drawn is not its answer.",
    r"the stored (solution|picture)": lambda found: (
        f"your {found[1].replace('solution', 'answer')}"
    ),
    r'Write 3, ">=3", "<=3", "auto" or null': "Write 3, >=3 or <=3, or leave it empty",
    r"([Ww])rite null": lambda found: "Leave it empty" if found[1] == "W" else "leave it empty",
}


def for_the_page(problem: Problem, folder: Folder) -> dict[str, Any]:
    """A problem as JSON for the page. Its `setting` is the key of the control concerned."""
    path, where, setting = Path(problem.file), problem.where, ""
    is_ours = path.is_relative_to(folder.root)
    is_of_the_book = not is_ours or folder.is_manifest(path)
    if is_of_the_book and problem.file and (found := SETTING.fullmatch(where)):
        where = TABLES[found["table"]].format(found["number"]) if found["table"] else ""
        key = (found["key"] or "").replace(", ", ".")
        setting = UNDER_A_HEADING.get(key, key)
        setting = f"{found['table']}.{key}" if found["table"] and key else setting
    if problem.is_of_a_request:
        where = LABELS.get(problem.where, problem.where.capitalize())
    return problem.as_json() | {
        "message": _reworded(problem.message.replace(f"{folder.root}{os.sep}", "")),
        "file": "" if is_of_the_book else folder.name(path),
        "where": where,
        "setting": setting,
    }


def _reworded(message: str) -> str:
    for pattern, replacement in REWORDINGS.items():
        message = re.sub(pattern, replacement, message)
    return message[:1].upper() + message[1:].rstrip()
