import json
import re
from pathlib import Path

import pytest

from plotsight.engine.core.bands import NOMINAL_WAVELENGTHS_NM
from plotsight.engine.core.declarations import (
    DECLARATIONS_PATH,
    UndeclaredNameError,
    get_flag,
    get_trait,
    list_flags,
    list_maps,
    list_traits,
    qualify_stored_column,
)
from plotsight.engine.core.vegetation_indices import VEGETATION_INDICES

RESULTS_PAGE = Path(__file__).parents[3] / "docs" / "results.md"
#: Row keys and the joined flags, which are not traits.
NON_TRAIT_COLUMNS = {"plot_id", "date", "day", "flags"}


def read_table_rows(heading):
    """Return the backticked names in the first two cells of each table row under `heading`."""
    sections = re.split(r"^#+ ", RESULTS_PAGE.read_text(encoding="utf-8"), flags=re.MULTILINE)
    (section,) = (text for text in sections if heading in text.partition("\n")[0])
    rows = (line.split("|")[1:3] for line in section.splitlines() if line.startswith("| `"))
    return [[re.findall(r"`([^`]+)`", cell) for cell in row] for row in rows]


def read_documented_names(heading):
    return {name for names, _ in read_table_rows(heading) for name in names}


def read_documented_columns(heading, declared_names):
    """Expand ``glcm_*`` and ``NAME_mean`` with the words that their row's description lists."""
    columns = set()
    for names, words in read_table_rows(heading):
        for name in names:
            if "*" in name:
                columns |= {name.replace("*", word) for word in words}
            elif "NAME" in name or "BAND" in name:
                get_trait(re.sub("NAME|BAND", "red", name))
                columns |= {name.replace("NAME", word) for word in words} & declared_names
            else:
                columns.add(name)
    return columns - NON_TRAIT_COLUMNS


def test_the_docs_list_exactly_the_declared_flags():
    assert read_documented_names("Flags") == {flag.name for flag in list_flags()}


def test_the_docs_list_exactly_the_declared_maps():
    expected = {item.file_name.format(date="DATE") for item in list_maps()}
    assert read_documented_names("Maps") == expected


def test_the_docs_list_exactly_the_declared_fixed_columns():
    plot_names, dated_names = (
        {trait.name for trait in list_traits(level)} for level in ("plot", "plot_date")
    )
    assert read_documented_columns("plots.csv", plot_names) == plot_names
    # A column of both tables may be described only once, for plots.csv.
    documented = read_documented_columns("traits.csv", dated_names)
    assert dated_names - plot_names <= documented <= dated_names


def test_no_name_is_declared_twice():
    def assert_unique_keys(pairs):
        assert len(dict(pairs)) == len(pairs), [key for key, _ in pairs]

    json.loads(DECLARATIONS_PATH.read_bytes(), object_pairs_hook=assert_unique_keys)


def test_every_band_and_index_is_declared():
    bands = [*NOMINAL_WAVELENGTHS_NM, "nm670", "nm441_5"]
    for stem in [*VEGETATION_INDICES, *bands, *(f"fod_{band}" for band in bands)]:
        for name in (f"{stem}_mean", f"rgb:{stem}_canopy", f"hyperspectral_{stem}_mean"):
            assert get_trait(name).name == name


@pytest.mark.parametrize("name", ["ndvi", "ndvi_men", "rgb:heigth_p90", "fod_ndvi_mean", "lai", ""])
def test_an_undeclared_name_raises(name):
    with pytest.raises(UndeclaredNameError):
        get_trait(name)
    with pytest.raises(UndeclaredNameError):
        get_flag(name)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("multispectral:ndvi_mean", True),
        ("rgb:glcm_entropy", True),
        ("lodging_score", True),
        ("table:lai", True),
        ("table:valid_fraction", False),
        ("rgb_valid_fraction", False),
        ("dsm_pixel_m", False),
        ("relative_vigour", False),
        ("lodging_grade", False),
        ("height_profile", False),
    ],
)
def test_model_features_follow_the_declaration(name, expected):
    assert get_trait(name).is_model_feature == expected


def test_labels_include_physical_units_only():
    names = "height_p90", "canopy_cover", "ndre_canopy", "fod_red_mean"
    labels = [get_trait(name).label_with_unit for name in names]
    assert labels == ["Height (m)", "Canopy cover", "NDRE of the canopy", "fod_red_mean"]


def test_an_unknown_stored_column_is_a_trait_table_column():
    names = map(qualify_stored_column, ["ndvi_mean", "share_rust", "lai", "yield_index"])
    assert list(names) == ["ndvi_mean", "share_rust", "table:lai", "table:yield_index"]
