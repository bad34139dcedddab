"""The parts that guesses make of a set of codes: for one guess at a time, and for all in vector lanes."""

from mmastermind.solver.kernels.compiling import inlined, inner, kernel
from mmastermind.solver.kernels.lanes import (
    add,
    bits_set,
    equal,
    excess,
    least,
    load,
    maximum,
    minimum,
    multiply,
    store,
    subtract,
    wide,
    zeros,
)
from mmastermind.solver.kernels.layout import BYTE, LANES, NEVER, Board, Bytes, Ints, Work
from mmastermind.solver.prices import UNIT

FIRST, LARGEST, SQUARES, PARTS, ENTROPY, ESTIMATE = range(6)
"""The rules that rate a guess by its parts. A lower rating is better."""


@inner
def slot_of(board: Board, guess: int, secret: int) -> int:
    black = bits_set(board.masks[guess, 0] & board.masks[secret, 0])
    black += bits_set(board.masks[guess, 1] & board.masks[secret, 1])
    shared = bits_set(board.masks[guess, 2] & board.masks[secret, 2])
    shared += bits_set(board.masks[guess, 3] & board.masks[secret, 3])
    return int(board.slot_of_byte[(black * board.black_weight + shared * board.white_weight) & BYTE])


@inner
def clashes(board: Board, work: Work, codes: Ints, guess: int, most: int) -> int:
    """How many codes answer the guess as an earlier one does. It stops counting once past `most`."""
    work.stamp += 1
    found = 0
    for secret in codes:
        slot = slot_of(board, guess, secret)
        found += work.seen[slot] == work.stamp
        work.seen[slot] = work.stamp
        if found > most:
            break
    return found


@inner
def split(board: Board, work: Work, codes: Ints, guess: int, out: Ints) -> int:
    """Sorts the codes into `out` by reply, and returns how much of it that takes. Read it with `part`."""
    for slot in range(board.slots):
        work.cursor[slot] = 0
    for i in range(len(codes)):
        slot = slot_of(board, guess, codes[i])
        work.slot[i] = slot
        work.cursor[slot] += 1
    # `out` begins with the place where each part starts, and one more for the end of the last.
    out[0] = board.slots + 1
    for slot in range(board.slots):
        out[slot + 1] = out[slot] + work.cursor[slot]
        work.cursor[slot] = out[slot]
    for i in range(len(codes)):
        out[work.cursor[work.slot[i]]] = codes[i]
        work.cursor[work.slot[i]] += 1
    return int(out[board.slots])


@inlined
def part(parts: Ints, slot: int) -> Ints:
    return parts[parts[slot] : parts[slot + 1]]


@inner
def note(work: Work, parts: Ints, depth: int, slot: int, guess: int) -> None:
    """Adds a guess to the tree that the workspace is collecting."""
    work.nodes[work.node_count, 0] = depth
    work.nodes[work.node_count, 1] = slot
    work.nodes[work.node_count, 2] = guess
    work.nodes[work.node_count, 3] = parts[1] - parts[0]
    work.node_count += 1


