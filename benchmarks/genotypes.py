"""Genotype rankings against simulated truth, and against R on SoyNAM and Bison-Fly.

Run with ``python -m benchmarks.genotypes [MEASURE]...``. The measure ``against_r`` needs Rscript
on the PATH, with mgcv and lme4.
"""

import subprocess
import time
from pathlib import Path

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from plotsight.__main__ import main
from plotsight.engine.core.progress import Progress
from plotsight.engine.pipeline.job import Job
from plotsight.engine.reports.trial.field_layout import build_field_layout
from plotsight.engine.reports.trial.genotype_values import (
    GenotypeEstimates,
    fit_across_sites,
    fit_site,
)
from plotsight.engine.reports.trial.options import TrialReportOptions
from plotsight.engine.reports.trial.rankings import GenotypeRanker
from plotsight.engine.reports.trial.studies import load_study_results
from tests.genotype_trials import DESIGNS, compare_with_truth

from . import running, studies

_SOYNAM_LAYOUT = {"row": "ROW", "column": "COL", "replicate": "BLOCK"}


def _read_soynam() -> pd.DataFrame:
    directory = studies.DATA_DIRECTORY / "soynam-indiana-lodging"
    parts = [pd.read_csv(directory / name) for name in ("lines.csv", "checks.csv")]
    return pd.concat(parts, ignore_index=True).rename_axis("plot").reset_index()


def _build_plot_table(
    field_book: pd.DataFrame, genotype: str, trait: str, layout: dict[str, str]
) -> pd.DataFrame:
    field_book = field_book.dropna(subset=trait).reset_index(drop=True)
    layout_columns = {key: field_book[column].astype(str) for key, column in layout.items()}
    plots = build_field_layout(layout_columns, np.full(len(field_book), None))
    return plots.assign(
        genotype=field_book[genotype], value=field_book[trait].astype(float), site=0
    )


def _fit_model_in_r(model: str, plots: pd.DataFrame, directory: Path) -> pd.DataFrame:
    plots.to_csv(directory / "plots.csv", index=False)
    script = Path(__file__).with_suffix(".R")
    subprocess.run(["Rscript", script, model, "plots.csv", "r.csv"], cwd=directory, check=True)
    return pd.read_csv(directory / "r.csv", index_col="genotype")


def _compare_estimates(actual: GenotypeEstimates, reference: pd.DataFrame) -> dict[str, float]:
    count = len(reference) // 10
    best = actual.table["value"].nlargest(count).index
    return {
        "r": actual.table["value"].corr(reference["effect"]),
        "same best tenth": best.isin(reference["effect"].nlargest(count).index).mean(),
        "genetic variance": actual.genotype_variance,
        "in R": reference["variance"].iloc[0],
        "H²": actual.heritability,
        "H² in R": reference["heritability"].iloc[0],
        "SE over R's": actual.table["error"].mean() / reference["error"].mean(),
    }


