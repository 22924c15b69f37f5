"""How much a test tries. `make test` has every kind of puzzle, but fewer cases, and leaves out
some slow tests. `make soak` and `.ci/run` run every test with all its cases."""

import os

import pytest

IS_SOAK = bool(os.environ.get("PUZZLEBOOK_SOAK"))

# For a slow test, if a quicker one tries the same job or screen.
soak_only = pytest.mark.soak


def fewer(number):
    """A number of random cases: all of them in the soak, and otherwise a quarter."""
    return number if IS_SOAK else number // 4


def only(some, of):
    """Cases for a test: all `of` them in the soak, and otherwise `some`."""
    assert all(case in of for case in some)
    return of if IS_SOAK else some
