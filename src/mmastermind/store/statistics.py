"""What a run of finished games adds up to."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from mmastermind.game.match import Player
from mmastermind.game.rules import Rules


@dataclass
class Statistics:
    """The games on one board that people, or the computer, played as CodeBreaker."""

    rules: Rules
    breaker: Player
    games: int = 0
    wins: int = 0
    helped: int = 0
    streak: int = 0
    best_streak: int = 0
    histogram: list[int] = field(default_factory=list)
    """Games won in 1, 2, ... guesses."""

    @property
    def average(self) -> float | None:
        """Guesses for each game won."""
        total = sum(guesses * games for guesses, games in enumerate(self.histogram, 1))
        return round(total / self.wins, 4) if self.wins else None

    def as_json(self) -> dict[str, object]:
        board = {"pegs": self.rules.pegs, "colors": self.rules.colors, "repeats": self.rules.repeats}
        counts = {name: value for name, value in vars(self).items() if name != "rules"}
        return board | counts | {"average": self.average}

    def add(self, won: bool, guesses: int, helped: bool) -> None:
        self.games += 1
        self.helped += helped
        self.streak = self.streak + 1 if won else 0
        if won:
            self.wins += 1
            self.best_streak = max(self.best_streak, self.streak)
            self.histogram += [0] * (guesses - len(self.histogram))
            self.histogram[guesses - 1] += 1


def summarise(games: Iterable[tuple[int, int, bool, Player, bool, int, bool]]) -> list[Statistics]:
    """From games oldest first. People's boards come first, the most played on top."""
    boards: dict[tuple[int, int, bool, Player], Statistics] = {}
    for pegs, colors, repeats, breaker, won, guesses, helped in games:
        key = pegs, colors, repeats, breaker
        if key not in boards:
            boards[key] = Statistics(Rules(pegs, colors, bool(repeats)), breaker)
        boards[key].add(won, guesses, helped)
    return sorted(boards.values(), key=lambda board: (board.breaker != "human", -board.games))
