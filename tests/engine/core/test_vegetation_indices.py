import numpy as np
import pytest
import spyndex

from plotsight.engine.core.bands import NETWORK_WAVELENGTHS_NM, Band, compute_network_band_weights
from plotsight.engine.core.vegetation_indices import (
    VEGETATION_INDICES,
    compute_spectral_derivatives,
)
from tests.sites import LEAF_REFLECTANCE

#: Computed by hand from the published formulas, for `LEAF_REFLECTANCE`.
EXPECTED_VALUES = {
    "exg": 0.5789, "exr": -0.1579, "exgr": 0.7368, "mgrvi": 0.6, "ngrdi": 0.3333, "rgri": 0.5,
    "pprb": 0.4286, "cive": 18.5577, "vari": 0.4545, "wi": -1.2, "gli": 0.3793, "rgbvi": 0.6667,
    "veg": 2.1543, "com": 6.7483, "com2": 9.2968, "cire": 1.0, "dvi": 0.45, "gndvi": 0.6667,
    "grvi": 5.0, "mcari": 0.85, "mnli": 0.375, "msr": 2.7136, "mtci": 1.25, "ndre": 0.3333,
    "ndvi": 0.8182, "nli": 0.6667, "osavi": 0.6338, "rdvi": 0.6068, "rvi1": 10, "rvi2": 5,
    "tcari_osavi": 0.2040, "savi": 0.6429, "tvi": 29.0,
}  # fmt: skip
SPYNDEX_NAMES = {"ndre": "NDREI", "rvi1": "SR", "rvi2": "SR2", "tvi": "TriVI", "pprb": "NDYI"}
SPYNDEX_NAMES |= {name: name.upper().replace("_", "") for name in (
    "mgrvi", "ngrdi", "rgri", "vari", "gli", "rgbvi", "cire", "dvi", "gndvi", "grvi", "mcari",
    "mnli", "msr", "ndvi", "nli", "osavi", "rdvi", "tcari_osavi", "savi",
)}  # fmt: skip


def test_all_33_indices_are_written_with_their_expected_values(site):
    row = site.extract_traits({"multispectral": site.write_leaf_raster()}).first_trait_row
    assert len(EXPECTED_VALUES) == len(VEGETATION_INDICES) == 33
    for suffix in ("mean", "canopy"):
        assert {name: row[f"{name}_{suffix}"] for name in EXPECTED_VALUES} == pytest.approx(
            EXPECTED_VALUES, abs=1e-4
        )


@pytest.mark.parametrize(("name", "spyndex_name"), SPYNDEX_NAMES.items())
def test_an_index_matches_spyndex(name, spyndex_name):
    bands = dict(
        zip(LEAF_REFLECTANCE, np.random.default_rng(0).uniform(0.02, 0.6, (5, 50)), strict=True)
    )
    symbols = dict(zip(("R", "G", "B", "RE1", "N"), bands.values(), strict=True)) | {"L": 0.5}
    np.testing.assert_allclose(
        VEGETATION_INDICES[name](bands), spyndex.computeIndex(spyndex_name, symbols), 1e-9
    )


@pytest.mark.parametrize("name", VEGETATION_INDICES)
def test_needs_reflectance_is_set_exactly_for_scale_dependent_indices(name):
    scaled = [
        VEGETATION_INDICES[name]({band: np.array(v * k) for band, v in LEAF_REFLECTANCE.items()})
        for k in (1, 900)
    ]
    assert VEGETATION_INDICES[name].needs_reflectance != np.isclose(*scaled)


def test_a_dark_pixel_does_not_dominate_a_ratio_index(site):
    values = np.tile(
        np.array(list(LEAF_REFLECTANCE.values()), "float32")[:, None, None], (1, 40, 40)
    )
    values[0, 20, 20] = 1e-9
    row = site.extract_traits(
        {"multispectral": site.write_raster("a.tif", values, names=list(LEAF_REFLECTANCE))}
    ).first_trait_row
    assert row.rvi1_mean == pytest.approx(10, rel=0.01)


def test_derivatives_are_central_and_follow_wavelength_not_file_order():
    bands = [Band.from_wavelength(nm) for nm in (700, 500, 600, 800)]
    means = {"nm500": 0.1, "nm600": 0.2, "nm700": 0.5, "nm800": 0.6}
    assert compute_spectral_derivatives(bands, means) == pytest.approx(
        {"fod_nm600": 0.002, "fod_nm700": 0.002}
    )


def test_the_network_red_band_has_no_red_edge_weight():
    weights = compute_network_band_weights([560, 650, 730, 860])
    assert weights[NETWORK_WAVELENGTHS_NM.index(660)].tolist() == [0, 1, 0, 0]
    np.testing.assert_allclose(weights.sum(axis=1), 1, 1e-6)
