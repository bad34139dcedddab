"""The strategies and the search. Commands are timed as whole processes, the best of a few runs if short.

Set MASTERMIND_BASELINE to a yardstick to time beside them: a command that takes `5 8 knuth`, or
`5 8 OPENING WIDTH WIDTH WIDTH MAX_GUESSES`. Peak memory is read from the system, so this needs POSIX.
"""

import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from random import Random
from typing import NamedTuple

from mmastermind.game.rules import Row, Rules, score
from mmastermind.solver import strategies

BASELINE = shlex.split(os.environ.get("MASTERMIND_BASELINE", ""))
TINY = "--pegs 2 --colors 2"
SEARCH = "search --max-guesses 7"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    out: bytes

    @property
    def total(self):
        return json.loads(self.out)["total"]

    @property
    def proof(self):
        verdict = "proved" if json.loads(self.out)["optimal"] else "NOT proved"
        return f"{self.total:,} {verdict} in {self.seconds:.2f} s"


def run(command, environment):
    start = time.perf_counter()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | environment, **pipes) as process:
        out = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(time.perf_counter() - start, usage.ru_maxrss * unit / 1e6, out)


def ours(args, runs=1, **environment):
    command = [sys.executable, "-m", "mmastermind", *args.split(), "--json"]
    return min(run(command, environment) for _ in range(runs))


def beside_baseline(seconds, args, runs=1):
    """The measured and target cells."""
    if not BASELINE:
        return f"{seconds:.2f} s", ""
    theirs = min(run([*BASELINE, *args.split()], {}) for _ in range(runs)).seconds
    return f"{seconds:.2f} s, {seconds / theirs:.2f} of the baseline's time", f"the baseline's {theirs:.2f} s"


def compiling():
    with tempfile.TemporaryDirectory() as cache:
        move = ours(f"evaluate {TINY}", NUMBA_CACHE_DIR=cache).seconds
        search = ours(f"search {TINY}", NUMBA_CACHE_DIR=cache).seconds
    measured = f"{move:.1f} s for moves, and {search:.1f} s more for `search`"
    yield "The one-time compile, start-up included", measured, "15 s"


def one_step():
    start_up = ours(f"evaluate --strategy knuth {TINY}", 7).seconds
    yield "Start-up with the kernels cached: `evaluate` on 2×2", f"{start_up:.2f} s", ""
    one, two = (ours(f"evaluate --strategy knuth --threads {threads}", 7) for threads in (1, 2))
    what = f"All 5×8 games of `knuth` (total {one.total:,}), one thread, less start-up"
    yield what, *beside_baseline(one.seconds - start_up, "5 8 knuth", 3)
    yield (
        "The same on two threads",
        f"{(one.seconds - start_up) / (two.seconds - start_up):.2f}× as fast",
        "1.6×",
    )
    yield "Its peak memory", f"{two.megabytes:.0f} MB", "400 MB"


def exact():
    ours(f"search {TINY}")
    search = "search --exact --pegs 4 --colors"
    yield "`search --exact` on 4×6", ours(f"{search} 6", 3).proof, "5,625 in 2 s"
    yield "The same within 5 guesses", ours(f"{search} 6 --max-guesses 5").proof, "5,626"
    yield "`search --exact` on 4×7, one thread", ours(f"{search} 7 --threads 1").proof, "11,228 in 25 s"
    bulls = ours(f"{search} 10 --no-repeats --threads 2")
    yield "`search --exact` on Bulls and Cows, two threads", bulls.proof, "26,274"
    memory = ours("search --exact --pegs 5 --colors 6 --time 10").megabytes
    yield "Peak memory of `search --exact` on 5×6, after 10 s", f"{memory:,.0f} MB", "2,000 MB"


def anytime():
    for effort, widths, target in (0, "3 3 3", 179_027), (1, "6 8 8", 178_668):
        found = ours(f"{SEARCH} --effort {effort} --threads 1")
        measured, theirs = beside_baseline(found.seconds, f"5 8 11223 {widths} 7")
        what = f"`{SEARCH} --effort {effort}` on 5×8, one thread"
        yield what, f"{found.total:,} in {measured}", f"{target:,}" + (theirs and f" in {theirs}")
    found = ours(f"{SEARCH} --time 30 --threads 2")
    yield f"`{SEARCH} --time 30`, two threads", f"{found.total:,}, in {found.megabytes:.0f} MB", "178,800"


def two_workers():
    from distributed import LocalCluster

    def less_start_up(options):
        start_up = ours(f"search {TINY} {options}", 3).seconds
        found = ours(f"{SEARCH} --effort 2 {options}")
        return found._replace(seconds=found.seconds - start_up)

    def on_dask(workers):
        loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
        with LocalCluster(n_workers=workers, threads_per_worker=1, **loopback) as cluster:
            ours(f"{SEARCH} --effort 0 --scheduler {cluster.scheduler_address}")  # Loads the kernels.
            return less_start_up(f"--scheduler {cluster.scheduler_address}")

    threads = [less_start_up(f"--threads {count}") for count in (1, 2)]
    for kind, (one, two) in ("threads", threads), ("Dask workers", map(on_dask, (1, 2))):
        assert one.out == two.out == threads[0].out
        measured = f"{one.seconds / two.seconds:.2f}× as fast ({one.seconds:.1f} s, {two.seconds:.1f} s)"
        yield f"`{SEARCH} --effort 2`, two {kind} against one, less start-up", measured, "1.6×"


def moves():
    for rules, games, target in (Rules(), 60, "0.1 s"), (Rules(4, 20), 5, ""), (Rules(11, 3), 5, ""):
        rng, times = Random(1), []
        strategies.warm_up(rules)
        for _ in range(games):
            secret, rows = rules.random_code(rng), []
            for guess in (rules.random_code(rng) for _ in range(4)):
                rows.append(Row(guess, score(secret, guess)))
                start = time.perf_counter()
                strategies.choose(rules, rows)
                times.append(time.perf_counter() - start)
        what = f"A move of `best` on {rules.pegs}×{rules.colors} after 1 to 4 random guesses, once loaded"
        yield what, f"median {statistics.median(times):.3f} s, slowest {max(times):.3f} s", target


def proof_sample():
    """The measurement from which docs/strategies.md extrapolates the cost of a proof for 5×8."""
    from mmastermind.solver.kernels.layout import layout
    from mmastermind.solver.search.tasks import ANY, EXACT, RANK, Task, answer, parts_of
    from mmastermind.solver.workspace import Workspace

    board = layout(Rules())
    workspace = Workspace(board, 2**28)
    part = board.space.index((0, 0, 1, 1, 2)), board.scores.index((2, 1))
    bound = answer(workspace, Task(*part, ANY, 2), 100).total
    guesses = answer(workspace, Task(*part, RANK, EXACT, bound), 100).guesses
    start = time.perf_counter()
    answer(workspace, Task(*part, guesses[len(guesses) // 2], EXACT, bound), 100)
    size = len(parts_of(board, part[0])[part[1]])
    what = f"Ruling out the middle one of {len(guesses)} guesses for the {size:,} codes left by 11223=2,1"
    yield what, f"{time.perf_counter() - start:.1f} s", ""


def figures():
    # Kernels load here only at the end, since a child's peak memory counts that of its parent.
    for group in compiling, one_step, exact, anytime, two_workers, moves, proof_sample:
        yield from group()
