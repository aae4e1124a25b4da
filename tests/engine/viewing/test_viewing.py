import base64
import io
import json
import shutil

import numpy as np
import pandas as pd
import pytest
import shapely
from PIL import Image
from shapely import affinity

from plotsight.__main__ import main
from plotsight.engine.cli.viewing_worker import ViewServer
from plotsight.engine.core.errors import RasterError
from plotsight.engine.results.stored_results import Results
from plotsight.engine.viewing.plot_images import PlotImageRenderer
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, build_uniform_image

DATE = "2024-07-01"


def create_renderer(site, **flight):
    site.extract_traits(flight)
    return PlotImageRenderer(Results(site.output_directory))


def serve_requests(*requests):
    responses = io.StringIO()
    lines = (
        request if isinstance(request, bytes) else json.dumps(request, default=str).encode()
        for request in requests
    )
    ViewServer().serve_requests(lines, responses)
    return [json.loads(line) for line in responses.getvalue().splitlines()]


@pytest.mark.parametrize("length_pixels", [400, 20], ids=["upsampled", "downsampled"])
def test_a_rotated_plot_is_axis_aligned_and_not_mirrored(site, length_pixels):
    def build_rotated_box(*box):
        return affinity.rotate(shapely.box(*box), 25, (5, 5))

    site.write_plots([build_rotated_box(4, 1, 6, 9)])
    y, x = (np.indices((500, 500)) + 0.5) / 50
    image = build_uniform_image((60, 120, 50), 500, "uint8")
    image[0, shapely.contains_xy(build_rotated_box(4, 1, 5, 5), x, y)] = 200
    with create_renderer(site, rgb=site.write_raster("rgb.tif", image, 0.02)) as renderer:
        plot_image = renderer.render_image("1", DATE, length_pixels)
        assert (
            renderer.render_image("1", DATE, length_pixels, horizontal=True).size
            == plot_image.size[::-1]
        )
    assert plot_image.size == (length_pixels // 4, length_pixels)
    red = np.asarray(plot_image)[..., 0] > 170
    assert red[: length_pixels // 2, : length_pixels // 8].mean() > 0.9
    assert red.mean() == pytest.approx(0.25, abs=0.06)


def test_reflectance_is_well_exposed_and_a_dark_plot_stays_darker(site):
    site.write_plots([(0.5, 0.5, 1.5, 3.5), (2.5, 0.5, 3.5, 3.5)])
    bands = build_uniform_image(LEAF_REFLECTANCE.values())
    bands[..., 20:] *= 0.7
    with create_renderer(
        site, multispectral=site.write_raster("ms.tif", bands, names=BAND_NAMES)
    ) as renderer:
        bright, dark = (
            np.asarray(renderer.render_image(plot_id, DATE)).mean((0, 1)) for plot_id in "12"
        )
        assert renderer.get_image_kind(DATE) == "colour"
    assert bright[1] > bright[0] > bright[2]
    assert 90 < bright[:3].mean() < 170
    assert dark[1] < 0.85 * bright[1]


def test_nodata_is_transparent_and_an_uncovered_plot_has_no_image(site):
    site.write_plots([(1, 0.2, 3, 3.8), (2.5, 0.5, 3.5, 3.5), (50, 0, 51, 3)])
    bands = build_uniform_image(LEAF_REFLECTANCE.values())
    bands[..., 20:] = np.nan
    with create_renderer(
        site, multispectral=site.write_raster("ms.tif", bands, names=BAND_NAMES)
    ) as renderer:
        alpha = np.asarray(renderer.render_image("1", DATE))[..., 3]
        assert (
            renderer.render_image("2", DATE, margin_fraction=1)
            is renderer.render_image("3", DATE)
            is None
        )
    assert alpha.mean() / 255 == pytest.approx(0.5, abs=0.03)


def test_each_sensor_has_its_image_kind(site):
    names = ["green", "red", "red_edge", "nir"]
    no_blue = site.write_raster(
        "ms.tif", build_uniform_image([LEAF_REFLECTANCE[name] for name in names]), names=names
    )
    thermal = site.write_raster(
        "heat.tif", np.linspace(20, 30, 1600, dtype="float32").reshape(40, 40)
    )
    site.extract_traits({"multispectral": no_blue}, {"thermal": thermal}, {"dsm": thermal})
    with PlotImageRenderer(Results(site.output_directory)) as renderer:
        assert [renderer.get_image_kind(date) for date in renderer.dates] == [
            "infrared",
            "thermal",
            "dsm",
        ]
        assert all(renderer.render_image("1", date) for date in renderer.dates)


def test_missing_imagery_raises(site):
    with create_renderer(site, multispectral=site.write_leaf_raster()) as renderer:
        (site.directory / "leaves.tif").unlink()
        with pytest.raises(RasterError, match=r"leaves\.tif: has been moved"):
            renderer.render_image("1", DATE)


def test_responses_match_the_result_tables(trial_out, trial):
    plot = trial.plots.iloc[7]
    common_keys = {"folder": trial_out, "plot_id": plot.plot_id}
    details, curve, plot_image = (
        response["answer"]
        for response in serve_requests(
            {"ask": "plot"} | common_keys,
            {"ask": "curve", "trait": "ndvi_mean"} | common_keys,
            {"ask": "picture", "date": trial.traits.date[0], "longest": 90} | common_keys,
        )
    )
    assert float(details["columns"]["yield_index"]) == plot.yield_index
    assert details["rank"] == [trial.plots.yield_index.rank(ascending=False)[7], len(trial.plots)]
    table = trial.traits.pivot(index="date", columns="plot_id", values="ndvi_mean")
    assert curve["dates"] == table.index.tolist()
    assert curve["own"] == pytest.approx(table[plot.plot_id].tolist())
    assert curve["high"] == pytest.approx(table.quantile(0.9, axis=1).tolist())
    assert Image.open(io.BytesIO(base64.b64decode(plot_image["png"]))).height == 90


def test_curves_use_the_plots_group_and_omit_poorly_covered_plots(site):
    boxes = [(x / 2, 0.5, x / 2 + 0.4, 3.5) for x in range(7)] + [(3.9, 0.5, 4.9, 3.5)]
    site.write_plots(boxes, crop=["oat"] * 3 + ["rye"] * 5)
    bands = build_uniform_image(LEAF_REFLECTANCE.values())
    bands[-1, :, :15] = 0.3
    flight = {"multispectral": site.write_raster("ms.tif", bands, names=BAND_NAMES)}
    site.extract_traits(flight, plots={"path": "plots.gpkg", "id": "id", "group": "CROP"})
    common_keys = {"ask": "curve", "folder": site.output_directory, "trait": "nir_mean"}
    oat, edge = (
        response["answer"]
        for response in serve_requests(*(common_keys | {"plot_id": plot_id} for plot_id in "18"))
    )
    assert oat["median"] == pytest.approx([0.3])
    assert (edge["own"], edge["median"]) == ([None], pytest.approx([0.5]))


def test_suggested_plots_match_the_suggest_command(trial_study, trial_out, tmp_path):
    assert main(["suggest", str(trial_study), "--out", str(tmp_path / "next.csv")]) == 0
    expected_ids = pd.read_csv(tmp_path / "next.csv", dtype=str).plot_id.tolist()
    common_keys = {"ask": "suggest", "folder": trial_out, "scored": [], "skipped": []}
    first, later = serve_requests(
        common_keys, common_keys | {"scored": expected_ids[:5], "skipped": expected_ids[5:7]}
    )
    assert first["answer"] == expected_ids
    assert len(later["answer"]) >= 20
    assert not set(later["answer"]) & set(expected_ids[:7])


def test_the_worker_survives_invalid_requests_and_reloads_a_new_run(site, trial_out):
    site.extract_traits({"multispectral": site.write_leaf_raster()})
    request = {"ask": "overview", "folder": site.output_directory}

    def generate_requests():
        yield from (b"{", b'{"ask": "close"}', json.dumps(request, default=str).encode())
        shutil.copytree(trial_out, site.output_directory, dirs_exist_ok=True)
        yield json.dumps(request, default=str).encode()

    responses = io.StringIO()
    ViewServer().serve_requests(generate_requests(), responses)
    *bad, before, after = map(json.loads, responses.getvalue().splitlines())
    assert [list(response) for response in bad] == [["error", "code", "parameters"]] * 2
    assert [response["code"] for response in bad] == ["view_request_failed"] * 2
    assert (len(before["answer"]["dates"]), len(after["answer"]["dates"])) == (1, 5)


def test_a_table_of_day_numbers_has_curves_and_no_images(site):
    rows = [f"{plot},{day},{day / 100 + plot / 10}" for plot in range(3) for day in (30, 9)]
    (site.directory / "t.csv").write_text("\n".join(["id,date,NDVI", *rows]))
    site.extract_traits(plots=None, trait_table={"path": "t.csv", "id": "id"})
    common_keys = {"folder": site.output_directory}
    overview, curve = serve_requests(
        {"ask": "overview"} | common_keys,
        {"ask": "curve", "plot_id": "2", "trait": "ndvi_mean"} | common_keys,
    )
    assert overview["answer"]["dates"] == []
    assert curve["answer"]["days"] == [9, 30]
    assert curve["answer"]["own"] == pytest.approx([0.29, 0.5])
