"""The game's facts in the user's language, worded once for every front end."""

from mmastermind.game.rules import Rules, Score
from mmastermind.locale import _, ngettext


def spell_score(keys: Score) -> str:
    # Spanish needs the plural forms that English does without.
    black = ngettext("1 black", "{n} black", keys.black)
    white = ngettext("1 white", "{n} white", keys.white)
    return f"{black}, {white}"


def spell_board(rules: Rules) -> str:
    size = f"{rules.pegs}×{rules.colors}"
    return size if rules.repeats else _("{size}, no repeats", size=size)
