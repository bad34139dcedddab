"""One search, from its settings to its result."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from mmastermind.game.errors import Malformed, MastermindError, PastLimit
from mmastermind.game.rules import MAX_ATTEMPTS, Code, Rules
from mmastermind.locale import N_
from mmastermind.solver import cores
from mmastermind.solver.kernels.layout import layout
from mmastermind.solver.limits import DEFAULT_MEMORY, MAX_EFFORT
from mmastermind.solver.search import plan, tasks
from mmastermind.solver.search.checkpoint import Checkpoint
from mmastermind.solver.search.cluster import ClusterFailed, cluster
from mmastermind.solver.search.dispatch import Dispatcher, Submit
from mmastermind.solver.search.standing import Standing
from mmastermind.solver.trees import Report, Tree, verify
from mmastermind.solver.workspace import POLL, Crew

GRACE = 5
"""Seconds past its time that a search may run while it has no strategy within `max_guesses`."""

# In megabytes: the program; each code, in the trees of several openings; one thread apart from its table.
_PROGRAM_MEMORY, _CODE_MEMORY, _THREAD_MEMORY = 250, 0.004, 40
_SMALLEST_TABLE, _WIDENING_TABLE, _REMOTE_TABLE = 16, 64, 256


@dataclass(frozen=True)
class Settings:
    """A search ends when it has proved its best, or at the first of `seconds` and `effort` to run out."""

    exact: bool = False
    """Turn to the proof as soon as there is a good strategy to bound it."""
    seconds: float = math.inf
    effort: int | None = None
    max_guesses: int = MAX_ATTEMPTS
    opening: Code | None = None
    memory: int = DEFAULT_MEMORY
    checkpoint: Path | None = None
    scheduler: str | None = None


@dataclass(frozen=True)
class Result:
    tree: Tree | None
    """None if no strategy keeps within `max_guesses`, or none was found."""
    report: Report | None
    lower: int
    proved: bool
    """The total is the optimum; or, with no tree, there is no strategy."""
    cut_short: BaseException | None = field(default=None, compare=False)
    """Ctrl-C or a fault of the cluster, for the caller to raise once the tree is safe."""


class _OutOfTime(Exception):
    pass


def share_memory(rules: Rules, settings: Settings) -> tuple[int, int]:
    """The threads that fit in the memory, and the bytes of each one's table: a power of two."""
    shared, each = _PROGRAM_MEMORY + round(rules.size * _CODE_MEMORY), _THREAD_MEMORY + _SMALLEST_TABLE
    room = settings.memory - shared
    if room < each:
        raise PastLimit(N_("A search on this board needs --memory {least} or more."), least=shared + each)
    threads = min(cores.count(), room // each)
    allowed = _REMOTE_TABLE if settings.scheduler else room // threads - _THREAD_MEMORY
    useful = rules.size // 16 if settings.exact else min(rules.size // 16, _WIDENING_TABLE)
    return threads, 2 ** (max(1, min(allowed, useful)) * 10**6).bit_length() // 2


@contextmanager
def _workers(rules: Rules, settings: Settings) -> Iterator[Submit]:
    threads, table_bytes = share_memory(rules, settings)
    if settings.scheduler is not None:
        with cluster(settings.scheduler, rules, settings.max_guesses, table_bytes) as submit:
            yield submit
    else:
        with Crew(layout(rules), threads, table_bytes) as crew:
            answer = partial(tasks.answer, max_guesses=settings.max_guesses)
            yield lambda batch: [crew.submit(answer, task) for task in batch]


def _follow_plan(ask: plan.Ask, standing: Standing, settings: Settings) -> None:
    # Widening pays until it costs about as much as a proof, which comes later the larger the board.
    warm_up = max(1, standing.layout.space.rules.size.bit_length() - 10)
    last = min(MAX_EFFORT, warm_up if settings.exact else warm_up + 4)
    for effort in range(1 + (last if settings.effort is None else settings.effort)):
        plan.widen(ask, standing, effort)
    if settings.exact or settings.effort is None:
        plan.prove(ask, standing, warm_up)


def search(rules: Rules, settings: Settings, progress: Callable[[Standing], None] | None = None) -> Result:
    board = layout(rules)
    opening = None if settings.opening is None else board.space.index(settings.opening)
    standing = Standing(board, settings.max_guesses, opening)
    standing.contenders[0].start()
    cut_short = None
    next_report = 0.0

    def tick() -> None:
        nonlocal next_report
        now = time.monotonic()
        if now > deadline and (standing.found or now > deadline + GRACE):
            raise _OutOfTime
        if progress and now > next_report:
            next_report = now + POLL
            progress(standing)

    try:
        with _workers(rules, settings) as submit:
            checkpoint = Checkpoint(settings.checkpoint, rules, settings.max_guesses)
            deadline = time.monotonic() + settings.seconds
            try:
                _follow_plan(Dispatcher(standing, checkpoint, submit, tick).ask, standing, settings)
            except (ClusterFailed, OSError) as error:
                cut_short = error
    except _OutOfTime:
        pass
    except KeyboardInterrupt as interrupt:
        return _result(standing, settings, interrupt)
    return _result(standing, settings, cut_short)


def _result(standing: Standing, settings: Settings, cut_short: BaseException | None) -> Result:
    proved = standing.lower == standing.total
    if not standing.found:
        return Result(None, None, standing.lower, proved, cut_short)
    # The figures come from replaying the tree in plain Python, which shares no code with the kernels.
    tree = standing.leader.tree()
    try:
        report = verify(tree, standing.layout.space.rules)
        sound = standing.lower <= report.total == standing.total and report.worst <= settings.max_guesses
    except MastermindError:
        sound = False
    if not sound and settings.checkpoint:
        raise Malformed(N_("The checkpoint {path} is damaged. Delete it."), path=settings.checkpoint)
    assert sound
    return Result(tree, report, standing.lower, proved, cut_short)
