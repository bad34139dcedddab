"""Mastermind: the rules, the players and the solver."""
