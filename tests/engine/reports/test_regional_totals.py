"""District totals: which values are aggregated, and which are kept separate."""

import numpy as np
import pytest

from plotsight.engine.core import Message, serialize_message
from plotsight.engine.reports.regional.totals import ALL_DISTRICTS_NAME
from plotsight.engine.reports.regional.yield_units import YieldUnit
from tests.regional_results import (
    JULY,
    JUNE,
    RegionBuilder,
    approx,
    build_hectare_boxes,
    build_yield_model_record,
)

NAN = np.nan


@pytest.fixture
def builder(tmp_path):
    return RegionBuilder(tmp_path)


def test_bare_clouded_small_and_faulty_parcels_are_not_assessed(builder):
    traits = {
        "valid_fraction": [0.75, 0.25, 0, 1, 1, 1, 1],
        "canopy_cover": [0.8, 1, NAN, 0.1, 1, 1, 1],
        "share_healthy": [0.9, *[0] * 6],
        "share_mild": [0.1, *[1] * 6],
        "health_index_mean": [0.8, *[0.1] * 6],
        "flags": [*[""] * 4, "calibration_off", "", ""],
    }
    tiny_field, narrow_field = (0, 2, 0.3, 2.3), (0, 3, 9, 3.1)
    plots = {"yield_pred": [4.0, *[100] * 6]}
    shapes = [*build_hectare_boxes(5), tiny_field, narrow_field]
    builder.write_results(
        shapes, {JULY: traits}, plots, pixel_size_m=10, models=build_yield_model_record("t/ha")
    )
    expected = {
        **{"field_ha": 5.99, "observed_ha": 3.99, "assessed_ha": 0.75, "clouded_ha": 2.25},
        **{"bare_ha": 1, "too_small_ha": 0.99, "unreliable_ha": 1, "classed_ha": 0.6},
        **{"healthy_ha": 0.54, "mild_ha": 0.06, "share_mild": 0.1, "health_index": 0.8},
        **{"yield_ha": 1, "production": 4, "visit_fields": 0},
    }
    assert builder.aggregate_districts().loc["West", list(expected)].to_dict() == approx(expected)


def test_unobserved_values_are_missing_and_not_zero(builder):
    builder.write_results([(0, 0, 1, 1), (10, 0, 11, 1)], {JULY: {"valid_fraction": [1, 0]}})
    rows = builder.aggregate_districts()
    west, east = rows.loc["West"], rows.loc["East"]
    assert (west.severe_ha, west.visit_fields, east.observed_ha) == (0, 0, 0)
    assert west[["lodged_ha", "yield_mean", "production", "health_change"]].isna().all()
    missing_columns = [
        "healthy_ha",
        "share_severe",
        "bare_ha",
        "health_index",
        "visit_fields",
        "last_date",
    ]
    assert east[missing_columns].isna().all()


def test_undetectable_classes_are_missing(builder):
    yellow = {"stage": "unknown", "share_healthy": 0.7, "share_unknown": 0.3}
    builder.write_results(build_hectare_boxes(1), {JULY: yellow})
    builder.write_results([(10, 0, 11, 1)], {JULY: yellow | {"flags": "too_coarse_for_symptoms"}})
    rows = builder.aggregate_districts()
    assert rows.unknown_ha.tolist() == approx([NAN, 0.3, 0.3], nan_ok=True)
    assert rows[["mild_ha", "severe_ha", "nutrient_ha", "ripening_ha"]].isna().all(axis=None)
    assert rows.health_index.tolist() == approx([0.8] * 3)


def test_user_classes_of_different_targets_are_separate(builder):
    user_class = {"label": "3", "value": 7, "colour": "#000000", "column": "share_3"}
    for row, target in enumerate(("Rust", "Blight")):
        models = {"health": {"card": {"calibration": {"target": target, "classes": [user_class]}}}}
        class_fractions = {"share_healthy": 0.75, "share_3": 0.25, "share_mild": NAN}
        builder.write_results(
            build_hectare_boxes(row + 1, row), {JULY: class_fractions}, models=models
        )
    west = builder.aggregate_districts().loc["West"]
    assert [west.rust_3_ha, west.blight_3_ha, west.healthy_ha] == approx([0.25, 0.5, 2.25])


def test_yield_is_weighted_by_area_and_production_is_split_with_the_field(builder):
    plots = {"yield_pred": [2, 6, NAN], "yield_low": [1, 5, NAN], "yield_high": [3, 7, NAN]}
    shapes = [(0, 0, 1, 1), (7, 0, 11, 1), (0, 1, 5, 2)]
    builder.write_results(shapes, plots=plots, models=build_yield_model_record("t/ha"))
    rows = builder.aggregate_districts().loc[["West", "East", ALL_DISTRICTS_NAME]]
    assert rows.yield_ha.tolist() == approx([4, 1, 5])
    assert rows.yield_mean.tolist() == approx([5, 6, 5.2])
    assert rows.yield_low.tolist() == approx([4, 5, 4.2])
    assert rows.production.tolist() == approx([20, 6, 26])


