"""Measures traits, and lodging without field notes, on a real trial."""

from pathlib import Path
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
from exactextract import exact_extract
from scipy.stats import mannwhitneyu

from . import studies
from .running import run_benchmark_study, run_benchmarks


def compute_auc(positive: pd.Series, score: pd.Series) -> float:
    pairs = positive.sum() * (~positive).sum()
    return float(mannwhitneyu(score[positive], score[~positive]).statistic / pairs)


def compute_max_mean_error(study: dict[str, Any], traits: pd.DataFrame) -> float:
    """Return the largest relative difference from exactextract over plots, bands and flights."""
    plots, errors = gpd.read_file(study["plots"]["path"]), []
    for flight in study["flights"]:
        layer = flight["multispectral"]
        with rasterio.open(layer["path"]) as dataset:
            outlines = plots.set_crs(dataset.crs, allow_override=True)
            reference = exact_extract(dataset, outlines, "mean", output="pandas").to_numpy()
        actual = traits[traits.date == flight["date"]][[f"{band}_mean" for band in layer["bands"]]]
        errors.append(abs(actual.to_numpy() / reference - 1).max())
    return float(np.max(errors))


def bison_fly(directory: Path) -> dict[str, float]:
    study = studies.build_bison_fly_study()
    plots, traits = run_benchmark_study(study, directory)
    dates = sorted(set(traits.date))
    return {
        "health maps": len(list(directory.glob("out/health_class_*.tif"))),
        "plots graded": plots.lodging_grade.notna().sum(),
        "lodging AUC": compute_auc(plots.LODG >= 2, plots.lodging_score),
        "yield index r": plots.yield_index.corr(plots.YLD),
        "largest mean error": compute_max_mean_error(study, traits),
        "last height r": traits[traits.date == dates[-1]]
        .height_p90.reset_index(drop=True)
        .corr(plots.HT),
    }


if __name__ == "__main__":
    run_benchmarks([bison_fly], [])
