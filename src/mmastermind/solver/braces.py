"""Strategy trees as text and files, in the brace format of public Mastermind contests."""

import gzip
import re
import zlib
from functools import cache
from pathlib import Path

from mmastermind import files
from mmastermind.game.errors import Ambiguous, Malformed, PastLimit
from mmastermind.game.rules import MAX_ATTEMPTS, MAX_PEGS, Score
from mmastermind.locale import N_, number
from mmastermind.solver.limits import MAX_CODES
from mmastermind.solver.trees import Tree, letters

MAX_BYTES = 16_000_000
MAX_NODES = 2 * MAX_CODES

_GUESS = re.compile(rf"\{{([A-Z]{{1,{MAX_PEGS}}}):\{{|([A-Z]{{1,{MAX_PEGS}}})")
_REPLY = re.compile(r"([0-9]{2,4}):")
_COLORS = bytes.maketrans(bytes(range(ord("A"), ord("Z") + 1)), bytes(range(26)))


@cache
def _readings(digits: str, pegs: int) -> list[Score]:
    """What a reply can mean. From 12 pegs on, 110 is both 1, 10 and 11, 0; four digits are 2 + 2."""
    if len(digits) != 3:
        half = len(digits) // 2
        return [Score(int(digits[:half]), int(digits[half:]))]
    splits = (Score(int(digits[:cut]), int(digits[cut:])) for cut in (1, 2))
    possible = [keys for keys in splits if f"{keys.black}{keys.white}" == digits and sum(keys) <= pegs]
    return [keys for keys in possible if keys.black < pegs] or possible


def _digits(keys: Score, pegs: int) -> str:
    short = f"{keys.black}{keys.white}"
    return short if _readings(short, pegs) == [keys] else f"{keys.black:02}{keys.white:02}"


def write(tree: Tree) -> str:
    if not tree.branches:
        return letters(tree.guess)
    pegs = len(tree.guess)
    branches = ",".join(
        f"{_digits(keys, pegs)}:{write(tree.branches[keys])}" for keys in sorted(tree.branches, reverse=True)
    )
    return f"{{{letters(tree.guess)}:{{{branches}}}}}"


class _Parser:
    def __init__(self, text: str) -> None:
        # Quotation marks go too, so that the same tree saved as JSON reads as well.
        self.text = text.translate(dict.fromkeys(map(ord, ' \t\r\n\f\v\xa0"')))
        self.at = 0

    def whole(self) -> Tree:
        if not self.text:
            raise Malformed(N_("The tree is empty."))
        if self.text.count(",") + self.text.count("{") // 2 > MAX_NODES:
            raise PastLimit(N_("The tree has more than {limit} guesses."), limit=number(MAX_NODES))
        tree = self.node(1)
        if self.at < len(self.text):
            raise self.fault()
        return tree

    def node(self, depth: int) -> Tree:
        if depth > MAX_ATTEMPTS:
            raise PastLimit(N_("The tree is more than {limit} guesses deep."), limit=MAX_ATTEMPTS)
        with_branches, bare = self.take(_GUESS).groups()
        tree = Tree(tuple((bare or with_branches).encode().translate(_COLORS)), {})
        while with_branches and not self.skip("}}"):
            if tree.branches and not self.skip(","):
                raise self.fault()
            keys = self.reply(tree)
            tree.branches[keys] = self.node(depth + 1)
        return tree

    def reply(self, tree: Tree) -> Score:
        digits = self.take(_REPLY)[1]
        readings = _readings(digits, len(tree.guess))
        if len(readings) != 1:
            message = N_("The reply {reply} is unclear: write two digits for black and two for white.")
            raise Ambiguous(message, reply=digits)
        if readings[0] in tree.branches:
            message = N_("The tree has two branches for the reply {reply} after {guess}.")
            raise Malformed(message, reply=digits, guess=letters(tree.guess))
        return readings[0]

    def take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = pattern.match(self.text, self.at)
        if not found:
            raise self.fault()
        self.at = found.end()
        return found

    def skip(self, mark: str) -> bool:
        found = self.text.startswith(mark, self.at)
        self.at += len(mark) * found
        return found

    def fault(self) -> Malformed:
        rest = self.text[self.at : self.at + 20]
        if rest in ("", "}"):
            return Malformed(N_("The tree ends too soon."))
        return Malformed(N_('This is not a tree in the brace format: it goes wrong at "{text}".'), text=rest)


def parse(text: str) -> Tree:
    return _Parser(text).whole()


def decode(data: bytes) -> Tree:
    """A tree from the bytes of a file, gzipped or not. A caller need read only `MAX_BYTES` and one more."""
    if data.startswith(b"\x1f\x8b") and len(data) <= MAX_BYTES:
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, MAX_BYTES + 1)
        except zlib.error:
            raise Malformed(N_("The compressed tree is damaged.")) from None
    if len(data) > MAX_BYTES:
        raise PastLimit(N_("The tree is larger than {limit} MB."), limit=MAX_BYTES // 10**6)
    return parse(files.decode(data))


def save(tree: Tree, path: Path) -> None:
    """Replaces the file in one step, so that a crash leaves the old one whole. A .gz name is gzipped."""
    data = (write(tree) + "\n").encode()
    if path.suffix == ".gz":
        data = gzip.compress(data, mtime=0)
    files.write_whole(path, data)
