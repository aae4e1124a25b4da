import os
from pathlib import Path

import pytest

# Some tests import ONNX Runtime before the engine can turn this off.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# The flight cache is new in each session, but compiled code is reused.
os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).parents[1] / ".numba_cache")


@pytest.fixture(scope="session", autouse=True)
def _isolate_cache(tmp_path_factory):
    os.environ["PLOTSIGHT_CACHE"] = str(tmp_path_factory.mktemp("cache"))