def test_crops_and_units_are_never_pooled(builder):
    studies = [
        ("Wheat", "t/ha", 4),
        ("wheat ", "T ha-1", 6),
        ("wheat", "kg/ha", 3000),
        ("maize", "t/ha", 11),
        (None, "t/ha", 1),
        (None, "t/ha", 2),
        ("oats", None, 30),
        ("oats", None, 40),
    ]
    for row, (crop, unit, value) in enumerate(studies):
        run_keys = {"crop": crop, "models": build_yield_model_record(unit)}
        builder.write_results(
            build_hectare_boxes(1, row), plots={"yield_pred": float(value)}, **run_keys
        )
    west = builder.aggregate_districts().loc["West"]
    assert west[["crop", "health_index", "yield_mean", "production"]].isna().all()
    yields = builder.totals.yields.query("region == 'West'").set_index(["crop", "yield_unit"])
    assert yields.yield_mean.to_dict() == approx(
        {
            ("wheat", "t/ha"): 5,
            ("wheat", "kg/ha"): 3000,
            ("maize", "t/ha"): 11,
            ("crop of study 5", "t/ha"): 1,
            ("crop of study 6", "t/ha"): 2,
            ("oats", "unit of YIELD in study 7"): 30,
            ("oats", "unit of YIELD in study 8"): 40,
        }
    )
    assert yields.production["oats"].isna().all()
    assert builder.totals.crops.query("crop == 'wheat'").yield_mean.isna().all()


@pytest.mark.parametrize(
    "warning_keys",
    [
        {"warning_details": [serialize_message(Message("local_yield_unit_mismatch", "Reworded."))]},
        {"warnings": ["book.csv: YIELD seems to be in another unit than the model's."]},
    ],
    ids=["with codes", "stored by 0.2.0"],
)
def test_a_unit_mismatch_warning_prevents_production_totals(builder, warning_keys):
    models = build_yield_model_record("t/ha")
    builder.write_results(
        build_hectare_boxes(1), plots={"yield_pred": 4.0}, models=models, **warning_keys
    )
    west = builder.aggregate_districts().loc["West"]
    assert west.yield_unit == "unit of YIELD in study 1"
    assert np.isnan(west.production)


@pytest.mark.parametrize("column", ["CROP", "kind"])
def test_a_crop_column_or_groups_separate_the_crops(builder, column):
    run_keys = {"group": column, "crop": None} if column == "kind" else {}
    index = {"health_index_mean": [0.9, 0.9, 0.9, 0.4, 0.4, 0.4]}
    builder.write_results(
        build_hectare_boxes(6), {JULY: index}, {column: [*"aAa", *"bbb"]}, **run_keys
    )
    assert builder.aggregate_districts().visit_fields[ALL_DISTRICTS_NAME] == 0
    assert builder.totals.crops.health_index.tolist() == approx([0.9, 0.4] * 2)


def test_yield_indices_are_not_pooled_across_trials(builder):
    shapes = [(0, 0, 1, 1), (10, 0, 11, 1), (1, 0, 2, 1)]
    bare = {JULY: {"canopy_cover": [1, 1, 0]}}
    builder.write_results(shapes, bare, {"yield_index": [1.5, 0.5, -2]})
    assert builder.aggregate_districts().yield_index.tolist() == approx([-0.5, 0.5, 0], abs=1e-4)
    builder.write_results([(0, 1, 1, 2), (10, 1, 11, 2)], plots={"yield_index": [-1, 1]})
    assert builder.aggregate_districts().yield_index.isna().all()
    west = builder.totals.yield_indices.query("region == 'West'")
    assert west.yield_index.tolist() == approx([0.5, -1], abs=1e-4)


@pytest.mark.parametrize(
    ("text", "name", "per_hectare"),
    [
        ("Mg ha⁻¹", "t/ha", 1),
        ("kg per ha", "kg/ha", 1),
        ("g m-2", "g/m2", 10_000),
        ("g/m²", "g/m2", 10_000),
        ("bu / acre", "bu/ac", 2.47105),
        ("kg/plot", "kg/plot", NAN),
        ("mg/m2", "mg/m2", NAN),
    ],
)
def test_production_needs_a_unit_per_area(text, name, per_hectare):
    unit = YieldUnit.from_text(text)
    assert (unit.name, unit.production_factor) == (name, approx(per_hectare, rel=1e-5, nan_ok=True))


