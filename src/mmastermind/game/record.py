"""Matches as text: a setup line and then one move a line. Reading plays them again through the rules."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from mmastermind.game.errors import Malformed, MastermindError, PastLimit
from mmastermind.game.match import (
    Answer,
    Correct,
    GiveUp,
    Guess,
    Help,
    Hide,
    Keep,
    Match,
    Move,
    Next,
    Resign,
    Reveal,
    Setup,
)
from mmastermind.game.notation import Notation, check_length
from mmastermind.game.rules import Rules, Score
from mmastermind.locale import N_

VERSION = 1
MAX_BYTES = 100_000_000
MAX_MOVES = 25_000
_HEADER = "mastermind record"
_WITH_CODE: dict[str, type[Hide | Guess | Reveal]] = {"hide": Hide, "guess": Guess, "reveal": Reveal}
_BARE: dict[str, type[Keep | GiveUp | Help | Next]] = {
    "keep": Keep,
    "giveup": GiveUp,
    "help": Help,
    "next": Next,
}
_YES_NO = {"yes": True, "no": False}


class Record(NamedTuple):
    started: datetime
    match: Match


def write_setup(setup: Setup) -> str:
    rules = setup.rules
    fields = {
        "pegs": rules.pegs,
        "colors": rules.colors,
        "repeats": "yes" if rules.repeats else "no",
        "attempts": rules.attempts,
        "maker": setup.maker,
        "breaker": setup.breaker,
        "level": setup.level,
        "devious": "yes" if setup.devious else "no",
        "scoring": setup.scoring,
        "rounds": setup.rounds,
        "symbols": ",".join(setup.symbols) or None,
        "seed": setup.seed,
    }
    return " ".join(f"{name}={value}" for name, value in fields.items() if value is not None)


def read_setup(text: str) -> Setup:
    try:
        fields: dict[str, Any] = dict(word.split("=", 1) for word in text.split())
        rules = Rules(
            int(fields.pop("pegs")),
            int(fields.pop("colors")),
            _YES_NO[fields.pop("repeats")],
            int(fields.pop("attempts")),
        )
        return Setup(
            rules,
            devious=_YES_NO[fields.pop("devious")],
            rounds=int(fields.pop("rounds")),
            symbols=tuple(fields.pop("symbols").split(",")) if "symbols" in fields else (),
            seed=int(fields.pop("seed")) if "seed" in fields else None,
            **fields,
        )
    except (KeyError, TypeError, ValueError):
        raise _unreadable(text) from None


def write_moves(match: Match) -> str:
    """Codes are written in the board's usual digits or letters, whatever the user's own symbols."""
    notation = Notation(match.setup.rules)

    def details(move: Move) -> tuple[object, ...]:
        match move:
            case Hide(code) | Guess(code) | Reveal(code):
                return (notation.write(code),)
            case Answer(keys):
                return keys
            case Correct(row, keys):
                return (row, *keys)
            case Resign(seat):
                return (seat,)
        return ()

    lines = (" ".join(map(str, (type(move).__name__.lower(), *details(move)))) for move in match.moves)
    return "".join(f"{line}\n" for line in lines)


def read_move(text: str, rules: Rules) -> Move:
    try:
        match text.split():
            case [verb, code] if verb in _WITH_CODE:
                return _WITH_CODE[verb](tuple(map(Notation(rules).symbols.index, code)))
            case [verb] if verb in _BARE:
                return _BARE[verb]()
            case ["answer", black, white]:
                return Answer(Score(int(black), int(white)))
            case ["correct", row, black, white]:
                return Correct(int(row), Score(int(black), int(white)))
            case ["resign", seat]:
                return Resign(int(seat))
    except ValueError:
        pass
    raise _unreadable(text)


def replay(setup: str, moves: str) -> Match:
    """The match that `write_setup` and `write_moves` wrote."""
    match = Match.start(read_setup(setup))
    for line in moves.splitlines():
        match = match.play(read_move(line, match.setup.rules))
    return match


def write_records(records: Iterable[Record]) -> Iterator[str]:
    """The text, piece by piece. A round still in play is left out, for it would give its secret away."""
    yield f"{_HEADER} {VERSION}\n"
    for started, match in records:
        if not (match.over or match.game.over):
            cut = max((at for at, move in enumerate(match.moves) if move == Next()), default=0)
            match = Match(match.setup, moves=match.moves[:cut])
        if match.moves:
            yield f"\nmatch {started.isoformat()} {write_setup(match.setup)}\n{write_moves(match)}end\n"


def read_records(text: str) -> Iterator[Record]:
    """Raises at the first line that cannot be read or played, naming it."""
    lines = ((number, line.strip()) for number, line in enumerate(text.splitlines(), 1))
    lines = ((number, line) for number, line in lines if line and not line.startswith("#"))
    _check_header(next(lines, (1, ""))[1])
    record = None
    for number, line in lines:
        try:
            check_length(line)
            if record is None:
                record = _read_opening(line)
            elif line == "end":
                yield record
                record = None
            elif len(record.match.moves) == MAX_MOVES:
                raise PastLimit(N_("A match has at most {most} moves."), most=MAX_MOVES)
            else:
                record = record._replace(match=record.match.play(read_move(line, record.match.setup.rules)))
        except MastermindError as error:
            raise Malformed(N_("Line {line}: {cause}"), line=number, cause=error) from None
    if record:
        raise Malformed(N_('The record is cut short: its last match has no "end".'))


def _check_header(line: str) -> None:
    title, _space, version = line.rpartition(" ")
    if title != _HEADER:
        raise Malformed(N_('That is not a game record: it should begin with "{header}".'), header=_HEADER)
    if version != str(VERSION):
        raise Malformed(
            N_("That record has version {version}: update Mastermind to read it."), version=version
        )


def _read_opening(line: str) -> Record:
    try:
        word, moment, setup = line.split(maxsplit=2)
        started = datetime.fromisoformat(moment)
        if word == "match" and started.tzinfo and 1971 <= started.year < 3000:
            return Record(started.astimezone(UTC), Match.start(read_setup(setup)))
    except ValueError:
        pass
    raise _unreadable(line)


def _unreadable(text: str) -> Malformed:
    return Malformed(N_('Cannot read "{text}".'), text=text)
