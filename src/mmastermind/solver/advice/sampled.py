"""The assistant on a board too big to list, working from the codes that a SAT solver finds.

Work is counted in the solver's conflicts, so that answers repeat; the clock is only a backstop.
"""

import math
import time
from collections.abc import Sequence
from contextlib import suppress
from random import Random

import numpy as np

from mmastermind.game.rules import Code, Row, Score
from mmastermind.solver.advice import splits
from mmastermind.solver.advice.puzzle import MOST_GROUPS, Puzzle
from mmastermind.solver.advice.results import Certain, Contradiction, Count
from mmastermind.solver.constraints import Constraints, Undecided

_PROOF_WORK = 3000
"""For one certainty, or one more score that a suspect could have had."""
_SUSPECT_WORK = (20_000, None)
"""The easy rows go first, so that a hard one cannot use up their time."""


class Sampled:
    """Up to `most` codes that fit. The first may take all the time, and the rest `work` conflicts."""

    def __init__(self, puzzle: Puzzle, most: int, work: int, rng: Random) -> None:
        self.puzzle, self.rules, self._rng = puzzle, puzzle.rules, rng
        self.codes: list[Code] = []
        self.complete = bool(puzzle.clashes)
        """Whether it is proved that no other code fits."""
        if not self.complete:
            with self._constraints(puzzle.rows) as constraints, suppress(Undecided):
                while len(self.codes) < most and not self.complete:
                    if len(self.codes) == 1:
                        constraints.allow(work)
                    code = constraints.draw(rng)
                    self.codes += [code] if code else []
                    self.complete = not code
        self.count = Count(len(self.codes), self.complete) if puzzle.rows else Count(self.rules.size, True)

    def some(self, most: int, rng: Random) -> list[Code]:
        return rng.sample(self.codes, min(most, len(self.codes)))

    def guess(self, strategy: str) -> Code:
        """The code that splits the sample best, whatever the strategy."""
        if not self.codes:
            return self._near_fit()
        codes = splits.as_array(self.codes, self.rules)
        # Whole numbers, so that ties fall the same way on every machine.
        disorder = np.array([round(n * math.log2(n or 1) * 2**20) for n in range(len(codes) + 1)])

        def cost(guesses: Sequence[Code]) -> splits.Costs:
            sizes = splits.part_sizes(guesses, codes, self.rules, self.puzzle.black_only)
            costs: splits.Costs = disorder[sizes].sum(axis=1) - sizes[:, -1] * 3 * 2**20
            return costs

        return splits.best(self.codes, cost, self.rules, climb=self.complete)

    def certain(self) -> Certain:
        """What the sample has in common, less whatever cannot be proved of the codes outside it."""
        seen = splits.in_common(splits.as_array(self.codes, self.rules), self.rules)
        if self.complete:
            return seen
        with self._constraints(self.puzzle.rows) as constraints:

            def proved(literal: int) -> bool:
                constraints.allow(_PROOF_WORK)
                with suppress(Undecided):
                    return constraints.find([-literal]) is None
                return False

            places = tuple(
                color if color is not None and proved(place[color]) else None
                for place, color in zip(constraints.at, seen.places, strict=True)
            )
            least = tuple(
                next((n for n in range(low, 0, -1) if proved(more_than[n - 1])), 0)
                for more_than, low in zip(constraints.more_than, seen.least, strict=True)
            )
            most = tuple(
                next((n for n in range(high, len(more_than)) if proved(-more_than[n])), len(more_than))
                for more_than, high in zip(constraints.more_than, seen.most, strict=True)
            )
        return Certain(places, least, most)

    def contradiction(self) -> Contradiction:
        puzzle = self.puzzle
        pending = [n for n in range(1, len(puzzle.rows) + 1) if all(n in clash for clash in puzzle.clashes)]
        found: dict[int, tuple[list[Score], bool]] = {}
        for work in _SUSPECT_WORK:
            # A slip is most often noticed soon after it is made.
            for number in pending[::-1]:
                with suppress(Undecided):
                    found[number] = self._other_scores(number, work)
                    pending.remove(number)
        suspects = tuple(puzzle.suspect(n, scores) for n, (scores, _all) in sorted(found.items()) if scores)
        groups = () if suspects or pending else self._groups()
        complete = (
            not pending and bool(suspects or groups) and all(every for _scores, every in found.values())
        )
        return Contradiction(puzzle.impossible, suspects, groups, complete)

    def _other_scores(self, number: int, work: int | None) -> tuple[list[Score], bool]:
        """The scores that the other rows allow this one, and whether those are proved to be all."""
        if time.monotonic() > self.puzzle.deadline:
            raise Undecided
        rows = self.puzzle.rows
        guess, scores = rows[number - 1].guess, list[Score]()
        with self._constraints(rows[: number - 1] + rows[number:]) as constraints:
            constraints.allow(work)
            code = constraints.find()
            scored = constraints.scored(guess)
            with suppress(Undecided):
                while code:
                    scores.append(self.puzzle.score(code, guess))
                    constraints.forbid(scored(scores[-1]))
                    constraints.allow(30 * _PROOF_WORK)
                    code = constraints.find()
                return scores, True
        return scores, False

    def _groups(self) -> tuple[tuple[int, ...], ...]:
        """Some of the smallest sets of rows that must be wrong together."""
        puzzle, groups = self.puzzle, list[tuple[int, ...]]()
        doubted = {n: row for n, row in enumerate(puzzle.rows, 1) if n not in puzzle.impossible}
        with suppress(Undecided):
            for size in range(max(2, len(puzzle.impossible)), len(puzzle.rows) + 1):
                with self._constraints(()) as constraints:
                    wrong = {number: constraints.doubt(row) for number, row in doubted.items()}
                    constraints.at_most(list(wrong.values()), size - len(puzzle.impossible))
                    for clash in filter(wrong.keys().__ge__, map(set, puzzle.clashes)):
                        constraints.forbid([-wrong[number] for number in clash])
                    while len(groups) < MOST_GROUPS and (code := constraints.find()):
                        groups.append(puzzle.missed_by(code))
                        constraints.forbid([wrong[number] for number in groups[-1] if number in wrong])
                        constraints.allow(30 * _PROOF_WORK)
                if groups:
                    break
        return tuple(sorted(groups))

    def _near_fit(self) -> Code:
        """With time up and no code found: one that fits as many of the latest rows as is quick."""
        rows = self.puzzle.rows
        while rows := rows[len(rows) // 4 + 1 :]:
            with Constraints(self.rules, rows, self.puzzle.black_only, math.inf) as constraints:
                constraints.allow(_PROOF_WORK)
                with suppress(Undecided):
                    if code := constraints.draw(self._rng):
                        return code
        return self.rules.random_code(self._rng)

    def _constraints(self, rows: Sequence[Row]) -> Constraints:
        return Constraints(self.rules, rows, self.puzzle.black_only, self.puzzle.deadline)
