"""The one reader of clues: typed, pasted, or saved by a spreadsheet. It never drops a row unsaid."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from mmastermind.game.clues.line import Clue, LineReader
from mmastermind.game.clues.scores import Key, spelling, usual_b
from mmastermind.game.clues.table import Header, read_header
from mmastermind.game.clues.text import MAX_BYTES, lines_of, tidy
from mmastermind.game.errors import Ambiguous, MastermindError, PastLimit, printable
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
        self.titles: list[tuple[int, str, MastermindError]] = []
        self.numbered: MastermindError | None = None
        """Why the first row would be wrong if its first word were not a row number."""

    @contextmanager
    def at(self, number: int) -> Iterator[None]:
        try:
            yield
        except MastermindError as error:
            message = N_("Line {line}: {cause}") if self.is_file else N_("Clue {line}: {cause}")
            raise type(error)(message, line=number, cause=error) from None

    def add(self, number: int, raw: str) -> None:
        whole = tidy(raw)
        line = _COMMENT.sub("", whole)
        if self.is_file and not self.clues and self._commented_header(whole, line):
            return
        if self.is_file and _BLANK.fullmatch(line):
            return
        try:
            self.clues += [(number, clue) for clue in self._clues(line)]
        except MastermindError as error:
            if not self.is_file:
                raise
            if self.reader.is_header(line) and (header := read_header(line)):
                self._use(header)
            elif not self.clues and len(self.titles) < _MAX_TITLES and self.reader.is_title(line):
                self.titles.append((number, raw, error))
            else:
                raise
        check_count(len(self.clues))

    def _commented_header(self, whole: str, line: str) -> bool:
        """A header may begin with #, as a column's name or as a comment."""
        if whole == line or not self.reader.is_header(whole):
            return False
        with suppress(MastermindError):
            header = read_header(re.sub(r"^#\s*(?=[^\W\d])", "", whole) if whole[:2] != "#\t" else whole)
            if header and "unknown" not in header.columns:
                self._use(header)
                return True
        return False

    def _use(self, header: Header) -> None:
        self.header = header
        self.reader = LineReader(self.reader.notation, self.reader.black_only, header.white_first)

    def _clues(self, line: str) -> list[Clue]:
        if self.header and (parts := self.header.split(line)):
            return [self.reader.parts(*parts)]
        try:
            return [self.reader.clue(line)]
        except MastermindError as error:
            with suppress(MastermindError):
                if line.count("=") > 1:
                    return [self.reader.clue(part) for part in _SEVERAL.split(line)]
                # Before spaced pegs, a bare number looks like one peg too many, unless the rows count up.
                if re.match(rf"\W*{len(self.clues) + 1}\b", line) and (self.numbered or not self.clues):
                    clue = self.reader.clue(line, numbered=True)
                    self.numbered = error
                    return [clue]
            raise

    def finish(self) -> Clues:
        if self.titles and not self.clues:
            with self.at(self.titles[0][0]):
                raise self.titles[0][2]
        if self.numbered and len(self.clues) == 1 and not self.header:
            with self.at(self.clues[0][0]):
                raise self.numbered
        notes = [
            _('Line {line} was skipped as a title: "{text}"', line=number, text=printable(text.strip(), 60))
            for number, text, _error in self.titles
        ]
        b_means: Key = "black"
        if lone := [number for number, (_guess, keys) in self.clues if keys.lone_b]:
            hints = {keys.b_means for _number, (_guess, keys) in self.clues if keys.b_means}
            if len(hints) > 1:
                with self.at(lone[0]):
                    raise Ambiguous(
                        N_("B could be black or white here: write the score as 1,2, black first.")
                    )
            b_means = hints.pop() if hints else usual_b()
            notes.append(
                _("A lone B was read as black.") if b_means == "black" else _("A lone B was read as white.")
            )
        rows = tuple(Row(guess, keys.score(b_means)) for _number, (guess, keys) in self.clues)
        return Clues(rows, tuple(notes))
