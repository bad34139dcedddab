"""One line: where its guess ends and its score begins, and whether it is a clue at all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from mmastermind.game.clues.scores import Spelling, label, spelling
from mmastermind.game.errors import Malformed, MastermindError
from mmastermind.game.notation import COLOR_NAMES, Notation, fold
from mmastermind.game.rules import Code
from mmastermind.locale import N_

_WORD = re.compile(r"""[^\s,;:.|/()\[\]{}"'=-]+""")
_ROW_WORDS = "row|guess|try|turn|move|attempt|clue|fila|jugada|intento|turno|pista"
_ROW_NUMBER = re.compile(
    rf"""(?:{_ROW_WORDS})(?:\s*\#?[0-9]{{1,3}}\s*[.:)-]\s|\s*[:=]|\s)
    | \#[0-9]{{1,3}}\b[.:)]? | [(\[]?[0-9]{{1,3}}o?(?:[.:]\s|[)\]]|\.-) | [-*•]\s""",
    re.VERBOSE,
)
_FLOAT = re.compile(r"(?<![0-9.])([0-9]+)\.0+(?![0-9.])")
_DATE = re.compile(r"[0-9]{4}-[0-9]+-[0-9]+\w*|[0-9]+[/.-][0-9]+[/.-][0-9]{4}|[0-9]+:[0-9]{2}(:[0-9]{2})?")
_TWO_COUNTS = re.compile(r"""[\s,;=:("]+[0-9]{1,2}[\s,;"]+[0-9]{1,2}[\s,;)"]*$""")

Clue = tuple[Code, Spelling]


@dataclass(frozen=True)
class LineReader:
    notation: Notation
    black_only: bool
    white_first: bool = False

    def clue(self, line: str, numbered: bool = False) -> Clue:
        """`numbered` says that the first word is the row's number, however it is written."""
        if len(_FLOAT.findall(line)) > 1 or re.search(r"[,;\t][0-9]+\.0$", line):
            line = _FLOAT.sub(r"\1", line)
        bare = _without_number(line)
        texts = [bare, line] if self.notation.rules.pegs <= 3 and bare != line else [bare]
        errors: list[tuple[bool, bool, bool, int, MastermindError]] = []
        splits = (split for text in texts for split in self._splits(text, numbered and text == line))
        for guess, keys in splits:
            try:
                return self.parts(guess, keys)
            except MastermindError as error:
                errors.append(
                    ("=" in keys, not self._is_code(guess), not self._is_score(keys), len(errors), error)
                )
        raise min(errors)[-1]

    def parts(self, guess: str, keys: str) -> Clue:
        symbols, pegs = self.notation.symbols, self.notation.rules.pegs
        digits = guess.strip(" \"'")
        if not digits:
            raise _no_guess()
        if digits.isdecimal() and len(digits) < pegs and "0" in symbols:
            raise Malformed(
                N_(
                    '"{text}" is short of {pegs} pegs. If it is {padded}, a spreadsheet has dropped the zero.'
                ),
                text=digits,
                pegs=pegs,
                padded=digits.zfill(pegs),
            )
        return self.notation.read(guess), spelling(keys.strip(), pegs, self.black_only, self.white_first)

    def is_title(self, line: str) -> bool:
        """Whether a line that cannot be read is prose. In doubt it is not: no clue may be lost."""
        line = _without_number(_DATE.sub("date", line))
        words = list(_WORD.finditer(line))
        coloured = [self._is_coloured(word[0]) for word in words]
        prose = [
            len(word[0]) > 2 and word[0].isalpha() and not label(word[0]) and not colour
            for word, colour in zip(words, coloured, strict=True)
        ]
        if not any(prose) or _TWO_COUNTS.search(line):
            return False
        if any(coloured[: prose.index(True)]) and any(map(str.isdigit, line)):
            return False
        for at, word in enumerate(words[:-1]):
            rest = line[word.end() :].lstrip()
            scored = self._is_score(rest.removeprefix("="))
            # "Game 3" is a title, but any other word with a score after it was meant for a guess.
            numbered = rest.strip(" ,;").isdecimal() and len(word[0]) != self.notation.rules.pegs
            if scored and (any(coloured[: at + 1]) or rest[0] == "=" or (at == 0 and not numbered)):
                return False
        return not any(self._is_code(word[0]) for word in words if len(word[0]) > 4)

    def _splits(self, line: str, numbered: bool) -> Iterator[tuple[str, str]]:
        """The likely places to cut. A guess is one word or a word for each peg, unless "=" marks its end."""
        pegs = self.notation.rules.pegs
        left, equals, right = line.partition("=")
        words = list(_WORD.finditer(left))[numbered:]

        def cut(first: int, last: int) -> tuple[str, str]:
            rest = line[words[last].end() :]
            # A dash that only joins the guess to its score is neither an empty hole nor a minus.
            rest = re.sub(r"""^["')\]}]*(\s*[=:]|-(?=\w))?""", "", rest)
            return line[words[first].start() : words[last].end()], rest

        if not words:
            raise _no_guess()
        if len(words) >= pegs > 1 and all(self._is_one_peg(word[0]) for word in words[:pegs]):
            yield cut(0, pegs - 1)
        else:
            yield cut(0, 0)
            counts_rows = re.fullmatch("[0-9]{1,3}", words[0][0]) and not self._is_code(words[0][0])
            if counts_rows and len(words) > 1 and len(words[1][0]) > 1:
                yield cut(1, 1)
        # The rest read groups such as "ABCD EFGH", or serve to name what is wrong with the guess.
        sizes = [len(word[0]) for word in words]
        if equals and sizes == sorted(sizes, reverse=True):
            yield left, right
        for last in range(1, min(len(words), 2 * pegs + 1)):
            guess, keys = cut(0, last)
            if not self._is_code(guess) and all(self._is_one_peg(word[0]) for word in words[: last + 1]):
                yield guess, keys

    def _is_one_peg(self, word: str) -> bool:
        """Whether the word could be meant for one peg, even a mistyped one."""
        if len(word) == 1 or any(fold(symbol).startswith(word) for symbol in self.notation.own):
            return True
        return not word.isdigit() and not self._is_code(word)

    def _is_coloured(self, word: str) -> bool:
        """Whether the word is a colour's name, or something close to a code."""
        notation = self.notation
        near = abs(len(word) - notation.rules.pegs) <= 1
        for colors in [notation.own] if notation.own else COLOR_NAMES.values():
            names = [fold(name) for name in colors]
            letters = {fold(symbol)[0] for symbol in notation.symbols} | {name[0] for name in names}
            if word in names or (near and sum(char not in letters for char in word) <= (len(word) > 2)):
                return True
        return False

    def _is_code(self, text: str) -> bool:
        try:
            self.notation.read(text)
        except MastermindError:
            return False
        return True

    def _is_score(self, text: str) -> bool:
        try:
            spelling(text.strip(), self.notation.rules.pegs, self.black_only)
        except MastermindError:
            return False
        return True


def _no_guess() -> Malformed:
    return Malformed(N_("The guess is missing. A clue is a guess and its score, as 11223=1,2"))


def _without_number(line: str) -> str:
    number = _ROW_NUMBER.match(line)
    return line[number.end() :].strip() if number else line
