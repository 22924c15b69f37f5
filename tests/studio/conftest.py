import shutil

import pytest

from tests.browsing import watched_window
from tests.studio.driving import HOLDING
from tests.studio.running import Running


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
def _window(browser):
    """One for all the tests, since it is slow to open. The studio remembers nothing across tabs."""
    window = watched_window(browser, width=1024, height=768)
    window.add_init_script(HOLDING)
    window.on("dialog", lambda dialog: dialog.accept())
    return window


@pytest.fixture
def page(_window, studio):
    """No script may fail on it, break its security policy, or ask another address for anything."""
    _window.faults.clear()
    yield _window.new_page()
    for tab in _window.pages:
        tab.close()
    assert _window.faults == []
