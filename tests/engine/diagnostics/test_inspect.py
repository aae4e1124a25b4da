import pytest

from plotsight.__main__ import main
from plotsight.engine.inference.model_files import BUNDLED_MODELS_DIRECTORY
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, build_uniform_image


@pytest.fixture
def run_inspect(site, capsys, monkeypatch):
    monkeypatch.chdir(site.directory)

    def run_command(*arguments, expected_status=0):
        assert main(["inspect", *map(str, arguments)]) == expected_status
        output = capsys.readouterr()
        return " ".join((output.out + output.err).split())

    return run_command


def test_a_raster_shows_its_bands_and_units_with_their_evidence(site, run_inspect):
    values = build_uniform_image(
        [*(1e4 * value for value in LEAF_REFLECTANCE.values()), 30315], dtype="uint16"
    )
    output = run_inspect(
        site.write_raster("a.tif", values, names=[*BAND_NAMES, "LWIR"], scales=[1e-4] * 5 + [1])
    )
    assert "pixels of 0.1 m CRS: WGS 84 / UTM zone 33N" in output
    assert "red, green, blue, red_edge, nir, thermal (from the files' metadata" in output
    assert "reflectance (from the file's tags)" in output
    assert "nir 0.5" in output
    assert "°C (centikelvin, from the values)" in output


def test_unidentified_bands_can_be_named_with_options(site, run_inspect):
    path = site.write_raster("a.tif", build_uniform_image(LEAF_REFLECTANCE.values()))
    assert "Refused:" in run_inspect(path)
    assert "red 0.05" in run_inspect(path, "--bands", ",".join(BAND_NAMES))
    assert "darker in nir" in run_inspect(
        path, "--as", "multispectral", "--camera", "rededge-odm", expected_status=1
    )


def test_models_layers_tables_and_studies_are_described(site, run_inspect):
    assert "Task: yield" in run_inspect(BUNDLED_MODELS_DIRECTORY / "yield.zip")
    assert "Features: 1, Polygon" in run_inspect("plots.gpkg")
    (site.directory / "b.csv").write_text("id;line\n1;NA\n")
    assert "line: 1 filled, such as NA" in run_inspect("b.csv")
    assert "2024-07-01, multispectral" in run_inspect(
        site.write_study({"multispectral": site.write_leaf_raster()})
    )
    (site.directory / "x.tif").write_text("no image")
    assert "x.tif: cannot be read as a raster" in run_inspect("x.tif", expected_status=1)
    assert "does not exist" in run_inspect("y.tif", expected_status=1)
