"""Arithmetic on a set of codes: what they share, and how guesses split them."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from mmastermind.game.rules import Code, Rules
from mmastermind.solver.advice.results import Certain

Codes = NDArray[np.uint8]
"""One code in each row."""
Costs = NDArray[np.int64]


def as_array(codes: Sequence[Code], rules: Rules) -> Codes:
    return np.array(codes, dtype=np.uint8).reshape(-1, rules.pegs)


def _tallies(codes: Codes, rules: Rules) -> Codes:
    """How often each colour occurs in each code."""
    return np.stack([(codes == color).sum(axis=1, dtype=np.uint8) for color in range(rules.colors)], axis=1)


def in_common(codes: Codes, rules: Rules) -> Certain:
    same = (codes == codes[0]).all(axis=0)
    places = tuple(int(color) if fixed else None for color, fixed in zip(codes[0], same, strict=True))
    tallies = _tallies(codes, rules)
    return Certain(places, tuple(tallies.min(axis=0).tolist()), tuple(tallies.max(axis=0).tolist()))


def part_sizes(guesses: Sequence[Code], codes: Codes, rules: Rules, black_only: bool) -> NDArray[np.intp]:
    """For each guess, how many of the codes give each reply. The last column is the winning one."""
    played, width = as_array(guesses, rules), rules.pegs + 1
    replies = np.zeros((len(guesses), len(codes)), np.uint16)
    for shown, hidden in zip(played.T, codes.T, strict=True):
        replies += shown[:, None] == hidden
    if not black_only:
        replies *= width
        for shown, hidden in zip(_tallies(played, rules).T, _tallies(codes, rules).T, strict=True):
            replies += np.minimum(shown[:, None], hidden)
        width *= width
    cells = replies + np.arange(len(guesses))[:, None] * width
    return np.bincount(cells.ravel(), minlength=len(guesses) * width).reshape(-1, width)


def best(guesses: Sequence[Code], cost: Callable[[Sequence[Code]], Costs], rules: Rules, climb: bool) -> Code:
    """The guess of lowest cost. With `climb`, its pegs are then changed one by one while that helps."""
    costs = cost(guesses)
    guess, lowest = guesses[int(costs.argmin())], costs.min()
    while climb and (costs := cost(guesses := _neighbours(guess, rules))).min() < lowest:
        guess, lowest = guesses[int(costs.argmin())], costs.min()
    return guess


def _neighbours(guess: Code, rules: Rules) -> list[Code]:
    """The guesses that differ in one peg. Where a colour may not repeat, it changes places instead."""
    found = []
    for at, old in enumerate(guess):
        for new in range(rules.colors):
            pegs = [old if peg == new and not rules.repeats else peg for peg in guess]
            pegs[at] = new
            found.append(tuple(pegs))
    return found
