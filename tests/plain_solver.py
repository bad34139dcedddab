"""Slow, obvious solvers that judge the fast ones. Nothing here imports the product."""

import math
from collections import Counter, defaultdict
from functools import cache

import reference

score = cache(reference.score)

RATINGS = {
    "knuth": max,
    "expected-size": lambda sizes: sum(n * n for n in sizes),
    "most-parts": lambda sizes: -len(sizes),
    "entropy": lambda sizes: math.prod(n**n for n in sizes),  # 2 to the sum of n log n, with no rounding.
}


def sizes(candidates, guess, black_only=False):
    return list(Counter(score(code, guess)[: 1 if black_only else 2] for code in candidates).values())


def pick(every, candidates, strategy, black_only=False):
    if strategy == "first":
        return candidates[0]
    rate, could_win = RATINGS[strategy], set(candidates)
    return min(every, key=lambda guess: (rate(sizes(candidates, guess, black_only)), guess not in could_win))


def parts(candidates, guess):
    found = defaultdict(list)
    for code in candidates:
        if code != guess:
            found[score(code, guess)].append(code)
    return [tuple(part) for part in found.values()]


def total(every, candidates, strategy):
    guess = pick(every, candidates, strategy)
    return len(candidates) + sum(total(every, part, strategy) for part in parts(candidates, guess))


def optimum(every, max_guesses):
    """The lowest total, trying every guess on every set; infinite if no strategy keeps within the limit."""

    @cache
    def best(candidates, left):
        if left == 0:
            return math.inf
        splits = {frozenset(parts(candidates, guess)) for guess in every} - {frozenset([candidates])}
        return len(candidates) + min(
            sum(best(part, min(left - 1, len(part))) for part in split) for split in splits
        )

    return best(tuple(every), max_guesses)
