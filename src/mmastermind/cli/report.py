"""What the commands about strategies share: the report, and the file for a tree."""

import atexit
import errno
import gc
import os
from collections.abc import Sequence
from pathlib import Path

import click

from mmastermind.cli import output
from mmastermind.locale import N_, _, ngettext, number
from mmastermind.solver.trees import Report

LONGEST_BAR = 40

tree_option = click.option(
    "-o",
    "--output",
    "file",
    type=click.Path(readable=False, path_type=Path),
    metavar=N_("FILE"),
    help=N_("Write the strategy tree here; gzipped if the name ends in .gz."),
)


def collect_less_garbage() -> None:
    """Numba and trees are many lasting objects, and sifting them takes a fifth of a short run."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def check_writable(path: Path) -> None:
    """Refuses now, and not after hours of work, a file that cannot be written."""
    folder = path.resolve().parent
    faults = {
        errno.EISDIR: path.is_dir(),
        errno.ENOENT: not (path.exists() or folder.is_dir()),
        errno.EACCES: not os.access(path if path.exists() else folder, os.W_OK),
    }
    for fault in filter(faults.get, faults):
        raise OSError(fault, os.strerror(fault), str(path))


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
