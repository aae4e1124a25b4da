import numpy as np
import pytest
import rasterio
import shapely
from affine import Affine

from plotsight.engine.core.grids import Grid
from plotsight.engine.extraction.alleys import PROFILE_BINS, find_alleys
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, SOIL_REFLECTANCE

COLUMN_COUNT, RANGE_COUNT = 8, 2
#: In pixels of 0.1 m.
PLOT_WIDTH, PLOT_LENGTH, ALLEY_LENGTH = 15, 48, 8
MOWN_REFLECTANCE = [0.16, 0.14, 0.08, 0.22, 0.28]


def build_cover():
    """Each plot's pixels as (ranges, length, columns, width), with an alley at both ends."""
    cover = np.ones((RANGE_COUNT, PLOT_LENGTH, COLUMN_COUNT, PLOT_WIDTH))
    cover[:, :ALLEY_LENGTH] = cover[:, -ALLEY_LENGTH:] = 0
    return cover


def write_flight(site, cover, name="a.tif", ground=None):
    cover = cover.reshape(RANGE_COUNT * PLOT_LENGTH, -1)
    leaf, soil = (
        np.reshape(list(values), (-1, 1, 1))
        for values in (LEAF_REFLECTANCE.values(), ground or SOIL_REFLECTANCE.values())
    )
    image = (cover * leaf + (1 - cover) * soil).astype("float32")
    return {"multispectral": site.write_raster(name, image, names=BAND_NAMES), "stage": "green"}


def write_outlines(site, inset=0):
    site.write_plots(
        [
            tuple(np.array([x, y + inset, x + PLOT_WIDTH, y + PLOT_LENGTH - inset]) / 10)
            for y in np.arange(RANGE_COUNT) * PLOT_LENGTH
            for x in np.arange(COLUMN_COUNT) * PLOT_WIDTH
        ]
    )


@pytest.mark.parametrize("ground", [None, MOWN_REFLECTANCE], ids=["soil", "mown"])
def test_health_is_the_same_with_and_without_alleys_in_the_outlines(site, ground):
    flight = write_flight(site, build_cover(), ground=ground)
    write_outlines(site, inset=ALLEY_LENGTH)
    expected = site.run_pipeline(flight)
    assert (expected.traits.alley_fraction == 0).all()
    write_outlines(site)
    results = site.run_pipeline(flight)
    np.testing.assert_allclose(
        results.traits.alley_fraction, 2 * ALLEY_LENGTH / PLOT_LENGTH, atol=0.08
    )
    np.testing.assert_allclose(results.plots.health_index, expected.plots.health_index, atol=0.02)
    assert (results.traits.share_healthy >= expected.traits.share_healthy - 0.02).all()
    with rasterio.open(site.output_directory / "health_class_2024-07-01.tif") as dataset:
        classes = dataset.read(1)
    assert not classes[PLOT_LENGTH - ALLEY_LENGTH : PLOT_LENGTH + ALLEY_LENGTH].any()
    assert classes[PLOT_LENGTH // 2].all()


def test_dead_patches_and_thin_stands_still_lower_health(site):
    cover = build_cover()
    cover[0, :24, 2:5] = 0
    cover[1, :, 0] *= 0.3
    cover[1, 20:30, 6] = 0
    write_outlines(site)
    results = site.run_pipeline(write_flight(site, cover))
    is_damaged = np.isin(np.arange(16), [2, 3, 4, 8, 14])
    assert results.plots.relative_vigour[is_damaged].max() < 0.8
    assert results.plots.relative_vigour[~is_damaged].min() > 0.95
    assert np.ptp(results.traits.alley_fraction) < 0.04


def test_alleys_that_are_cut_later_apply_to_all_flights(site):
    write_outlines(site)
    uncut = write_flight(site, np.full_like(build_cover(), 0.2), "early.tif")
    traits = site.run_pipeline(uncut, write_flight(site, build_cover())).traits
    assert traits.alley_fraction.min() > 0.3


def get_alley_fractions(along, across, plot_count=36):
    """For a rotated grid of 6 by 6 plots that all have the given profiles."""
    columns, ranges = np.divmod(np.arange(plot_count), 6)
    outlines = shapely.box(20 * columns, 60 * ranges, 20 * columns + 20, 60 * ranges + 60)
    grid = Grid(None)
    outlines = Grid(None, Affine.rotation(25)).transform_shapes(grid, outlines)
    profile = [np.repeat(list(map(float, bins)), PROFILE_BINS // 16) for bins in (along, across)]
    strips = find_alleys(grid, outlines, np.tile(profile, (plot_count, 1, 1)))
    return np.nan_to_num(shapely.area(shapely.intersection(outlines, strips))) / 1200


@pytest.mark.parametrize(
    ("along", "across", "expected"),
    [
        ("1111111111111111", "1111111111111111", 0),
        ("0011111111111000", "1111111111111111", 12 / 32),
        ("1111111001111111", "1111111111111111", 6 / 32),
        ("1111111111111111", "0111111111111110", 6 / 32),
        ("1111111111111111", "0011110000111100", 0),
        ("0110110110110110", "1111111111111111", 0),
        ("0000000000111111", "1111111111111111", 0),
    ],
    ids=["closed", "ends", "middle", "side paths", "rows", "spaced plants", "mostly bare"],
)
def test_only_alleys_are_excluded(along, across, expected):
    np.testing.assert_allclose(get_alley_fractions(along, across), expected, atol=1e-6)


def test_side_paths_are_excluded_from_all_plots_or_none():
    columns, ranges = np.divmod(np.arange(36), 6)
    outlines = shapely.box(20 * columns, 60 * ranges, 20 * columns + 20, 60 * ranges + 60)
    profiles = np.ones((36, 2, PROFILE_BINS))
    profiles[columns < 3, 1, :2] = 0
    assert shapely.is_missing(find_alleys(Grid(None), outlines, profiles)).all()


def test_three_plots_are_too_few_to_distinguish_an_alley_from_damage():
    assert not get_alley_fractions("0011111111111000", "1" * 16, plot_count=3).any()
