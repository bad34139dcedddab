"""Matches and their moves in SQLite."""

from mmastermind.store.database import StoreError
from mmastermind.store.matches import Conflict, PastGame, Store

__all__ = ["Conflict", "PastGame", "Store", "StoreError"]
