"""A store written by the first release keeps its meaning."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mmastermind.store import Store
from mmastermind.store.rooms import Rooms, Seat
from mmastermind.web import table
from mmastermind.web.streams import Presence
from mmastermind.web.views import Analysis, match_view
from mmastermind.web.visitors import Visitor

ANA, INIGO = "a" * 64, "b" * 64


@pytest.fixture
def rooms(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as old:
        old.executescript((Path(__file__).parents[1] / "samples/store-1.sql").read_text("utf-8"))
    with Store(tmp_path / "old") as store:
        yield Rooms(store)


def test_the_hosts_history_is_its_local_game_alone(rooms):
    ((played,), (board,)) = rooms.store.games(), rooms.store.statistics()
    assert (played.game.secret, board.histogram) == ((0, 0, 1, 2), [0, 1])


def test_the_code_of_that_day_is_still_the_same(rooms):
    daily = rooms.load(rooms.daily(ANA, "2026-12-25"))
    assert table.daily_room(rooms.key(), daily.day, INIGO).matches == daily.matches


def test_a_duel_goes_on_under_the_commitment_that_was_published(rooms):
    duel = rooms.load("duel")
    assert duel.seats == (Seat(ANA, "Ana", True, True), Seat(INIGO, "Íñigo", False, True))
    view = match_view(duel, Visitor(ANA, ""), rooms.key(), "", Presence(), Analysis())
    assert (view.may, view.games[0].pending) == (["answer", "resign"], (3, 3, 1, 1, 7))
    assert view.games[0].commitment == "fe09f12d74eeb08fe9c4206cc4596583e3de55f2a47d03971b6efa565510c3e2"


def test_a_race_keeps_its_winner_and_its_rematch_the_seat_that_was_offered(rooms):
    race = rooms.load("race")
    assert (table.winner(race), race.first_home) == (1, 1)
    assert table.actions(rooms.load(race.rematch), Visitor(INIGO, "")) == ["join"]
