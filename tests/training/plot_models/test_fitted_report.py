"""A trial report of results from a fitted model."""

import json

import pandas as pd

from plotsight.__main__ import main
from tests.table_trials import TableTrial


def test_predicted_yield_is_ranked_beside_the_harvest_with_its_validation(tmp_path):
    trial = TableTrial(tmp_path)
    trial.field_book["line"] = [
        f"L{rank // 2:.0f}" for rank in pd.Series(trial.noiseless_yields).rank() - 1
    ]
    trial.study_config["field_book"]["genotype"] = "line"
    trial.run_pipeline(trial.train_model("yield", "--method", "ridge", "--unit", "t/ha"))
    assert main(["report", str(tmp_path / "out"), "--out", str(tmp_path / "report.html")]) == 0

    sheets = pd.read_excel(tmp_path / "report.xlsx", None, engine="calamine")
    predicted = sheets["Predicted yield (t ha)"]
    assert predicted["Estimate (predicted)"].corr(predicted["Genotype"].str[1:].astype(int)) > 0.8
    assert "Estimate (measured)" in sheets["grain (t ha)"]
    run = json.loads((tmp_path / "out" / "run.json").read_text())
    r2 = run["models"]["yield"]["card"]["validation"]["r2"]
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert f'R²</td><td class="text">{r2:.2f}<' in page
    assert "rests on predictions" in page
    variables = pd.read_csv(tmp_path / "report_brapi.csv")["observationVariableName"]
    assert (variables == "yield_pred (t/ha)").sum() == len(trial.field_book)
