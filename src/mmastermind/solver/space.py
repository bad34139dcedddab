"""Every code of a board as NumPy arrays. A set of codes is an ascending array of their indices."""

import bisect
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from mmastermind.game.rules import Code, Row, Rules, Score
from mmastermind.solver.limits import check_enumerable

Indices = NDArray[np.int64]


class Space:
    """Get one from `space`. Its arrays are shared, so they are read-only."""

    def __init__(self, rules: Rules) -> None:
        check_enumerable(rules)
        self.rules = rules
        self.codes = _list_codes(rules)
        """One row of colours for each code, lowest first."""
        self.everything: Indices = np.arange(rules.size, dtype=np.int64)
        # Scoring reads one position or one colour of many codes at a time.
        self._by_position = np.ascontiguousarray(self.codes.T)
        self._by_color = np.array(
            [(self._by_position == color).sum(axis=0, dtype=np.uint8) for color in range(rules.colors)]
        )
        self.codes.flags.writeable = self.everything.flags.writeable = False

    def code(self, index: int | np.integer) -> Code:
        return tuple(self.codes[index].tolist())

    def index(self, code: Code) -> int:
        return bisect.bisect_left(range(len(self.codes)), self.rules.check_code(code), key=self.code)

    def reply(self, keys: Score) -> int:
        """A score as one number."""
        return keys[0] * (self.rules.pegs + 1) + keys[1]

    def score(self, reply: int | np.integer) -> Score:
        return Score(*divmod(int(reply), self.rules.pegs + 1))

    def replies(self, guess: Code, indices: Indices) -> NDArray[np.int16]:
        """What each of these secrets answers to the guess, numbered as `reply` does."""
        replies = np.zeros(len(indices), np.int16)
        for position, color in enumerate(guess):
            replies += self._by_position[position][indices] == color
        replies *= self.rules.pegs
        for color in set(guess):
            replies += np.minimum(self._by_color[color][indices], guess.count(color))
        return replies

    def fitting(self, rows: Iterable[Row]) -> Indices:
        """The codes that would have given every one of these scores."""
        indices = self.everything
        for guess, keys in rows:
            indices = indices[self.replies(guess, indices) == self.reply(keys)]
        return indices

    def parts(self, guess: Code, indices: Indices) -> dict[Score, Indices]:
        """The secrets that are left after each reply but the winning one."""
        replies = self.replies(guess, indices)
        scores = map(self.score, np.flatnonzero(np.bincount(replies)))
        return {keys: indices[replies == self.reply(keys)] for keys in scores if keys.black < len(guess)}


def _list_codes(rules: Rules) -> NDArray[np.uint8]:
    if not rules.repeats:
        return np.array(list(rules.codes()), np.uint8)
    grid = np.indices((rules.colors,) * rules.pegs, np.uint8)
    return np.ascontiguousarray(grid.reshape(rules.pegs, -1).T)


_cached = lru_cache(maxsize=8)(Space)


def space(rules: Rules) -> Space:
    """The codes of a board; raises `PastLimit` if there are too many to list."""
    return _cached(replace(rules, attempts=0))
