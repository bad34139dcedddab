"""The answers of a search so far, in a file of JSON lines: a header, then one line for each task.

A line is written as its task ends, so a killed search loses only the tasks in flight. The plan is
deterministic, so a search resumes by starting again and finding its tasks already answered.
"""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

from mmastermind.game.errors import Malformed, MastermindError, printable
from mmastermind.game.rules import Rules
from mmastermind.locale import N_, _
from mmastermind.solver import braces
from mmastermind.solver.search.tasks import Answer, Task
from mmastermind.solver.trees import Tree

FORMAT = {"format": "mmastermind-checkpoint", "version": 1}


class Checkpoint:
    """With no path it only remembers."""

    def __init__(self, path: Path | None, rules: Rules, max_guesses: int) -> None:
        self.answers: dict[Task, Answer] = {}
        self._trees: dict[Task, str] = {}
        self._path, self._size = path, rules.size
        if path is None:
            return
        board = {"pegs": rules.pegs, "colors": rules.colors, "repeats": rules.repeats}
        header = json.dumps({**FORMAT, **board, "max_guesses": max_guesses})
        if path.exists() and path.stat().st_size:
            self._load(path, header)
            logging.getLogger("mmastermind").info(_("Resuming from {path}.", path=printable(str(path))))
        else:
            self._append(header)

    def _load(self, path: Path, header: str) -> None:
        with path.open(encoding="ascii", errors="replace") as file:
            if file.readline(len(header) + 1).rstrip() != header:
                raise Malformed(
                    N_("{path} is no checkpoint for this board and --max-guesses. Move it or name another."),
                    path=path,
                )
            for line in file:
                # A line torn by a kill is passed over, and its task done again.
                with suppress(ValueError, TypeError, KeyError, RecursionError):
                    self._read(json.loads(line))

    def _read(self, entry: dict[str, Any]) -> None:
        task = Task(*map(int, entry["task"]))
        answer = Answer(int(entry["total"]), tuple(map(int, entry.get("guesses", ()))))
        if all(0 <= guess < self._size for guess in answer.guesses):
            self.answers[task] = answer
            if "tree" in entry:
                self._trees[task] = str(entry["tree"])

    def tree(self, task: Task) -> Tree | None:
        """The tree that an earlier run kept with this task's answer."""
        try:
            return braces.parse(self._trees.pop(task, ""))
        except MastermindError:
            return None

    def add(self, task: Task, answer: Answer, tree: Tree | None) -> None:
        self.answers[task] = answer._replace(nodes=None)
        if self._path:
            extras = {"guesses": answer.guesses, "tree": tree and braces.write(tree)}
            entry = {"task": task, "total": answer.total, **{key: x for key, x in extras.items() if x}}
            self._append("\n" + json.dumps(entry))  # The line break goes first, to end any torn line.

    def _append(self, text: str) -> None:
        assert self._path
        with self._path.open("ab") as file:
            file.write(text.encode())
