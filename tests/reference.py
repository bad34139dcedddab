"""Plain versions of the rules that judge the fast ones. Nothing here imports the product."""

import itertools


def score(secret, guess):
    """Scores as a person does: take out the blacks, then cross off one peg for each white."""
    hidden = [s for s, g in zip(secret, guess, strict=True) if s != g]
    shown = [g for s, g in zip(secret, guess, strict=True) if s != g]
    white = 0
    for peg in shown:
        if peg in hidden:
            hidden.remove(peg)
            white += 1
    return len(secret) - len(shown), white


def codes(pegs, colors, repeats=True):
    every = itertools.product(range(colors), repeat=pegs)
    return [code for code in every if repeats or len(set(code)) == pegs]


def fitting(candidates, rows):
    return [code for code in candidates if all(score(code, guess) == keys for guess, keys in rows)]
