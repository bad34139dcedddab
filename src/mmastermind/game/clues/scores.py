"""Scores as people write them: `1,2`, `1B2W`, `XOO--`, `1 muerto 2 heridos`."""

import re
from typing import Literal, NamedTuple

from mmastermind.game.errors import Ambiguous, Malformed
from mmastermind.game.rules import Score
from mmastermind.locale import N_, language

Key = Literal["black", "white"]

_ENGLISH: dict[Key, str] = {
    "black": "k blk black bull red exact hit fermi correct right",
    "white": "w c wht white cow partial misplaced near close blow pico",
}
_SPANISH: dict[Key, str] = {
    # A is the Asian 1A2B; it stands here because it too makes B white.
    "black": "a n m f negra negro roja muerto muerta fija fama toro exacta exacto correcta correcto bien"
    " acierto colocada colocado",
    "white": "h p v blanca blanco herido herida pica toque vaca regular descolocada descolocado coincidencia",
}
_NEUTRAL: dict[Key, str] = {"black": "r x ● ⚫ ⬤ ■ ⬛ ◼ 🔴", "white": "o ○ ⚪ ◯ □ ⬜ ◻"}
_VOCABULARIES: tuple[tuple[Key | None, dict[Key, str]], ...] = (
    ("black", _ENGLISH),
    ("white", _SPANISH),
    (None, _NEUTRAL),
)
# Each word's key peg, and what a lone B means to someone who uses that word.
_LABELS = {
    word: (key, lone_b)
    for lone_b, vocabulary in _VOCABULARIES
    for key, words in vocabulary.items()
    for word in words.split()
}
_NUMBER_WORDS = (
    "zero no cero ninguna ninguno ningun, one un una uno, two dos, three tres, four cuatro, five cinco"
)
_NUMBERS = {word: str(n) for n, words in enumerate(_NUMBER_WORDS.split(",")) for word in words.split()}
_FILLER = re.compile(
    r"and|y|[+]|is|are|es|son|score|respuesta|(peg|number|digit|ficha|numero|cifra|digito)s?"
)
# As lock puzzles put it: "one number is correct but wrongly placed".
_CORRECT = r"((correct|right|correct[oa]s?),? (but|and|pero|y) (is |are |estan? )?)?"
WRONG_PLACE = re.compile(
    _CORRECT + r"((in (the )?)?wrong(ly)? (place[ds]?|positions?|spots?)|mal (colocad|ubicad|situad)[oa]s?)"
)
_RIGHT_PLACE = re.compile(
    _CORRECT + r"((well|correctly) placed|in (the )?((right|correct) )?(place|position|spot)s?"
    r"|bien (colocad|ubicad|situad)[oa]s?|en su (sitio|lugar))"
)
_NOTHING = {"none", "nothing", "nada", "miss", "bagels"}
_WIN = {"win", "won", "solved", "acertado", "resuelto"}
_BLACK_ONLY_WORDS = {"correct", "right", "correcta", "correcto"}
_TOKEN = re.compile(r"""[0-9]+|[^\W\d_]+|[^\s,;:=|/()\[\]{}"'&._·-]""")
# A minus sign, a number on each side of "=", or the zeros of X00, which were meant for letters.
_BROKEN = re.compile(r"(?:^|[\s,;:=(])-[0-9]|[0-9]\s*=\s*[0-9]|^[^o]*(x\W*0|0\W*x)[^o]*$")


class Spelling(NamedTuple):
    """A score as written, before a lone B has been settled."""

    black: int = 0
    white: int = 0
    lone_b: int = 0
    b_means: Key | None = None
    """What the words of this score suggest for a lone B elsewhere."""

    def score(self, b_means: Key) -> Score:
        if b_means == "black":
            return Score(self.black + self.lone_b, self.white)
        return Score(self.black, self.white + self.lone_b)


def usual_b() -> Key:
    """B is for black in English and for blanca in Spanish."""
    return "white" if language.get() == "es" else "black"


def label(word: str) -> str | None:
    """The singular of a word for a key peg, or None if it is not one."""
    for form in word, *((word[:-1], word[:-2]) if word.endswith("s") else ()):
        if (form in _LABELS or form == "b") and (form == word or len(form) > 2):
            return form
    return None


