import math
import signal
import statistics
from random import Random, SystemRandom

import click

from mmastermind.cli import output
from mmastermind.cli.command import Shared, command
from mmastermind.cli.report import show_report
from mmastermind.game.errors import Malformed
from mmastermind.game.notation import Notation
from mmastermind.game.rules import Rules
from mmastermind.locale import N_, _, number
from mmastermind.players.arena import MAX_GAMES, Arena, Outcome, draw_secrets
from mmastermind.players.bot import command_for
from mmastermind.solver import cores
from mmastermind.solver.limits import NAMES
from mmastermind.solver.trees import Report

_WORST_GAMES, _FAULTS_NOTED = 5, 10
_COMPARED_CODES = 40_000  # Past this, playing all our strategies takes longer than most bots do.


@command(
    N_("Referee your own solver. Bots are not sandboxed: run only programs that you trust."),
    'mastermind arena --bot "python examples/bot.py" --pegs 4 --colors 6',
    "mastermind arena --bot mmastermind:ComputerBreaker --games 500",
)
@click.option("--bot", metavar=N_("COMMAND"), help=N_("The program to run, or a Python module:name."))
@click.option(
    "--games",
    type=click.IntRange(1, MAX_GAMES),
    metavar="N",
    help=N_("Play a random sample. Default: every code."),
)
@click.option(
    "--timeout",
    type=click.FloatRange(0.01, 3600),
    default=5.0,
    metavar=N_("SECONDS"),
    help=N_("Time for each guess. Default: 5."),
)
def arena(shared: Shared, bot: str | None, games: int | None, timeout: float) -> None:
    if not bot or math.isnan(timeout):
        raise Malformed(N_("The arena needs --bot COMMAND, and a number for --timeout."))
    secrets = draw_secrets(
        shared.rules, games, SystemRandom() if shared.seed is None else Random(shared.seed)
    )
    referee = Arena(command_for(bot), shared.rules, timeout)
    # Bots have sessions of their own, so a signal meant for all of us reaches only this process.
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = [signal.signal(ending, signal.default_int_handler) for ending in endings]
    try:
        with output.Progress() as progress:
            outcomes = referee.run(secrets, cores.count(), _Watcher(shared.notation, len(secrets), progress))
    finally:
        for ending, handler in zip(endings, handlers, strict=True):
            signal.signal(ending, handler)
    _report(shared, outcomes, sampled=games is not None)


class _Watcher:
    """Shows progress, and the first faults as they happen."""

    def __init__(self, notation: Notation, games: int, progress: output.Progress) -> None:
        self._notation, self._games, self._progress = notation, games, progress
        self._seen = self._lost = self._faults = 0

    def __call__(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes[self._seen :]:
            self._seen += 1
            self._lost += not outcome.won
            if outcome.fault and self._faults < _FAULTS_NOTED:
                self._faults += 1
                secret = self._notation.write(outcome.secret)
                output.note(_("The bot loses against {secret}. {cause}", secret=secret, cause=outcome.fault))
        counts = {"n": self._seen, "games": self._games, "lost": self._lost}
        self._progress(_("Games: {n} of {games}, lost: {lost}", **{k: number(n) for k, n in counts.items()}))


def _report(shared: Shared, outcomes: list[Outcome], sampled: bool) -> None:
    lengths = [len(outcome.guesses) for outcome in outcomes if outcome.won]
    report, lost = Report.of(lengths), len(outcomes) - len(lengths)
    margin = (
        1.96 * statistics.stdev(lengths) / math.sqrt(len(lengths)) if sampled and len(lengths) > 1 else None
    )
    worst = sorted(outcomes, key=lambda one: (one.won, -len(one.guesses), one.secret))[:_WORST_GAMES]
    write = shared.notation.write
    if shared.json:
        interval = None if margin is None else [round(report.average + side * margin, 4) for side in (-1, 1)]
        listed = [
            {
                "secret": write(secret),
                "guesses": list(map(write, guesses)),
                "won": won,
                "fault": fault and str(fault),
            }
            for secret, guesses, won, fault in worst
        ]
        output.emit(
            report.as_json()
            | {"lost": lost, "games": len(outcomes), "interval": interval, "worst_games": listed}
        )
        return
    if lost:
        output.say(
            _(
                "Lost: {lost} of {games}. The figures count only the games won.",
                lost=number(lost),
                games=number(len(outcomes)),
            )
        )
    show_report(report)
    if margin is not None:
        low, high = (number(report.average + side * margin, 3) for side in (-1, 1))
        output.say(
            _("A sample: with 95% confidence, the true average is from {low} to {high}.", low=low, high=high)
        )
    output.say()
    output.say(_("Worst games:"))
    for secret, guesses, won, fault in worst:
        cause = "" if won else f" ({fault or _('It ran out of attempts.')})"
        output.say(f"  {write(secret)}: {', '.join(map(write, guesses))}{cause}")
    if shared.rules.size <= _COMPARED_CODES and lengths:
        _compare(shared.rules, report, whole=not sampled and not lost)


def _compare(rules: Rules, bot: Report, whole: bool) -> None:
    from mmastermind.solver.evaluation import evaluate

    reports = {}
    with output.Progress() as progress:
        for name in NAMES:
            progress(_("Playing {strategy} to compare", strategy=name))
            reports[name] = evaluate(rules, name).report
    reports[_("your bot")] = bot
    output.say()
    output.show(f"{'':14}{_('Average'):>8}{_('Worst'):>7}{_('Total'):>10}")
    for name, report in sorted(reports.items(), key=lambda entry: entry[1].average):
        total = number(report.total) if whole or report is not bot else "-"
        line = f"{name:14}{number(report.average, 4):>8}{report.worst:>7}{total:>10}"
        output.show(click.style(line, bold=report is bot))
