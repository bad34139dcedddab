"""Codes, scores and the limits of a board."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import NamedTuple

from mmastermind.game.errors import Illegal, PastLimit
from mmastermind.locale import N_

Code = tuple[int, ...]
"""One colour for each peg. Colours count from 0."""

MAX_PEGS, MAX_COLORS, MAX_ATTEMPTS = 20, 20, 100


class Score(NamedTuple):
    black: int
    white: int


class Row(NamedTuple):
    guess: Code
    score: Score


def score(secret: Code, guess: Code) -> Score:
    """Black for a right colour in the right place, white for one elsewhere. Each peg counts once."""
    if len(secret) != len(guess):
        raise _wrong_length(len(secret), len(guess))
    black = sum(hidden == shown for hidden, shown in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return Score(black, shared - black)


def ruled_out_by(code: Code, rows: Iterable[Row]) -> list[int]:
    """The numbers, from 1, of the rows that would have scored otherwise if `code` were the secret."""
    return [number for number, row in enumerate(rows, 1) if score(code, row.guess) != row.score]


def _wrong_length(pegs: int, count: int) -> Illegal:
    return Illegal(N_("Wrong number of pegs: {count}, and a code here has {pegs}."), pegs=pegs, count=count)


def check_range(value: int, low: int, high: int, message: str) -> None:
    if type(value) is not int or not low <= value <= high:
        raise PastLimit(message, low=low, high=high, value=str(value))


@dataclass(frozen=True, slots=True)
class Rules:
    """A board. Left at 0, `attempts` becomes 12, or more where the board needs more."""

    pegs: int = 5
    colors: int = 8
    repeats: bool = True
    attempts: int = 0

    def __post_init__(self) -> None:
        check_range(self.pegs, 1, MAX_PEGS, N_("A code has {low} to {high} pegs, not {value}."))
        check_range(self.colors, 2, MAX_COLORS, N_("A board has {low} to {high} colours, not {value}."))
        if not self.repeats and self.colors < self.pegs:
            raise Illegal(N_("With no repeats, {pegs} pegs need at least {pegs} colours."), pegs=self.pegs)
        if self.attempts == 0:
            # Enough to try every colour, and then to learn the code at a modest rate in bits.
            # Long codes in two colours are slower still, as their white pegs tell little.
            rate = 2 if self.repeats else 1.4
            needed = math.ceil(self.colors / self.pegs) + math.ceil(math.log2(self.size) / rate)
            object.__setattr__(self, "attempts", max(12, needed, 3 * self.pegs // 4))
        check_range(self.attempts, 1, MAX_ATTEMPTS, N_("A game has {low} to {high} attempts, not {value}."))

    @property
    def size(self) -> int:
        """The number of codes."""
        return int(self.colors**self.pegs) if self.repeats else math.perm(self.colors, self.pegs)

    def codes(self) -> Iterator[Code]:
        """Every code, lowest first."""
        colors = range(self.colors)
        if self.repeats:
            return itertools.product(colors, repeat=self.pegs)
        return itertools.permutations(colors, self.pegs)

    def random_code(self, rng: Random | None = None) -> Code:
        """A code drawn evenly, by default from the system's secure source."""
        rng = rng or SystemRandom()
        if self.repeats:
            return tuple(rng.randrange(self.colors) for _ in range(self.pegs))
        return tuple(rng.sample(range(self.colors), self.pegs))

    def check_code(self, pegs: Sequence[int]) -> Code:
        """The pegs as a code of this board; raises `Illegal` if they are not one."""
        if len(pegs) != self.pegs:
            raise _wrong_length(self.pegs, len(pegs))
        if any(color not in range(self.colors) for color in pegs):
            raise Illegal(N_("That code has a colour outside this board's {colors}."), colors=self.colors)
        if not self.repeats and len(set(pegs)) < self.pegs:
            raise Illegal(N_("That code repeats a colour, and this board allows no repeats."))
        return tuple(map(int, pegs))

    def check_score(self, keys: tuple[int, int]) -> Score:
        """The key pegs as a score; raises `Illegal` if no guess on this board can get them."""
        black, white = keys
        # Two codes without repeats cannot avoid each other when colours are scarce.
        fewest = 0 if self.repeats else 2 * self.pegs - self.colors
        possible = (
            all(count in range(self.pegs + 1) for count in keys)
            and fewest <= black + white <= self.pegs
            and (black, white) != (self.pegs - 1, 1)
            and not (self.colors == 2 and white % 2)  # With two colours, whites come as swaps.
        )
        if not possible:
            raise Illegal(
                N_("No guess on this board can score {black} black and {white} white."),
                black=black,
                white=white,
            )
        return Score(int(black), int(white))
