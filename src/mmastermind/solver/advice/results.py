"""What the assistant answers."""

from dataclasses import dataclass
from typing import NamedTuple

from mmastermind.game.rules import Code, Row, Rules, Score


class Count(NamedTuple):
    n: int
    exact: bool
    """If false, `n` is a lower bound."""


class Suspect(NamedTuple):
    row: int
    """Counted from 1."""
    scores: tuple[Score, ...]
    """Each would let a code fit. The nearest to the score given comes first."""


@dataclass(frozen=True)
class Certain:
    """What is proved of every code that fits."""

    places: tuple[int | None, ...]
    """For each position, its colour if that is known."""
    least: tuple[int, ...]
    most: tuple[int, ...]
    """For each colour, bounds on how often it occurs."""


@dataclass(frozen=True)
class Contradiction:
    """Why no code fits. Rows count from 1."""

    impossible: tuple[int, ...]
    """The rows with a score that no guess can get."""
    suspects: tuple[Suspect, ...]
    """The rows whose correction alone lets a code fit."""
    groups: tuple[tuple[int, ...], ...]
    """If there is no such row, some of the smallest sets of rows whose correction does."""
    complete: bool
    """False if the search was cut short, so that a suspect or a score may be missing."""


@dataclass(frozen=True)
class Advice:
    rules: Rules
    rows: tuple[Row, ...]
    black_only: bool
    count: Count
    examples: tuple[Code, ...] = ()
    """Up to 20 codes that fit, lowest first."""
    guess: Code | None = None
    """What to play next; None if no code fits."""
    probe: bool = False
    """Whether the guess was chosen for what it tells, though it cannot be the code."""
    certain: Certain | None = None
    contradiction: Contradiction | None = None

    @property
    def suspects(self) -> tuple[Suspect, ...]:
        return self.contradiction.suspects if self.contradiction else ()

    @property
    def solved(self) -> bool:
        """Whether a row has the full score, and the others agree with it."""
        return self.count.n > 0 and any(row.score.black == self.rules.pegs for row in self.rows)
