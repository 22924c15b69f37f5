"""The editor's unsaved work. It is kept on disk, so that it outlives the page and the studio."""

import json
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from pipeline.core.problems import Refusal
from pipeline.files.disk import read_bytes
from pipeline.files.saving import replace_files, writing
from pipeline.studio.fields import RequestFields, bad_field
from pipeline.studio.folder import version_of
from pipeline.studio.state import Studio

DRAFTS = ".drafts"  # hidden, so that no book takes one in
MEGABYTES = 4  # the most that one may be


def keep(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Save a draft and return its name and version. If another tab changed it, keep both."""
    data = json.dumps(request.of_type("work", dict)).encode()
    with studio.writing:
        path = _path(studio, request)
        is_changed = path.exists() and version_of(path) != request.text("version")
        if is_changed and read_bytes(path, MEGABYTES) != data:
            path = path.with_stem(secrets.token_hex(8))
        replace_files({path: data})
        return {"name": path.stem, "version": version_of(path)}


def drop(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Delete a draft, unless another tab has changed it since."""
    with studio.writing, writing(path := _path(studio, request)):
        if path.exists() and version_of(path) == request.text("version"):
            path.unlink()
    return {}


def listed(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Every draft, the newest first."""
    drafts = []
    with studio.writing:
        for path in sorted(studio.folder.path(DRAFTS).glob("*.json"), key=_age):
            with suppress(Refusal, ValueError):  # not as we wrote it
                work = RequestFields({"work": json.loads(read_bytes(path, MEGABYTES))}).table(
                    "work"
                )
                work.puzzle()
                drafts.append({"name": path.stem, "version": version_of(path), "work": work.fields})
    return {"drafts": drafts}


def _age(path: Path) -> float:
    return -path.stat().st_mtime


def _path(studio: Studio, request: RequestFields) -> Path:
    if not (name := request.text("name", 40)).isalnum():
        raise bad_field("name")
    return studio.folder.path(f"{DRAFTS}/{name}.json")
