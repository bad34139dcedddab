"""Kills a busy server at random moments, and compares what it acknowledged with what it stored."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

PAIRS, ATTEMPTS = 6, 100


class Pair:
    """Two players. Each guess is a code not played before, so one that is lost or doubled shows."""

    def __init__(self, server, rng):
        self.server, self.rng = server, rng
        self.maker, self.breaker = server.visitor(), server.visitor()
        self.acknowledged = {}
        self.match = self.unanswered = None

    def prepare(self):
        if self.match is None or len(self.acknowledged[self.match["id"]]) > ATTEMPTS // 2:
            self.match = self.maker.start(mode="duel", board={"pegs": 8, "colors": 9, "attempts": ATTEMPTS})
            self.breaker.join(self.match)
            self.maker.play(self.match, "hide", code=[8] * 8)
            self.acknowledged[self.match["id"]] = []

    def guess(self):
        """Sends a new guess, or again the one that got no answer."""
        made = self.acknowledged[self.match["id"]]
        self.unanswered = self.unanswered or [len(made) // 64, len(made) // 8 % 8, len(made) % 8] + [
            self.rng.randrange(8) for _ in range(5)
        ]
        self.breaker.play(self.match, "guess", step=len(made) + 1, code=self.unanswered)
        made.append(self.unanswered)
        self.unanswered = None

    def play_until_killed(self):
        try:
            while len(self.acknowledged[self.match["id"]]) < ATTEMPTS:
                self.guess()
        except httpx.TransportError:
            pass

    def stored(self, match_id):
        return [[int(peg) - 1 for peg in line.split()[1]] for line in self.server.moves(match_id)[1:]]


def crash(server, kills, seed=0):
    """Counts of the moves acknowledged, lost and doubled, and of those that a kill caught in flight."""
    rng, tally = Random(seed), Counter(doubled=0)
    lost = set()
    pairs = [Pair(server, Random(rng.random())) for _ in range(PAIRS)]
    for _ in range(kills):
        for pair in pairs:
            pair.prepare()
        with ThreadPoolExecutor(PAIRS) as pool:
            playing = [pool.submit(pair.play_until_killed) for pair in pairs]
            time.sleep(rng.uniform(0.02, 0.25))
            server.kill()
        for future in playing:
            future.result()
        server.start()
        for pair in pairs:
            shown = [row["guess"] for row in pair.breaker.look(pair.match)["games"][0]["rows"]]
            match_id = pair.match["id"]
            lost |= {(match_id, *code) for code in pair.acknowledged[match_id] if code not in shown}
            if pair.unanswered:
                tally["stored unanswered" if pair.unanswered in shown else "unstored unanswered"] += 1
                pair.guess()
    for pair in pairs:
        for match_id, made in pair.acknowledged.items():
            stored = pair.stored(match_id)
            tally["acknowledged"] += len(made)
            lost |= {(match_id, *code) for code in made if code not in stored}
            tally["doubled"] += len(stored) - len(set(map(tuple, stored)))
    assert server.sql("PRAGMA integrity_check") == [("ok",)]
    tally["lost"] = len(lost)
    return tally
