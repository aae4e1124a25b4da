from contextlib import ExitStack

import numpy as np
import pytest
import shapely

from plotsight.engine.extraction.chips import get_chip_path, read_chips
from plotsight.engine.extraction.flight_pass import FlightExtractor
from plotsight.engine.extraction.flights import open_layers
from plotsight.engine.inference.model_files import select_models
from plotsight.engine.inference.segmentation import NetworkSegmenter
from plotsight.engine.inputs.plots import load_plots
from plotsight.engine.inputs.study import load_study


def extract_chips(site, flight, tile_size=1024):
    study = load_study(site.write_study(flight))
    with ExitStack() as stack:
        plots = load_plots(study, [])
        layers = open_layers(study.flights[0], plots, stack)
        network = NetworkSegmenter(select_models([])["health"], "cpu")
        FlightExtractor(layers, network, tile_size).run(site.directory / "map.tif", lambda _: None)
    sensor = "rgb" if "rgb" in flight else "spectral"
    return read_chips(get_chip_path(site.directory, sensor), np.arange(len(plots.ids)))


@pytest.mark.parametrize("degrees", [0, 17, 90, 140])
def test_a_rotated_plot_gives_an_axis_aligned_chip_at_any_tile_size(site, degrees):
    """Red rises along the plot, and blue across it."""
    down, right = (np.mgrid[:200, :200] + 0.5) * 0.05 - 5
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    along, across = down * cos - right * sin, right * cos + down * sin
    image = np.array([120 + 15 * along, 150 + 0 * along, 120 + 15 * across]).astype(np.uint8)
    site.write_plots([shapely.affinity.rotate(shapely.box(4, 2, 6, 8), degrees)])
    flight = {"rgb": site.write_raster("a.tif", image, 0.05, photometric="rgb")}
    (chip,) = 255 * extract_chips(site, flight)
    assert chip.shape == (3, 96, 40)
    assert np.ptp(chip[0], axis=1).max() < 3
    assert np.ptp(chip[2], axis=0).max() < 3
    assert (np.ptp(chip[0]), np.ptp(chip[2])) == pytest.approx((90, 30), abs=3)
    assert (chip[0, -1, 0] > chip[0, 0, 0]) == (chip[2, 0, -1] > chip[2, 0, 0])  # not mirrored
    np.testing.assert_allclose(255 * extract_chips(site, flight, 64)[0], chip, atol=1.01)


def test_cells_without_data_are_nan(site):
    site.write_plots([(0, 0, 1, 3), (2, 2, 3, 6), (9, 9, 10, 12), shapely.Polygon()])
    complete_chip, partial_chip, *empty_chips = extract_chips(
        site, {"multispectral": site.write_leaf_raster()}
    )
    assert 1.2 * complete_chip[-1] ** 2 == pytest.approx(0.5, abs=0.005)
    assert np.isnan(partial_chip).mean() == pytest.approx(0.5, abs=0.06)
    assert np.isnan(empty_chips).all()
