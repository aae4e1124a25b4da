"""Interleavings of two runs that share the flight cache."""

import shutil
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import numpy as np
import pytest

from plotsight.engine.extraction.flight_cache import FlightCache
from plotsight.engine.extraction.flight_pass import FlightTraits

KEY = "0" * 32


@pytest.fixture(autouse=True)
def _use_empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PLOTSIGHT_CACHE", str(tmp_path))


def store_entry():
    FlightCache().store(KEY, lambda _: FlightTraits({}, [], {}))


def test_a_miss_does_not_delete_the_entry_that_another_run_stores(monkeypatch):
    def miss_while_storing(path):
        # If the cache is locked, the other run blocks and this wait times out.
        wait([executor.submit(store_entry)], timeout=0.5)
        raise FileNotFoundError(path)

    with monkeypatch.context() as patch, ThreadPoolExecutor() as executor:
        patch.setattr(np, "load", miss_while_storing)
        assert FlightCache().load(KEY) is None
    assert FlightCache().load(KEY) is not None


def test_eviction_tolerates_a_staging_directory_that_another_run_removes(tmp_path, monkeypatch):
    store_entry()
    staging_directory = tmp_path / "flights" / f"{KEY}-staging"
    staging_directory.mkdir()
    list_directory = Path.iterdir

    def list_then_remove(directory):
        paths = list(list_directory(directory))
        shutil.rmtree(staging_directory, ignore_errors=True)
        return paths

    monkeypatch.setattr(Path, "iterdir", list_then_remove)
    FlightCache().evict_old_entries()
    assert not staging_directory.exists()
    assert FlightCache().load(KEY) is not None
