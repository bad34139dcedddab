"""Matches as the server keeps them: with their seats, and who holds each."""

import secrets
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from mmastermind.game.match import Match
from mmastermind.store.matches import Store, stamp

Mode = Literal["local", "daily", "duel", "race"]
_NETWORK = "network"
"""Owns the matches of duels and races, which keeps them out of everyone's history and export."""
_GUESTS = f"owner NOT IN ('', '{_NETWORK}')"
_REMEMBERED = 4000


class Seat(NamedTuple):
    visitor: str | None = None
    """The hash of the token that holds the seat, or for which a rematch keeps it."""
    name: str = ""
    hints: bool = False
    taken: bool = False


@dataclass(frozen=True, slots=True)
class Room:
    mode: Mode
    matches: tuple[Match, ...]
    """One; in a race, one for each seat, against the same secret."""
    seats: tuple[Seat, ...] = ()
    """Only over the network. A local match has an owner instead."""
    owner: str = _NETWORK
    day: str | None = None
    abandoned: bool = False
    first_home: int | None = None
    """The seat that finished a race first."""
    rematch: str | None = None
    id: str = ""
    version: int = 0
    updated: str = ""
    match_ids: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        resigned = any(match.resigned is not None for match in self.matches)
        return self.abandoned or resigned or all(match.over for match in self.matches)


