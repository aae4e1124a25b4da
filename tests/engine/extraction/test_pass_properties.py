"""Traits are invariant to raster block size, tiling, thread count, plot order and CRS."""

from contextlib import ExitStack
from unittest import mock

import numpy as np
import shapely
from hypothesis import given, settings, strategies as st
from scipy import ndimage

from plotsight.engine.extraction.flight_pass import FlightExtractor
from plotsight.engine.extraction.flights import open_layers
from plotsight.engine.inference.segmentation import ThresholdSegmenter
from plotsight.engine.inputs.plots import load_plots
from plotsight.engine.inputs.study import load_study
from tests.sites import (
    BAND_NAMES,
    LEAF_REFLECTANCE,
    SOIL_REFLECTANCE,
    UTM_CRS,
    SiteBuilder,
    build_uniform_image,
)

IMAGE_SIZE = 180


def extract_columns(
    site, image, shapes, crs=UTM_CRS, block_size=None, tile_size=1024, thread_count=1
):
    storage = (
        {"tiled": True, "blockxsize": block_size, "blockysize": block_size} if block_size else {}
    )
    site.write_plots(shapes, crs)
    flight = {
        "multispectral": site.write_raster("a.tif", image, names=BAND_NAMES, **storage),
        "thermal": site.write_raster("t.tif", 20 + 30 * image[0, ::3, ::3], 0.3, **storage),
    }
    study = load_study(site.write_study(flight))
    with ExitStack() as stack:
        layers = open_layers(study.flights[0], load_plots(study, []), stack)
        return (
            FlightExtractor(layers, ThresholdSegmenter(), tile_size)
            .run(None, lambda _: None, thread_count)
            .columns
        )


@settings(max_examples=25)
@given(
    seed=st.integers(0, 2**16),
    block_size=st.sampled_from([None, 16, 48, 256]),
    tile_size=st.sampled_from([64, 128, 256]),
    thread_count=st.integers(1, 4),
    order=st.permutations(range(6)),
    strip_width=st.integers(1, 3),
    crs=st.sampled_from([UTM_CRS, "EPSG:4326", "EPSG:3857", "EPSG:3035"]),
)
def test_blocks_threads_order_and_crs_do_not_matter(
    tmp_path_factory, seed, block_size, tile_size, thread_count, order, strip_width, crs
):
    rng, site = np.random.default_rng(seed), SiteBuilder(tmp_path_factory.mktemp("site"))
    crop = ndimage.gaussian_filter(rng.normal(size=(IMAGE_SIZE, IMAGE_SIZE)), 3) > -0.03
    image = np.where(
        crop,
        build_uniform_image(LEAF_REFLECTANCE.values(), IMAGE_SIZE),
        build_uniform_image(SOIL_REFLECTANCE.values(), IMAGE_SIZE),
    )
    image = (image * rng.uniform(0.8, 1.2, image.shape)).astype("float32")
    image[:, rng.random(crop.shape) < 0.02] = np.nan
    corners = rng.uniform(-1, 16, (6, 2))
    boxes = shapely.box(*corners.T, *(corners + rng.uniform((1.2, 3), (2.5, 7), (6, 2))).T)
    shapes = np.array([shapely.affinity.rotate(box, rng.uniform(0, 180)) for box in boxes])
    expected = extract_columns(site, image, shapes)
    with mock.patch(
        "plotsight.engine.extraction.flight_pass.compute_strip_width", return_value=strip_width
    ):
        actual = extract_columns(
            site, image, shapes[list(order)], crs, block_size, tile_size, thread_count
        )
    assert expected.keys() == actual.keys()
    for name, values in expected.items():
        if crs != UTM_CRS and ":wi_" in name:  # its singularity lies where leaves and soil mix
            continue
        # A round trip through another CRS moves an outline by up to a millimetre.
        tolerance = 2e-3 if name == "canopy_waves" else 1e-5 if crs == UTM_CRS else 3e-4
        np.testing.assert_allclose(
            actual[name],
            values[list(order)],
            1e-5 if crs == UTM_CRS else 5e-3,
            tolerance,
            err_msg=name,
        )
