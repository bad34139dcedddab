from random import Random

import pytest
import reference

from mmastermind.game.errors import PastLimit
from mmastermind.game.rules import Row, Rules, Score
from mmastermind.solver.limits import enumerable
from mmastermind.solver.space import space


@pytest.mark.parametrize("board", [(1, 2), (4, 6), (3, 20), (12, 2), (4, 10, False), (5, 5, False)])
def test_the_space_agrees_with_the_reference(board):
    codes, rng = reference.codes(*board), Random(1)
    listed = space(Rules(*board))
    assert [listed.code(i) for i in listed.everything] == codes
    for _ in range(5):
        secret, *guesses = rng.choices(codes, k=3)
        rows = [Row(guess, Score(*reference.score(secret, guess))) for guess in guesses]
        assert [codes[i] for i in listed.fitting(rows)] == reference.fitting(codes, rows)
        assert codes[listed.index(secret)] == secret


def test_a_board_past_the_limit_is_refused():
    assert enumerable(Rules(4, 20))
    assert not enumerable(Rules(6, 8))
    with pytest.raises(PastLimit, match=r"200,000 codes, and 6×8 has 262,144"):
        space(Rules(6, 8))