class Rooms:
    """The rooms of one store. For one thread at a time."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._replayed: OrderedDict[int, Match] = OrderedDict()

    @classmethod
    def in_memory(cls) -> "Rooms":
        """Its ids start far out and at random, so as never to be taken for those of another store."""
        store = Store()
        store.sql("INSERT INTO sqlite_sequence VALUES ('matches', ?)", 10**14 + secrets.randbelow(10**14))
        return cls(store)

    def key(self) -> bytes:
        """The server's own secret. It always writes, so a store that cannot be written fails here."""
        with self.store.transaction():
            found = self.store.sql("SELECT key FROM server")
            key: bytes = found[0][0] if found else secrets.token_bytes(32)
            self.store.sql("DELETE FROM server")
            self.store.sql("INSERT INTO server VALUES (?)", key)
        return key

    def create(self, room: Room) -> Room:
        """Stores a new room. An owner who has a game of that day already gets it back."""
        store = self.store
        with store.transaction():
            if room.day and (played := self.load(self.daily(room.owner, room.day) or "")):
                return played
            ids = tuple(store.create(match.setup, room.owner) for match in room.matches)
            room = replace(room, id=secrets.token_urlsafe(15) if room.seats else str(ids[0]), match_ids=ids)
            if room.day:
                store.sql("INSERT INTO dailies VALUES (?, ?, ?)", ids[0], room.owner, room.day)
            if room.seats:
                store.sql("INSERT INTO rooms (id, mode, updated) VALUES (?, ?, '')", room.id, room.mode)
            return self._save(room, None)

    def change(self, room_id: str, how: Callable[[Room], Room]) -> Room | None:
        """Loads, changes and stores a room as one step; None if it is not here."""
        with self.store.transaction():
            if (before := self.load(room_id)) is None:
                return None
            after = how(before)
            room = before if after == before else self._save(after, before)
        # Only now: what a failed commit left in memory would pass for stored.
        for match_id, match in zip(room.match_ids, room.matches, strict=True):
            self._remember(match_id, match)
        return room

    def load(self, room_id: str) -> Room | None:
        sql = self.store.sql
        if room_id.isascii() and room_id.isdigit() and len(room_id) < 18 and room_id[0] != "0":
            for owner, updated, day in sql(
                "SELECT matches.owner, updated, day FROM matches LEFT JOIN dailies ON match_id = id"
                " WHERE id = ? AND matches.owner != ?",
                *(int(room_id), _NETWORK),
            ):
                match = self._match(int(room_id))
                room = Room("daily" if day else "local", (match,), owner=owner, day=day, id=room_id)
                return replace(room, version=len(match.moves), updated=updated, match_ids=(int(room_id),))
        found = sql(
            "SELECT match_id, visitor, name, hints, taken, mode, abandoned, first_home, rematch, version,"
            " updated FROM rooms JOIN seats ON room = id WHERE id = ? ORDER BY seat",
            room_id,
        )
        if not found:
            return None
        mode, abandoned, first_home, rematch, version, updated = found[0][5:]
        ids = tuple(dict.fromkeys(row[0] for row in found))
        return Room(
            mode,
            tuple(map(self._match, ids)),
            tuple(Seat(row[1], row[2], bool(row[3]), bool(row[4])) for row in found),
            abandoned=bool(abandoned),
            first_home=first_home,
            rematch=rematch,
            id=room_id,
            version=version,
            updated=updated,
            match_ids=ids,
        )

    def daily(self, owner: str, day: str) -> str | None:
        found = self.store.sql("SELECT match_id FROM dailies WHERE owner = ? AND day = ?", owner, day)
        return str(found[0][0]) if found else None

    def latest(self, owner: str, visitor: str, most: int) -> list[tuple[str, str]]:
        """The time and id of someone's latest matches, leaving out boards that were only opened."""
        return self.store.sql(
            "SELECT updated, CAST(id AS TEXT) FROM matches"
            " WHERE owner = ? AND (over OR instr(moves, 'guess'))"
            " UNION ALL SELECT updated, id FROM seats JOIN rooms ON room = id WHERE visitor = ? AND taken"
            " ORDER BY updated DESC LIMIT ?",
            *(owner, visitor, most),
        )

    def in_play(self, network: bool) -> int:
        """How many network matches, or else games of guests, are unfinished."""
        where = "rooms WHERE NOT over" if network else f"matches WHERE NOT over AND {_GUESTS}"
        return int(self.store.sql(f"SELECT count(*) FROM {where}")[0][0])

    def expire(self, network_before: datetime, guests_before: datetime) -> list[str]:
        """Ends idle network matches, whose ids it returns, and deletes guests' idle unfinished games."""
        sql, idle = self.store.sql, "NOT over AND updated < ?"
        with self.store.transaction():
            ended = sql(f"SELECT id FROM rooms WHERE {idle}", stamp(network_before))
            ending = "over = 1, abandoned = 1, version = version + 1"
            sql(f"UPDATE rooms SET {ending} WHERE {idle}", stamp(network_before))
            sql(f"DELETE FROM matches WHERE {idle} AND {_GUESTS}", stamp(guests_before))
        return [room_id for (room_id,) in ended]

    def _save(self, room: Room, before: Room | None) -> Room:
        now = datetime.now(UTC)
        version = room.version + 1 if room.seats else len(room.matches[0].moves)
        room = replace(room, version=version, updated=stamp(now))
        for lane, match in enumerate(room.matches):
            if before is None or match is not before.matches[lane]:
                self.store.append(room.match_ids[lane], match, now)
        if room.seats:
            self.store.sql(
                "UPDATE rooms SET updated = ?, version = ?, over = ?, first_home = ?, rematch = ?"
                " WHERE id = ?",
                *(room.updated, version, room.over, room.first_home, room.rematch, room.id),
            )
        if before is None or room.seats != before.seats:
            for number, seat in enumerate(room.seats):
                match_id = room.match_ids[number % len(room.match_ids)]
                self.store.sql(
                    "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", room.id, number, match_id, *seat
                )
        return room

    def _match(self, match_id: int) -> Match:
        """Moves are only ever added, so their number tells whether the terminal has played meanwhile."""
        ((moves,),) = self.store.sql("SELECT moves FROM matches WHERE id = ?", match_id)
        match = self._replayed.get(match_id)
        if match is None or len(match.moves) != moves.count("\n"):
            match = self.store.load(match_id)
        self._remember(match_id, match)
        return match

    def _remember(self, match_id: int, match: Match) -> None:
        self._replayed[match_id] = match
        self._replayed.move_to_end(match_id)
        if len(self._replayed) > _REMEMBERED:
            self._replayed.popitem(last=False)
