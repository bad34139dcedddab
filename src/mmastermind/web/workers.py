"""Solver work, in other processes: none of it holds up a move, and a job past its time is killed."""

import asyncio
import contextlib
import pickle
import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from mmastermind.game.errors import MastermindError, PastLimit
from mmastermind.locale import N_, language
from mmastermind.web import jobs, limits
from mmastermind.web.errors import Busy, TooMany
from mmastermind.web.visitors import Visitor
from mmastermind.web.worker import LENGTH, frame

T = TypeVar("T")
WORKERS = 2
_RETRY_SECONDS = 60


class _Worker:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self.warm = False

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        seconds = limits.SOLVER_SECONDS + (0 if self.warm else limits.COMPILE_SECONDS)
        try:
            async with asyncio.timeout(seconds):
                result = await self._exchange(frame((language.get(), seconds, function, args)))
        except BaseException as error:
            await self.stop()
            if isinstance(error, TimeoutError):
                raise PastLimit(
                    N_("The solver ran out of time: the limit is {most} seconds."), most=limits.SOLVER_SECONDS
                ) from None
            if isinstance(error, OSError | EOFError):
                raise Busy(N_("The solver stopped. Try again.")) from None
            raise
        if isinstance(result, MastermindError):
            raise result
        return cast(T, result)

    async def _exchange(self, job: bytes) -> object:
        if self._process is None or self._process.returncode is not None:
            self.warm = False
            pipe = asyncio.subprocess.PIPE
            # -P: a file in the folder where the server was started must not stand in for a module.
            self._process = await asyncio.create_subprocess_exec(
                sys.executable,
                "-P",
                "-m",
                "mmastermind.web.worker",
                stdin=pipe,
                stdout=pipe,
                start_new_session=True,
            )
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(job)
        (size,) = LENGTH.unpack(await self._process.stdout.readexactly(LENGTH.size))
        return pickle.loads(await self._process.stdout.readexactly(size))

    async def stop(self) -> None:
        process, self._process, self.warm = self._process, None, False
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class Workers:
    """A visitor's jobs run one at a time, so there is always a worker left for the others."""

    def __init__(self) -> None:
        self._all = [_Worker() for _ in range(WORKERS)]
        self._idle = list(self._all)
        self._free = asyncio.Semaphore(WORKERS)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._jobs: Counter[str] = Counter()
        self._seconds = limits.Allowance(limits.ADDRESS_SOLVER_SECONDS)

    async def run(self, visitor: Visitor, function: Callable[..., T], *args: Any) -> T:
        account = visitor.account
        if self._jobs[account] >= limits.VISITOR_JOBS or self._seconds.left(visitor.address) <= 0:
            raise TooMany(N_("You have asked a lot of the solver. Wait a few seconds."))
        crowded = TooMany(N_("The solver is busy. Try again in a moment."))
        if self._jobs.total() >= limits.WAITING_JOBS:
            raise crowded
        self._jobs += {account: 1}
        try:
            async with self._turns.setdefault(account, asyncio.Lock()):
                try:
                    await asyncio.wait_for(self._free.acquire(), limits.SOLVER_SECONDS)
                except TimeoutError:
                    raise crowded from None
                worker = max(self._idle, key=lambda worker: worker.warm)
                started = time.monotonic()
                try:
                    return await self._use(worker, function, *args)
                finally:
                    self._seconds.spend(visitor.address, time.monotonic() - started)
        finally:
            self._jobs -= {account: 1}

    async def _use(self, worker: _Worker, function: Callable[..., T], *args: Any) -> T:
        self._idle.remove(worker)
        try:
            return await worker.run(function, *args)
        finally:
            self._idle.append(worker)
            self._free.release()

    async def keep_warm(self) -> None:
        """Loads the kernels into one worker at a time, when all are idle, so that another is free."""
        while True:
            await asyncio.sleep(1)
            cold = [worker for worker in self._idle if not worker.warm]
            if cold and not self._jobs:
                await self._free.acquire()
                try:
                    await self._use(cold[0], jobs.warm_up)
                    cold[0].warm = True
                except MastermindError:
                    await asyncio.sleep(_RETRY_SECONDS)

    async def stop(self) -> None:
        for worker in self._all:
            await worker.stop()
