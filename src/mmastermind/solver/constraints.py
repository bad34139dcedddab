"""Clues as a SAT problem, for boards with too many codes to list.

One variable says that a position holds a colour, and one that a colour occurs more than k times.
A clue is then two cardinality constraints, which Minicard takes natively.
"""

import itertools
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from random import Random
from typing import Self

from pysat.solvers import Minicard

from mmastermind.game.rules import Code, Row, Rules, Score

_BRIEF = 300
"""Conflicts that a search may take in the caller's thread, where nothing can interrupt it."""
_UNLIMITED = 2**31 - 1
"""Hours of conflicts, and the most that a C long holds on Windows."""


class Undecided(Exception):
    """The work or the time allowed ran out before the answer was known."""


class Constraints:
    """The codes that fit the rows, for a `with` block.

    The rows' counts must be within the board's pegs. `deadline` is on the `time.monotonic` clock.
    """

    def __init__(self, rules: Rules, rows: Sequence[Row], black_only: bool, deadline: float) -> None:
        self.rules, self.black_only, self.deadline = rules, black_only, deadline
        self._solver = Minicard()
        self._fresh = itertools.count(1)
        self._stop = _UNLIMITED
        self.at = [self._variables(rules.colors) for _ in range(rules.pegs)]
        """at[position][colour]"""
        most = rules.pegs if rules.repeats else 1
        self.more_than = [self._counter(column, most) for column in zip(*self.at, strict=True)]
        """more_than[colour][k]"""
        for place in self.at:
            self._exactly(place, 1)
        self._exactly([variable for counter in self.more_than for variable in counter], rules.pegs)
        for guess, keys in rows:
            black, shared = self._matching(guess)
            self._exactly(black, keys.black)
            if black_only:
                # Implied by the rest, but only through counting, at which SAT is poor.
                self.at_most([-variable for variable in shared], rules.pegs - keys.black)
            else:
                self._exactly(shared, keys.black + keys.white)
        self._all_false = [-variable for group in (*self.at, *self.more_than) for variable in group]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._solver.delete()

    def allow(self, conflicts: int | None) -> None:
        """Bounds the work from here on. Unlike a time limit, this gives the same answer on any machine."""
        self._stop = _UNLIMITED if conflicts is None else self.work + conflicts

    @property
    def work(self) -> int:
        return int(self._solver.accum_stats()["conflicts"])

    def find(self, assuming: Sequence[int] = ()) -> Code | None:
        """A code that fits, or None if it is proved that none does."""
        if not self._solve(list(assuming)):
            return None
        colors = self.rules.colors
        return tuple((v - 1) % colors for v in self._solver.get_model()[: self.rules.pegs * colors] if v > 0)

    def draw(self, rng: Random) -> Code | None:
        """A code that fits and has not been drawn yet, sought from a random one."""
        black, shared = self._matching(self.rules.random_code(rng))
        self._solver.set_phases(self._all_false + black + shared)
        if code := self.find():
            self.forbid([place[peg] for place, peg in zip(self.at, code, strict=True)])
        return code

    def forbid(self, literals: Sequence[int]) -> None:
        """From now on, these are never all true."""
        self._solver.add_clause([-literal for literal in literals])

    def scored(self, guess: Code) -> Callable[[Score], list[int]]:
        """A function that gives the literals which are all true just when the guess gets that score."""
        sums = self._matching(guess)[: 1 if self.black_only else 2]
        counters = [self._counter(variables, len(variables)) for variables in sums]
        return lambda keys: [
            literal
            for counter, count in zip(counters, (keys.black, sum(keys)), strict=False)
            for literal in (*counter[:count][-1:], *(-above for above in counter[count : count + 1]))
        ]

    def doubt(self, row: Row) -> int:
        """Adds a row that may be wrong. The variable returned is true where it is."""
        wrong = next(self._fresh)
        for literal in self.scored(row.guess)(row.score):
            self._solver.add_clause([wrong, literal])
        return wrong

    def at_most(self, literals: Sequence[int], count: int) -> None:
        self._solver.add_atmost(list(literals), count)

    def _matching(self, guess: Code) -> list[list[int]]:
        """The variables whose sum is the black count, and those whose sum is black plus white."""
        black = [place[peg] for place, peg in zip(self.at, guess, strict=True)]
        return [
            black,
            [v for color in sorted(set(guess)) for v in self.more_than[color][: guess.count(color)]],
        ]

    def _variables(self, count: int) -> list[int]:
        return list(itertools.islice(self._fresh, count))

    def _counter(self, variables: Sequence[int], most: int) -> list[int]:
        """New variables, the k-th of which is true when more than k of these are."""
        counter = self._variables(most)
        for lower, higher in itertools.pairwise(counter):
            self._solver.add_clause([lower, -higher])
        self._exactly([*variables, *(-v for v in counter)], most)
        return counter

    def _exactly(self, literals: list[int], count: int) -> None:
        self.at_most(literals, count)
        self.at_most([-literal for literal in literals], len(literals) - count)

    def _solve(self, assuming: list[int]) -> bool:
        left = self._stop - self.work
        if left <= 0 or time.monotonic() > self.deadline:
            raise Undecided
        found = self._search(assuming, min(left, _BRIEF))
        if found is None and left > _BRIEF:
            # Python sees Ctrl-C only between its own steps, so it waits while another thread searches.
            with ThreadPoolExecutor(1) as pool:
                try:
                    search = pool.submit(self._search, assuming, left - _BRIEF)
                    while time.monotonic() < self.deadline and not wait([search], 0.05).done:
                        pass
                finally:
                    self._solver.interrupt()
            self._solver.clear_interrupt()
            found = search.result()
        if found is None:
            raise Undecided
        return found

    def _search(self, assuming: list[int], conflicts: int) -> bool | None:
        self._solver.conf_budget(conflicts)
        # Expecting an interrupt, PySAT releases the GIL and leaves Python's signal handler in place.
        found: bool | None = self._solver.solve_limited(assuming, expect_interrupt=True)
        return found
