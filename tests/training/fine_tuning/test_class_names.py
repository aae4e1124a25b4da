from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from plotsight.engine.core.errors import TableError
from plotsight.training.fine_tuning.class_names import encode_labels
from tests.errors import raises_code


def encode_cells(cells, names=None, **options):
    return encode_labels(pd.Series(cells, dtype=str), names or {}, Path("book.csv"), **options)


def decode_labels(encoding):
    return [encoding.classes[n].label if n >= 0 else None for n in encoding.class_indices]


def test_spellings_of_one_class_are_merged_and_blanks_are_unscored():
    encoding = encode_cells(["Leaf rust", "leaf_rust", "", "NA", "none", "LEAF  RUST"])
    assert decode_labels(encoding) == ["Leaf rust", "Leaf rust", None, None, "none", "Leaf rust"]


def test_built_in_values_keep_their_meaning():
    encoding = encode_cells(["Soil", "background", "weed", "Healthy", "Severe disease", "crop"])
    actual = {item.label: (item.value, item.column) for item in encoding.classes}
    assert actual == {
        "Soil": (0, "share_background"),
        "Healthy": (1, "share_healthy"),
        "Severe disease": (3, "share_severe"),
        "crop": (7, "share_crop"),
        "weed": (8, "share_weed"),
    }


def test_every_class_gets_its_own_column():
    classes = encode_cells(["+", "++", "a b", "a-b", "ржа", "healthy!"]).classes
    assert len({item.column for item in classes} - {"share_healthy"}) == 6


def test_grades_are_ordered_and_invalid_numbers_are_reported():
    encoding = encode_cells(["10", "2", "2,5", "2.0", "10", "0", "0", "0", "3-4", ""])
    assert [(item.label, item.score) for item in encoding.classes] == [
        ("0", 0),
        ("2", 2),
        ("2.5", 2.5),
        ("10", 10),
    ]
    assert decode_labels(encoding)[-2:] == [None, None]
    assert [(warning.code, warning.parameters["values"]) for warning in encoding.warnings] == [
        ("labels_not_numeric", "3-4")
    ]


def test_percentages_are_binned_and_zero_is_its_own_class():
    encoding = encode_cells([str(value) for value in [0] * 40 + list(range(1, 61))])
    assert encoding.classes[0].label == "0"
    assert 3 <= len(encoding.classes) <= 5
    assert (np.diff(encoding.class_indices) >= 0).all()


def test_values_can_be_named_and_merged():
    encoding = encode_cells(["0", "1", "2"], {"0": "soil", "1": "crop", "2": "crop"})
    assert (decode_labels(encoding), encoding.scores) == (["soil", "crop", "crop"], None)


@pytest.mark.parametrize(
    ("cells", "names", "code", "parameters"),
    [
        (["", "NA"], {}, "labels_all_blank", {}),
        (["rust", "Rust"], {}, "class_count_invalid", {"class_count": 1}),
        ([f"line {n}" for n in range(30)], {}, "class_count_invalid", {"class_count": 30}),
        (["0", "1"], {"2": "weed"}, "class_value_not_found", {"value": "2"}),
    ],
)
def test_unusable_labels_are_rejected(cells, names, code, parameters):
    with raises_code(code, TableError, path="book.csv", **parameters):
        encode_cells(cells, names)
