"""Draws seeded data ahead in worker processes, so that a GPU does not wait for it."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import threadpoolctl
import torch
from torch.utils.data import DataLoader, Dataset

#: Cores that are left to the process that trains.
_RESERVED_CORES = 2
_MAX_WORKERS = 16


class _SeededDataset[Item](Dataset[Item]):
    def __init__(self, draw: Callable[[np.random.Generator], Item]) -> None:
        self.draw = draw

    def __getitem__(self, seed: Sequence[int]) -> Item:
        return self.draw(np.random.default_rng(seed))


def draw_in_parallel[Item](
    draw: Callable[[np.random.Generator], Item], seeds: Sequence[Sequence[int]]
) -> Iterator[Item]:
    """Yield `draw` for each seed, in order. The results do not depend on the worker count."""
    # Only forked workers share the photographs and scenes; spawned ones would each copy them.
    core_count = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 0
    worker_count = min(max(core_count - _RESERVED_CORES, 0), _MAX_WORKERS)
    yield from DataLoader(
        _SeededDataset(draw),
        batch_size=None,
        sampler=seeds,
        num_workers=worker_count,
        collate_fn=lambda item: item,
        pin_memory=torch.cuda.is_initialized(),
        worker_init_fn=_limit_threads,
        multiprocessing_context="fork" if worker_count else None,
        generator=torch.Generator(),
    )


def _limit_threads(_worker_index: int) -> None:
    threadpoolctl.threadpool_limits(1)