def against_r(directory: Path) -> pd.DataFrame:
    field_book, rows = pd.read_csv(studies.BISON_FLY_DIRECTORY / "EX_DATA.csv"), {}
    layout = {"row": "RANGE", "column": "ROW", "replicate": "BLOCK"}
    wheat = {
        trait: _build_plot_table(field_book, "NAME", trait, layout)
        for trait in ("YLD", "MAT_DAY", "LODG")
    }
    soy = {
        year: _build_plot_table(year_plots, "strain", "yield", _SOYNAM_LAYOUT).assign(site=year)
        for year, year_plots in _read_soynam().groupby("year")
    }
    for name, plots in {"Bison-Fly YLD": wheat["YLD"], "SoyNAM 2013": soy[2013]}.items():
        actual = fit_site(plots.assign(x=np.nan)).estimates
        rows[f"{name}, no smooth trend: lme4"] = _compare_estimates(
            actual, _fit_model_in_r("design", plots, directory)
        )
    for trait, plots in wheat.items():
        actual = fit_site(plots).estimates
        rows[f"Bison-Fly {trait}: mgcv"] = _compare_estimates(
            actual, _fit_model_in_r("spatial", plots, directory)
        )
    fits = {year: fit_site(plots).estimates for year, plots in soy.items()}
    reference = _fit_model_in_r("sites", pd.concat(soy.values()), directory)
    rows["SoyNAM, 3 years: mgcv, then lme4"] = _compare_estimates(
        fit_across_sites([*fits.values()]), reference
    )

    # Another year's yields are a truth that no method has seen.
    predictions = {
        "plain means": fits[2013].table["mean"],
        "PlotSight": fits[2013].table["value"],
        "mgcv, then lme4": _fit_model_in_r("sites", soy[2013], directory)["effect"],
    }
    families, next_year_means = (
        _read_soynam().groupby("strain")["family"].first(),
        fits[2014].table["mean"],
    )
    for name, prediction in predictions.items():
        within = [
            values - values.groupby(families).transform("mean")
            for values in (prediction, next_year_means)
        ]
        rows[f"SoyNAM 2013 against 2014's plain means: {name}"] = {
            "r": prediction.corr(next_year_means),
            "r within families": within[0].corr(within[1]),
        }
    return pd.DataFrame.from_dict(rows, orient="index")


def maturity(directory: Path) -> pd.DataFrame:
    """How Bison-Fly's genotypes correlate, by their estimates, with and without adjustment."""
    study_config = studies.build_bison_fly_study()
    study_config["field_book"] |= {"row": "RANGE", "column": "ROW", "replicate": "BLOCK"}
    Job.from_file(studies.save_study(study_config, directory)).run(directory / "out")
    results, columns = load_study_results([directory / "out"], None), {}
    for source in ("MAT_DAY", "lateness"):
        options = TrialReportOptions(
            [("YLD", False), ("yield_index", False)], maturity_trait=source
        )
        for ranking in GenotypeRanker(results, options, print, Progress()).compute_rankings():
            name = ranking.analysis.trait.name
            columns[name], columns[source] = (
                ranking.analysis.values,
                ranking.secondary_analyses["maturity"].values,
            )
            columns[f"{name} at one {source}"] = ranking.adjusted_estimates.table["value"]
    return pd.DataFrame(columns).corr()[["YLD", "MAT_DAY", "YLD at one MAT_DAY"]]


def soynam_report(directory: Path) -> dict[str, float]:
    """The whole command: yield and canopy cover in three years, with lodging and maturity."""
    _read_soynam().to_csv(directory / "book.csv", index=False)
    _read_soynam()[["plot", "year", "AvgCC"]].to_csv(directory / "traits.csv", index=False)
    years = ("2013", "2014", "2015")
    for year in years:
        (directory / year).mkdir()
        table_options = {"id": "plot", "where": {"year": year}}
        study_config = {
            "crop": "soybean",
            "trait_table": {"path": directory / "traits.csv"} | table_options,
            "field_book": {"path": directory / "book.csv", "genotype": "strain"}
            | table_options
            | _SOYNAM_LAYOUT,
        }
        Job.from_file(studies.save_study(study_config, directory / year), use_networks=False).run(
            directory / year / "out"
        )
    start_time = time.perf_counter(), time.process_time()
    results = [str(directory / year / "out") for year in years]
    assert main(["report", *results, "--out", str(directory / "report.html")]) == 0
    return {
        "seconds": time.perf_counter() - start_time[0],
        "CPU": time.process_time() - start_time[1],
    }


def simulated_truth(_: Path) -> pd.DataFrame:
    """Means of 100 trials of each design; the genetic variance is over the true one."""
    rows = {}
    for name, design in DESIGNS.items():
        trials = pd.DataFrame(
            compare_with_truth(*design(np.random.default_rng(s))) for s in range(100)
        )
        rows[name] = trials.assign(r_squared=trials["r"] ** 2).mean()
    return pd.DataFrame(rows).T


if __name__ == "__main__":
    with threadpool_limits(1, "blas"):
        running.run_benchmarks([against_r, maturity, soynam_report], [simulated_truth])
