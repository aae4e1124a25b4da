import datetime

import numpy as np
import pytest

from plotsight.engine.analysis.ripening import get_earliest_ripening_day
from plotsight.engine.inputs.study import Study
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, build_uniform_image

FADED_REFLECTANCE = [0.13, 0.12, 0.06, 0.22, 0.33]


@pytest.fixture
def flights(site):
    """Green on 05-28, and faded on 06-20, 06-29 and 08-01."""
    faded = site.write_raster("faded.tif", build_uniform_image(FADED_REFLECTANCE), names=BAND_NAMES)
    green = site.write_raster(
        "green.tif", build_uniform_image(LEAF_REFLECTANCE.values()), names=BAND_NAMES
    )
    images = {"05-28": green, "06-20": faded, "06-29": faded, "08-01": faded}
    return [{"date": f"2024-{day}", "multispectral": image} for day, image in images.items()]


@pytest.mark.parametrize(
    ("study_keys", "expected_stages", "expected_date"),
    [
        ({}, "uuuu", "08-01"),
        ({"sowing_date": "2024-04-20"}, "uuur", "06-29"),
        ({"sowing_date": "2024-04-10"}, "urrr", "05-28"),
        ({"sowing_date": "2024-04-10", "crop": "Grain maize"}, "uuur", "06-29"),
        ({"sowing_date": "2024-04-10", "harvest_date": "2024-09-01"}, "uuuu", "08-01"),
        ({"harvest_date": "2024-07-25"}, "urrr", "05-28"),
    ],
)
def test_fading_is_ripening_only_with_supporting_dates(
    site, flights, study_keys, expected_stages, expected_date
):
    results = site.run_pipeline(*flights, **study_keys)
    traits = results.traits
    assert "".join(traits.stage.str[0]) == expected_stages
    assert results.plots.health_date[0] == f"2024-{expected_date}"
    is_unexplained = [False, *(stage == "u" for stage in expected_stages[1:])]
    assert traits["flags"].str.contains("fading_cause_unknown").tolist() == is_unexplained
    assert ("fading_cause_unknown" in results.plots["flags"][0]) == any(is_unexplained)
    assert any(
        w["code"] == "fading_cause_unknown" for w in results.run_record["warning_details"]
    ) == any(is_unexplained)
    assert not (traits.share_ripening[is_unexplained] > 0).any()


def test_a_stated_stage_needs_no_dates(site, flights):
    flights[2]["stage"] = "ripening"
    results = site.run_pipeline(*flights)
    assert "".join(results.traits.stage.str[0]) == "uurr"
    assert results.plots.health_date[0] == "2024-06-20"


@pytest.mark.parametrize(
    ("sowing_date", "latitude", "expected"),
    [
        ("2023-10-15", 48, "2024-05-05"),
        ("2023-10-15", -45, "2023-12-19"),
        ("2023-10-15", np.nan, "2023-12-19"),
        ("2024-05-01", -45, "2024-11-05"),
    ],
)
def test_winter_dormancy_does_not_count_as_age(sowing_date, latitude, expected):
    study = Study.model_construct(sowing_date=datetime.date.fromisoformat(sowing_date))
    day = get_earliest_ripening_day(study, latitude)
    assert datetime.date.fromordinal(day).isoformat() == expected
