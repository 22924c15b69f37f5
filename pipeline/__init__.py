"""Proves logic puzzles and prints them. The manual's page on the Python API describes these."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipeline.api import *  # noqa: F403

__all__ = [  # noqa: F405
    "Made",
    "Problem",
    "Puzzle",
    "Refusal",
    "Report",
    "Solved",
    "Step",
    "answers",
    "build",
    "cover",
    "daily",
    "export",
    "generate",
    "import_",
    "lesson",
    "new",
    "periodical",
    "phrases",
    "preflight",
    "read",
    "replace",
    "site",
    "slides",
    "solve",
    "verify",
    "worksheet",
]


def __getattr__(name: str) -> object:
    """Loaded on first use, so that `puzzlebook --help` is instant."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("pipeline.api"), name)