def keys_of(labels: set[str]) -> dict[str, Key]:
    """Each label's key peg. B is the one that its neighbour is not; alone, it is left out."""
    keys = {word: _LABELS[word][0] for word in labels - {"b"}}
    if "b" in labels and keys:
        # 1H2B is hit and blow, or herido; 1B2R is bien and regular, or blanca and roja.
        if labels & {"h", "r"} or len(set(keys.values())) > 1:
            raise unclear_b()
        keys["b"] = "white" if "black" in keys.values() else "black"
    return keys


def spelling(text: str, pegs: int, black_only: bool = False, white_first: bool = False) -> Spelling:
    """Reads text that `tidy` has been over. It does not ask whether the score is possible."""
    short = _RIGHT_PLACE.sub(" ● ", WRONG_PLACE.sub(" ○ ", text))
    tokens = [_NUMBERS.get(token, token) for token in _TOKEN.findall(short) if not _FILLER.fullmatch(token)]
    if not tokens and not re.search(r"[-_·]|(^|\s)\.|\.\.", text):
        raise Malformed(N_("The score is missing. Write it after the guess, black first: 1,2"))
    if _BROKEN.search(text) or ("+" in text and not any(map(label, tokens))):
        raise _unreadable(text)
    if not tokens or (tokens[0] in _NOTHING and set(tokens[1:]) <= _BLACK_ONLY_WORDS):
        return Spelling()
    if len(tokens) == 1 and tokens[0] in _WIN:
        return Spelling(pegs)
    if all(map(_is_count, tokens)):
        counts = _counts(tokens, text, pegs, black_only)
        found = Spelling(*counts[::-1]) if white_first and len(counts) == 2 else Spelling(*counts)
    else:
        found = _labelled(_pairs(tokens, text), text, black_only)
    if black_only and found.white:
        raise Malformed(N_('"{text}" counts white pegs, but these clues give only the black.'), text=text)
    return found


def _is_count(token: str) -> bool:
    return token.isascii() and token.isdigit() and len(token) <= 2


def _counts(tokens: list[str], text: str, pegs: int, black_only: bool) -> tuple[int, int] | tuple[int]:
    if len(tokens) > 2:
        raise _unreadable(text)
    if len(tokens) == 2:
        return int(tokens[0]), int(tokens[1])
    digits = tokens[0]
    if black_only or digits == "0":
        return (int(digits),)
    if len(digits) == 2 and (digits[0] == "0" or int(digits) > pegs or pegs < 10):
        return int(digits[0]), int(digits[1])
    raise _one_number(digits)


def _pairs(tokens: list[str], text: str) -> list[tuple[str, int]]:
    """Each label with its count, from `1 b 2 w`, `b 1 w 2` or the pegs drawn one by one, `bww`."""
    if any(map(_is_count, tokens)):
        counts, words = tokens[::2], tokens[1::2]
        if not _is_count(tokens[0]):
            counts, words = words, counts
        labels = list(filter(None, map(label, words)))
        if not (all(map(_is_count, counts)) and len(counts) == len(words) == len(labels) <= 2):
            raise _unreadable(text)
        return list(zip(labels, map(int, counts), strict=True))
    drawn = list("".join(tokens))
    if not all(map(label, drawn)):
        raise _unreadable(text)
    return [(word, drawn.count(word)) for word in dict.fromkeys(drawn)]


def _labelled(pairs: list[tuple[str, int]], text: str, black_only: bool) -> Spelling:
    word, count = pairs[0]
    if len(pairs) == 1 and word == "b":
        return Spelling(count) if black_only else Spelling(lone_b=count)
    if len(pairs) == 1 and word in _BLACK_ONLY_WORDS and not black_only:
        raise _one_number(text)
    keys = keys_of({word for word, _count in pairs})
    if len(set(keys.values())) < len(pairs):
        raise _unreadable(text)
    counts = {keys[word]: count for word, count in pairs}
    hints = (_LABELS[word][1] for word in keys if word != "b")
    b_means = keys.get("b") or next(filter(None, hints), None)
    return Spelling(counts.get("black", 0), counts.get("white", 0), b_means=b_means)


def unclear_b() -> Ambiguous:
    return Ambiguous(N_("B could be black or white here: write the score as 1,2, black first."))


def _one_number(text: str) -> Ambiguous:
    return Ambiguous(
        N_('"{text}" is one number: give black and white, as 1,0. For black alone: --black-only'),
        text=text.strip(" ,;:"),
    )


def _unreadable(text: str) -> Malformed:
    return Malformed(
        N_('"{text}" is not a score. Write black and then white, as 1,2.'), text=text.strip(" ,;:")
    )
