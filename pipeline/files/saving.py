"""The one way to put files in place: a set of them whole, or not at all."""

import os
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep
from typing import NamedTuple, TypeVar

from pipeline.core.interrupts import signals_held
from pipeline.core.problems import Problem, Refusal, misuse

T = TypeVar("T")

PAUSES = (0.05, 0.1, 0.25, 0.6, 1.0)  # seconds between tries at a file that another program holds


class InUse(Refusal):
    """Another program has a file open, and the system will not let it be replaced."""


class _Swap(NamedTuple):
    """A file's place, and the hidden names of its new and its old contents during a save."""

    path: Path
    new: Path
    old: Path


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write all of these files or, after a failure, leave every one as it was. Ctrl-C waits."""
    contents = {_destination(path): data for path, data in contents.items()}
    token = secrets.token_hex(4)
    swaps = [
        _Swap(path, path.with_name(f".{token}-{n}.new"), path.with_name(f".{token}-{n}.old"))
        for n, path in enumerate(contents)
    ]
    with signals_held():
        try:
            for swap in swaps:
                with writing(swap.path):
                    swap.path.parent.mkdir(parents=True, exist_ok=True)
                    swap.new.write_bytes(contents[swap.path])
            _swap_in(swaps)
        finally:
            for swap in swaps:
                _discard(swap.new)


def add_file(folder: Path, names: Iterator[str], data: bytes) -> Path:
    """Write a file under the first of `names` that is free, and return its path."""
    with signals_held(), writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        while True:
            if os.path.lexists(path := folder / next(names)):
                continue
            try:
                path.touch(exist_ok=False)
                replace_files({path: data})
                return path
            except FileExistsError:
                continue  # another program took the name first
            except BaseException:
                _discard(path)
                raise


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn any failure of the system inside the block into a refusal that names `path`."""
    try:
        yield
    except OSError as error:
        message = (
            f"this cannot be written: {error.strerror}. See that the disk has room, the folder "
            "is yours to write in, and no other program has the file open."
        )
        raise Refusal(Problem("unwritable", message, file=str(path))) from None


def retried(action: Callable[[], T], path: Path) -> T:
    """Do something to a file, and try again for two seconds while another program holds it.

    Windows denies access to a file that is open in a viewer, or that a virus scanner is reading.
    """
    with writing(path):
        for pause in PAUSES:
            with suppress(PermissionError):
                return action()
            sleep(pause)
        with suppress(PermissionError):
            return action()
    message = "this cannot be replaced. Close any program that has it open, and try again."
    raise InUse(Problem("unwritable", message, file=str(path)))


def _swap_in(swaps: Sequence[_Swap]) -> None:
    """Move the new files into place. All the old ones go first, so the two sets are never mixed."""
    try:
        if len(swaps) > 1:  # one file alone is replaced in a single step
            for path, _, old in swaps:
                if path.exists():
                    _move(path, old, path)
        for path, new, _ in swaps:
            _move(new, path, path)
    finally:
        # What to do is read from the disk, since a failure can come just after a move.
        if any(swap.new.exists() for swap in swaps):
            _swap_back(swaps)
        else:
            for swap in swaps:
                _discard(swap.old)


def _swap_back(swaps: Sequence[_Swap]) -> None:
    """Put the old files back. Any that cannot be is left under its hidden name, and reported."""
    not_restored = []
    for path, new, old in swaps:
        if not new.exists():
            _discard(path)
        if old.exists():
            try:
                _move(old, path, path)
            except Refusal:
                message = f"the save failed, and this could not be put back. It is now {old.name}."
                not_restored.append(Problem("unwritable", message, file=str(path)))
    if not_restored:
        raise Refusal(*not_restored)


def _move(source: Path, target: Path, known_as: Path) -> None:
    retried(lambda: source.replace(target), known_as)


def _discard(path: Path) -> None:
    if os.path.lexists(path):
        with suppress(Refusal):
            retried(path.unlink, path)


def _destination(path: Path) -> Path:
    """Where a file is really written: a link is followed. Only a plain file is ever replaced."""
    with writing(path):
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        if os.path.lexists(target) and not target.is_file():
            what = "a folder" if target.is_dir() else "not a plain file"
            raise misuse("bad-output", f"this is {what}, so it is not replaced. Move it.", path)
    return target
