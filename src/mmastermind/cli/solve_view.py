"""The assistant's answer, for people and for programs."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from mmastermind.cli import draw, output
from mmastermind.game.notation import Notation
from mmastermind.game.rules import Rules
from mmastermind.locale import _, number
from mmastermind.solver.advice import Advice, words
from mmastermind.solver.limits import enumerable


@contextmanager
def patience(rules: Rules, seconds: float) -> Iterator[None]:
    """Tells the user how long a slow search may take."""
    message = _("Still searching, for up to {n} s. Ctrl-C stops.", n=number(seconds))
    timer = threading.Timer(3, output.note, [message])
    try:
        if not enumerable(rules):
            timer.start()
        yield
    finally:
        timer.cancel()


def show_advice(notation: Notation, advice: Advice) -> None:
    _show_rows(notation, advice)
    output.say(words.spell_fitting(advice))
    for sentence in words.spell_contradiction(advice):
        output.say(sentence)
    if advice.solved or advice.guess is None:
        return
    if advice.count == (1, True):
        output.show(_("The code is {code}", code=draw.code(notation, advice.guess)))
        return
    if advice.count.n == len(advice.examples):
        _show_codes(notation, advice)
    for sentence in words.spell_certain(notation, advice):
        output.say(sentence)
    output.show(_("Next guess: {code}", code=draw.code(notation, advice.guess)))
    if probe := words.spell_probe(advice):
        output.say(probe)


def _show_rows(notation: Notation, advice: Advice) -> None:
    """The clues as they were read, with a mark on those in doubt."""
    doubted = {suspect.row for suspect in advice.suspects}
    if advice.contradiction:
        doubted.update(advice.contradiction.impossible, *advice.contradiction.groups)
    for at, (guess, keys) in enumerate(advice.rows, 1):
        line = f"{'?' if at in doubted else ' '}{at:2}  {draw.code(notation, guess)}  "
        spelled = words.spell_keys(keys, advice.black_only)
        drawn = draw.keys(keys, len(guess)) + "  "
        room = draw.columns(line + drawn) + len("20 negras, 20 blancas") <= output.width()
        output.show(line + (drawn if room and not advice.black_only else "") + spelled)
    if advice.rows:
        output.show()


def _show_codes(notation: Notation, advice: Advice) -> None:
    drawn = [draw.code(notation, code) for code in advice.examples]
    across = max(1, min(output.width() - 2, 72) // (max(draw.columns(code) for code in drawn) + 3))
    for start in range(0, len(drawn), across):
        output.show("  " + "   ".join(drawn[start : start + across]))


def as_json(notation: Notation, advice: Advice) -> dict[str, object]:
    def keys(black: int, white: int) -> dict[str, int | None]:
        return {"black": black, "white": None if advice.black_only else white}

    return {
        "candidates": advice.count.n if advice.count.exact else None,
        "at_least": advice.count.n,
        "examples": [notation.write(code) for code in advice.examples],
        "guess": notation.write(advice.guess) if advice.guess else None,
        "probe": advice.probe,
        "suspects": [suspect.row for suspect in advice.suspects],
        "corrections": [{"row": row, **keys(*score)} for row, scores in advice.suspects for score in scores],
        "groups": advice.contradiction.groups if advice.contradiction else [],
        "rows": [{"guess": notation.write(guess), **keys(*score)} for guess, score in advice.rows],
    }
