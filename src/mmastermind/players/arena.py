"""Referees a bot over many secrets, with several copies of it running at once."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from random import Random
from typing import NamedTuple

from mmastermind.game.board import Game
from mmastermind.game.errors import PastLimit
from mmastermind.game.rules import Code, Rules
from mmastermind.locale import N_, number
from mmastermind.players.bot import Bot, BotFault

MAX_GAMES = 1_000_000


class Outcome(NamedTuple):
    secret: Code
    guesses: tuple[Code, ...]
    won: bool
    fault: BotFault | None


def draw_secrets(rules: Rules, games: int | None, rng: Random) -> list[Code]:
    """Every code in shuffled order, or so many drawn independently."""
    if (games or rules.size) > MAX_GAMES:
        raise PastLimit(N_("The arena plays at most {most} games: use --games N."), most=number(MAX_GAMES))
    if games:
        return [rules.random_code(rng) for _ in range(games)]
    return rng.sample(list(rules.codes()), rules.size)


class Arena:
    def __init__(self, words: list[str], rules: Rules, seconds: float) -> None:
        self._words, self._rules, self._seconds = words, rules, seconds
        self._outcomes: list[Outcome] = []
        self._running: set[Bot] = set()
        self._stopped = threading.Event()

    def run(
        self, secrets: Sequence[Code], copies: int, watch: Callable[[list[Outcome]], None]
    ) -> list[Outcome]:
        """Plays each secret, showing `watch` the outcomes so far. No bot outlives the call."""
        waiting = deque(secrets)
        with ThreadPoolExecutor(copies) as pool:
            try:
                tables = [pool.submit(self._table, waiting) for _ in range(copies)]
                while True:
                    done, busy = wait(tables, 0.2, FIRST_EXCEPTION)
                    for table in done:
                        table.result()
                    watch(self._outcomes)
                    if not busy:
                        return self._outcomes
            finally:
                self._stopped.set()
                for bot in self._running.copy():
                    bot.kill()

    def _table(self, waiting: deque[Code]) -> None:
        while waiting and not self._stopped.is_set():
            bot, sound = Bot(self._words, self._seconds), True
            self._running.add(bot)
            try:
                while sound and not self._stopped.is_set():
                    sound = self._play(bot, waiting.popleft())
            except IndexError:
                pass  # No secret is left.
            finally:
                bot.close(grace=1 if sound else 0)
                self._running.discard(bot)

    def _play(self, bot: Bot, secret: Code) -> bool:
        """One game. Returns whether this copy of the bot is fit for another."""
        game, fault = Game.start(self._rules, secret), None
        try:
            while not game.over:
                game = game.guess(bot.next_guess(game.view))
            bot.finish(game)
        except BotFault as error:
            fault = error.with_traceback(None)
        self._outcomes.append(Outcome(secret, tuple(row.guess for row in game.rows), game.won, fault))
        return fault is None
