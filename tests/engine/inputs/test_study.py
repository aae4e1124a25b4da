import datetime

import pytest

from plotsight.engine.core.errors import StudyError
from plotsight.engine.inputs.study import load_study
from tests.errors import collect_codes, raises_code

PLOTS = '[plots]\npath = "plots.gpkg"\n'
FLIGHT = '[[flights]]\ndate = 2024-07-01\nrgb = "plots.gpkg"\n'


def test_layers_may_be_paths_lists_or_tables_and_flights_are_sorted(site):
    path = site.directory / "study.toml"
    path.write_text(
        f'{PLOTS}{FLIGHT}[[flights]]\ndate = "2024-06-01"\nstage = "Green"\n'
        'multispectral = ["plots.gpkg", "plots.gpkg"]\n'
        'thermal = { path = "plots.gpkg", unit = "kelvin" }',
        encoding="utf-8-sig",
    )
    early, late = load_study(path).flights
    assert (early.date, early.stage) == (datetime.date(2024, 6, 1), "green")
    assert len(early.multispectral.path) == 2
    assert early.thermal.unit == "kelvin"
    assert late.rgb.path == [site.directory / "plots.gpkg"]


@pytest.mark.parametrize(
    ("text", "expected_code"),
    [
        (PLOTS, "study_without_data"),
        (FLIGHT, "study_without_plots"),
        (PLOTS + FLIGHT + FLIGHT, "study_duplicate_flight_date"),
        (PLOTS + FLIGHT.replace("rgb", "multispectal"), "study_misspelled_key"),
        (PLOTS + FLIGHT.replace("rgb", "zzz"), "study_unknown_key"),
        (PLOTS + FLIGHT.replace("rgb", "dtm"), "study_dtm_without_dsm"),
        (PLOTS + FLIGHT.replace("2024-07-01", '"01/07/2024"'), "study_invalid_date"),
        (PLOTS + FLIGHT.replace("2024-07-01", "0"), "study_invalid_date"),
        (PLOTS + FLIGHT.replace("date = 2024-07-01", ""), "study_missing_key"),
        (PLOTS + FLIGHT.replace("[[flights]]", "[flights]"), "study_flights_not_array"),
        (PLOTS + FLIGHT + 'stage = "ripe"', "study_invalid_value"),
        (PLOTS + FLIGHT + '[field_book]\npath = "plots.gpkg"', "study_without_id_column"),
    ],
)
def test_an_invalid_study_raises_with_its_cause(site, text, expected_code):
    path = site.directory / "study.toml"
    path.write_text(text)
    with raises_code("invalid_study", StudyError, path=str(path)) as raised:
        load_study(path)
    assert expected_code in collect_codes(raised.value.message)


def test_a_missing_file_is_reported_with_its_key_and_path(site):
    path = site.directory / "study.toml"
    path.write_text(PLOTS + FLIGHT.replace("plots.gpkg", "missing.tif"))
    with raises_code("invalid_study", StudyError) as raised:
        load_study(path)
    problem = raised.value.message.parameters["problems"].parameters
    assert (problem["key"], problem["cause"].code) == ("flights #1 rgb", "study_path_missing")
    assert problem["cause"].parameters == {"path": str(site.directory / "missing.tif")}


def test_unescaped_backslashes_are_a_syntax_error(tmp_path):
    path = tmp_path / "study.toml"
    path.write_text('[plots]\npath = "C:\\data\\plots.shp"')
    with raises_code("study_syntax_error", StudyError, path=str(path)):
        load_study(path)
