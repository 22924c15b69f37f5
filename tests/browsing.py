"""A real browser, for the studio's screens and the site's."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the quickest first

# Only a test that fails waits so long, however busy the machine is.
PATIENCE = 1000 * int(os.environ.get("PUZZLEBOOK_PATIENCE", 120))

expect.set_options(timeout=PATIENCE)


@contextmanager
def launched():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        give_up = pytest.fail if os.environ.get("PUZZLEBOOK_NEEDS_BROWSER") else pytest.skip
        give_up("no screen is tested: there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


def watched_window(browser, width, height):
    """Its `faults` lists failed scripts, breaches of a security policy, and requests to others."""
    window = browser.new_context(viewport={"width": width, "height": height}, has_touch=True)
    window.set_default_timeout(PATIENCE)
    window.faults = faults = []
    window.on("weberror", lambda fault: faults.append(fault.error))
    window.on("console", lambda said: "Security" in said.text and faults.append(said.text))
    ours = ("http://127.0.0.1:", "data:", "file:")
    window.on("request", lambda asked: asked.url.startswith(ours) or faults.append(asked.url))
    return window
