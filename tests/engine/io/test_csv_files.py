import csv

import numpy as np
import pandas as pd
from hypothesis import given, strategies as st

from plotsight.engine.io.csv_files import write_csv

TEXTS = st.text(st.sampled_from("ab ,;\"\r\n'ü试=")).filter(
    lambda text: text[:1] not in "=\r" or not text
)


@given(
    st.lists(
        st.tuples(
            TEXTS, st.floats(allow_infinity=False), st.floats(width=32, allow_infinity=False)
        ),
        min_size=1,
    )
)
def test_every_cell_round_trips(tmp_path_factory, rows):
    path = tmp_path_factory.mktemp("csv") / "t.csv"
    table = pd.DataFrame(rows, columns=["a, b", "double", "single"]).astype({"single": "float32"})
    write_csv(table, path)
    with path.open(encoding="utf-8", newline="") as file:
        header, *records = csv.reader(file)
    assert header == list(table)
    texts, doubles, singles = zip(*records, strict=True)
    assert list(texts) == table["a, b"].tolist()
    np.testing.assert_array_equal([float(cell or "nan") for cell in doubles], table.double)
    np.testing.assert_array_equal(np.float32([cell or "nan" for cell in singles]), table.single)


def test_dates_nulls_lists_and_formulas_are_formatted_as_text(tmp_path):
    columns = {
        "sown": pd.to_datetime(["2024-04-01", None]),
        "count": pd.array([3, None], "Int32"),
        "tags": [["a", "b"], None],
        "=note": ["-2 cm", "-2"],
    }
    write_csv(pd.DataFrame(columns), tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_text().splitlines() == [
        "sown,count,tags,'=note",
        """2024-04-01,3,"['a', 'b']",'-2 cm""",
        ",,,-2",
    ]
