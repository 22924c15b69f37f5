"""The studio's state between requests. The files on disk always take precedence."""

import shutil
from collections.abc import Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any

from pipeline.core.deadline import Deadline
from pipeline.core.problems import refusal
from pipeline.core.workers import all_cores
from pipeline.files.disk import file_stem
from pipeline.files.saving import replace_files
from pipeline.jobs.build.preview import Preview, Previewer
from pipeline.studio.folder import Folder
from pipeline.studio.tasks import Keep, Task, Work

KEPT_IN_A_SERIES = 5


class Closing(Exception):
    """Raised in work that is under way when the studio stops."""


class Studio:
    def __init__(self, folder: Folder, scratch: Path, key: str) -> None:
        self.folder, self.scratch, self.key = folder, scratch, key
        self.writing = Lock()  # held from reading a file's version to replacing it

        # Neither PDFium nor the fonts may be used by two threads at once. The editor has a thread
        # of its own, so that a large book never holds it up.
        self.page_thread, self.editor_thread = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self.judges = ThreadPoolExecutor(8)

        self.previewer = Previewer(all_cores())
        self.previews: dict[Path, tuple[str, Preview]] = {}  # each book's latest, with its stamp
        self.earlier: dict[tuple[Path, str], bytes] = {}  # manifests by version, for undo
        self.deadlines: dict[str, Deadline] = {}  # each editor's latest verdict
        self.batches: list[int] = []  # the tasks that make worksheets
        self.progress: tuple[str, int, int] = ("", 0, 0)  # of the page thread

        self._tasks: dict[int, Task] = {}
        self._series: dict[Hashable, list[Path]] = {}
        self._numbers = count(1)
        self._is_closing = False

    def watch(self, job: str, done: int, total: int) -> None:
        if self._is_closing:
            raise Closing
        self.progress = job, done, total

    def new_scratch(self) -> Path:
        path = self.scratch / str(next(self._numbers))
        path.mkdir()
        return path

    @contextmanager
    def uploaded(self, name: str, data: bytes) -> Iterator[Path]:
        """An upload as a file, for a reader that goes by its ending. It is deleted afterwards."""
        scratch, typed = self.new_scratch(), Path(name)
        try:
            path = scratch / f"{file_stem(typed.stem)}.{file_stem(typed.suffix)}"
            replace_files({path: data})
            yield path
        finally:
            shutil.rmtree(scratch, ignore_errors=True)

    def keep_the_latest(self, series: Hashable, scratch: Path) -> None:
        """Add a scratch folder to a series, and delete the oldest if there are too many."""
        folders = self._series.setdefault(series, [])
        folders.append(scratch)
        if len(folders) > KEPT_IN_A_SERIES:
            shutil.rmtree(folders.pop(0), ignore_errors=True)

    def start(
        self, scratch: Path, work: Work, keep: Keep = lambda made: {}, jobs: int = 0
    ) -> dict[str, Any]:
        self._tasks[int(scratch.name)] = Task(
            work, scratch, jobs or all_cores(), keep, self.writing
        )
        return {"task": int(scratch.name)}

    def task(self, number: int) -> Task:
        if number not in self._tasks:
            raise refusal("not-found", "that work is not known here. Start it again.")
        return self._tasks[number]

    def close(self) -> None:
        self._is_closing = True
        for task in self._tasks.values():
            task.cancel()
        for deadline in self.deadlines.values():
            deadline.cancel()
        for threads in (self.page_thread, self.editor_thread, self.judges):
            threads.shutdown(wait=False, cancel_futures=True)
