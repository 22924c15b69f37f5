"""Long jobs. Each has a process of its own, so that several can run and any can be stopped."""

import multiprocessing
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from typing import Any

from pipeline.core.deadline import TIMEOUT
from pipeline.core.interrupts import starting_processes
from pipeline.core.problems import Problem, Refusal, unforeseen
from pipeline.core.workers import start_worker
from pipeline.jobs.proof import Checking, Made

Work = Callable[[Checking], Made]  # runs in the task's process, and writes only in scratch
Keep = Callable[[Made], dict[str, Any]]  # copies out what is kept, and returns the result


class Task:
    """A job in its own process. `state` goes from "running" to "done", "failed" or "cancelled"."""

    def __init__(self, work: Work, scratch: Path, jobs: int, keep: Keep, writing: Lock) -> None:
        self.state = "running"
        self.progress: tuple[str, int, int] = ("Starting", 0, 1)
        self.files: list[Path] = []
        self.problems: list[Problem] = []  # while it runs, its latest warning
        self.result: dict[str, Any] = {}
        self._scratch, self._keep, self._writing = scratch, keep, writing
        self._news, sender = multiprocessing.Pipe(duplex=False)
        self._process = multiprocessing.Process(target=_run, args=(work, jobs, sender))
        with starting_processes():
            self._process.start()
        sender.close()
        Thread(target=self._follow, daemon=True).start()

    def cancel(self) -> None:
        """Kill the task and its workers. Nothing is kept, unless it had already finished."""
        with self._writing:
            if self.state == "running":
                self.state = "cancelled"
        self._process.kill()

    def _follow(self) -> None:
        message = "the work was stopped, perhaps for want of memory. Try again."
        outcome: Made | Refusal = Refusal(Problem("worker-killed", message))
        with suppress(EOFError, OSError), self._news:
            while not isinstance(news := self._news.recv(), Made | Refusal):
                if isinstance(news, Problem):
                    self.problems = [news]
                else:
                    self.progress = news
            outcome = news
        with self._writing:
            if self.state == "running":
                self._end(outcome)
        self._process.join()
        if self.state != "done":
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _end(self, outcome: Made | Refusal) -> None:
        try:
            if isinstance(outcome, Refusal):
                raise outcome
            self.result = self._keep(outcome)
        except Exception as error:
            self.problems, self.state = _problems(error), "failed"
            return
        self.files = [path for path in outcome.files if path.suffix in (".pdf", ".zip")]
        self.problems, self.state = outcome.warnings, "done"


def _run(work: Work, jobs: int, sender: Any) -> None:
    start_worker()
    # Its news goes down the pipe. A worker of its own that is starting when it is killed would
    # complain in the user's terminal.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    checking = Checking(TIMEOUT, jobs, progress=lambda *news: sender.send(news), warn=sender.send)
    try:
        sender.send(work(checking))
    except Exception as error:
        sender.send(Refusal(*_problems(error)))


def _problems(error: Exception) -> list[Problem]:
    return list(error.problems) if isinstance(error, Refusal) else [unforeseen(error)]
