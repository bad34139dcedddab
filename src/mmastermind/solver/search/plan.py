"""Which subproblems to solve, in what order. Nothing here depends on the clock or on the workers."""

from collections.abc import Callable, Sequence

from mmastermind.solver.kernels.layout import NEVER
from mmastermind.solver.search.standing import Opening, Part, Standing
from mmastermind.solver.search.tasks import ANY, EXACT, RANK, Answer, Task

Ask = Callable[[Sequence[Task]], dict[Task, Answer]]
"""Answers tasks, at the same time where it can, and records in the standing any better tree."""

SMALL_PART = 100
"""Up to this many codes, a part is one task; a larger one has a task for each guess."""


def _rank(ask: Ask, parts: list[Part], effort: int, bound: int = NEVER) -> dict[Part, list[int]]:
    answers = ask([part.task(RANK, effort, bound) for part in parts])
    ranked = {}
    for part in parts:
        floor, guesses, _ = answers[part.task(RANK, effort, bound)]
        part.lower = max(part.lower, floor)
        ranked[part] = list(guesses)
    return ranked


def _deepen(ask: Ask, opening: Opening, effort: int) -> None:
    """Successive halving: 2**effort second guesses get a quick search, the better half a wider one, ..."""
    if not opening.totals:
        opening.start()
    parts = [part for part in opening.parts.values() if part.lower < part.best.total]
    parts.sort(key=lambda part: -part.size)
    field = _rank(ask, [part for part in parts if part.size > SMALL_PART], effort)
    for rung in range(effort + 1 if opening.lower < NEVER else 0):
        tasks = [part.task(guess, rung) for part in parts for guess in field.get(part, [ANY])]
        answers = ask(tasks)
        for part, guesses in field.items():
            guesses.sort(key=lambda guess: answers[part.task(guess, rung)].total)
            del guesses[2 ** (effort - rung) // 2 :]
    opening.totals.append(opening.total)


def widen(ask: Ask, standing: Standing, effort: int) -> None:
    """Takes the leading opening to this effort. Its rivals follow two steps apart, and may overtake it."""
    standing.effort = effort
    for step in range(effort + 1):
        rivals = [opening for opening in standing.still_open() if len(opening.totals) >= step]
        if step:
            rivals.sort(key=lambda opening: opening.totals[step - 1])
        # Estimates tell openings apart badly, so several get the first, cheap step.
        for opening in rivals[: 1 + (effort - step) // 2 + (2 if effort > step == 0 else 0)]:
            if len(opening.totals) == step:
                _deepen(ask, opening, step)


def _settle(ask: Ask, part: Part, bound: int) -> None:
    """Finds the part's optimum, or proves that it is `bound` or more."""
    guesses = _rank(ask, [part], EXACT, bound)[part] if part.size > SMALL_PART else [ANY]
    # The first few guesses go ahead, since a better total from them makes all the others cheaper.
    for wave in guesses[:8], guesses[8:64], guesses[64:]:
        ask([part.task(guess, EXACT, bound) for guess in wave])
        bound = min(bound, part.best.total)
    part.lower = max(part.lower, bound)


def prove(ask: Ask, standing: Standing, effort: int) -> None:
    """Raises each opening's lower bound to the best total, finding any better strategy on the way.

    Good totals make tight bounds, so each opening is first searched up to this effort.
    """
    standing.proving = True
    for opening in sorted(standing.contenders, key=lambda opening: opening.total):
        while len(opening.totals) <= effort and opening.lower < standing.total:
            _deepen(ask, opening, len(opening.totals))
        # A part with no strategy yet may rule the opening out at once. Otherwise small parts go first:
        # their optima leave the costly ones little room.
        for part in sorted(
            opening.parts.values(), key=lambda part: part.size if part.best.tree else -part.size
        ):
            room = standing.total - opening.lower
            if room > 0 and part.lower < part.best.total:
                _settle(ask, part, min(part.best.total, part.lower + room))
