import pickle
from dataclasses import FrozenInstanceError

import numpy as np
import pytest

from plotsight.engine.core import Season, UndeclaredNameError


@pytest.fixture
def season():
    columns = {"multispectral:ndvi_mean": np.array([0.5, 0.7]), "table:tillers": np.array([3, 4])}
    season = Season.from_daily_columns({10: columns, 20: columns}, 2, has_dates=False)
    return season.merge(flags={"harvested": np.array([[False], [True]])})


def test_declared_names_that_the_study_lacks_are_empty(season):
    assert season["height_p90"].shape == (2, 2)
    assert np.isnan(season["height_p90"]).all()
    assert not season.get_flag("dsm_unreliable").any()
    assert season["tillers"].tolist() == [[3, 4], [3, 4]]


@pytest.mark.parametrize("name", ["ndvi_maen", "share_sever", "yield_index", ""])
def test_reading_an_undeclared_column_raises(season, name):
    with pytest.raises(UndeclaredNameError):
        season[name]


def test_undeclared_flags_and_merged_columns_raise(season):
    with pytest.raises(UndeclaredNameError):
        season.get_flag("harvest")
    with pytest.raises(UndeclaredNameError):
        season.merge(flags={"harvest": np.ones((2, 2), bool)})
    with pytest.raises(UndeclaredNameError):
        season.merge({"ndvi_maen": np.ones((2, 2))})


@pytest.mark.parametrize("copy", [lambda s: s, lambda s: pickle.loads(pickle.dumps(s))])
def test_a_season_is_immutable(season, copy):
    season = copy(season)
    for values in (season["ndvi_mean"], season["height_p90"], season.get_flag("harvested")):
        with pytest.raises(ValueError, match="read-only"):
            values[0] = 0
    with pytest.raises(TypeError):
        season.columns["height_p90"] = np.ones((2, 2))
    with pytest.raises(FrozenInstanceError):
        season.columns = {}


def test_merge_replaces_columns_and_combines_flags_in_a_new_season(season):
    merged = season.merge({"ndvi_mean": np.ones((2, 2))}, {"harvested": np.array([True, False])})
    assert list(merged.columns) == ["ndvi_mean", "tillers"]
    assert merged["ndvi_mean"].tolist() == [[1, 1], [1, 1]]
    assert merged.get_flag("harvested").tolist() == [[True, False], [True, True]]
    assert season["ndvi_mean"].tolist() == [[0.5, 0.7], [0.5, 0.7]]
    assert season.get_flag("harvested").tolist() == [[False, False], [True, True]]
