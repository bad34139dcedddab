"""The assistant, on any board. Codes are listed where they can be, and found by SAT where they cannot.

`seconds` limits the SAT search. Without `rng`, the same question gets the same answer.
"""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from mmastermind.game.errors import NoAnswer, PastLimit
from mmastermind.game.rules import Code, Row, Rules
from mmastermind.locale import N_
from mmastermind.solver.advice.puzzle import Puzzle
from mmastermind.solver.advice.results import Advice, Certain, Contradiction, Count, Suspect
from mmastermind.solver.books import book_guess
from mmastermind.solver.limits import enumerable

if TYPE_CHECKING:
    from mmastermind.solver.advice.listed import Listed
    from mmastermind.solver.advice.sampled import Sampled

__all__ = [
    "Advice",
    "Certain",
    "Contradiction",
    "Count",
    "Suspect",
    "count",
    "next_guess",
    "sample",
    "solve",
    "suspects",
]

SECONDS = 10.0
SOLVE_SECONDS = 30.0
MOST_COUNTED = 1000
"""On a big board, counting stops past this."""
MOST_EXAMPLES = 20

_MOVE_SAMPLE, _MOVE_WORK = 300, 8000
_COUNT_WORK = 40_000
_SOLVE_WORK_PER_SECOND = 15_000
"""Some ten times less than a laptop does, so that the work runs out before the time."""


def solve(
    rules: Rules,
    rows: Sequence[Row] = (),
    *,
    black_only: bool = False,
    seconds: float = SOLVE_SECONDS,
    rng: Random | None = None,
) -> Advice:
    """What the rows tell and what to play next. A contradiction is described, not raised.

    With `black_only`, the white counts are ignored. If time runs out before any code is found,
    the count is "at least 0" and the guess fits only the latest rows.
    """
    puzzle, rng = Puzzle.of(rules, rows, seconds, black_only), rng or Random(0)
    work = round(min(seconds, 1e9) * _SOLVE_WORK_PER_SECOND)
    found = candidates(puzzle, MOST_COUNTED + 1, work, rng)
    question = rules, puzzle.rows, black_only, found.count
    if found.count == (0, True):
        return Advice(*question, contradiction=found.contradiction())
    guess = found.guess("best")
    if not (examples := tuple(sorted(found.some(MOST_EXAMPLES, rng)))):
        return Advice(*question, guess=guess)
    return Advice(*question, examples, guess, bool(puzzle.missed_by(guess)), found.certain())


def count(rules: Rules, rows: Sequence[Row], *, seconds: float = SECONDS) -> Count:
    """How many codes fit."""
    if not rows:
        return Count(rules.size, exact=True)
    return candidates(Puzzle.of(rules, rows, seconds), MOST_COUNTED + 1, _COUNT_WORK, Random(0)).count


def sample(rules: Rules, rows: Sequence[Row], n: int, rng: Random, *, seconds: float = SECONDS) -> list[Code]:
    """Up to `n` codes that fit; empty only if none does. Raises `PastLimit` if time is up first."""
    found = candidates(Puzzle.of(rules, rows, seconds), n, _MOVE_WORK, rng)
    if found.count == (0, False):
        raise PastLimit(N_("Time ran out before any code that fits was found."))
    return found.some(n, rng)


def next_guess(
    rules: Rules,
    rows: Sequence[Row],
    strategy: str = "best",
    rng: Random | None = None,
    *,
    seconds: float = SECONDS,
) -> Code:
    """Raises `NoAnswer` if no code fits. Big boards have one strategy, which answers to every name."""
    if enumerable(rules) and strategy == "best" and (move := book_guess(rules, rows)):
        return move
    found = candidates(Puzzle.of(rules, rows, seconds), _MOVE_SAMPLE, _MOVE_WORK, rng or Random(0))
    if found.count == (0, True):
        raise NoAnswer(N_("No code fits these scores."))
    return found.guess(strategy)


def suspects(rules: Rules, rows: Sequence[Row], *, seconds: float = SECONDS) -> list[Suspect]:
    """If no code fits, the rows whose correction alone would let one."""
    found = candidates(Puzzle.of(rules, rows, seconds), 1, 0, Random(0))
    return list(found.contradiction().suspects) if found.count == (0, True) else []


def candidates(puzzle: Puzzle, most: int, work: int, rng: Random) -> "Listed | Sampled":
    """The codes that fit: all of them, or on a big board up to `most`, for `work` conflicts."""
    if enumerable(puzzle.rules):
        from mmastermind.solver.advice.listed import Listed

        return Listed(puzzle)
    from mmastermind.solver.advice.sampled import Sampled

    return Sampled(puzzle, most, work, rng)
