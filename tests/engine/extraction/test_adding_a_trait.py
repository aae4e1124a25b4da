"""Follows docs/adding-a-trait.md with the page's own code blocks."""

import json
import re
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest

from plotsight.engine.core import declarations
from plotsight.engine.core.bands import CAMERA_BANDS
from plotsight.engine.extraction import extractors
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, build_uniform_image

ROOT = Path(__file__).parents[3]
GUIDE = (ROOT / "docs" / "adding-a-trait.md").read_text(encoding="utf-8")


def get_code_blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def parse_json_entry(text):
    return json.loads(f"{{{text}}}")


def clear_declaration_caches():
    declarations._load_declarations.cache_clear()
    declarations.find_trait.cache_clear()


@pytest.fixture
def _example_extractor(tmp_path, monkeypatch):
    """Step 1. The module goes into a second directory of the package, to leave the tree clean."""
    path = Path(re.search(r"Create `(.+\.py)`", GUIDE)[1])
    assert (ROOT / path.parent).samefile(extractors.__path__[0])
    (directory := tmp_path / "extractors").mkdir()
    (directory / path.name).write_text(*get_code_blocks("python"), encoding="utf-8")
    monkeypatch.setattr(extractors, "__path__", [*extractors.__path__, str(directory)])
    monkeypatch.setenv("PLOTSIGHT_CACHE", str(tmp_path / "cache"))
    yield
    sys.modules.pop(f"{extractors.__name__}.{path.stem}", None)


@pytest.fixture
def _example_declaration(tmp_path, monkeypatch):
    """Step 2, on a copy of the file."""
    content = json.loads(declarations.DECLARATIONS_PATH.read_bytes())
    content["traits"] |= parse_json_entry(get_code_blocks("json")[0])
    (path := tmp_path / "declarations.json").write_text(json.dumps(content), encoding="utf-8")
    monkeypatch.setattr(declarations, "DECLARATIONS_PATH", path)
    clear_declaration_caches()
    yield
    clear_declaration_caches()


@pytest.mark.usefixtures("_example_extractor", "_example_declaration")
def test_the_example_trait_is_in_traits_csv_and_is_no_model_feature(site, monkeypatch):
    # The first plot spans several tiles.
    monkeypatch.setattr("plotsight.engine.extraction.flight_pass.select_tile_size", lambda _: 64)
    site.write_plots([(1, 1, 15, 9), (2, 12, 4, 15), (90, 90, 91, 91)])
    image = build_uniform_image(LEAF_REFLECTANCE.values(), 160)
    nir = image[BAND_NAMES.index("nir")]
    nir += np.random.default_rng(0).uniform(-0.05, 0.05, nir.shape) + np.linspace(0, 0.2, 160)
    nir[20:30, 20:30] = np.nan
    flight = {
        "multispectral": site.write_raster("spectral.tif", image, names=BAND_NAMES),
        "rgb": site.write_raster("rgb.tif", build_uniform_image([60, 120, 40], 160, "uint8")),
    }
    traits = site.extract_traits(flight).traits
    expected = [np.nanstd(nir[10:90, 10:150]), np.std(nir[120:150, 20:40]), np.nan]
    np.testing.assert_allclose(traits.nir_std, expected, rtol=1e-4)
    assert "rgb_nir_std" not in traits
    assert not declarations.get_trait("multispectral:nir_std").is_model_feature


@pytest.mark.usefixtures("_example_extractor")
def test_an_extractor_without_a_declaration_raises(site):
    with pytest.raises(declarations.UndeclaredNameError, match="nir_std"):
        site.extract_traits({"multispectral": site.write_leaf_raster()})


def test_the_example_camera_maps_the_bands(site, monkeypatch):
    ((key, camera),) = parse_json_entry(get_code_blocks("json")[1]).items()
    monkeypatch.setitem(CAMERA_BANDS, key, camera["bands"])
    (flight,) = tomllib.loads(*get_code_blocks("toml"))["flights"]
    reflectance = [LEAF_REFLECTANCE[name] for name in ("nir", "red", "green", "red_edge")]
    site.write_raster(flight["multispectral"]["path"], build_uniform_image(reflectance))
    row = site.extract_traits({"multispectral": flight["multispectral"]}).first_trait_row
    assert [row.nir_mean, row.red_mean, row.green_mean, row.red_edge_mean] == reflectance
