"""Who may do what at a match, and what comes of it. The rules of the game itself are `Match`'s."""

from dataclasses import replace
from random import Random
from typing import Literal

from mmastermind.game.board import Game
from mmastermind.game.errors import Illegal
from mmastermind.game.match import GiveUp, Guess, Help, Hide, Match, Move, Next, Resign, Setup
from mmastermind.locale import N_
from mmastermind.players.computer import computer_move
from mmastermind.store.rooms import Mode, Room, Seat
from mmastermind.web.errors import Forbidden, Stale
from mmastermind.web.visitors import Visitor, sign

MoveType = Literal["hide", "guess", "answer", "correct", "reveal", "give_up", "next", "resign", "computer"]
Action = MoveType | Literal["help", "review", "join", "rematch"]
_RACER = 1
"""Each lane of a race is a match against the computer, in which the racer has this seat."""


def local_room(setup: Setup, owner: str) -> Room:
    return Room("local", (_dealt(Match.start(setup)),), owner=owner)


def daily_room(key: bytes, day: str, owner: str) -> Room:
    """The code comes from the server's key, so neither the date nor the source gives it away."""
    setup = Setup()
    secret = setup.rules.random_code(Random(sign(key, "daily", day)))
    return Room("daily", (Match.start(setup).play(Hide(secret)),), owner=owner, day=day)


def network_room(mode: Mode, setup: Setup, seats: tuple[Seat, ...]) -> Room:
    if mode == "race":
        lane = _dealt(Match.start(Setup(setup.rules)))
        return Room(mode, (lane, lane), seats)
    if setup.scoring == "head":
        raise Illegal(N_("Over the network the code has to be hidden on the board."))
    return Room(
        mode, (Match.start(Setup(setup.rules, "human", scoring=setup.scoring, rounds=setup.rounds)),), seats
    )


def held(room: Room, visitor: Visitor) -> tuple[int, ...]:
    """The seats that this visitor moves for."""
    if room.seats:
        return tuple(n for n, seat in enumerate(room.seats) if seat.taken and seat.visitor == visitor.id)
    return tuple(n for n in (0, 1) if room.matches[0].setup.player(n) == "human")


def waiting(room: Room) -> bool:
    return not all(seat.taken for seat in room.seats)


def lane(room: Room, seats: tuple[int, ...]) -> int:
    """Which of the room's matches these seats play."""
    return seats[0] if room.mode == "race" and seats else 0


def games(room: Room) -> list[Game]:
    return [game for match in room.matches for game in match.games]


def current(room: Room, seats: tuple[int, ...]) -> int:
    return lane(room, seats) if room.mode == "race" else room.matches[0].round


def disclosed(room: Room, game: Game) -> bool:
    """Whether a game's secret is out. In a race it is the other lane's secret too."""
    return room.over or (game.over and room.mode != "race")


def reviewable(room: Room, game: Game) -> bool:
    return disclosed(room, game) and bool(game.secret and game.rows)


def steps(match: Match) -> list[Move]:
    """The moves that change the board."""
    return [move for move in match.moves if not isinstance(move, Help)]


def hints_agreed(room: Room) -> bool:
    return all(seat.hints for seat in room.seats)


def winner(room: Room) -> int | None:
    if not room.over or waiting(room):
        return None
    if room.mode == "race":
        for seat, match in enumerate(room.matches):
            if match.resigned is not None:
                return 1 - seat
        solved = [seat for seat, match in enumerate(room.matches) if match.game.won]
        return min(solved, key=lambda n: (len(room.matches[n].game.rows), n != room.first_home), default=None)
    match = room.matches[0]
    if room.abandoned:
        return None if match.to_move is None else 1 - match.to_move
    return match.winner


def actions(room: Room, visitor: Visitor) -> list[Action]:
    """Exactly what this visitor can do now."""
    seats = held(room, visitor)
    may: list[Action] = ["review"] if reviewable(room, games(room)[current(room, seats)]) else []
    if room.seats and not seats:
        return may if _free_seat(room, visitor) is None else ["join"]
    if room.over:
        return [*may, "rematch"] if room.seats and not waiting(room) else may
    if waiting(room):
        return ["resign"]
    match = room.matches[lane(room, seats)]
    game, mine = match.game, _in_match(room, seats)
    if match.over:
        return may
    if game.turn == "over":
        may.append("next")
    elif match.to_move in mine:
        may.append(game.turn)
    elif not room.seats:
        may.append("computer")
    if "guess" in may:
        may += ["give_up", "help"] if hints_agreed(room) else ["give_up"]
    if match.maker_seat in mine and game.scoring == "head" and game.rows and not game.secret:
        may.append("correct")
    if room.seats or (seats and match.setup.rounds > 1):
        may.append("resign")
    return may


