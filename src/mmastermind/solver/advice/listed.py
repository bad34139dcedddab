"""The assistant on a board whose codes can be listed. Every answer is exact."""

from collections import Counter
from random import Random

import numpy as np
from numpy.typing import NDArray

from mmastermind.game.rules import Code, Row
from mmastermind.solver import strategies
from mmastermind.solver.advice.puzzle import MOST_GROUPS, Puzzle
from mmastermind.solver.advice.results import Certain, Contradiction, Count
from mmastermind.solver.advice.splits import in_common
from mmastermind.solver.space import Indices, space

_WEIGHED = 5000


class Listed:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.space = puzzle, space(puzzle.rules)
        self.indices = self.space.everything[: 0 if puzzle.impossible else None]
        for row in puzzle.rows:
            self.indices = self.indices[self._replies(row, self.indices) == self.space.reply(row.score)]
        self.count = Count(len(self.indices), exact=True)

    def some(self, most: int, rng: Random) -> list[Code]:
        chosen = rng.sample(range(len(self.indices)), min(most, len(self.indices)))
        return list(map(tuple, self.space.codes[self.indices[chosen]].tolist()))

    def guess(self, strategy: str) -> Code:
        rules = self.puzzle.rules
        if self.puzzle.black_only:
            return strategies.pick(rules, self.indices, "entropy", black_only=True)
        return strategies.choose(rules, self.puzzle.rows, strategy)

    def certain(self) -> Certain:
        return in_common(self.space.codes[self.indices], self.puzzle.rules)

    def contradiction(self) -> Contradiction:
        puzzle, everything = self.puzzle, self.space.everything
        misses = np.zeros(len(everything), np.int16)
        for number in range(1, len(puzzle.rows) + 1):
            misses += self._missing(number, everything)
        nearest = np.flatnonzero(misses == misses.min())
        if misses.min() > 1:
            # The more codes a correction lets in, the likelier it is.
            spread = nearest[:: len(nearest) // _WEIGHED + 1]
            wrong = np.array([self._missing(number, spread) for number in range(1, len(puzzle.rows) + 1)])
            sets = Counter(tuple((np.flatnonzero(column) + 1).tolist()) for column in wrong.T)
            groups = tuple(sorted(group for group, _codes in sets.most_common(MOST_GROUPS)))
            return Contradiction(puzzle.impossible, (), groups, complete=True)
        suspects = tuple(
            puzzle.suspect(number, map(self.space.score, np.unique(self._replies(row, codes))))
            for number, row in enumerate(puzzle.rows, 1)
            if len(codes := nearest[self._missing(number, nearest)])
        )
        return Contradiction(puzzle.impossible, suspects, (), complete=True)

    def _missing(self, number: int, indices: Indices) -> NDArray[np.bool_]:
        """Which of these codes do not fit that row."""
        row = self.puzzle.rows[number - 1]
        if number in self.puzzle.impossible:
            return np.ones(len(indices), np.bool_)
        missing: NDArray[np.bool_] = self._replies(row, indices) != self.space.reply(row.score)
        return missing

    def _replies(self, row: Row, indices: Indices) -> NDArray[np.int16]:
        replies = self.space.replies(row.guess, indices)
        if self.puzzle.black_only:
            replies -= replies % (self.puzzle.rules.pegs + 1)
        return replies
