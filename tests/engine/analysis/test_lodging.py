import numpy as np
import pytest
from affine import Affine

from plotsight.engine.core.errors import RasterError
from tests.errors import raises_code
from tests.sites import (
    BAND_NAMES,
    LEAF_REFLECTANCE,
    ORIGIN_X,
    ORIGIN_Y,
    SOIL_REFLECTANCE,
    build_uniform_image,
)

PLOT_COUNT = 12
Y_M, X_M = np.mgrid[:100, :280] * 0.1
CROP_MASK = (abs(Y_M - 4.95) < 2) & (abs(X_M - 13.95) < 12) & (X_M % 2 > 0.25) & (X_M % 2 < 1.65)
GROUND_ELEVATION = 300 + 0.04 * X_M - 0.02 * Y_M


@pytest.fixture
def create_flight(site):
    """Return a factory of flights over a row of twelve plots, whose outlines include the alleys."""
    site.write_plots([(2 + 2 * n, 2.5, 4 + 2 * n, 7.5) for n in range(PLOT_COUNT)])
    file_numbers = iter(range(99))

    def build_flight(heights, offset_m=0, is_green=True, half_lodged=(), **overrides):
        crop = np.resize(np.array(heights, float), PLOT_COUNT)[
            np.clip(X_M // 2 - 1, 0, 11).astype(int)
        ]
        for plot in half_lodged:
            crop[(plot == X_M // 2 - 1) & (Y_M < 5)] *= 0.3
        image = np.where(
            CROP_MASK & is_green,
            build_uniform_image(LEAF_REFLECTANCE.values(), 1),
            build_uniform_image(SOIL_REFLECTANCE.values(), 1),
        )
        surface, number = (
            (GROUND_ELEVATION + offset_m + crop * CROP_MASK).astype("float32"),
            next(file_numbers),
        )
        return {
            "multispectral": site.write_raster(f"ms{number}.tif", image, names=BAND_NAMES),
            "dsm": site.write_raster(f"dsm{number}.tif", surface),
        } | overrides

    return build_flight


def test_simulated_lodging_is_detected_and_short_plots_are_upright(trial):
    expected = trial.plots.planted.str.extract(r"lodged (\d)")[0].fillna("1").astype(int)
    assert trial.plots.lodging_grade.tolist() == expected.tolist()
    assert (trial.plots.planted == "short").sum() == 3
    assert set(trial.plots.lodging_basis) == {"height_loss"}
    before_storm = trial.traits[trial.traits.date.isin(sorted(set(trial.traits.date))[:3])]
    assert set(before_storm.lodging_grade.dropna()) == {1}


def test_heights_match_the_simulated_truth(trial):
    grown = trial.traits[trial.traits.date == sorted(set(trial.traits.date))[3]]
    standing = grown[~grown.planted.str.startswith("lodged")]
    np.testing.assert_allclose(standing.height_p90, standing.true_height_m, atol=0.04)


def test_grades_follow_the_lean_regardless_of_dsm_offsets(site, create_flight):
    lean = np.radians([0, 32, 46, 62, *[0] * 8])
    results = site.extract_traits(create_flight([1.0]), create_flight(np.cos(lean), offset_m=-2))
    assert results.traits.height_p90[:PLOT_COUNT].tolist() == pytest.approx(
        [1] * PLOT_COUNT, abs=0.01
    )
    assert results.plots.lodging_grade.tolist() == [1, 3, 5, 7, *[1] * 8]
    assert results.traits.lodged_fraction[PLOT_COUNT:].tolist() == [0, 1, 1, 1, *[0] * 8]


def test_the_worst_flight_counts_even_if_the_crop_recovers(site, create_flight):
    plots = site.extract_traits(
        create_flight([1.0]), create_flight([0.65, 1]), create_flight([0.95, 1])
    ).plots
    assert (plots.lodging_grade[0], plots.lodging_date[0]) == (5, "2024-07-08")


def test_a_trial_that_lodges_everywhere_is_still_lodged(site, create_flight):
    assert set(
        site.extract_traits(create_flight([1.0]), create_flight([0.35])).plots.lodging_grade
    ) == {7}


def test_uniform_shrinkage_is_not_lodging(site, create_flight):
    assert set(
        site.extract_traits(
            create_flight([1.0]), create_flight([0.85], is_green=False)
        ).plots.lodging_grade
    ) == {1}


def test_harvest_is_not_lodging(site, create_flight):
    flights = create_flight([1.0]), create_flight([0.95]), create_flight([0.15], is_green=False)
    plots = site.extract_traits(*flights).plots
    assert set(plots.lodging_grade) == {1}
    assert plots["flags"].str.contains("harvested").all()
    assert set(site.extract_traits(*flights, harvest_date="2024-08-01").plots.lodging_grade) == {7}


def test_a_dsm_with_a_transient_height_dip_is_excluded(site, create_flight):
    results = site.extract_traits(
        create_flight([1.0]), create_flight([0.2, 1, 1]), create_flight([1.0], date="2024-07-09")
    )
    assert set(results.plots.lodging_grade) == {1}
    warning = results.run_record["warning_details"][0]
    assert warning["code"] == "dsm_heights_unreliable"
    assert warning["parameters"] == {"dates": "2024-07-08"}


@pytest.mark.parametrize("earlier", [[], [0.3]], ids=["alone", "after a flight of seedlings"])
def test_a_single_dsm_uses_contrast_and_a_short_genotype_is_upright(site, create_flight, earlier):
    flights = [create_flight([height]) for height in earlier] + [
        create_flight([1, 0.45, 1], half_lodged=[2])
    ]
    plots = site.extract_traits(*flights).plots
    assert (plots.lodging_grade > 1).tolist() == [n == 2 for n in range(PLOT_COUNT)]
    assert plots.lodging_basis[2] == "within_plot_contrast"
    assert "lodging_from_one_dsm" in plots["flags"][2]


def test_no_dsm_or_no_crop_gives_no_grade(site, create_flight):
    for flight, flag in (({"dsm": None}, "lodging_needs_dsm"), ({}, "lodging_not_measurable")):
        plots = site.extract_traits(create_flight([0.0], is_green=False) | flight).plots
        assert plots.lodging_grade.isna().all()
        assert plots["flags"].str.contains(flag).all()


def test_a_dsm_alone_is_enough(site, create_flight):
    flights = [create_flight(heights, multispectral=None) for heights in ([1.0], [0.4, 1, 1])]
    assert site.run_pipeline(*flights).plots.lodging_grade.tolist() == [7, 1, 1] * 4


def test_a_closed_canopy_needs_a_dtm(site):
    flight = {
        "multispectral": site.write_leaf_raster(),
        "dsm": site.write_raster("dsm.tif", build_uniform_image([100.8])),
    }
    results = site.extract_traits(flight)
    assert np.isnan(results.first_trait_row.height_p90)
    assert results.run_record["warning_details"][0]["code"] == "too_little_bare_soil"
    flight["dtm"] = site.write_raster("dtm.tif", build_uniform_image([100], 11), 0.37)
    assert site.extract_traits(flight).first_trait_row.height_p90 == pytest.approx(0.8, abs=1e-4)


def test_a_dtm_with_a_vertical_offset_is_aligned_to_the_soil(site, create_flight):
    results = site.extract_traits(
        create_flight(
            [0.8],
            offset_m=1.7,
            dtm=site.write_raster("dtm.tif", GROUND_ELEVATION.astype("float32")),
        )
    )
    assert results.traits.height_p90.tolist() == pytest.approx([0.8] * PLOT_COUNT, abs=0.01)
    warning = results.run_record["warning_details"][0]
    assert warning["code"] == "dtm_shifted_to_soil"
    assert warning["parameters"]["shift_m"] == pytest.approx(1.7, abs=0.005)


def test_heights_in_a_crs_of_feet_need_their_unit(site):
    feet = {"crs": "+proj=utm +zone=33 +datum=WGS84 +units=ft"}
    feet["transform"] = Affine.scale(1 / 0.3048) @ Affine(0.1, 0, ORIGIN_X, 0, -0.1, ORIGIN_Y)
    dsm, dtm = (
        site.write_raster(f"{elevation}.tif", build_uniform_image([elevation]), **feet)
        for elevation in (103, 100)
    )
    with raises_code("height_unit_unknown", RasterError):
        site.extract_traits({"dsm": dsm, "dtm": dtm})
    flight = {"dsm": {"path": dsm, "unit": "ft"}, "dtm": {"path": dtm, "unit": "ft"}}
    assert site.extract_traits(flight).first_trait_row.height_p90 == pytest.approx(0.9144, abs=1e-4)


def test_gaps_in_a_closed_canopy_are_not_the_ground(site):
    gaps = np.random.default_rng(0).random((120, 120)) < 0.15
    image = site.write_raster(
        "a.tif",
        np.where(
            gaps,
            build_uniform_image(SOIL_REFLECTANCE.values(), 1),
            build_uniform_image(LEAF_REFLECTANCE.values(), 1),
        ),
        names=BAND_NAMES,
    )
    flight = {
        "multispectral": image,
        "dsm": site.write_raster("dsm.tif", build_uniform_image([100.8], 120)),
    }
    assert np.isnan(site.extract_traits(flight).first_trait_row.height_p90)


def test_a_dry_crop_that_looks_like_soil_does_not_move_the_dtm(site):
    elevation_layers = {
        "dsm": site.write_raster("dsm.tif", build_uniform_image([100.8])),
        "dtm": site.write_raster("dtm.tif", build_uniform_image([100])),
    }
    results = site.extract_traits(
        {
            "multispectral": site.write_raster(
                "a.tif", build_uniform_image(SOIL_REFLECTANCE.values()), names=BAND_NAMES
            )
        }
        | elevation_layers
    )
    assert results.first_trait_row.height_p90 == pytest.approx(0.8, abs=1e-4)
