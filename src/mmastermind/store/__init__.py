"""Matches and their moves in SQLite."""
