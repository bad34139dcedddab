"""The assistant at a real board: a clue at a time, with a way back."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from mmastermind.cli import output
from mmastermind.cli.ask import ask
from mmastermind.cli.solve_view import show_advice
from mmastermind.game.clues import read_clues, read_score
from mmastermind.game.errors import Illegal, Malformed, MastermindError
from mmastermind.game.notation import Notation
from mmastermind.game.rules import Code, Row
from mmastermind.game.words import spell_board
from mmastermind.locale import N_, _
from mmastermind.solver.advice import Advice

_COMMAND = re.compile(
    r"""(?P<undo>undo|deshacer|u) | (?P<help>help|ayuda|\?) | (?P<quit>quit|exit|salir|q)
    | (?P<edit>edit|editar|corregir)\b \s* (?P<row>[0-9]{1,3}\b)? [\s:.]* (?P<text>.*)
    | (?P<remove>remove|delete|quitar|borrar)\b \s* (?P<gone>[0-9]{1,3})?""",
    re.VERBOSE | re.IGNORECASE,
)
_HELP = (
    (N_("GUESS SCORE"), N_("add a row")),
    (N_("SCORE"), N_("score the suggested guess")),
    (N_("edit N SCORE"), N_("change row N")),
    (N_("remove N"), N_("take out row N")),
    (N_("undo"), N_("take back the last change")),
    (N_("quit"), N_("leave")),
)


def is_script(lines: Sequence[str], notation: Notation, black_only: bool) -> bool:
    """Whether piped lines are what one would type in a session, rather than a file of clues."""
    typed = [line.strip() for line in lines if line.strip()]
    commands = (_COMMAND.fullmatch(line) for line in typed)
    # A title may begin with "Edit".
    if any(command and (command["row"] or not command["text"]) for command in commands):
        return True
    return (
        bool(typed) and typed[0][0].isdigit() and all(_is_score(line, notation, black_only) for line in typed)
    )


def _is_score(text: str, notation: Notation, black_only: bool) -> bool:
    """`bbbbb` is five blues and not five blacks; but on a tiny board `1 2` has to be a score."""
    with suppress(MastermindError):
        if read_clues([text], notation, black_only).rows:
            return False
    with suppress(MastermindError):
        if notation.rules.pegs > 2 and notation.read(text):
            return False
    with suppress(MastermindError):
        read_score(text, notation.rules, black_only)
        return True
    return False


class Session:
    def __init__(
        self, notation: Notation, black_only: bool, advise: Callable[[Sequence[Row]], Advice]
    ) -> None:
        self._notation, self._black_only, self._advise = notation, black_only, advise
        # The clues are kept as typed, since a later one can settle what an earlier B meant.
        self._clues: list[str] = []
        self._advice = advise(())
        self._past: list[tuple[list[str], Advice]] = []

    def run(self, script: Iterable[str] | None = None) -> Advice:
        """Goes on until the code is broken or the user leaves, and returns the last advice."""
        output.say(
            _(
                "Board: {board}. Type each guess and its score, black first, as {example}, "
                "or only the score if you played the suggestion. More: help.",
                board=spell_board(self._notation.rules),
                example=self._with_score(self._advice.guess, "1" if self._black_only else "1,0"),
            )
        )
        self._show()
        for line in self._typed() if script is None else script:
            command = _COMMAND.fullmatch(line := line.strip())
            if command and command["quit"]:
                break
            try:
                if command:
                    self._obey(command)
                elif line:
                    self._change(len(self._clues), line, self._advice.guess)
            except MastermindError as error:
                output.note(str(error.facts.get("cause", error)))
            if self._advice.solved:
                break
        return self._advice

    def _typed(self) -> Iterator[str]:
        while True:
            try:
                yield ask(_("Row {row}> ", row=len(self._clues) + 1))
            except EOFError:
                return
            except MastermindError as error:
                output.note(str(error))

    def _obey(self, command: re.Match[str]) -> None:
        if command["help"]:
            for typed, meaning in _HELP:
                output.say(f"  {_(typed):21} {_(meaning)}")
        elif command["undo"]:
            if not self._past:
                raise Illegal(N_("There is nothing to undo."))
            self._clues, self._advice = self._past.pop()
            self._show()
        else:
            if not (command["gone"] or (command["row"] and command["text"])):
                raise Malformed(N_("Say which row: edit 2 1,0 or remove 2"))
            number = int(command["row"] or command["gone"])
            if not 1 <= number <= len(self._clues):
                raise Illegal(N_("There is no row {number}."), number=number)
            self._change(number - 1, command["text"], self._advice.rows[number - 1].guess)

    def _change(self, at: int, text: str | None, guess: Code | None) -> None:
        """Puts a clue, or a score for `guess`, in the place of one row. With no text, the row goes."""
        # Two characters are too few for a clue, so their fault is best named as a score's.
        if text and (len(text) <= 2 or _is_score(text, self._notation, self._black_only)):
            text = self._with_score(guess, text)
        new = [text] if text else []
        rows, in_doubt = read_clues(new, self._notation, self._black_only)
        if len(rows) > 1:
            new = [self._with_score(row.guess, "{},{}".format(*row.score)) for row in rows]
        clues = [*self._clues[:at], *new, *self._clues[at + 1 :]]
        rows, notes = read_clues(clues, self._notation, self._black_only)
        advice = self._advise(rows)
        if in_doubt or rows[:at] != self._advice.rows[:at]:
            for note in notes:
                output.note(note)
        self._past.append((self._clues, self._advice))
        self._clues, self._advice = clues, advice
        self._show()

    def _with_score(self, guess: Code | None, score: str) -> str:
        if guess is None:
            raise Malformed(N_("There is no suggestion to score. Correct a row first: edit 2 1,0"))
        return f"{self._notation.write(guess)}={score}"

    def _show(self) -> None:
        output.show()
        show_advice(self._notation, self._advice)
        if self._advice.contradiction:
            row = self._advice.suspects[-1].row if self._advice.suspects else len(self._clues)
            output.say(_('To correct a row, type "edit {row}" and its score. Or type "undo".', row=row))
