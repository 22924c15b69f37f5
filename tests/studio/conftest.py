import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.studio.driving import HOLDING
from tests.studio.running import Running

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the quickest first

# Only a test that fails waits so long, however busy the machine is.
PATIENCE = 1000 * int(os.environ.get("PUZZLEBOOK_PATIENCE", 120))

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def _server(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("beside") / "studio") as running:
        yield running


@pytest.fixture
def studio(_server, monkeypatch):
    """Its folder is empty, and is the current one."""
    for path in _server.folder.iterdir():
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    monkeypatch.chdir(_server.folder)
    return _server


@pytest.fixture(scope="session")
def _window():
    """One for all the tests, since it is slow to open. The studio remembers nothing across tabs."""
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        give_up = pytest.fail if os.environ.get("PUZZLEBOOK_NEEDS_BROWSER") else pytest.skip
        give_up("the studio's screens are not tested: there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        window = browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True)
        window.set_default_timeout(PATIENCE)
        window.add_init_script(HOLDING)
        window.on("dialog", lambda dialog: dialog.accept())
        window.faults = faults = []
        window.on("weberror", lambda fault: faults.append(fault.error))
        window.on("console", lambda said: "Security" in said.text and faults.append(said.text))
        ours = ("http://127.0.0.1:", "data:")
        window.on("request", lambda asked: asked.url.startswith(ours) or faults.append(asked.url))
        yield window


@pytest.fixture
def page(_window, studio):
    """No script may fail on it, break its security policy, or ask another address for anything."""
    _window.faults.clear()
    yield _window.new_page()
    for tab in _window.pages:
        tab.close()
    assert _window.faults == []
