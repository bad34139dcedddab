"""How a strategy fares: against every code, or against a sample where there are too many."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from mmastermind.game.match import check_choice
from mmastermind.game.rules import Row, Rules, score
from mmastermind.solver.books import book
from mmastermind.solver.limits import NAMES, check_enumerable
from mmastermind.solver.trees import Report, Tree, verify

Progress = Callable[[int], None]
"""Hears how many games are over."""


class Evaluation(NamedTuple):
    report: Report
    tree: Callable[[], Tree]
    """Builds the tree, which can take longer than playing did."""


def evaluate(rules: Rules, strategy: str = "best", progress: Progress | None = None) -> Evaluation:
    """Plays every code as `strategies.choose` would, with no limit on attempts."""
    check_choice(strategy, NAMES)
    check_enumerable(rules)
    if strategy == "best" and (tree := book(rules)):
        return Evaluation(verify(tree, rules), lambda: tree)
    from mmastermind.solver.playout import play_all

    return Evaluation(*play_all(rules, strategy, progress or (lambda games: None)))


def evaluate_sample(
    rules: Rules, strategy: str, games: int, seed: int, progress: Progress | None = None
) -> Report:
    """Plays random codes on a board of any size, with no limit on attempts."""
    from mmastermind.solver.advice import next_guess

    lengths = []
    for game in range(games):
        rng = Random(f"{seed}/{game}")
        secret = rules.random_code(rng)
        rows: list[Row] = []
        while not rows or rows[-1].guess != secret:
            if progress:
                progress(game)
            guess = next_guess(rules, rows, strategy, rng)
            rows.append(Row(guess, score(secret, guess)))
        lengths.append(len(rows))
    return Report.of(lengths)