@inner
def _deal(board: Board, planes: Bytes, guesses: Ints, block: int) -> None:
    """Lays out one block of a list of guesses."""
    for feature in range(board.block_bytes // LANES):
        store(planes, feature, zeros())
    for lane in range(LANES):
        guess = guesses[min(block * LANES + lane, len(guesses) - 1)]
        for peg in range(board.pegs):
            planes[board.features[guess, peg, 0] * LANES + lane] = board.black_weight
            planes[board.features[guess, peg, 1] * LANES + lane] = board.white_weight


@inlined
def _planes(board: Board, work: Work, guesses: Ints, block: int) -> Bytes:
    """One block of the guesses. The board has them ready unless the list has been thinned."""
    planes: Bytes = board.planes[block * board.block_bytes :]
    if len(guesses) < board.size:
        planes = work.planes[:]
        _deal(board, planes, guesses, block)
    return planes


@inner
def _tally(board: Board, work: Work, codes: Ints, planes: Bytes) -> None:
    """Fills a row of `work.tally` for each slot: the size of that part under each guess of the block."""
    for i in range(len(codes)):
        features = board.features[codes[i]]
        answer = zeros()
        for peg in range(board.pegs):
            answer = add(answer, add(load(planes, features[peg, 0]), load(planes, features[peg, 1])))
        store(work.answers, i, answer)
    # Four counts at a time are as many as stay in the sixteen registers of AVX2.
    for slot in range(0, board.slots, 4):
        a = b = c = d = zeros()
        for i in range(len(codes)):
            answer = load(work.answers, i)
            a = add(a, equal(answer, board.byte_of_slot[slot]))
            b = add(b, equal(answer, board.byte_of_slot[slot + 1]))
            c = add(c, equal(answer, board.byte_of_slot[slot + 2]))
            d = add(d, equal(answer, board.byte_of_slot[slot + 3]))
        store(work.tally, slot, a)
        store(work.tally, slot + 1, b)
        store(work.tally, slot + 2, c)
        store(work.tally, slot + 3, d)


@kernel
def scan_by_table(
    board: Board, work: Work, codes: Ints, guesses: Ints, rule: int, prices: Ints, cap: int
) -> None:
    """Rates each guess by the prices of its parts, and finds the floor of its total.

    A guess that leaves a part of more than `cap` codes has the floor NEVER.
    """
    for block in range((len(guesses) + LANES - 1) // LANES):
        planes = _planes(board, work, guesses, block)
        for slot in range(board.slots):
            store(work.sizes, slot, zeros())
        for start in range(0, len(codes), BYTE):
            if work.stop:
                return
            _tally(board, work, codes[start : start + BYTE], planes)
            for slot in range(board.slots):
                store(work.sizes, slot, add(load(work.sizes, slot), load(work.tally, slot)))
        work.least_rating[block] = 1 << 62
        for lane in range(LANES):
            wins = work.sizes[lane]
            rating = 0 if rule == ESTIMATE else prices[wins]
            floor, largest = len(codes), 0
            for slot in range(1, board.slots):
                size = work.sizes[slot * LANES + lane]
                rating += prices[size]
                floor += board.floor[size]
                largest = max(largest, size)
            if rule == LARGEST:
                rating = max(largest, wins)
            work.rating[block * LANES + lane] = rating
            work.floor[block * LANES + lane] = floor if largest <= cap else NEVER
            work.least_rating[block] = min(work.least_rating[block], rating)
        work.least_floor[block] = least(load(work.floor, block))


@inner
def scan_small(board: Board, work: Work, codes: Ints, guesses: Ints, rule: int, cap: int) -> int:
    """As `scan_by_table` for up to BYTE codes, with no table and so wholly in lanes. It lacks ENTROPY.

    It stops at the first guess that tells all the codes apart, and returns how many guesses it rated.
    """
    n = len(codes)
    for block in range((len(guesses) + LANES - 1) // LANES):
        _tally(board, work, codes, _planes(board, work, guesses, block))
        wins = load(work.tally, 0)
        parts = largest = wins
        squares = wide(wins)
        late = zeros()  # The codes that no part can find with its first two guesses.
        for slot in range(1, board.slots):
            size = load(work.tally, slot)
            parts = add(parts, minimum(size, 1))
            largest = maximum(largest, size)
            squares = add(squares, multiply(wide(size), size))
            late = add(late, excess(size, board.slots))
        repeats = subtract(add(zeros(), n), parts)
        # A part of k codes takes 2k - 1 guesses and one more for each late code; the win takes none.
        plain = subtract(add(add(wide(zeros()), 2 * n), repeats), wins)
        barred = multiply(wide(wide(minimum(excess(largest, min(cap, BYTE)), 1))), NEVER)
        floor = maximum(barred, add(plain, late))
        if rule == ESTIMATE:
            rating = add(multiply(wide(plain), UNIT), multiply(wide(squares), board.curvature[n]))
        else:
            rating = wide(squares if rule == SQUARES else wide(largest if rule == LARGEST else repeats))
        store(work.rating, block, rating)
        store(work.floor, block, floor)
        work.least_rating[block], work.least_floor[block] = least(rating), least(floor)
        if least(repeats) == 0:
            return min(len(guesses), (block + 1) * LANES)
    return len(guesses)
