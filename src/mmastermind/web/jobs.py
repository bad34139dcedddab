"""What the solver processes are asked to do. Each job aims to end well within the hard limit."""

import time
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from mmastermind.game.board import Game, View
from mmastermind.game.clues import MAX_CLUES, read_clues
from mmastermind.game.errors import Malformed, PastLimit
from mmastermind.game.notation import Notation, read_symbols
from mmastermind.game.rules import Row, Rules, Score
from mmastermind.locale import N_
from mmastermind.players.computer import ComputerBreaker, hint
from mmastermind.solver import advice, strategies
from mmastermind.solver.advice.words import spell_certain, spell_contradiction, spell_probe
from mmastermind.solver.books import book_guess
from mmastermind.solver.review import review
from mmastermind.solver.review.words import spell_rating, spell_verdict
from mmastermind.web import asks, shapes


class Standing(NamedTuple):
    left: shapes.Count | None = None
    suspects: list[shapes.Suspect] | None = None


def load_books() -> None:
    """All that the computer's game on a usual board needs, which leaves Numba out."""
    standings([Game.start(Rules()).guess((0, 0, 1, 1, 2)).view])
    book_guess(Rules(), ())


def load_kernels() -> None:
    """Plays off the book, which loads whatever hints and reviews need."""
    strategies.warm_up()
    game = Game.start(Rules(), (0, 1, 2, 3, 4)).guess((0, 0, 0, 1, 7))
    give_hint(game.view)
    review_game(game)


def give_hint(view: View) -> shapes.Help:
    return shapes.Help(hint=hint(view))


def count_left(view: View) -> shapes.Help:
    return shapes.Help(left=shapes.Count.model_validate(advice.count(view.rules, view.rows, seconds=2)))


def standings(views: Sequence[View]) -> dict[View, Standing]:
    """The codes left in each position, within a second in all."""
    found = {}
    for view in views:
        left = advice.count(view.rules, view.rows, seconds=1 / len(views))
        wrong = _suspects(advice.suspects(view.rules, view.rows, seconds=3)) if left == (0, True) else None
        found[view] = Standing(shapes.Count.model_validate(left) if left != (0, False) else None, wrong)
    return found


def review_game(game: Game) -> shapes.Review:
    assert game.secret
    reviewed = review(game.rules, game.secret, [row.guess for row in game.rows], seconds=4)
    # The page labels ten colours as Bulls and Cows does.
    notation = Notation(game.rules, tuple("0123456789") if game.rules.colors == 10 else ())
    rows = [
        shapes.Rating(
            **vars(row),
            **row.score._asdict(),
            consistent=row.consistent,
            verdict=row.verdict,
            label=spell_verdict(row),
            remarks=spell_rating(notation, row),
        )
        for row in reviewed.rows
    ]
    return shapes.Review(rows=rows, advice=reviewed.lesson, computer=_computer_line(game))


def _computer_line(played: Game) -> list[shapes.Row]:
    deadline = time.monotonic() + 2
    game, breaker = Game.start(played.rules, played.secret), ComputerBreaker("best", Random(0))
    while not game.over:
        if time.monotonic() > deadline:
            return []
        game = game.guess(breaker.next_guess(game.view))
    views = [View(game.rules, game.rows[: end + 1]) for end in range(len(game.rows))]
    counts = standings(views)
    return [_row(view.rows[-1], counts[view].left) for view in views]


def solve_puzzle(ask: asks.Puzzle) -> shapes.Solution:
    rules = ask.board.rules()
    notation = Notation(rules, read_symbols(ask.symbols or ""))
    if ask.text is None:
        if len(ask.rows) > MAX_CLUES:
            raise PastLimit(N_("There are too many clues: the limit is {most}."), most=MAX_CLUES)
        rows = tuple(_clue(rules, clue, ask.black_only) for clue in ask.rows)
        notes: Sequence[str] = ()
    elif ask.rows:
        raise Malformed(N_("Send the clues as rows or as text, not both."))
    else:
        rows, notes = read_clues(ask.text, notation, ask.black_only)
    found = advice.solve(rules, rows, black_only=ask.black_only, seconds=7)
    return shapes.Solution(
        board=shapes.Board.model_validate(rules),
        rows=[_row(row) for row in rows],
        notes=[*notes, *filter(None, [spell_probe(found)])],
        left=shapes.Count.model_validate(found.count),
        examples=list(found.examples),
        guess=found.guess,
        certain=spell_certain(notation, found),
        suspects=_suspects(found.suspects),
        conflict=spell_contradiction(found),
    )


def _clue(rules: Rules, clue: asks.Clue, black_only: bool) -> Row:
    """A score that no guess can get is kept, for the solver to name."""
    return Row(rules.check_code(clue.guess), Score(clue.black, 0 if black_only else clue.white))


def _row(row: Row, left: shapes.Count | None = None) -> shapes.Row:
    return shapes.Row(guess=row.guess, black=row.score.black, white=row.score.white, left=left)


def _suspects(suspects: Iterable[advice.Suspect]) -> list[shapes.Suspect]:
    return [shapes.Suspect.model_validate(suspect) for suspect in suspects]
