import subprocess
import sys

import gymnasium
import numpy as np
import pytest
import reference
from gymnasium.utils.env_checker import check_env

NAME = "mmastermind.gym:Mastermind-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("board", [{}, {"pegs": 4, "colors": 10, "repeats": False}])
def test_it_passes_the_checker(board):
    check_env(gymnasium.make(NAME, render_mode="ansi", **board).unwrapped)


def test_an_agent_that_reasons_from_the_observation_wins():
    env = gymnasium.make(NAME, pegs=3, colors=4, render_mode="ansi")
    board, _ = env.reset(seed=3)
    rewards, over = [], False
    while not over:
        rows = [(tuple(row[:3]), tuple(row[3:])) for row in board if row[0] >= 0]
        board, reward, over, _, _ = env.step(np.array(reference.fitting(reference.codes(3, 4), rows)[0]))
        rewards.append(reward)
    assert rewards == [-1] * (len(rewards) - 1) + [0]
    assert env.render().startswith("111=") and env.render().endswith("=3,0\n")


def test_illegal_codes_spend_no_attempt_but_cannot_go_on_for_ever():
    env = gymnasium.make(NAME, repeats=False, attempts=2)
    env.reset(seed=1)
    env.step(np.zeros(5, int))
    board, _, over, truncated, info = env.step(np.zeros(5, int))
    assert (board.max(), over, truncated) == (-1, False, True) and "repeats" in info["illegal"]


def test_a_missing_extra_gives_the_line_that_installs_it():
    program = "import sys; sys.modules['gymnasium'] = None; import mmastermind.gym"
    assert (
        b'pip install ".[gym]"' in subprocess.run([sys.executable, "-c", program], capture_output=True).stderr
    )
