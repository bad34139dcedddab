"""Mastermind: the rules, the players and the solver. These names are the whole public API."""

from mmastermind.game.board import Game, View
from mmastermind.game.errors import MastermindError
from mmastermind.game.notation import Notation
from mmastermind.game.rules import Code, Row, Rules, Score, score

__all__ = ["Code", "Game", "MastermindError", "Notation", "Row", "Rules", "Score", "View", "score"]
