"""Start the studio, and stop it."""

import multiprocessing
import os
import secrets
import socket
import webbrowser
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import uvicorn

from pipeline.core.problems import misuse
from pipeline.studio.app import studio_app
from pipeline.studio.folder import Folder
from pipeline.studio.guard import Guard
from pipeline.studio.state import Studio

LOOPBACK = "127.0.0.1"


def serve(root: Path, port: int, browser: bool, say: Callable[[str], None]) -> None:
    """Serve the studio until Ctrl-C. Port 0 means any free port."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        message = f"this port cannot be used: {os.strerror(error.errno or 0)}. Leave the flag out."
        raise misuse("bad-option", message, "--port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms
    # A fork would copy the locks that the server's threads hold.
    multiprocessing.set_start_method("spawn", force=True)
    # Python would warn of the locks that a cancelled task leaves, as it clears them away.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    host, key = f"{LOOPBACK}:{listener.getsockname()[1]}", secrets.token_urlsafe(24)
    with listener, TemporaryDirectory(prefix="puzzlebook-") as scratch:
        studio = Studio(Folder(root.resolve()), Path(scratch), key)
        app = Guard(studio_app(studio), host, key)
        config = uvicorn.Config(
            app, log_level="critical", lifespan="off", ws="none", timeout_graceful_shutdown=1
        )
        address = f"http://{host}/?key={key}"
        say(address)
        say("The studio is open at that address. Press Ctrl-C here to close it.")
        if browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        try:
            uvicorn.Server(config).run([listener])
        finally:
            studio.close()
