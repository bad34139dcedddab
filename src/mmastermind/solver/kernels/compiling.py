"""Turns annotated functions into kernels, and keeps their machine code between runs."""

import hashlib
import inspect
import logging
import os
import pickle
import platform
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding
import numba
import platformdirs

from mmastermind.locale import _
from mmastermind.solver import limits
from mmastermind.solver.kernels import layout

Function = TypeVar("Function", bound=Callable[..., Any])

_TYPES = {
    None: numba.void,
    int: numba.int64,
    bool: numba.boolean,
    float: numba.float64,
    layout.Ints: numba.int64[::1],
    layout.Bytes: numba.uint8[::1],
    layout.Board: numba.from_dtype(layout.BOARD),
    layout.Work: numba.from_dtype(layout.WORK),
}


@cache
def _folder() -> Path | None:
    """Where the machine code is kept; None if nowhere is writable.

    Numba notices changes only in a function's own file, so the name covers all that the code depends on.
    """
    digest = hashlib.sha256()
    for source in [*sorted(Path(__file__).parent.glob("*.py")), Path(limits.__file__)]:
        digest.update(source.read_bytes())
    machine = platform.machine(), llvmlite.binding.get_host_cpu_name(), numba.config.CPU_NAME
    digest.update(repr((sys.version, numba.__version__, machine)).encode())
    homes = (
        os.environ.get("NUMBA_CACHE_DIR"),
        platformdirs.user_cache_dir("mmastermind", appauthor=False),
        os.environ.get("MASTERMIND_HOME"),
        Path(__file__).parent / "__pycache__",
    )
    for home in filter(None, homes):
        folder = Path(home, f"kernels-{digest.hexdigest()[:16]}")
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    return None


def _compile(function: Function, folder: Path | None, called_from_python: bool) -> Function:
    *arguments, result = (_TYPES[kind] for kind in inspect.get_annotations(function).values())
    # The setting is global, and is read as a function is decorated.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    try:
        compiler = numba.njit(
            result(*arguments),
            cache=folder is not None,
            nogil=True,
            error_model="numpy",
            no_cpython_wrapper=not called_from_python,
            no_cfunc_wrapper=True,
            _nrt=False,  # Kernels allocate nothing, so counting references to slices would be waste.
        )
        return cast(Function, compiler(function))
    finally:
        numba.config.CACHE_DIR = theirs


def _compile_anyway(function: Function, called_from_python: bool) -> Function:
    folder = _folder()
    try:
        return _compile(function, folder, called_from_python)
    except (OSError, EOFError, pickle.UnpicklingError):
        # A full disk or a damaged file. The next run starts the cache afresh.
        if folder:
            shutil.rmtree(folder, ignore_errors=True)
        return _compile(function, None, called_from_python)


def kernel(function: Function) -> Function:
    """Compiles a function that Python calls. It runs without the interpreter's lock."""
    return _compile_anyway(function, True)


def inner(function: Function) -> Function:
    """Compiles a function that only other kernels may call, which is quicker."""
    return _compile_anyway(function, False)


def inlined(function: Function) -> Function:
    """Pastes a function into its callers: the only way to return a slice when references go uncounted."""
    return cast(Function, numba.njit(inline="always")(function))


@contextmanager
def announced(name: str) -> Iterator[None]:
    """Around the import of a module of kernels: tells the user if that will take a compile."""
    folder = _folder()
    if not (folder and (folder / name).exists()):
        logging.getLogger("mmastermind").info(
            _("Compiling the solver for this machine. It takes a few seconds, this once.")
        )
    yield
    if folder:
        with suppress(OSError):
            (folder / name).touch()