def test_an_estimated_index_is_not_pooled_with_a_measured_one_or_compared_with_it(builder):
    estimated = {"flags": "health_index_estimated", "health_index_mean": 0.4}
    builder.write_results(build_hectare_boxes(1), {JUNE: estimated, JULY: {}})
    builder.write_results([(0, 1, 1, 2), (10, 0, 11, 1)], {JULY: estimated})
    rows = builder.aggregate_districts()
    assert rows.health_index.tolist() == approx([0.4, 0.8, 0.8])
    assert rows.health_index_basis.tolist() == ["estimated", "measured", "measured"]
    assert builder.totals.changes.empty


def test_health_change_uses_only_fields_observed_on_both_dates(builder):
    june = {"valid_fraction": [1, 1, 0, 1, 0.6], "health_index_mean": [0.5, 0.7, NAN, 0.1, 0.1]}
    july = {"valid_fraction": [1, 1, 1, 0, 1], "health_index_mean": [0.9, 0.7, 1, NAN, 1]}
    builder.write_results(
        [(0, 1, 1, 2), (0, 2, 3, 3), *build_hectare_boxes(3)], {JUNE: june, JULY: july}
    )
    west = builder.aggregate_districts().loc["West"]
    assert [west.compared_ha, west.health_change] == approx([4, 0.1])
    change = builder.totals.changes.iloc[0]
    assert [change.index_before, change.index_after] == approx([0.65, 0.75])


@pytest.mark.parametrize(("earlier_date", "expected_ha"), [("2024-06-26", 2), ("2024-06-25", 1)])
def test_a_clouded_field_uses_a_cloud_free_observation_within_14_days(
    builder, earlier_date, expected_ha
):
    builder.write_results(
        build_hectare_boxes(2), {earlier_date: {}, JULY: {"valid_fraction": [1, 0]}}
    )
    assert builder.aggregate_districts().assessed_ha[ALL_DISTRICTS_NAME] == approx(expected_ha)


def test_lodged_area_is_the_seasonal_maximum_and_scales_are_separate(builder):
    june = {"lodging_score": [0.4, 0, NAN], "lodged_fraction": [0.5, 0, NAN]}
    july = {"lodging_score": [0.1, 0, NAN], "lodged_fraction": [0.1, 0, NAN]}
    shapes = [(0, 0, 4, 1), (4, 0, 5, 1), (5, 0, 9, 1)]
    builder.write_results(shapes, {JUNE: june, JULY: july}, {"lodging_grade": [3, 1, NAN]})
    card = {"target": {"column": "LOD", "scale": "1-5"}, "validation": {"grades": [1, 2, 3]}}
    builder.write_results(
        build_hectare_boxes(3, 1),
        plots={"lodging_grade": [1, 2, 3]},
        models={"lodging": {"card": card}},
    )
    west = builder.aggregate_districts().loc["West"]
    assert [west.lodged_ha, west.share_lodged, west.graded_lodged_ha] == approx([2, 0.4, 2])
    grade_3_rows = builder.totals.lodging_grades.query("region == 'West' and lodging_grade == 3")
    assert grade_3_rows.grade_ha.tolist() == approx([1, 4])
    assert sorted(set(builder.region.fields.reasons)) == ["", "lodged on 50%", "lodging grade 3"]


def test_visits_have_reasons_and_are_ranked_by_affected_area(builder):
    june = {"health_index_mean": [0.7, 0.7, 0.4, 0.9, 0.7, *[0.7] * 4]}
    july = {
        "health_index_mean": [0.8, 0.8, 0.48, 0.75, 0, *[0.8] * 4],
        "canopy_cover": [1, 1, 1, 1, 0, *[1] * 4],
        "share_severe": [0.1, 0, 0, 0, 0, 0.04, 0, 0, 0],
        "share_nutrient": [0, 0.3, 0, 0, 0, 0.1, 0, 0, 0],
    }
    builder.write_results([(0, 1, 6, 2), *build_hectare_boxes(8)], {JUNE: june, JULY: july})
    west = builder.aggregate_districts().loc["West"]
    assert builder.region.fields.dropna(subset="visit_rank").sort_values(
        "visit_rank"
    ).reasons.tolist() == [
        "was green, now bare",
        "severe disease on 10%",
        "vigour 60% of the median",
        "symptoms on 30%",
        "health index fell by 0.15",
    ]
    assert [west.visit_fields, west.visit_ha, west.vigour_poor_ha] == approx([5, 10, 1])


@pytest.mark.parametrize(
    "july",
    [
        {"stage": "unknown", "share_healthy": 0.4, "share_unknown": 0.6, "health_index_mean": 0.4},
        {"stage": "ripening", "health_index_mean": [0.7, 0.7, 0.7, 0.2]},
        {"stage": "unknown", "canopy_cover": [1, 1, 0, 0]},
    ],
)
def test_ripening_and_harvest_trigger_no_visit(builder, july):
    builder.write_results(build_hectare_boxes(4), {JUNE: {}, JULY: july})
    assert builder.aggregate_districts().visit_fields[ALL_DISTRICTS_NAME] == 0
