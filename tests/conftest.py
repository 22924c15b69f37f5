import gc
import math
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.breadth import IS_SOAK

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # as the command does

CORPUS = os.environ.get("PUZZLEBOOK_CORPUS") and Path(os.environ["PUZZLEBOOK_CORPUS"]).resolve()


def pytest_collection_modifyitems(config, items):
    gc.freeze()  # all that is loaded by now stays, so it need not be searched for cycles
    if not IS_SOAK:
        config.hook.pytest_deselected(
            items=[own for own in items if own.get_closest_marker("soak")]
        )
        items[:] = [own for own in items if not own.get_closest_marker("soak")]


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PUZZLEBOOK_TRACEBACK", "1")
    monkeypatch.setattr(
        "pipeline.cli.terminal.progress.last", math.inf
    )  # or it depends on the clock


@pytest.fixture
def corpus():
    return CORPUS or pytest.skip("PUZZLEBOOK_CORPUS does not name the folder of others' puzzles")


@pytest.fixture(scope="session")
def browser():
    from tests.browsing import launched  # slow to import, and most tests need none

    with launched() as running:
        yield running
