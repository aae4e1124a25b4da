import datetime

import geopandas as gpd
import pandas as pd
import pytest

from plotsight.engine.core.errors import TableError
from plotsight.engine.inputs.value_parsing import convert_if_numeric
from tests.errors import raises_code

FIELD_BOOK_CSV = "id,line,yield\n002,NA,7.5\n001,Bjørke,6.25\n003,12E3,\n"
TRAITS_CSV = "id,date,Red,NIR\n1,2024-06-05,0.05,0.5\n1,2024-06-25,0.1,0.3\n"


@pytest.fixture
def join_field_book(site):
    site.write_plots([(n, 0, n + 1, 3) for n in range(3)], id=["001", "002", "003"])

    def run_join(content, name="book.csv"):
        if content is not None:
            (site.directory / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        results = site.extract_traits(
            {"multispectral": site.write_leaf_raster()},
            field_book={"path": name, "genotype": "line"},
        )
        return gpd.read_file(site.output_directory / "plots.gpkg"), results

    return run_join


@pytest.fixture
def run_trait_table(site):
    def run_study(text, **keys):
        (site.directory / "t.csv").write_text(text)
        return site.run_pipeline(
            plots=None, trait_table={"path": "t.csv", "id": "id"}, **keys
        ).traits

    return run_study


@pytest.mark.parametrize(
    "content",
    [
        FIELD_BOOK_CSV,
        FIELD_BOOK_CSV.encode("utf-8-sig"),
        FIELD_BOOK_CSV.replace(",", "\t").encode("utf-16"),
        FIELD_BOOK_CSV.replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        "Trial 2024,,\n\n" + FIELD_BOOK_CSV.replace("\n001", "\n,,\n001"),
        FIELD_BOOK_CSV.replace("id,", " ID ,").replace("\n00", "\n"),
    ],
)
def test_a_field_book_joins_by_id_in_any_encoding_and_dialect(join_field_book, content):
    plots, _ = join_field_book(content)
    assert plots.plot_id.tolist() == ["001", "002", "003"]
    assert plots.line.tolist() == ["Bjørke", "NA", "12E3"]
    assert plots["yield"].fillna(-1).tolist() == [6.25, 7.5, -1]


def test_numeric_excel_ids_match_text_ids(site, join_field_book):
    pd.DataFrame({"id": [3.0, 1.0, 9.0], "line": ["c", "a", "x"]}).to_excel(
        site.directory / "b.xlsx", index=False
    )
    plots, results = join_field_book(None, "b.xlsx")
    assert plots.line.fillna("").tolist() == ["a", "", "c"]
    unmatched, missing = results.run_record["warning_details"]
    assert (unmatched["code"], unmatched["parameters"]["ids"]) == ("unmatched_table_ids", "9")
    assert (missing["code"], missing["parameters"]["plot_ids"]) == (
        "plots_missing_from_table",
        "002",
    )


def test_ids_that_normalize_to_the_same_value_match_exactly(site, join_field_book):
    site.write_plots([(n, 0, n + 1, 3) for n in range(4)], id=["1.1", "1.10", "01", "1"])
    assert join_field_book("id,line\n1,d\n1.10,b\n01,c\n1.1,a\n")[0].line.tolist() == list("abcd")


@pytest.mark.parametrize(
    ("content", "code", "parameters"),
    [
        (FIELD_BOOK_CSV + "002,again,1\n", "duplicate_plot_ids", {"plot_ids": "002"}),
        (
            FIELD_BOOK_CSV.replace("id", "plot"),
            "table_column_missing",
            {"columns": "plot, line, yield"},
        ),
        (FIELD_BOOK_CSV.replace("00", "x"), "no_matching_plot_ids", {}),
        (FIELD_BOOK_CSV.replace("yield", "line"), "table_duplicate_column", {"column": "line"}),
        (FIELD_BOOK_CSV.replace("6.25", "6,25"), "table_row_too_long", {"line_number": 3}),
    ],
)
def test_an_invalid_field_book_raises(site, join_field_book, content, code, parameters):
    with raises_code(code, TableError, path=str(site.directory / "book.csv"), **parameters):
        join_field_book(content)


def test_duplicate_plot_ids_raise(site):
    site.write_plots([(0, 0, 1, 1), (1, 1, 2, 2)], id=["7", "7"])
    with raises_code("duplicate_plot_ids", TableError, plot_ids="7"):
        site.extract_traits({"multispectral": site.write_leaf_raster()})


def test_user_columns_are_preserved_and_formulas_are_escaped(join_field_book):
    plots, results = join_field_book(
        "id,line,Flags,fid,change\n001,=1+1,mine,5,-2\n002,@x,,5,-3\n003,ok,,5,1\n"
    )
    assert plots.line.tolist() == ["=1+1", "@x", "ok"]
    assert results.plots.line.tolist() == ["'=1+1", "'@x", "ok"]
    assert (plots.Flags_user[0], plots.fid_user[0], results.plots.change[0]) == ("mine", 5, -2)


@pytest.mark.parametrize(
    "dates",
    [
        ("2024-06-05", "2024-06-25"),
        ("05.06.2024", "25.06.2024"),
        ("6/5/24", "6/25/24"),
        ("20240605", "20240625"),
    ],
)
def test_a_study_may_have_only_a_trait_table(run_trait_table, dates):
    traits = run_trait_table(
        TRAITS_CSV.replace("2024-06-05", dates[0]).replace("2024-06-25", dates[1])
    )
    assert traits.date.tolist() == ["2024-06-05", "2024-06-25"]
    assert traits.ndvi_mean.tolist() == pytest.approx([0.8182, 0.5], abs=1e-4)


def test_a_table_of_one_flight_needs_no_date(run_trait_table):
    assert run_trait_table("id,Red,NIR\n1,0.05,0.5\n2,0.1,0.3\n").ndvi_mean[1] == pytest.approx(0.5)
    with raises_code("table_column_missing", TableError, column="date"):
        run_trait_table("id,Red,NIR\n1,0.05,0.5\n1,0.1,0.3\n")


def test_day_numbers_count_from_sowing(run_trait_table):
    text = TRAITS_CSV.replace("2024-06-", "")
    assert run_trait_table(text).day.tolist() == [5, 25]
    dated = run_trait_table(text, sowing_date=str(datetime.date(2024, 5, 31)))
    assert dated.date.tolist() == ["2024-06-05", "2024-06-25"]


@pytest.mark.parametrize(
    ("text", "code", "parameters"),
    [
        (
            TRAITS_CSV.replace("2024-06-05", "05/06/2024").replace("2024-06-25", "07/06/2024"),
            "table_ambiguous_date",
            {"value": "05/06/2024"},
        ),
        (TRAITS_CSV.replace("2024-06-05", "June"), "table_invalid_date", {"value": "June"}),
        (TRAITS_CSV.replace("06-25", "06-05"), "trait_table_duplicate_rows", {"plot_ids": "1"}),
        (
            TRAITS_CSV.replace("0.5", "0.5x"),
            "table_invalid_number",
            {"column": "NIR", "value": "0.5x"},
        ),
        (TRAITS_CSV.replace("0.5", '"5,000"'), "table_invalid_number", {"value": "5,000"}),
    ],
)
def test_an_ambiguous_trait_table_raises(run_trait_table, text, code, parameters):
    with raises_code(code, TableError, **parameters):
        run_trait_table(text)


@pytest.mark.parametrize("cells", [["1,234.5", "6.25"], ["1.234,5", "6,25"], ["1 234,5", "6,25"]])
def test_thousands_separators_are_parsed(cells):
    assert convert_if_numeric(pd.Series(cells)).tolist() == [1234.5, 6.25]


@pytest.mark.parametrize("cells", [["1,234", "900"], ["1.234", "6,25"], ["007", "8"]])
def test_ambiguous_numbers_and_codes_stay_text(cells):
    assert convert_if_numeric(pd.Series(cells)).tolist() == cells


def test_a_table_canopy_cover_does_not_overwrite_the_measured_cover(site):
    (site.directory / "t.csv").write_text("id,date,canopy_cover\n1,2024-07-01,0.25\n")
    row = site.extract_traits(
        {"multispectral": site.write_leaf_raster()}, trait_table={"path": "t.csv", "id": "id"}
    ).first_trait_row
    assert (row.green_cover, row.table_canopy_cover) == (1, 0.25)


def test_where_selects_one_trial_of_a_table(site):
    rows = [
        (trial, plot, "2024-06-05", 0.05, nir)
        for trial, nir in (("A 1", 0.3), (2020, 0.5))
        for plot in (1, 2)
    ]
    table = pd.DataFrame(rows, columns=["Trial", "id", "date", "Red", "NIR"])
    with pd.ExcelWriter(site.directory / "t.xlsx") as book:
        table.to_excel(book, sheet_name="Bands", index=False)
        table[["Trial", "id"]].assign(grain=[1, 2, 3, 4]).to_excel(
            book, sheet_name="Harvest", index=False
        )
    traits, book = (
        {"path": "t.xlsx", "id": "id", "sheet": "bands"},
        {"path": "t.xlsx", "sheet": "Harvest"},
    )
    expected_remedy = {"example": '{ "Trial" = "A 1" }'}
    with raises_code("trait_table_duplicate_rows", TableError) as raised:
        site.extract_traits(plots=None, trait_table=traits)
    assert raised.value.message.parameters["remedy"].parameters == expected_remedy
    row_filter = {"where": {"trial": 2020}}
    with raises_code("duplicate_plot_ids", TableError) as raised:
        site.extract_traits(plots=None, trait_table=traits | row_filter, field_book=book)
    assert raised.value.message.parameters["remedy"].parameters == expected_remedy
    results = site.extract_traits(
        plots=None, trait_table=traits | row_filter, field_book=book | row_filter
    )
    assert (results.traits.nir_mean.tolist(), results.plots.grain.tolist()) == ([0.5] * 2, [3, 4])
    with raises_code("row_filter_matches_nothing", TableError, value="B", values="A 1, 2020"):
        site.extract_traits(plots=None, trait_table=traits | {"where": {"trial": "B"}})


def test_where_selects_one_trial_of_a_plot_layer(site):
    site.write_plots(
        [(n, 0, n + 1, 3) for n in range(4)], id=[1, 2, 1, 2], trial=list("aabb"), x=list("pqrs")
    )
    plots = {"path": "plots.gpkg", "id": "id", "where": {"trial": "B"}}
    assert site.extract_traits(
        {"multispectral": site.write_leaf_raster()}, plots=plots
    ).plots.x.tolist() == ["r", "s"]
