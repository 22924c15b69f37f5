"""Put off Ctrl-C, and other signals to stop, for work that must not be left half done."""

import ctypes
import multiprocessing
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing import resource_tracker

STOP_SIGNALS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]


@contextmanager
def signals_held() -> Iterator[None]:
    """A signal to stop that arrives inside the block takes effect when the block ends."""
    if threading.current_thread() is not threading.main_thread():
        yield  # Python handles signals in the main thread alone
        return
    arrived: list[int] = []
    try:
        with ExitStack() as restore:
            for number in STOP_SIGNALS:
                if (handler := signal.getsignal(number)) is not None:  # None cannot be put back
                    restore.callback(signal.signal, number, handler)
                    signal.signal(number, lambda number, _: arrived.append(number))
            yield
    finally:
        if arrived:
            signal.raise_signal(arrived[0])


@contextmanager
def starting_processes() -> Iterator[None]:
    """Processes that are started inside the block never see Ctrl-C.

    A spawned process imports the program before any code of ours can run in it, and Ctrl-C in
    that time would print a traceback. So it has to inherit the setting.
    """
    with signals_held(), ExitStack() as restore:
        if sys.platform == "win32":
            ignore_ctrl_c = ctypes.windll.kernel32.SetConsoleCtrlHandler
            restore.callback(ignore_ctrl_c, None, False)
            ignore_ctrl_c(None, True)
        else:
            if multiprocessing.get_start_method() != "fork":
                resource_tracker.ensure_running()  # starting it would unblock the signal
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            restore.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
