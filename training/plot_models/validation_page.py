"""Renders the validation page as one self-contained HTML file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
import numpy as np
import pandas as pd

from ...engine.inference import FitMetadata
from ...engine.reports import (
    BLUE,
    GRAY,
    ORANGE,
    create_axes,
    encode_figure_data_uri,
    use_report_style,
)
from .fit_metadata import format_day
from .metrics import format_metrics_summary
from .nested_cv import NestedCVResult
from .training_data import PlotDataset

#: The template's first line, which distinguishes an earlier page from a user's own file.
PAGE_SIGNATURE = "<!DOCTYPE html><!-- PlotSight validation -->"
_MAX_POINTS, _MAX_BARS = 2000, 12


def render_validation_page(
    dataset: PlotDataset,
    validation: NestedCVResult,
    fit: FitMetadata,
    model_card: dict[str, Any],
    trait_weights: dict[str, float],
    next_plots: dict[str, pd.DataFrame],
    warnings: Sequence[str],
) -> str:
    """Return the page's HTML.

    Args:
        dataset: the training data.
        validation: the out-of-fold predictions.
        fit: the fit's metadata, for its timeline and date weights.
        model_card: the card, with the metrics.
        trait_weights: the importance of each trait family, in descending order.
        next_plots: by study, the plots that are suggested for scoring.
        warnings: the warnings that training issued.
    """
    timeline = fit.feature_config.timeline
    date_importances = {
        format_day(day, timeline.is_dated): weight
        for day, weight in zip(timeline.days, fit.date_weights, strict=True)
    }
    with use_report_style():
        charts = {
            "observed": _plot_observed_vs_predicted(dataset, validation),
            "dates": _plot_importance_bars(date_importances),
            "traits": _plot_importance_bars(dict(list(trait_weights.items())[:_MAX_BARS])),
        }
    template = Path(__file__).with_name("validation_page.html").read_text(encoding="utf-8")
    return jinja2.Template(template, autoescape=True, undefined=jinja2.StrictUndefined).render(
        card=model_card,
        figures=model_card["validation"],
        headline=format_metrics_summary(model_card["validation"], dataset.request.unit),
        charts=charts,
        next_plots={
            name: rows.to_numpy().tolist() for name, rows in next_plots.items() if len(rows)
        },
        warnings=warnings,
    )


def _plot_observed_vs_predicted(dataset: PlotDataset, validation: NestedCVResult) -> str:
    axes, rng, out_of_fold = create_axes(4.4), np.random.default_rng(0), validation.out_of_fold
    sample_indices = rng.permutation(len(dataset.targets))[:_MAX_POINTS]
    observed = dataset.targets[sample_indices]
    if dataset.scale:
        predicted = out_of_fold["lodging_score"][sample_indices]
        step = np.diff(np.unique(dataset.grades)).min()
        jittered = observed + rng.uniform(-0.15, 0.15, len(sample_indices)) * step
        axes.scatter(jittered, predicted, 14, BLUE, alpha=0.6, linewidths=0)
        axes.set_xticks(np.unique(dataset.grades))
    else:
        predicted = out_of_fold["yield_pred"][sample_indices]
        is_covered = abs(observed - predicted) <= out_of_fold["half_width"][sample_indices]
        for mask, color, marker, prefix in (
            (is_covered, BLUE, "o", "Inside"),
            (~is_covered, ORANGE, "^", "Outside"),
        ):
            label = f"{prefix} its 90% interval"
            axes.scatter(
                observed[mask],
                predicted[mask],
                16,
                color,
                marker=marker,
                alpha=0.7,
                linewidths=0,
                label=label,
            )
        axes.legend(frameon=False, loc="upper left")
    limits = [min(observed.min(), predicted.min()), max(observed.max(), predicted.max())]
    axes.plot(limits, limits, color=GRAY, linewidth=0.8)
    unit = f" ({dataset.request.unit})" if dataset.request.unit else ""
    axes.set(
        xlabel=f"Observed {dataset.request.target_column}{unit}",
        ylabel=f"Predicted, held out{unit}",
    )
    return encode_figure_data_uri(axes)


def _plot_importance_bars(importances: dict[str, float]) -> str:
    axes = create_axes(0.8 + 0.22 * len(importances))
    axes.barh(
        list(importances), [100 * importance for importance in importances.values()], color=BLUE
    )
    axes.set(xlabel="Share of the influence (%)", ylim=(len(importances) - 0.4, -0.6))
    return encode_figure_data_uri(axes)
