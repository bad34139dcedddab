import click

from mmastermind import files
from mmastermind.cli import output
from mmastermind.cli.command import Shared, command
from mmastermind.cli.report import show_report
from mmastermind.game.words import spell_board
from mmastermind.locale import N_, _
from mmastermind.solver import braces, trees


@command(
    N_("Replay a strategy tree against every code. The board is the tree's, unless you name one."),
    "mastermind verify tree.txt",
    "mastermind verify tree.txt --pegs 4 --colors 6",
)
@click.argument("file", metavar=N_("FILE"), type=click.Path(allow_dash=True, readable=False))
def verify(shared: Shared, file: str) -> None:
    tree = braces.decode(files.read_upto(file, braces.MAX_BYTES))
    rules = shared.rules if shared.board_given else trees.board_of(tree)
    report = trees.verify(tree, rules)
    if not shared.board_given:
        output.note(_("The board, going by the tree: {board}.", board=spell_board(rules)))
    if shared.json:
        output.emit(report.as_json())
    else:
        show_report(report)
