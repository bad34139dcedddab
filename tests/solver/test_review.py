from collections import Counter
from random import Random

import pytest
import reference

from mmastermind.game.errors import Illegal, PastLimit
from mmastermind.game.notation import Notation
from mmastermind.game.rules import Rules
from mmastermind.players.computer import line
from mmastermind.solver.advice import next_guess
from mmastermind.solver.review import review

CLASSIC = Rules(4, 6)


def reviewed(text, rules=CLASSIC):
    secret, *guesses = map(Notation(rules).read, text.split())
    return review(rules, secret, guesses)


def left_on_average(guess, codes):
    parts = Counter(reference.score(code, guess) for code in codes if code != guess)
    return sum(size**2 for size in parts.values()) / len(codes)


@pytest.mark.parametrize("rules", [Rules(3, 4), Rules(3, 5, repeats=False)])
def test_every_figure_agrees_with_a_plain_count(rules):
    every, rng = reference.codes(rules.pegs, rules.colors, rules.repeats), Random(0)
    for _game in range(12):
        secret, *guesses = rng.sample(every, 5)
        codes, rows = every, []
        for rating in review(rules, secret, [*guesses, secret]).rows:
            keys = reference.score(secret, rating.guess)
            after = reference.fitting(codes, [(rating.guess, keys)])
            assert (rating.score, rating.before, rating.after) == (
                keys,
                (len(codes), True),
                (len(after), True),
            )
            broken = [n for n, row in enumerate(rows, 1) if not reference.fitting([rating.guess], [row])]
            assert rating.ruled_out_by == min(broken, default=None)
            assert rating.consistent == (rating.guess in codes)
            best = min(left_on_average(guess, codes) for guess in every)
            assert rating.expected == pytest.approx(left_on_average(rating.guess, codes))
            assert rating.best_expected == pytest.approx(best)
            if best < 0.949 * rating.expected and rating.guess != next_guess(rules, rows):
                assert left_on_average(rating.better, codes) == pytest.approx(best)
            elif best > 0.951 * rating.expected:
                assert rating.better is None
            codes, rows = after, [*rows, (rating.guess, keys)]


def test_skill_is_judged_apart_from_luck():
    lucky, unlucky = (reviewed(f"{secret} 1111").rows[0] for secret in ("1112", "2345"))
    assert lucky.skill == unlucky.skill
    assert (lucky.verdict, lucky.luck, unlucky.luck) == ("weak", "lucky", None)
    assert reviewed("3456 1122 3456").rows[1].luck == "lucky"


def test_the_computers_moves_are_never_faulted():
    for seed in range(10):
        secret = CLASSIC.random_code(Random(seed))
        result = review(CLASSIC, secret, [row.guess for row in line(CLASSIC, secret).rows])
        assert {(row.verdict, row.better) for row in result.rows} == {("best", None)}


@pytest.mark.parametrize(
    ("game", "lesson"),
    [
        ("1234 1234", "luck"),
        ("1234", "Make a guess"),
        ("3456 1123 1123", "Guess 2 repeated"),
        ("3456 1123 1112", "Guess 2 went against row 1"),
        ("1111 1123 1111", "gamble"),
        ("3456 1111", "too few colours"),
        ("3456 1123", "sound"),
    ],
)
def test_the_lesson_names_the_worst_habit(game, lesson):
    assert lesson in reviewed(game).lesson


def test_a_big_board_is_judged_on_a_sample_until_its_codes_can_be_counted():
    rules, secret = Rules(8, 10), (0, 0, 0, 0, 0, 0, 0, 1)
    first, second, last = review(rules, secret, [(0,) * 8, (9,) * 8, secret]).rows
    assert (first.before, first.expected, first.verdict, first.luck) == ((10**8, True), None, "weak", "lucky")
    assert (second.before, second.after, second.ruled_out_by) == ((72, True), (64, True), 1)
    assert second.expected == pytest.approx((64**2 + 8**2) / 72)
    assert last.after == (1, True)


def test_with_no_time_the_rows_are_still_given_but_not_rated():
    rules, secret = Rules(8, 10), tuple(range(8))
    result = review(rules, secret, [(0,) * 8, secret], seconds=-1)
    assert [(row.verdict, row.after) for row in result.rows] == [(None, (1, False)), (None, (1, True))]
    assert "Before each guess" in result.lesson


def test_a_game_that_could_not_have_been_played_is_refused():
    with pytest.raises(Illegal, match="Guess 2 comes after"):
        reviewed("1234 1234 1111")
    with pytest.raises(PastLimit):
        reviewed("1234" + " 1111" * 101)
