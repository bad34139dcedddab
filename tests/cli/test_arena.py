import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).parents[2]
TINY = ("--pegs", 2, "--colors", 2)


def python(*args):
    return shlex.join([sys.executable, *map(str, args)])


EXAMPLE = python(ROOT / "examples/bot.py")


@pytest.mark.parametrize("bot", [EXAMPLE, shlex.join(["node", str(ROOT / "examples/bot.mjs")])])
def test_the_examples_get_the_published_total_of_their_strategy(cli, bot):
    if not shutil.which(shlex.split(bot)[0]) and not os.environ.get("CI"):
        pytest.skip("needs Node.js")
    report = cli("arena", "--bot", bot, "--pegs", 4, "--colors", 6, "--json").json
    assert (report["total"], report["worst"], report["lost"], report["interval"]) == (7471, 9, 0, None)
    assert len(report["worst_games"][0]["guesses"]) == 9


def test_a_sample_is_seeded_and_its_interval_holds_the_true_average(cli):
    args = "arena", "--bot", EXAMPLE, "--pegs", 4, "--colors", 6, "--games", 150, "--seed", 1, "--json"
    report = cli(*args, "--threads", 1).json
    assert report == cli(*args, "--threads", 3).json
    assert report["interval"][0] < 7471 / 1296 < report["interval"][1] < report["interval"][0] + 0.5


def test_the_report_puts_the_bot_beside_our_strategies(cli):
    out = cli("arena", "--bot", EXAMPLE, "--pegs", 3, "--colors", 4, "--no-repeats").out
    totals = {line[:14].strip(): line.split()[-1] for line in out.splitlines()[-7:]}
    assert totals["your bot"] == totals["first"] and "best" in totals and "Worst games" in out


def test_a_python_breaker_may_print_and_may_crash(cli, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(
        "def counting(view):\n    print('thinking')\n    return [(0, 0), (0, 1), (1, 0)][len(view.rows)]\n"
    )
    monkeypatch.chdir(tmp_path)
    result = cli("arena", "--bot", "mine:counting", *TINY, "--json")
    assert (result.json["histogram"], result.json["lost"]) == ([1, 1, 1], 1)
    assert "against 22" in result.err and "IndexError" in result.err


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("import time; time.sleep(99)", "no guess within"),
        ("input(); raise SystemExit('out of ideas')", "status 1: out of ideas"),
        ("while True: print('11\\n' * 99)", "flooded"),
        ("while True: print('1', end='')", "flooded"),
        ("import sys\nwhile True: sys.stderr.write('x' * 999)", "no guess within"),
        ("input(); print('13', flush=True); input()", '"3" is not a colour'),
        ("input(); print('\\x1b[2J', flush=True); input()", "not a colour"),
    ],
)
def test_a_faulty_bot_loses_each_game_for_a_named_cause(cli, program, cause):
    seconds = 0.3 if "within" in cause else 30
    result = cli("arena", "--bot", python("-c", program), *TINY, "--timeout", seconds, "--json")
    assert (result.status, result.json["lost"], result.json["total"]) == (0, 4, 0)
    assert result.err.count(cause) == 4 and "\x1b" not in result.err


@pytest.mark.parametrize("bot", ["no-such-program", "no_such:module", "'unclosed", " "])
def test_a_bot_that_cannot_start_is_one_line(cli, bot):
    result = cli("arena", "--bot", bot)
    assert (result.status, result.err.count("\n")) == (2, 1)


def test_a_board_with_too_many_codes_asks_for_a_sample(cli):
    assert "--games" in cli("arena", "--bot", EXAMPLE, "--pegs", 12).err


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGTERM])
def test_no_process_is_left_behind(tmp_path, ending):
    pids = tmp_path / "pids"
    bot = shlex.join(["sh", "-c", f"sleep 99 & echo $$ $! >> {shlex.quote(str(pids))}; wait"])
    args = ["arena", "--bot", bot, "--pegs", "1", "--colors", "2", "--timeout", "99" if ending else "0.5"]
    with subprocess.Popen([sys.executable, "-m", "mmastermind", *args], stdout=subprocess.DEVNULL) as arena:
        while arena.poll() is None and not (pids.exists() and pids.read_text()):
            time.sleep(0.05)
        if ending:
            arena.send_signal(ending)
    assert arena.returncode == (130 if ending else 0)
    time.sleep(0.2)
    assert all(gone(int(pid)) for pid in pids.read_text().split())
