"""Stored matches. An owner is "" for whoever sits at this computer, or a visitor to its server."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from mmastermind.game.board import Game
from mmastermind.game.errors import Illegal, MastermindError
from mmastermind.game.match import Match, Player, Setup
from mmastermind.game.record import Record, replay, write_moves, write_setup
from mmastermind.game.rules import Rules
from mmastermind.locale import N_
from mmastermind.store.database import DAMAGED, Database, StoreError
from mmastermind.store.statistics import Statistics, summarise


class Conflict(Illegal):
    """Another program moved first in this match."""


class PastGame(NamedTuple):
    """A finished round."""

    match_id: int
    round: int
    ended: datetime
    match: Match

    @property
    def game(self) -> Game:
        return self.match.games[self.round]

    @property
    def breaker(self) -> Player:
        return self.match.setup.player(1 - self.round % 2)

    @property
    def helped(self) -> bool:
        return self.round in self.match.helped


def stamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).isoformat(timespec="microseconds")


def _on(board: Rules | None) -> str:
    if board is None:
        return ""
    return f"AND (pegs, colors, repeats) = ({board.pegs:d}, {board.colors:d}, {board.repeats:d})"


class Store(Database):
    def create(self, setup: Setup, owner: str = "", started: datetime | None = None) -> int:
        """A new match with no moves; returns its id."""
        now = stamp(started)
        with self.transaction():
            insert = "INSERT INTO matches (owner, started, updated, setup) VALUES (?, ?, ?, ?)"
            self.sql(insert, owner, now, now, write_setup(setup))
            return int(self.sql("SELECT last_insert_rowid()")[0][0])

    def append(self, match_id: int, match: Match, moment: datetime | None = None) -> None:
        """Stores the moves that are new. Raises `Conflict` if the stored match has gone another way."""
        moves, now = write_moves(match), stamp(moment)
        with self.transaction():
            found = self.sql("SELECT owner, moves FROM matches WHERE id = ?", match_id)
            if not found or not moves.startswith(found[0][1]):
                raise Conflict(N_("This game has moved on in another window."))
            update = "UPDATE matches SET moves = ?, over = ?, updated = ? WHERE id = ?"
            self.sql(update, moves, match.over, now, match_id)
            for number, game in enumerate(match.games):
                if game.over:
                    self.sql(
                        "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        *(found[0][0], now, match_id, number),
                        *(game.rules.pegs, game.rules.colors, game.rules.repeats),
                        *(
                            match.setup.player(1 - number % 2),
                            game.won,
                            len(game.rows),
                            number in match.helped,
                        ),
                    )

    def load(self, match_id: int, owner: str | None = None) -> Match:
        """Raises `KeyError` if there is no such match, or it is not this owner's."""
        select = "SELECT setup, moves FROM matches WHERE id = ? AND owner = coalesce(?, owner)"
        for setup, moves in self.sql(select, match_id, owner):
            return self._replay(setup, moves)
        raise KeyError(match_id)

    def unfinished(self, owner: str = "") -> int | None:
        """The match to resume: the one last played, where a board that was only opened comes last."""
        found = self.sql(
            "SELECT id FROM matches INDEXED BY matches_in_play WHERE owner = ? AND NOT over"
            " ORDER BY instr(moves, 'guess') > 0 DESC, updated DESC LIMIT 1",
            owner,
        )
        return found[0][0] if found else None

    def games(self, owner: str = "", limit: int = 20, board: Rules | None = None) -> list[PastGame]:
        """Finished rounds, newest first."""
        rows = self.sql(
            "SELECT match_id, round, ended, setup, moves FROM games JOIN matches ON id = match_id"
            f" WHERE games.owner = ? {_on(board)}"
            " ORDER BY ended DESC, match_id DESC, round DESC LIMIT ?",
            owner,
            limit,
        )
        return [
            PastGame(match_id, number, datetime.fromisoformat(ended), self._replay(setup, moves))
            for match_id, number, ended, setup, moves in rows
        ]

    def statistics(self, owner: str = "", board: Rules | None = None) -> list[Statistics]:
        return summarise(
            self.sql(
                "SELECT pegs, colors, repeats, breaker, won, guesses, helped FROM games"
                f" WHERE owner = ? {_on(board)} ORDER BY ended, match_id, round",
                owner,
            )
        )

    def records(self, owner: str = "") -> Iterator[Record]:
        select = "SELECT started, setup, moves FROM matches WHERE owner = ? ORDER BY started"
        for started, setup, moves in self.sql(select, owner):
            yield Record(datetime.fromisoformat(started), self._replay(setup, moves))

    def add_records(self, records: Iterable[Record], owner: str = "") -> int:
        """Imports all of them or none, and returns how many were new. What is stored already is kept."""
        added = 0
        with self.transaction():
            for started, match in records:
                moves = write_moves(match)
                twins = self.sql(
                    "SELECT id, moves FROM matches WHERE owner = ? AND started = ? AND setup = ?",
                    *(owner, stamp(started), write_setup(match.setup)),
                )
                if not any(stored.startswith(moves) for _id, stored in twins):
                    shorter = [twin for twin, stored in twins if moves.startswith(stored)]
                    match_id = shorter[0] if shorter else self.create(match.setup, owner, started)
                    self.append(match_id, match, started)
                    added += 1
        return added

    def _replay(self, setup: str, moves: str) -> Match:
        try:
            return replay(setup, moves)
        except MastermindError as error:
            raise StoreError(DAMAGED, path=self.path) from error
