"""The one reader of clues: typed, pasted, or saved by a spreadsheet. It never drops a row unsaid."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from mmastermind.game.clues.line import Clue, LineReader
from mmastermind.game.clues.scores import Key, spelling, unclear_b, usual_b
from mmastermind.game.clues.table import Header, read_header
from mmastermind.game.clues.text import MAX_BYTES, lines_of, tidy
from mmastermind.game.errors import MastermindError, PastLimit, printable
from mmastermind.game.notation import Notation
from mmastermind.game.rules import Row, Rules, Score
from mmastermind.locale import N_, _

__all__ = ["MAX_BYTES", "MAX_CLUES", "Clues", "check_count", "read_clues", "read_score"]

MAX_CLUES = 500
_MAX_TITLES = 20
_COMMENT = re.compile(r"(?!^#[0-9]{1,3}\b)(#|//).*")
_BLANK = re.compile(r"""[\s,;:|"'=+*_~.-]*|"?sep=.?"?""")
_SEVERAL = re.compile(r"[\s;]+(?=[^\s;=]+=)")


class Clues(NamedTuple):
    rows: tuple[Row, ...]
    """In the order given. Their scores may be impossible; that is for the solver to say."""
    notes: tuple[str, ...]
    """What the reader skipped or had to decide, in the user's language. Show them."""


def check_count(clues: int) -> None:
    if clues > MAX_CLUES:
        raise PastLimit(N_("There are too many clues: the limit is {most}."), most=MAX_CLUES)


def read_score(text: str, rules: Rules, black_only: bool = False) -> Score:
    """One score in any spelling. `Rules.check_score` says whether it is possible."""
    return spelling(tidy(text), rules.pegs, black_only).score(usual_b())


def read_clues(source: str | bytes | Sequence[str], notation: Notation, black_only: bool = False) -> Clues:
    """Reads the contents of a file, or a list of clues, in which no title or header is allowed.

    An error names its line, which is also in `facts["line"]`. With `black_only`, every white count is 0.
    """
    reading = _Reading(notation, black_only, is_file=isinstance(source, str | bytes))
    for number, line in enumerate(lines_of(source) if isinstance(source, str | bytes) else source, 1):
        with reading.at(number):
            reading.add(number, line)
    return reading.finish()


class _Reading:
    def __init__(self, notation: Notation, black_only: bool, is_file: bool) -> None:
        self.reader = LineReader(notation, black_only)
        self.is_file = is_file
        self.header: Header | None = None
        self.clues: list[tuple[int, Clue]] = []
        self.skipped: list[tuple[int, str, MastermindError]] = []
        """The lines before the first clue that were taken for titles, and why each is not a clue."""
        self.numbered: list[MastermindError] = []
        """For each row whose first word was taken for its number, what would be wrong with it otherwise."""

    @contextmanager
    def at(self, number: int) -> Iterator[None]:
        try:
            yield
        except MastermindError as error:
            message = N_("Line {line}: {cause}") if self.is_file else N_("Clue {line}: {cause}")
            raise type(error)(message, line=number, cause=error) from None

    def add(self, number: int, raw: str) -> None:
        if self.is_file and not raw.strip(" \t,;"):
            return
        whole = tidy(raw)
        line = _COMMENT.sub("", whole)
        if self.is_file and (self._took_header(whole, line) or _BLANK.fullmatch(line)):
            return
        try:
            self.clues += [(number, clue) for clue in self._clues(line)]
        except MastermindError as error:
            if not self.is_file:
                raise
            header = read_header(line, self.reader.notation.rules.pegs)
            begun = self.clues or self.header or len(self.skipped) == _MAX_TITLES
            if begun or not (header or self.reader.is_title(line)):
                raise
            self.skipped.append((number, raw, error))
            if header:
                self._use(header)
        check_count(len(self.clues))

    def _took_header(self, whole: str, line: str) -> bool:
        """A header's # may be the name of a column, or make it a comment. No other comment is looked into."""
        for text in re.sub(r"^#\ *(?=\w)", "", whole), line:
            with suppress(MastermindError):
                header = read_header(text, self.reader.notation.rules.pegs)
                if header and header.certain and (line or "unknown" not in header.columns):
                    self._use(header)
                    return True
        return False

    def _use(self, header: Header) -> None:
        self.header = header
        self.reader = replace(self.reader, white_first=header.white_first)

    def _clues(self, line: str) -> list[Clue]:
        if self.header and (parts := self.header.split(line)):
            return [self.reader.parts(*parts)]
        try:
            return [self.reader.clue(line)]
        except MastermindError as error:
            with suppress(MastermindError):
                if line.count("=") > 1:
                    return [self.reader.clue(part) for part in _SEVERAL.split(line)]
                # Before spaced pegs, a bare number looks like one peg too many, unless all the rows count up.
                if len(self.numbered) == len(self.clues) and re.match(rf"\W*{len(self.clues) + 1}\b", line):
                    clue = self.reader.clue(line, numbered=True)
                    self.numbered.append(error)
                    return [clue]
            raise

    def finish(self) -> Clues:
        if self.skipped and not self.clues and not self.header:
            with self.at(self.skipped[0][0]):
                raise self.skipped[0][2]
        if 0 < len(self.numbered) < max(2, len(self.clues)):
            with self.at(self.clues[0][0]):
                raise self.numbered[0]
        notes = [
            _('Line {line} was taken for a heading: "{text}"', line=number, text=printable(text.strip(), 60))
            for number, text, _error in self.skipped
        ]
        b_means: Key = "black"
        if lone := [number for number, (_guess, keys) in self.clues if keys.lone_b]:
            hints = {keys.b_means for _number, (_guess, keys) in self.clues if keys.b_means}
            if len(hints) > 1:
                with self.at(lone[0]):
                    raise unclear_b()
            b_means = hints.pop() if hints else usual_b()
            black = b_means == "black"
            notes.append(_("A lone B was read as black.") if black else _("A lone B was read as white."))
        rows = tuple(Row(guess, keys.score(b_means)) for _number, (guess, keys) in self.clues)
        return Clues(rows, tuple(notes))
