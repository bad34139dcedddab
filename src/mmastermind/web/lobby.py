"""Finds, makes and changes rooms. One thread does it in turn, and stores a change before it is told."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from mmastermind.game.record import write_records
from mmastermind.locale import N_, language
from mmastermind.store import Store, StoreError
from mmastermind.store.rooms import Room, Rooms
from mmastermind.store.statistics import Statistics
from mmastermind.web import limits, table
from mmastermind.web.errors import Busy, NotFound, TooMany
from mmastermind.web.streams import Streams
from mmastermind.web.visitors import Visitor

T = TypeVar("T")


class Lobby:
    def __init__(self, streams: Streams) -> None:
        self._streams = streams
        self._thread = ThreadPoolExecutor(1, "store")
        self._new_matches = limits.Allowance(limits.ADDRESS_NEW_MATCHES)
        self._language = language.get()
        self._reported: set[str] = set()
        # The user's store, then one in memory for the matches that it cannot take.
        self._shelves = [Rooms.in_memory()]
        self._unsaved: set[str] = set()
        self.key = self._shelves[0].key()
        self.saving = False
        try:
            self._shelves.insert(0, Rooms(Store.open()))
            self.key = self._shelves[0].key()
            self.saving = True
        except StoreError as error:
            self._report(error)

    def close(self) -> None:
        self._thread.shutdown()
        for shelf in self._shelves:
            shelf.store.close()

    async def room(self, room_id: str, visitor: Visitor) -> Room:
        return await self._call(self._find, room_id, visitor)

    async def change(self, room_id: str, visitor: Visitor, how: Callable[[Room], Room]) -> Room:
        room = await self._call(self._change, room_id, visitor, how)
        self._streams.publish(room)
        return room

    async def create(self, room: Room, visitor: Visitor) -> Room:
        def create() -> Room:
            if room.day and (played := self._daily(visitor, room.day)):
                return self._find(played, visitor)
            self._admit(room, visitor)
            for shelf in self._shelves[:-1]:
                try:
                    made, self.saving = shelf.create(room), True
                    return made
                except StoreError as error:
                    self._report(error)
            self.saving = False
            return self._put(self._shelves[-1], room)

        return await self._call(create)

    async def rematch(self, room_id: str, visitor: Visitor) -> Room:
        """The first player to ask makes the new room, and the second joins it."""

        def offer(room: Room) -> Room:
            table.own_seat(room, visitor)
            if room.rematch:
                return room
            again = table.rematch(room, visitor)
            self._admit(again, visitor)
            return replace(room, rematch=self._put(self._shelf(room_id), again).id)

        old = await self.change(room_id, visitor, offer)
        seat = table.own_seat(old, visitor)
        return await self.change(
            old.rematch or "", visitor, lambda room: table.join(room, visitor, seat.name, seat.hints)
        )

    async def daily(self, visitor: Visitor, day: str) -> str | None:
        return await self._call(self._daily, visitor, day)

    async def unfinished(self, visitor: Visitor) -> str | None:
        """The local match to go on with, from a store that can take its moves."""
        shelf = self._shelves[0 if self.saving else -1]
        with suppress(Busy):
            found = await self._call(shelf.store.unfinished, visitor.owner)
            return (await self.room(str(found), visitor)).id if found else None
        return None

    async def latest(self, visitor: Visitor, offset: int, most: int) -> list[Room]:
        def ids() -> list[tuple[str, str]]:
            found = self._each(lambda shelf: shelf.latest(visitor.owner, visitor.id, offset + most))
            return sorted((entry for entries in found for entry in entries), reverse=True)[offset:][:most]

        rooms = []
        for _updated, room_id in await self._call(ids):
            with suppress(Busy, NotFound):
                rooms.append(await self.room(room_id, visitor))
        return rooms

    async def statistics(self, visitor: Visitor) -> list[Statistics]:
        found = self._each(lambda shelf: shelf.store.statistics(visitor.owner))
        return await self._call(next, filter(None, found), [])

    async def export(self, visitor: Visitor) -> str:
        """A match at a time, so that a long history takes turns with everyone's moves."""
        records = (record for shelf in self._shelves for record in shelf.store.records(visitor.owner))
        # Not even the past rounds of an unfinished match: with a seed, they would tell the next secret.
        pieces = write_records(record for record in records if record.match.over)
        text = []
        while piece := await self._call(next, pieces, ""):
            text.append(piece)
        return "".join(text)

    async def keep_tidy(self) -> None:
        while True:
            now = datetime.now(UTC)
            before = now - timedelta(hours=limits.NETWORK_IDLE_HOURS), now - timedelta(limits.GUEST_IDLE_DAYS)
            for shelf in self._shelves:
                with suppress(Busy):
                    for room_id in filter(self._streams.followed, await self._call(shelf.expire, *before)):
                        if room := await self._call(shelf.load, room_id):
                            self._streams.publish(room)
            await asyncio.sleep(limits.SWEEP_SECONDS)

    async def _call(self, function: Callable[..., T], *args: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, function, *args)
        except StoreError as error:
            # The cause names a path, which is for the host alone.
            self._report(error)
            raise Busy(N_("The server cannot use its game store just now, so nothing was changed.")) from None

    def _report(self, error: StoreError) -> None:
        if error.args[0] not in self._reported:
            self._reported.add(error.args[0])
            asked = language.set(self._language)
            logging.getLogger("mmastermind").warning("%s", error)
            language.reset(asked)

    def _each(self, ask: Callable[[Rooms], T]) -> Iterator[T]:
        """The answer of each store that can give one."""
        for shelf in self._shelves:
            try:
                yield ask(shelf)
            except StoreError as error:
                self._report(error)

    def _daily(self, visitor: Visitor, day: str) -> str | None:
        return next(filter(None, self._each(lambda shelf: shelf.daily(visitor.owner, day))), None)

    def _find(self, room_id: str, visitor: Visitor) -> Room:
        return _open_to(visitor, self._shelf(room_id).load(room_id))

    def _change(self, room_id: str, visitor: Visitor, how: Callable[[Room], Room]) -> Room:
        return _open_to(
            visitor, self._shelf(room_id).change(room_id, lambda room: how(_open_to(visitor, room)))
        )

    def _put(self, shelf: Rooms, room: Room) -> Room:
        made = shelf.create(room)
        if shelf is self._shelves[-1]:
            self._unsaved.add(made.id)
        return made

    def _shelf(self, room_id: str) -> Rooms:
        return self._shelves[-1 if room_id in self._unsaved else 0]

    def _admit(self, room: Room, visitor: Visitor) -> None:
        network = bool(room.seats)
        if network or not visitor.host:
            most = limits.NETWORK_MATCHES if network else limits.GUEST_GAMES
            if sum(self._each(lambda shelf: shelf.in_play(network))) >= most:
                raise TooMany(N_("The server has as many matches as it can hold. Try again later."))
        if not self._new_matches.take(visitor.address):
            raise TooMany(N_("Too many new matches. Wait a minute."))


def _open_to(visitor: Visitor, room: Room | None) -> Room:
    """Another visitor's game is refused in the same words as one that does not exist."""
    if room and (room.seats or room.owner == visitor.owner):
        return room
    raise NotFound(N_("There is no such match here."))
