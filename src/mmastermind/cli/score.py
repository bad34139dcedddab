import click

from mmastermind.cli import output
from mmastermind.cli.command import Shared, command
from mmastermind.game import rules
from mmastermind.game.words import spell_score
from mmastermind.locale import N_


@command(N_("Score one guess against a secret."), "mastermind score 1122 1234 --pegs 4")
@click.argument("secret", metavar=N_("SECRET"))
@click.argument("guess", metavar=N_("GUESS"))
def score(shared: Shared, secret: str, guess: str) -> None:
    keys = rules.score(shared.notation.read(secret), shared.notation.read(guess))
    if shared.json:
        output.emit(keys._asdict())
    else:
        output.say(spell_score(keys))
