import dataclasses

import pytest

from mmastermind.game.board import Game
from mmastermind.game.errors import Illegal
from mmastermind.game.rules import Rules

RULES = Rules(2, 3, attempts=2)


def test_a_win_on_the_last_attempt_is_a_win():
    game = Game.start(RULES, (0, 1)).guess((1, 0)).guess((0, 1))
    assert game.won and game.over


def test_the_game_is_lost_when_attempts_run_out_and_takes_no_more():
    game = Game.start(RULES, (0, 1)).guess((1, 0)).guess((1, 0))
    assert game.over and not game.won
    with pytest.raises(Illegal, match="over"):
        game.guess((0, 1))


def test_a_move_leaves_the_old_game_as_it_was():
    game = Game.start(RULES, (0, 1))
    assert game.guess((0, 0)).view.attempts_left == 1
    assert game.view.attempts_left == 2


def test_the_view_is_the_same_for_any_secret_that_fits():
    first, second = (Game.start(RULES, secret).guess((0, 0)).view for secret in ((0, 1), (2, 0)))
    assert dataclasses.astuple(first) == dataclasses.astuple(second)


def test_at_the_table_a_wrong_score_is_refused():
    game = Game(RULES, "table").hide((0, 1)).guess((1, 0))
    with pytest.raises(Illegal, match="Count again"):
        game.answer((1, 0))
    assert game.answer((0, 2)).rows == (((1, 0), (0, 2)),)


def test_a_code_in_the_head_must_fit_every_row_when_shown():
    game = Game(RULES, "head").guess((0, 0)).answer((0, 0)).guess((1, 1)).answer((0, 0))
    assert game.turn == "reveal"
    with pytest.raises(Illegal, match="row 2 should have scored 1 black and 0 white"):
        game.reveal((1, 2))
    assert game.correct(2, (1, 0)).reveal((1, 2)).over


def test_a_full_score_that_contradicts_an_earlier_row_is_refused():
    game = Game(RULES, "head").guess((0, 0)).answer((0, 0)).guess((0, 1))
    with pytest.raises(Illegal, match="row 1"):
        game.answer((2, 0))
    assert game.correct(1, (1, 0)).answer((2, 0)).secret == (0, 1)


def test_correcting_a_row_to_a_full_score_ends_the_game_there():
    game = Game(RULES, "head").guess((0, 0)).answer((0, 0)).guess((1, 1)).correct(1, (2, 0))
    assert (game.won, game.over, game.pending, len(game.rows)) == (True, True, None, 1)


def test_scores_that_the_game_gave_cannot_be_corrected():
    with pytest.raises(Illegal):
        Game.start(RULES, (0, 1)).guess((0, 0)).correct(1, (0, 0))
