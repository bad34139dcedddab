"""Where a search stands: for each opening and each of its parts, the best found and the least possible."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from mmastermind.solver import lookahead
from mmastermind.solver.kernels.layout import NEVER, Layout
from mmastermind.solver.search.tasks import Task, parts_of
from mmastermind.solver.trees import Tree
from mmastermind.solver.workspace import DEPTH, Workspace, tree_of


class Found(NamedTuple):
    total: int
    task: tuple[int, ...]
    """Breaks ties, so that the order in which answers come makes no difference."""
    tree: Tree | None


@dataclass(eq=False)
class Part:
    opening: int
    slot: int
    size: int
    lower: int
    """Proved: no strategy for these codes has a smaller total."""
    best: Found = field(default=Found(NEVER, (), None))

    def task(self, guess: int, effort: int, bound: int = NEVER) -> Task:
        return Task(self.opening, self.slot, guess, effort, bound)

    def bettered_by(self, task: Task, total: int) -> bool:
        return total < task.bound and (total, task) < self.best[:2]


class Opening:
    def __init__(self, layout: Layout, guess: int, max_guesses: int) -> None:
        self.layout, self.guess, self.max_guesses = layout, guess, max_guesses
        board = layout.board
        self.parts: dict[int, Part] = {}
        for slot, codes in parts_of(layout, guess).items():
            fits = len(codes) <= board["capacity"][max_guesses - 1]
            self.parts[slot] = Part(
                guess, slot, len(codes), int(board["floor"][len(codes)]) if fits else NEVER
            )
        self.estimate = sum(int(board["estimate"][part.size]) for part in self.parts.values())
        self.totals: list[int] = []
        """The total that each effort, from 0, ended with."""

    @property
    def total(self) -> int:
        return min(NEVER, self.layout.space.rules.size + sum(part.best.total for part in self.parts.values()))

    @property
    def lower(self) -> int:
        return min(NEVER, self.layout.space.rules.size + sum(part.lower for part in self.parts.values()))

    def start(self) -> None:
        """Gives each part the strategy `first`, which takes no time, if that keeps within the guesses."""
        workspace = Workspace(self.layout)
        for slot, codes in parts_of(self.layout, self.guess).items():
            total, nodes = lookahead.play_out(workspace, codes, lookahead.RULES["first"])
            if nodes[:, DEPTH].max() + 2 <= self.max_guesses and total < self.parts[slot].best.total:
                self.parts[slot].best = Found(total, (), tree_of(self.layout, nodes))

    def tree(self) -> Tree:
        branches = {self.layout.scores[slot]: part.best.tree for slot, part in self.parts.items()}
        return Tree(
            self.layout.space.code(self.guess), {keys: tree for keys, tree in branches.items() if tree}
        )


def _distinct_openings(layout: Layout) -> list[int]:
    """Every opening mirrors just one whose colours come in order, commonest first, such as 11123."""
    codes = layout.space.codes
    in_order = np.flatnonzero((codes[:, :-1] <= codes[:, 1:]).all(axis=1)).tolist()
    return [index for index in in_order if (np.diff(np.bincount(codes[index])) <= 0).all()]


class Standing:
    def __init__(self, layout: Layout, max_guesses: int, only: int | None) -> None:
        self.layout = layout
        distinct = _distinct_openings(layout)
        guesses = distinct if only is None else {*distinct, only}
        self.openings = {guess: Opening(layout, guess, max_guesses) for guess in guesses}
        self.contenders = sorted(
            (opening for opening in self.openings.values() if only in (None, opening.guess)),
            key=lambda opening: (opening.estimate, opening.guess),
        )
        """The openings that the search may play, most promising first."""
        self.effort = 0
        self.proving = False

    def part(self, task: Task) -> Part:
        return self.openings[task.opening].parts[task.slot]

    @property
    def leader(self) -> Opening:
        return min(self.contenders, key=lambda opening: opening.total)

    @property
    def total(self) -> int:
        return self.leader.total

    @property
    def found(self) -> bool:
        return self.total < NEVER

    @property
    def lower(self) -> int:
        return min(opening.lower for opening in self.openings.values())

    def still_open(self) -> list[Opening]:
        """The contenders that might yet beat the best total."""
        total = self.total
        return [opening for opening in self.contenders if opening.lower < total]
