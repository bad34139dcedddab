"""The solver's routes: help in a game, its review, and the assistant."""

from typing import Annotated

from fastapi import Query

from mmastermind.game.rules import ruled_out_by
from mmastermind.locale import N_
from mmastermind.web import asks, jobs, shapes, table
from mmastermind.web.errors import Forbidden
from mmastermind.web.routes import api_router
from mmastermind.web.service import Caller, Server

router = api_router()


@router.post("/matches/{id}/help")
async def take_help(id: str, ask: asks.Question, server: Server, visitor: Caller) -> shapes.Help:
    """Helps the CodeBreaker and marks the game. Whoever may `correct` can `check` a code freely."""
    room = await server.lobby.room(id, visitor)
    # The view has no secret in it, so no answer here can lean on one.
    view = room.matches[table.lane(room, table.held(room, visitor))].game.view
    may = table.actions(room, visitor)
    free = ask.type == "check" and "correct" in may and "help" not in may
    if not free:
        table.take_help(room, visitor)
    if ask.type == "check":
        answer = shapes.Help(ruled_out_by=ruled_out_by(view.rules.check_code(ask.need("code")), view.rows))
    else:
        answer = await server.workers.run(
            visitor, jobs.give_hint if ask.type == "hint" else jobs.count_left, view
        )
    # Marked last: help that never came should not count.
    if not free:
        await server.lobby.change(id, visitor, lambda room: table.take_help(room, visitor))
    return answer


@router.get("/matches/{id}/review")
async def review(
    id: str, server: Server, visitor: Caller, game: Annotated[int | None, Query(ge=0)] = None
) -> shapes.Review:
    """Rates each guess of a finished game: one of the match's `games`, by default the `current` one."""
    room = await server.lobby.room(id, visitor)
    games = table.games(room)
    number = table.current(room, table.held(room, visitor)) if game is None else game
    if number >= len(games) or not table.reviewable(room, games[number]):
        raise Forbidden(N_("A review needs a finished game with at least one guess."))
    return await server.workers.run(visitor, jobs.review_game, games[number])


@router.post("/solve")
async def solve(ask: asks.Puzzle, server: Server, visitor: Caller) -> shapes.Solution:
    """The assistant: what fits these clues, and what to play next. Clues that contradict are no error."""
    return await server.workers.run(visitor, jobs.solve_puzzle, ask)
