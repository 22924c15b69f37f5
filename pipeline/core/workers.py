"""Share work among processes, with results in order, so that `--jobs` never changes them."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.connection import wait
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

from pipeline.core.interrupts import STOP_SIGNALS, signals_held, starting_processes
from pipeline.core.problems import refusal

T = TypeVar("T")
R = TypeVar("R")

# Called with the job's name, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]

ALONE = 0.15  # a job that ends this soon is not worth starting processes for
BATCH_SECONDS = 0.04  # how much work to send to a process at once


def no_progress(job: str, done: int, total: int) -> None:
    """A `Progress` that shows nothing."""


def all_cores() -> int:
    return min(os.cpu_count() or 1, 61)  # Windows allows no more


def in_order(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Generator[R, None, None]:
    started = monotonic()
    for done, item in enumerate(items, 1):
        yield work(item)
        spent, left = monotonic() - started, len(items) - done
        if jobs > 1 and left > 1 and spent > ALONE:
            batch = max(1, min(int(done * BATCH_SECONDS / spent), left // jobs))
            yield from _in_pool(work, items[done:], min(jobs, left), batch)
            return


def _in_pool(work: Callable[[T], R], items: Sequence[T], jobs: int, batch: int) -> Iterator[R]:
    stop_receiver, stop_sender = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, initializer=start_worker, initargs=(stop_receiver,))
    try:
        with starting_processes():
            futures = [
                pool.submit(_each, work, items[start : start + batch])
                for start in range(0, len(items), batch)
            ]
        for future in futures:
            yield from future.result()
    except BrokenExecutor:
        message = (
            "a worker process was killed, perhaps for want of memory. Try again with --jobs 1."
        )
        raise refusal("worker-killed", message) from None
    finally:
        with signals_held():  # a worker that is still starting needs its parent
            stop_sender.send("stop")
            pool.shutdown()


def _each(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return [work(item) for item in items]


def start_worker(*stop_pipes: Any) -> None:
    """Set up a worker process. It leaves Ctrl-C to the parent, and ends when the parent does or
    when something is sent down one of `stop_pipes`."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN if number == signal.SIGINT else signal.SIG_DFL)

    def exit_when_stopped() -> None:
        if parent := multiprocessing.parent_process():
            wait([parent.sentinel, *stop_pipes])
            os._exit(1)

    Thread(target=exit_when_stopped, daemon=True).start()
