"""Windows shells leave `*`, `?` and `~` for the program to expand."""

import glob
import os
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

PATHS = ("PATH", "DIR", "PDF", "TOML", "FILE")  # what `--help` calls the values that name files


def with_paths_expanded(arguments: Sequence[str], command: Any) -> Iterator[str]:
    """Expand only the path arguments. Typer would also expand `--title "test?"`."""
    take_text = set(_options_that_take_text(command, arguments))
    for previous, argument in pairwise(["", *arguments]):
        if previous in take_text or argument.startswith("-"):
            yield argument
        else:
            path = os.path.expandvars(os.path.expanduser(argument))  # noqa: PTH111
            matches = [] if os.path.exists(path) else glob.glob(path, recursive=True)  # noqa: PTH110, PTH207
            yield from sorted(matches) or [path]


def _options_that_take_text(command: Any, arguments: Sequence[str]) -> Iterator[str]:
    for parameter in command.params:
        takes_a_value = parameter.opts[0].startswith("-") and not parameter.is_flag
        if takes_a_value and parameter.metavar not in PATHS:
            yield from parameter.opts
    for name, inner in getattr(command, "commands", {}).items():
        if name in arguments:
            yield from _options_that_take_text(inner, arguments)
