"""The rules of the game, pure and in the standard library alone."""
