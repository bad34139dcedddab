"""A question for the assistant: checked rows, and the time that it may take."""

import itertools
import operator
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from mmastermind.game.clues import check_count
from mmastermind.game.errors import Illegal, Malformed
from mmastermind.game.rules import Code, Row, Rules, Score, score
from mmastermind.locale import N_
from mmastermind.solver.advice.results import Suspect

MOST_GROUPS = 5
"""How many sets of rows are offered when more than one score is wrong."""


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    rows: tuple[Row, ...]
    black_only: bool
    deadline: float

    @classmethod
    def of(
        cls,
        rules: Rules,
        rows: Iterable[tuple[Sequence[int], tuple[int, int]]],
        seconds: float,
        black_only: bool = False,
    ) -> "Puzzle":
        checked: list[Row] = []
        for guess, (black, white) in rows:
            if min(black, white) < 0:
                raise Malformed(N_("A score cannot be negative."))
            checked.append(Row(rules.check_code(guess), Score(int(black), 0 if black_only else int(white))))
            check_count(len(checked))
        return cls(rules, tuple(checked), black_only, time.monotonic() + seconds)

    def score(self, secret: Code, guess: Code) -> Score:
        keys = score(secret, guess)
        return Score(keys.black, 0) if self.black_only else keys

    def missed_by(self, code: Code) -> tuple[int, ...]:
        """The numbers of the rows that this code does not fit."""
        return tuple(n for n, row in enumerate(self.rows, 1) if self.score(code, row.guess) != row.score)

    def suspect(self, number: int, scores: Iterable[Score]) -> Suspect:
        black, white = self.rows[number - 1].score

        def slips(keys: Score) -> tuple[int, Score]:
            """Key pegs to add, remove or change. Swapping black for white throughout is one slip."""
            more_black, more_white = keys.black - black, keys.white - white
            changes = max(abs(more_black), abs(more_white), abs(more_black + more_white))
            return 1 if keys == (white, black) else changes, keys

        return Suspect(number, tuple(sorted(scores, key=slips)))

    @cached_property
    def impossible(self) -> tuple[int, ...]:
        """The numbers of the rows whose score no guess can get."""
        return tuple(n for n, row in enumerate(self.rows, 1) if not self._possible(row.score))

    @cached_property
    def clashes(self) -> list[tuple[int, ...]]:
        """Rows that plainly cannot all hold. SAT is slow to see what takes only counting."""
        found: list[tuple[int, ...]] = [(number,) for number in self.impossible]
        for (first, one), (second, other) in itertools.combinations(enumerate(self.rows, 1), 2):
            same = sum(map(operator.eq, one.guess, other.guess))
            blacks = one.score.black, other.score.black
            if max(blacks) - min(blacks) > self.rules.pegs - same or sum(blacks) > self.rules.pegs + same:
                found.append((first, second))
        return found

    def _possible(self, keys: Score) -> bool:
        if self.black_only:
            whites = range(self.rules.pegs + 1)
            return any(_allowed(self.rules, Score(keys.black, white)) for white in whites)
        return _allowed(self.rules, keys)


def _allowed(rules: Rules, keys: Score) -> bool:
    try:
        rules.check_score(keys)
    except Illegal:
        return False
    return True