def play(room: Room, visitor: Visitor, step: int, move: Move) -> Room:
    """A visitor's move for the position after `step` moves. The same move again changes nothing."""
    seats = _seated(room, visitor)
    match, mine = room.matches[lane(room, seats)], _in_match(room, seats)
    made = steps(match)
    # The seat comes first: to compare another seat's move with the one made would tell the secret.
    maker = made[:step].count(Next()) % 2
    if move != Next() and (1 - maker if isinstance(move, Guess | GiveUp) else maker) not in mine:
        raise Forbidden(N_("That move belongs to the other player."))
    if made[step : step + 1] == [move]:
        return room
    if step != len(made):
        raise Stale(N_("The game has moved on. Look at the board again."))
    _check_in_play(room)
    return _after(room, seats, move)


def play_computer(room: Room, seen: Match, move: Move) -> Room:
    """The move that the computer worked out, unless the match has moved on meanwhile."""
    return _after(room, (), move) if room.matches[0].moves == seen.moves else room


def take_help(room: Room, visitor: Visitor) -> Room:
    seats = _seated(room, visitor)
    if not hints_agreed(room):
        raise Forbidden(N_("Help is off in this match: both players have to agree to it."))
    if "help" not in actions(room, visitor):
        raise Forbidden(N_("Help is for the CodeBreaker, when it is their turn."))
    return _after(room, seats, Help())


def resign(room: Room, visitor: Visitor) -> Room:
    seats = _seated(room, visitor)
    match, mine = room.matches[lane(room, seats)], _in_match(room, seats)
    if match.resigned in mine:
        return room
    if "resign" not in actions(room, visitor):
        raise Illegal(N_("That move cannot be made now."))
    return _after(room, seats, Resign(match.to_move if match.to_move in mine else mine[0]))


def join(room: Room, visitor: Visitor, name: str, hints: bool) -> Room:
    if room.seats and held(room, visitor):
        return room
    if (free := _free_seat(room, visitor)) is None:
        raise Forbidden(N_("This match has no free seat, but you can watch it."))
    seats = list(room.seats)
    seats[free] = Seat(visitor.id, name, hints, taken=True)
    return replace(room, seats=tuple(seats))


def own_seat(room: Room, visitor: Visitor) -> Seat:
    """The seat from which this visitor asks for a rematch."""
    seats = _seated(room, visitor)
    if "rematch" not in actions(room, visitor):
        raise Illegal(N_("A rematch follows a finished match over the network."))
    return room.seats[seats[0]]


def rematch(room: Room, visitor: Visitor) -> Room:
    """The same players in each other's seats. The other's is kept for them until they accept."""
    seats = tuple(seat._replace(taken=seat.visitor == visitor.id) for seat in reversed(room.seats))
    return network_room(room.mode, room.matches[0].setup, seats)


def _free_seat(room: Room, visitor: Visitor) -> int | None:
    free = (n for n, seat in enumerate(room.seats) if not seat.taken and seat.visitor in (None, visitor.id))
    return None if room.over else next(free, None)


def _seated(room: Room, visitor: Visitor) -> tuple[int, ...]:
    seats = held(room, visitor)
    if room.seats and not seats:
        raise Forbidden(N_("You are only watching this match."))
    return seats


def _in_match(room: Room, seats: tuple[int, ...]) -> tuple[int, ...]:
    return (_RACER,) if room.mode == "race" else seats


def _check_in_play(room: Room) -> None:
    if room.over:
        raise Illegal(N_("The game is over."))
    if waiting(room):
        raise Illegal(N_("The other player has not joined yet."))


def _after(room: Room, seats: tuple[int, ...], move: Move) -> Room:
    matches, at = list(room.matches), lane(room, seats)
    matches[at] = _dealt(matches[at].play(move))
    home = room.mode == "race" and room.first_home is None and matches[at].over
    return replace(room, matches=tuple(matches), first_home=at if home else room.first_home)


def _dealt(match: Match) -> Match:
    """The computer hides its code at once, for that takes no thought."""
    move = computer_move(match) if match.game.turn == "hide" else None
    return match.play(move) if move else match
