"""A strategy as a tree of guesses, and how it fares against every secret. Standard library only."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mmastermind.game.errors import Illegal, NoAnswer
from mmastermind.game.notation import Notation
from mmastermind.game.rules import Code, Rules, Score
from mmastermind.game.words import spell_board, spell_score
from mmastermind.locale import N_
from mmastermind.solver.limits import check_enumerable


class Tree(NamedTuple):
    """A guess, and how to go on after each reply but the winning one."""

    guess: Code
    branches: dict[Score, "Tree"]

    def guesses(self) -> Iterator[Code]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node.guess
            waiting += reversed(node.branches.values())


@dataclass(frozen=True, slots=True)
class Report:
    histogram: tuple[int, ...]
    """The games won in 1, 2, ... guesses."""

    @classmethod
    def of(cls, lengths: Iterable[int] | Mapping[int, int]) -> "Report":
        """From the length of each game, or from the number of games of each length."""
        games = Counter(lengths)
        return cls(tuple(games[length] for length in range(1, max(games, default=0) + 1)))

    @property
    def games(self) -> int:
        return sum(self.histogram)

    @property
    def total(self) -> int:
        return sum(length * games for length, games in enumerate(self.histogram, 1))

    @property
    def average(self) -> float:
        return self.total / self.games if self.games else 0.0

    @property
    def worst(self) -> int:
        return len(self.histogram)

    def as_json(self) -> dict[str, object]:
        return {
            "total": self.total,
            "average": round(self.average, 4),
            "worst": self.worst,
            "histogram": list(self.histogram),
        }


def _features(code: Code, colors: int) -> tuple[int, int]:
    """A bit for each colour in each position, and one for each first, second, ... peg of a colour.

    Two codes share as many of the first as there are blacks, and of the second as there are key pegs.
    Replaying a tree by these is several times as fast as by `score`.
    """
    places = pegs = 0
    for position, color in enumerate(code):
        places |= 1 << (position * colors + color)
        bit = 1 << color
        while pegs & bit:
            bit <<= colors
        pegs |= bit
    return places, pegs


def verify(tree: Tree, rules: Rules) -> Report:
    """Plays the tree against every secret; raises `NoAnswer` naming the lowest that it never finds."""
    check_enumerable(rules)
    features = {code: (*_features(code, rules.colors), code) for code in rules.codes()}
    for guess in tree.guesses():
        if guess not in features:
            message = N_("The tree plays {guess}, which is not a code on {board}.")
            raise Illegal(message, guess=letters(guess), board=spell_board(rules))
    lengths: Counter[int] = Counter()
    misses: list[tuple[Code, Code, Score]] = []

    def play(node: Tree, secrets: Iterable[tuple[int, int, Code]], attempt: int) -> None:
        places, pegs, _ = features[node.guess]
        parts = defaultdict(list)
        for secret in secrets:
            parts[(secret[0] & places).bit_count(), (secret[1] & pegs).bit_count()].append(secret)
        for (black, shared), part in parts.items():
            if black == rules.pegs:
                lengths[attempt] += 1
            elif (keys := Score(black, shared - black)) in node.branches:
                play(node.branches[keys], part, attempt + 1)
            else:
                misses.append((part[0][2], node.guess, keys))

    play(tree, features.values(), 1)
    if misses:
        secret, guess, keys = min(misses)
        raise NoAnswer(
            N_(
                "On {board} the tree misses {secret} ({letters}): after {guess} it has no branch for {score}."
            ),
            board=spell_board(rules),
            secret=Notation(rules).write(secret),
            letters=letters(secret),
            guess=letters(guess),
            score=spell_score(keys),
        )
    return Report.of(lengths)


def letters(code: Code) -> str:
    """A code as tree files spell it."""
    return "".join([chr(ord("A") + color) for color in code])


def board_of(tree: Tree) -> Rules:
    """The smallest board that has all of the tree's guesses: a complete tree guesses every code."""
    guesses = set(tree.guesses())
    pegs = len(tree.guess)
    repeats = pegs == 1 or any(len(set(guess)) < pegs for guess in guesses)
    return Rules(pegs, max(2, 1 + max(map(max, guesses))), repeats)
