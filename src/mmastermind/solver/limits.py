"""Which boards are small enough to list every code. Importing this loads no NumPy."""

from mmastermind.game.errors import PastLimit
from mmastermind.game.rules import Rules
from mmastermind.game.words import spell_board
from mmastermind.locale import N_, number

MAX_CODES = 200_000
"""A move rates every code against every candidate; up to here that takes about a second at worst."""

DEFAULT_MEMORY = 2000
"""Megabytes for a search."""
MAX_EFFORT = 16

NAMES = ("first", "knuth", "expected-size", "most-parts", "entropy", "best")
"""The strategies that those boards have."""


def enumerable(rules: Rules) -> bool:
    return rules.size <= MAX_CODES


def check_enumerable(rules: Rules) -> None:
    if not enumerable(rules):
        raise PastLimit(
            N_("This needs a board of at most {limit} codes, and {board} has {size}."),
            limit=number(MAX_CODES),
            board=spell_board(rules),
            size=number(rules.size),
        )
