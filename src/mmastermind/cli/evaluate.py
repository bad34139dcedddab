from pathlib import Path

import click

from mmastermind.cli import output
from mmastermind.cli.command import Shared, command
from mmastermind.cli.report import check_writable, collect_less_garbage, show_report, tree_option
from mmastermind.locale import N_, _, ngettext, number
from mmastermind.solver import braces, evaluation
from mmastermind.solver.limits import NAMES, check_enumerable, enumerable

SAMPLE, MAX_SAMPLE = 100, 1_000_000


@command(
    N_("Play a strategy against every code. On a board too large to list, it plays a sample."),
    "mastermind evaluate --strategy knuth --pegs 4 --colors 6",
    "mastermind evaluate -o tree.txt",
    "mastermind evaluate --pegs 8 --colors 10 --games 50 --seed 1",
)
@click.option(
    "--strategy",
    type=click.Choice(NAMES),
    default="best",
    metavar=N_("NAME"),
    help=N_("first, knuth, expected-size, most-parts, entropy or best (the default)."),
)
@click.option(
    "--games",
    type=click.IntRange(1, MAX_SAMPLE),
    metavar="N",
    help=N_("Play this many random codes. Default on a board too large to list: 100."),
)
@tree_option
def evaluate(shared: Shared, strategy: str, games: int | None, file: Path | None) -> None:
    rules = shared.rules
    if file:
        check_enumerable(rules)
        if games:
            raise click.UsageError(_("A sample of games makes no tree: leave out --games or -o."))
        check_writable(file)
    sample = games or (0 if enumerable(rules) else SAMPLE)
    collect_less_garbage()
    with output.Progress() as progress:

        def played(done: int) -> None:
            progress(_("Played {done} of {games}", done=number(done), games=number(sample or rules.size)))

        if sample:
            seed = shared.seed or 0
            output.note(
                ngettext(
                    "This is a sample: 1 random code of {size}, with seed {seed}.",
                    "This is a sample: {n} random codes of {size}, with seed {seed}.",
                    sample,
                    size=number(rules.size),
                    seed=seed,
                )
            )
            report = evaluation.evaluate_sample(rules, strategy, sample, seed, played)
        else:
            report, tree = evaluation.evaluate(rules, strategy, played)
            if file:
                braces.save(tree(), file)
    if shared.json:
        output.emit({**report.as_json(), "games": report.games, "sampled": bool(sample)})
    else:
        show_report(report)
