"""Prints how a strategy fared."""

from collections.abc import Sequence

from mmastermind.cli import output
from mmastermind.locale import _, ngettext, number
from mmastermind.solver.trees import Report

LONGEST_BAR = 40


def show_report(report: Report) -> None:
    """The totals, and a bar for the games of each length."""
    output.say(
        ngettext(
            "1 game: total {total}, average {average}, worst {worst}.",
            "{n} games: total {total}, average {average}, worst {worst}.",
            report.games,
            total=number(report.total),
            average=number(report.average, 4),
            worst=report.worst,
        )
    )
    show_histogram(report.histogram)


def show_histogram(histogram: Sequence[int]) -> None:
    if not histogram:
        return
    guesses, games, most = _("Guesses"), _("Games"), max(histogram)
    column = max(len(games), len(number(most)))
    room = max(1, min(LONGEST_BAR, output.width() - len(guesses) - column - 5))
    output.show(f"{guesses}  {games:>{column}}")
    for length, count in enumerate(histogram, 1):
        bar = "█" * round(room * count / most)
        output.show(f"{length:>{len(guesses)}}  {number(count):>{column}}  {bar}".rstrip())
