"""Solver work is limited, is in nobody else's way, and ends with the server."""

import os
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor, as_completed, wait
from contextlib import suppress

import psutil
import pytest
from serving import Server, hard_puzzle, ok, refused


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_heavy_requests_stall_nobody_else_and_no_worker_outlives_kill_9(home):
    with Server(home) as server, ThreadPoolExecutor(6) as pool:
        ana, ben = server.visitor(), server.visitor()
        heavy = [pool.submit(ana.post, "/solve", json=hard_puzzle()) for _ in range(6)]
        finished = as_completed(heavy)
        assert refused(next(finished).result(), 429, "solver") and refused(next(finished).result(), 429)
        match = ben.start(breaker="computer", level="medium")
        assert ben.play(match, "computer")["games"][0]["rows"][0]["left"]["exact"]
        assert ben.play(ben.start(), "give_up")["status"] == "over"
        assert sum(not request.done() for request in heavy) >= 3
        workers = psutil.Process(server.process.pid).children()
        server.kill()
        wait(heavy)
        for _ in range(300):
            if not any(map(alive, workers)):
                break
            time.sleep(0.05)
        assert len(workers) == 2 and not any(map(alive, workers))


def test_a_job_past_its_time_is_killed_and_new_cookies_get_an_address_no_more_time(home):
    lowered = {"SOLVER_SECONDS": 1, "COMPILE_SECONDS": 0, "ADDRESS_SOLVER_SECONDS": (2, 0)}
    with Server(home, limits=lowered) as server, ThreadPoolExecutor(4) as pool:
        ana, *others = (server.visitor("2001:db8::1") for _ in range(5))
        assert refused(ana.post("/solve", json=hard_puzzle()), 422, "ran out of time")
        answers = pool.map(lambda visitor: visitor.post("/solve", json=hard_puzzle()), others)
        assert sorted(answer.status_code for answer in answers) == [422, 429, 429, 429]
        assert ana.play(ana.start(), "give_up")["status"] == "over"


def test_a_worker_that_dies_is_replaced(server, ana):
    puzzle = {"board": {"pegs": 2, "colors": 2}, "text": "11=2,0"}
    assert ok(ana.post("/solve", json=puzzle))["examples"] == [[0, 0]]
    workers = psutil.Process(server.process.pid).children()
    for worker in workers:
        worker.kill()
    psutil.wait_procs(workers, 10)
    assert ok(ana.post("/solve", json=puzzle))["examples"] == [[0, 0]]


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_twice_ends_streams_jobs_and_workers_and_says_nothing(home):
    with Server(home) as server, ThreadPoolExecutor(5) as pool:
        ana, greeting = server.visitor(), server.log
        with (
            socket.create_connection(("127.0.0.1", server.port)) as slow,
            ana.follow(ana.start(mode="duel")) as events,
        ):
            slow.sendall(b"POST /api/v1/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
            heavy = [pool.submit(ana.post, "/solve", json=hard_puzzle()) for _ in range(5)]
            assert refused(next(as_completed(heavy)).result(), 429)
            workers = psutil.Process(server.process.pid).children()
            server.process.send_signal(signal.SIGINT)
            with pytest.raises(EOFError):
                events.until(lambda view: False)
            assert server.stop() == 130
    assert sorted(request.result().status_code for request in heavy) == [429, 503, 503, 503, 503]
    assert workers and not any(map(alive, workers))
    assert not server.log.removeprefix(greeting).strip()
