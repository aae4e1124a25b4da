import numpy as np
import pytest
import shapely
from hypothesis import given, strategies as st
from skimage.feature import graycomatrix, graycoprops

from plotsight.engine.core.bands import INDEX_BAND_RANGES_NM
from plotsight.engine.core.grids import Grid, clip_shapes
from plotsight.engine.core.vegetation_indices import VEGETATION_INDICES
from plotsight.engine.extraction.coverage_weights import CoverageWeights
from plotsight.engine.extraction.extractors.texture import (
    GRAY_LEVEL_COUNT,
    compute_cooccurrence,
    compute_traits,
)
from plotsight.engine.extraction.zonal_statistics import PER_PIXEL_INDICES, compute_zonal_sums

GRID = Grid(None, width=12, height=12)
COORDINATE = st.integers(0, 48).map(lambda quarter: quarter / 4) | st.floats(0.01, 11.99)


@given(st.lists(st.tuples(COORDINATE, COORDINATE), min_size=3, max_size=9))
def test_weights_are_the_covered_share_of_each_pixel(corners):
    shape = shapely.make_valid(shapely.Polygon(corners), method="structure", keep_collapsed=False)
    coverage = CoverageWeights.from_shapes(np.array([shape]), GRID)
    actual = np.bincount(coverage.pixel_indices, coverage.weights, 144)
    rows, columns = np.divmod(np.arange(144), 12)
    pixels = shapely.box(columns, rows, columns + 1, rows + 1)
    np.testing.assert_allclose(actual, shapely.area(shapely.intersection(shape, pixels)), atol=1e-5)


def test_clipped_areas_sum_to_the_total_when_outlines_touch_tile_borders():
    corners = np.random.default_rng(0).integers(0, 13, (3000, 9, 2))
    shapes = shapely.make_valid(shapely.polygons(corners), method="structure", keep_collapsed=False)
    covered = np.zeros(len(shapes))
    for left, top in 4 * np.indices((3, 3)).reshape(2, -1).T:
        coverage = CoverageWeights.from_shapes(
            clip_shapes(shapes, (left, top, left + 4, top + 4)), GRID
        )
        covered += coverage.compute_histogram(np.zeros((12, 12), np.uint8), 1)[:, 0]
    np.testing.assert_allclose(covered, shapely.area(shapes), atol=1e-4)


def test_holes_overlaps_and_empty_shapes():
    ring = shapely.box(1, 1, 9, 9) - shapely.box(3, 3, 5.5, 5)
    coverage = CoverageWeights.from_shapes(
        np.array([ring, shapely.Polygon(), shapely.box(0, 0, 2.4, 1)]), GRID
    )
    image = np.tile(np.array([0, 0, 10, *[1] * 9], np.float32), (12, 1))
    (sums,) = compute_zonal_sums(coverage, image[None], np.zeros_like(image))
    assert sums[:, 1] == pytest.approx([59, 0, 2.4])
    assert sums[2, 0] / sums[2, 1] == pytest.approx(1.667, abs=1e-3)


def test_zonal_sums_match_each_index_formula():
    rng, grid = np.random.default_rng(0), Grid(None, width=60, height=60)
    image = rng.uniform(-0.02, 0.6, (5, 60, 60)).astype(np.float32)
    image[rng.random(image.shape) < 0.02] = np.nan
    canopy = rng.random((60, 60), np.float32)
    coverage = CoverageWeights.from_shapes(np.array([shapely.Point(30, 30).buffer(27)]), grid)
    band_weights = dict(zip(reversed(INDEX_BAND_RANGES_NM), np.eye(5), strict=True))
    sums = compute_zonal_sums(coverage, image, canopy, band_weights, PER_PIXEL_INDICES)[5:, 0]
    bands = dict(
        zip(band_weights, image.reshape(5, -1)[:, coverage.pixel_indices].clip(0), strict=True)
    )
    for name, (total, area, canopy_total, canopy_area) in zip(PER_PIXEL_INDICES, sums, strict=True):
        values = np.ma.masked_invalid(VEGETATION_INDICES[name](bands))
        weights = coverage.weights, coverage.weights * canopy.ravel()[coverage.pixel_indices]
        expected = [np.ma.average(values, weights=pixel_weights) for pixel_weights in weights]
        assert [total / area, canopy_total / canopy_area] == pytest.approx(expected, 1e-5, 1e-5), (
            name
        )


def test_texture_agrees_with_scikit_image():
    levels = np.random.default_rng(0).integers(GRAY_LEVEL_COUNT, size=(12, 12)).astype(np.uint8)
    canopy = np.pad(np.ones((8, 8), bool), 2)
    coverage = CoverageWeights.from_shapes(np.array([shapely.box(2, 2, 10, 10)]), GRID)
    traits = compute_traits(
        compute_cooccurrence(coverage, (levels + 0.5) / GRAY_LEVEL_COUNT, canopy)
    )
    angles = np.arange(4) * np.pi / 4
    matrix = graycomatrix(levels[2:10, 2:10], [1], angles, GRAY_LEVEL_COUNT, True).sum(
        axis=3, keepdims=True
    )
    for name, values in traits.items():
        property_name = name.removeprefix("glcm_").replace("second_moment", "ASM")
        assert values[0] == pytest.approx(graycoprops(matrix, property_name)[0, 0]), name
