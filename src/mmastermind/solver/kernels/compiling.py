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
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic

from mmastermind.solver.kernels import layout
from mmastermind.solver.prices import UNIT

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

# What kernels take from outside this folder shows in one of these.
_CONSTANTS = layout.BOARD, layout.WORK, UNIT


@cache
def _folder() -> Path | None:
    """Where the machine code is kept; None if nowhere is writable.

    Numba notices changes only in a function's own file, so the name covers all that the code depends on.
    """
    digest = hashlib.sha256()
    for source in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(source.read_bytes())
    machine = platform.machine(), llvmlite.binding.get_host_cpu_name()
    settings = numba.config.CPU_NAME, numba.config.CPU_FEATURES, numba.config.BOUNDSCHECK
    digest.update(repr((sys.version, numba.__version__, machine, settings, _CONSTANTS)).encode())
    homes: tuple[str | Path | None, ...] = (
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


@contextmanager
def _our_settings(folder: Path | None) -> Iterator[None]:
    """Numba's settings are global, so they are put back for any other user of it."""
    # Our vectors are explicit, and LLVM's search for more would only lengthen the compile.
    ours = {"CACHE_DIR": str(folder or ""), "LOOP_VECTORIZE": 0, "DISABLE_JIT": 0}
    theirs = {name: getattr(numba.config, name) for name in ours}
    vars(numba.config).update(ours)
    try:
        yield
    finally:
        vars(numba.config).update(theirs)


def _compile(function: Function, folder: Path | None, called_from_python: bool) -> Function:
    *arguments, result = (_TYPES[kind] for kind in inspect.get_annotations(function).values())
    with _our_settings(folder):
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


def small(function: Function) -> Function:
    """Compiles a function for other kernels, which take a copy that LLVM may merge into their loops."""
    return _compile_anyway(function, False)


def inner(function: Function) -> Function:
    """Compiles a function for other kernels, which call it by address."""
    return by_address(small(function))


def by_address(compiled: Function) -> Function:
    """Left alone, Numba copies a function into each caller to optimise it again, tripling the compile."""
    (result,) = cast(Any, compiled).overloads.values()
    signature, symbol = result.signature, f"{compiled.__module__}.{compiled.__name__}"
    llvmlite.binding.add_symbol(symbol, result.library.get_pointer_to_function(result.fndesc.llvm_func_name))

    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        kinds = signature.return_type, signature.args
        callee = get_or_insert_function(builder.module, context.call_conv.get_function_type(*kinds), symbol)
        status, value = context.call_conv.call_function(builder, callee, *kinds, values)
        with builder.if_then(status.is_error, likely=False):
            context.call_conv.return_status_propagate(builder, status)
        return value

    def call(*_: Any) -> Any:
        return signature, emit

    names = ["context", *inspect.signature(compiled).parameters]
    parameters = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in names]
    cast(Any, call).__signature__ = inspect.Signature(parameters)
    return cast(Function, intrinsic(call))


def inlined(function: Function) -> Function:
    """Pastes a function into its callers: the only way to return a slice when references go uncounted."""
    with _our_settings(None):
        return cast(Function, numba.njit(inline="always")(function))


@contextmanager
def announced(name: str, notice: str) -> Iterator[None]:
    """Around the import of a module of kernels: tells the user if that will take a compile."""
    folder = _folder()
    if not (folder and (folder / name).exists()):
        logging.getLogger("mmastermind").info(notice)
    yield
    if folder:
        with suppress(OSError):
            (folder / name).touch()
