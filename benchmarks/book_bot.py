"""A bot that answers at once, from the 5×8 book, so that the arena's own cost shows."""

import sys

from mmastermind import Notation, Rules
from mmastermind.solver.books import book

write = Notation(Rules()).write
for line in sys.stdin:
    word, *values = line.split()
    if word == "new":
        node = book(Rules())
    elif word == "score":
        node = node.branches[tuple(map(int, values))]
    else:
        continue
    print(write(node.guess), flush=True)
