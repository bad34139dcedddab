"""One subproblem of a search. Its answer is the same whoever solves it, and whatever they solved before."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mmastermind.locale import _
from mmastermind.solver.kernels.compiling import announced
from mmastermind.solver.kernels.layout import NEVER, NONE, Ints, Layout
from mmastermind.solver.workspace import Nodes, Workspace

with announced("branching", _("Compiling the search for this machine. It takes a few seconds, this once.")):
    from mmastermind.solver.kernels import branching

EXACT = -1
"""In place of an effort: try every guess, and cut only by proof."""
RANK = -2
"""In place of a guess: list the guesses worth trying."""
ANY = NONE
"""In place of a guess: choose one."""


class Task(NamedTuple):
    """About the codes that give one reply to one opening."""

    opening: int
    slot: int
    guess: int
    effort: int
    bound: int = NEVER
    """A total of this or more is of no interest."""


class Answer(NamedTuple):
    total: int
    """The total, if under the task's bound. For RANK, a lower bound on it."""
    guesses: tuple[int, ...] = ()
    """For RANK: the most promising first."""
    nodes: Nodes | None = None


@lru_cache(maxsize=16)
def parts_of(layout: Layout, opening: int) -> dict[int, Ints]:
    parts = layout.space.parts(layout.space.code(opening), layout.space.everything)
    return {layout.scores.index(keys): codes for keys, codes in parts.items()}


@lru_cache(maxsize=64)
def _salt(effort: int) -> Ints:
    """Totals found at different efforts must not meet in the table."""
    return np.random.PCG64(effort - EXACT + 1).random_raw(2).view(np.int64)


def _tune(workspace: Workspace, task: Task) -> None:
    """Each step of effort doubles the guesses appraised and those searched, and gives up on one later."""
    work, size = workspace.work, int(workspace.board["size"])
    work["salt"] = _salt(task.effort)
    work["width"] = 0 if task.effort == EXACT else min(size, 2**task.effort)
    work["breadth"] = min(size, work["width"] * (64 if task.guess == RANK else 16))
    work["patience"] = 0.15 + 0.05 * task.effort


def answer(workspace: Workspace, task: Task, max_guesses: int) -> Answer:
    _tune(workspace, task)
    codes, left = parts_of(workspace.layout, task.opening)[task.slot], max_guesses - 1
    common = workspace.board, workspace.work, workspace.table, codes, workspace.spare, left
    if task.guess == RANK:
        floor, count = branching.rank(*common, task.bound), workspace.work["choice"]
        return Answer(floor, tuple(workspace.spare[:count].tolist()))
    total = branching.solve(*common, task.bound, task.guess)
    if total >= task.bound or workspace.work["stop"]:
        return Answer(task.bound)
    branching.unfold(*common, workspace.work["choice"], 0)
    return Answer(total, nodes=workspace.take_nodes())
