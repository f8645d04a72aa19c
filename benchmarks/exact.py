"""Exact results beside icepool. Both start from nothing each time, and must agree."""

import random
import time
from collections import Counter
from fractions import Fraction
from statistics import median

import icepool
import sympy

from pachisi import exact, ruleset

ROUNDS = 5
COWRIES = {25: 1, 10: 6, 2: 15, 3: 20, 4: 15, 5: 6, 6: 1}
TOKENS = {6: 1, 1: 6, 2: 15, 3: 20, 4: 15, 5: 6, 12: 1}
LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


def timed(job):
    sympy.core.cache.clear_cache()
    start = time.perf_counter()
    result = job()
    return result, time.perf_counter() - start


def alone(title, job):
    print(f"{title}: {median(timed(job)[1] for _ in range(ROUNDS)):.2f} s")


def compare(title, ours, theirs):
    rounds = [(*timed(ours), *timed(theirs)) for _ in range(ROUNDS)]
    results, times, peer_results, peer_times = zip(*rounds, strict=True)
    assert results == peer_results
    seconds, peer_seconds = median(times), median(peer_times)
    ratio = peer_seconds / seconds
    print(f"{title}: {seconds:.4f} s, icepool {peer_seconds:.2f} s, {ratio:.0f} times faster")


def compare_race(length):
    compare(
        f"mean of a race of {length} squares",
        lambda: exact.race("pachisi", length).throws.mean,
        lambda: icepool.mean_time_to_absorb(
            lambda place, score: min(place + score, length), 0, icepool.Die(COWRIES)
        ),
    )


def chain_of(faces):
    """`faces[state]` lists the state that each face of a fair die leads to. An end has no list."""

    def step(state):
        if state not in faces:
            return None
        return {to: Fraction(n, len(faces[state])) for to, n in Counter(faces[state]).items()}

    return exact.chain(0, step)


def compare_chain(title, faces):
    compare(
        f"mean of {title}, {len(chain_of(faces).states)} states",
        lambda: chain_of(faces).throws.mean,
        lambda: icepool.mean_time_to_absorb(lambda at: icepool.Die(faces.get(at, [at])), 0),
    )


def snakes_and_ladders():
    """Jumps are taken at the next throw, so that every square is a state."""
    jumps = LADDERS | SNAKES
    moves = {n: [n + k if n + k <= 100 else n for k in range(1, 7)] for n in range(100)}
    return moves | {n: [to] for n, to in jumps.items()}


def tangle(states, faces):
    """One face leads onwards and the others anywhere, so no order of the states helps."""
    draw = random.Random(1)
    return {n: [n + 1, *draw.choices(range(states), k=faces - 1)] for n in range(states - 1)}


if __name__ == "__main__":
    compare_race(84)
    compare_race(500)
    compare_chain("snakes and ladders", snakes_and_ladders())
    compare_chain("a walk to and fro", {n: [max(0, n - 1), n + 1] for n in range(99)})
    compare_chain("six random steps from each state", tangle(100, 6))
    compare_chain("a hundred random steps from each state", tangle(100, 100))
    compare(
        "sum of 100 Darion throws",
        lambda: exact.throw("darion").sum_of(100)[300],
        lambda: (100 @ icepool.Die(TOKENS)).probability(300),
    )
    for faces in (6, 200):
        steps = tangle(200, faces)
        alone(
            f"mean of 200 states, {faces} random steps from each",
            lambda steps=steps: chain_of(steps).throws.mean,
        )
    p = sympy.Symbol("p")
    alone(
        "mean of Pachisi's journey as a function of p",
        lambda: exact.journey(ruleset("pachisi", p=p)).throws.mean,
    )
    alone(
        "Darion's journey after 10 throws, as functions of p",
        lambda: exact.journey(ruleset("darion", p=p)).after(10),
    )
