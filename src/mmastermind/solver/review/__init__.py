"""The coach. It judges each guess by the codes that it leaves on average, so that luck counts for nothing."""

import time
from collections.abc import Sequence
from dataclasses import replace

from mmastermind.game.board import Game
from mmastermind.game.errors import Illegal, PastLimit
from mmastermind.game.rules import MAX_ATTEMPTS, Rules
from mmastermind.locale import N_
from mmastermind.solver.review.results import Rating, Review

__all__ = ["Rating", "Review", "review"]

SECONDS = 30.0


def review(
    rules: Rules, secret: Sequence[int], guesses: Sequence[Sequence[int]], *, seconds: float = SECONDS
) -> Review:
    """Rates each guess of a game. Rows that `seconds` does not reach are scored, but not rated."""
    if len(guesses) > MAX_ATTEMPTS:
        raise PastLimit(N_("There are too many guesses: the limit is {most}."), most=MAX_ATTEMPTS)
    game = Game.start(replace(rules, attempts=MAX_ATTEMPTS), secret)
    for number, guess in enumerate(guesses, 1):
        if game.won:
            raise Illegal(N_("Guess {number} comes after the code was broken."), number=number)
        game = game.guess(guess)
    from mmastermind.solver.review.rating import rate

    code = rules.check_code(secret)
    return Review(rules, code, tuple(rate(rules, code, game.rows, time.monotonic() + seconds)))
