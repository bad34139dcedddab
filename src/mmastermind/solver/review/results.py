"""What the coach answers."""

from dataclasses import dataclass
from typing import Literal

from mmastermind.game.rules import Code, Rules, Score
from mmastermind.solver.advice.results import Count

Verdict = Literal["best", "good", "fair", "weak"]
Luck = Literal["lucky", "unlucky"]


@dataclass(frozen=True)
class Rating:
    """One guess, judged by what was known when it was played."""

    guess: Code
    score: Score
    before: Count
    after: Count
    """The codes that fitted before the guess and after its score."""
    ruled_out_by: int | None
    """The first earlier row, counted from 1, which showed that the guess was not the secret."""
    expected: float | None
    best_expected: float | None
    """The codes that this guess, and the best one, leave on average. A win leaves none. None if uncounted."""
    skill: float | None
    """The second over the first, from 0 to 1, estimated if they are uncounted. None if time ran out."""
    better: Code | None
    """None where no guess was clearly better."""
    luck: Luck | None
    """Whether the score left far fewer or far more codes than was to be expected."""

    @property
    def consistent(self) -> bool:
        """Whether the guess could have been the secret."""
        return self.ruled_out_by is None

    @property
    def verdict(self) -> Verdict | None:
        if self.skill is None:
            return None
        if self.better is None:
            return "best"
        return "good" if self.skill >= 0.75 else "fair" if self.skill >= 0.5 else "weak"


@dataclass(frozen=True)
class Review:
    rules: Rules
    secret: Code
    rows: tuple[Rating, ...]

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].guess == self.secret

    @property
    def lesson(self) -> str:
        """One plain sentence to take to the next game, in the user's language."""
        from mmastermind.solver.review.words import spell_lesson

        return spell_lesson(self)
