"""Gets tasks answered, by the checkpoint or by workers, and keeps the standing up to date."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue

from mmastermind.solver.search.checkpoint import Checkpoint
from mmastermind.solver.search.standing import Found, Standing
from mmastermind.solver.search.tasks import RANK, Answer, Task
from mmastermind.solver.workspace import POLL, tree_of

Submit = Callable[[list[Task]], list[Future[Answer]]]


@dataclass
class Dispatcher:
    standing: Standing
    checkpoint: Checkpoint
    submit: Submit
    tick: Callable[[], None]
    """Called often while waiting. It ends the search by raising."""

    def ask(self, tasks: Sequence[Task]) -> dict[Task, Answer]:
        missing = self._recall(tasks)
        self.tick()
        finished: SimpleQueue[Future[Answer]] = SimpleQueue()
        running = dict(zip(self.submit(missing), missing, strict=True)) if missing else {}
        for future in running:
            future.add_done_callback(finished.put)
        while running:
            with suppress(Empty):
                future = finished.get(timeout=POLL)
                self._record(running.pop(future), future.result())
            self.tick()
        return {task: self.checkpoint.answers[task] for task in tasks}

    def _betters(self, task: Task, answer: Answer) -> bool:
        return task.guess != RANK and self.standing.part(task).bettered_by(task, answer.total)

    def _recall(self, tasks: Sequence[Task]) -> list[Task]:
        """Takes up what the checkpoint knows, and returns the tasks that are left to do."""
        answers = self.checkpoint.answers
        missing = [task for task in tasks if task not in answers]
        for total, task in sorted((answers[task].total, task) for task in tasks if task in answers):
            if self._betters(task, answers[task]):
                if tree := self.checkpoint.tree(task):
                    self.standing.part(task).best = Found(total, task, tree)
                else:
                    missing.append(task)
        return missing

    def _record(self, task: Task, answer: Answer) -> None:
        tree = None
        if answer.nodes is not None and self._betters(task, answer):
            tree = tree_of(self.standing.layout, answer.nodes)
            self.standing.part(task).best = Found(answer.total, task, tree)
        self.checkpoint.add(task, answer, tree)
