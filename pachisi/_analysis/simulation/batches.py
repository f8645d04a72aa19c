"""Playing many games in batches, so that a run can show progress and stop early."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from math import ceil
from sys import modules
from time import perf_counter
from warnings import warn

import numpy as np

from pachisi._support.extras import has_numba
from pachisi._support.i18n import _
from pachisi._support.numerals import format_number
from pachisi._support.progress import progress_bar

from ..solver.duels import Array
from .encoding import is_known, players_of, start_of, tables_of
from .matches import Match, Played, play_plain

BATCH_SECONDS = 0.1
WORTH_COMPILING = 200  # games; fewer are over before numba has started

Playing = Callable[[range], list[Array]]  # for each match, a row for each of these games


def play(
    matches: Sequence[Match],
    games: int,
    seconds: float | None = None,
    threads: int | None = None,
    *,
    quiet: bool = False,
) -> list[Played]:
    """Play `games` games of each match, or fewer if time runs out or the user interrupts.

    `threads=0` is the plain engine. `seconds` leaves out the time that numba takes to start.
    """
    is_started = f"{__package__}.kernel" in modules
    is_worth_it = threads or is_started or games * len(matches) > WORTH_COMPILING
    is_compiled = threads != 0 and is_worth_it and has_numba() and all(map(is_known, matches))
    batches: list[list[Played]] = []
    with (
        _compiled(matches, threads) if is_compiled else _plain(matches) as playing,
        progress_bar(_("Playing"), games, quiet) as bar,
    ):
        began, done, size = perf_counter(), 0, 1
        try:
            while done < games:
                batch, before = range(done, min(done + size, games)), perf_counter()
                batches.append([_narrowed(rows) for rows in playing(batch)])
                done = batch.stop
                bar.update(len(batch))
                speed_up = BATCH_SECONDS / max(perf_counter() - before, BATCH_SECONDS / 8)
                size = max(1, int(size * speed_up))
                if seconds and perf_counter() - began > seconds:
                    break
        except KeyboardInterrupt:
            if not batches:
                raise
            n = format_number(sum(len(batch[0].winner) for batch in batches) * len(matches))
            message = _("Interrupted. The result is for the {n} games played so far.", n=n)
            warn(message, stacklevel=3)
    by_match = zip(*batches, strict=True)
    return [Played(*map(np.concatenate, zip(*parts, strict=True))) for parts in by_match]


def _narrowed(rows: Array) -> Played:
    """Each column in the smallest signed type that holds it: about five bytes a game."""
    kinds = [np.min_scalar_type(-1 - int(largest)) for largest in abs(rows).max(axis=0)]
    return Played(*map(np.ndarray.astype, rows.T, kinds))


@contextmanager
def _plain(matches: Sequence[Match]) -> Iterator[Playing]:
    yield lambda games: [np.array([play_plain(match, n) for n in games]) for match in matches]


@contextmanager
def _compiled(matches: Sequence[Match], threads: int | None) -> Iterator[Playing]:
    from numba import config

    workers = threads or vars(config)["NUMBA_NUM_THREADS"]
    kernels = list(map(_kernel, matches))
    kernels[0](0, np.zeros((0, len(Played._fields)), np.int32))  # compile before the clock starts

    def playing(games: range) -> list[Array]:
        results = np.zeros((len(matches), len(games), len(Played._fields)), np.int32)
        parts = min(len(games), 1 if workers == 1 else ceil(8 * workers / len(matches)))
        cuts = [len(games) * part // parts for part in range(parts + 1)]
        jobs = [
            pool.submit(kernel, games.start + low, rows[low:high])
            for kernel, rows in zip(kernels, results, strict=True)
            for low, high in pairwise(cuts)
        ]
        for job in jobs:
            job.result()
        return list(results)

    with ThreadPoolExecutor(workers) as pool:
        yield playing


def _kernel(match: Match) -> Callable[[int, Array], None]:
    from .kernel import SCRATCH, play_games

    rules = match.position.rules
    bound = partial(play_games, tables_of(rules), players_of(rules, match.bots), start_of(match))

    def run(first: int, rows: Array) -> None:
        bound(first, rows, np.zeros(1, SCRATCH))
        for row in np.flatnonzero(rows[:, 0] < 0):  # a roll-off with no end, which raises here
            play_plain(match, first + int(row))

    return run
