"""Rules that select the fields to visit, and the reasons shown for them."""

import numpy as np
import pandas as pd

from ..common.run_results import SYMPTOM_CLASSES
from .fields import STATUS_ASSESSED, STATUS_BARE, compute_peer_median
from .sources import BUILT_IN_CLASSES

POOR_VIGOR_THRESHOLD, WEAK_VIGOR_THRESHOLD = 0.75, 0.9
SEVERE_FRACTION_THRESHOLD, AFFECTED_FRACTION_THRESHOLD, LODGED_FRACTION_THRESHOLD = 0.05, 0.2, 0.25
HEALTH_DROP_THRESHOLD = 0.15
#: If a larger fraction of peer fields turns bare at once, that is a harvest and not crop loss.
_MAX_CROP_LOSS_FRACTION = 0.25


def rank_field_visits(fields: pd.DataFrame) -> pd.DataFrame:
    """Return each field's `reasons` and `visit_rank`; rank 1 has the most hectares affected."""
    reasons, max_affected_fraction = pd.Series("", fields.index, str), pd.Series(0.0, fields.index)
    for template, displayed_values, applies, affected_fraction in _evaluate_visit_rules(fields):
        rule_reasons = displayed_values[applies].map(template.format).astype(str)
        reasons[applies] += "; " + rule_reasons
        max_affected_fraction = np.fmax(max_affected_fraction, affected_fraction.where(applies))
    needs_visit = reasons != ""
    rank = (max_affected_fraction * fields["ha"])[needs_visit].rank(method="first", ascending=False)
    return pd.DataFrame(
        {"reasons": reasons.str.removeprefix("; "), "visit_rank": rank}, fields.index
    )


def _evaluate_visit_rules(
    fields: pd.DataFrame,
) -> list[tuple[str, pd.Series, pd.Series, pd.Series]]:
    """Return each rule as (template, its values, where it applies, affected fraction)."""
    is_assessed, peer_keys = fields["status"] == STATUS_ASSESSED, ["study", "crop", "date"]
    class_fractions = fields.filter(regex="^share_").where(is_assessed, axis=0)
    symptoms = class_fractions[[f"share_{name}" for name in SYMPTOM_CLASSES]].sum(axis=1)
    severe, yellow = class_fractions["share_severe"], class_fractions["share_unknown"]
    # Subtract the peers' median, since uniform yellowing may be ripening, whatever the stage.
    excess_yellow = yellow - compute_peer_median(yellow, fields, peer_keys).fillna(0)
    # User-defined classes count as symptoms only if the model also has a healthy class.
    built_in_columns = [f"share_{name}" for name in BUILT_IN_CLASSES]
    user_classes = class_fractions.drop(columns=built_in_columns).sum(axis=1)
    user_classes = user_classes.where(class_fractions["share_healthy"].notna())

    change = fields["health_change"].where(~fields["ripening"])
    excess_drop = (
        compute_peer_median(change, fields, [*peer_keys, "date_before"]).fillna(0) - change
    ).where(change < 0)
    was_green = (fields["status_before"] == STATUS_ASSESSED) & (fields["cover_before"] >= 0.5)
    turned_bare = (fields["status"] == STATUS_BARE).astype(float).where(was_green)
    peer_bare_fraction = turned_bare.groupby([fields[key] for key in peer_keys]).transform("mean")
    is_lost = (
        (turned_bare == 1)
        & (peer_bare_fraction <= _MAX_CROP_LOSS_FRACTION)
        & ~(fields["ripening"] | fields["harvested"])
    )
    vigor, lodged = fields["vigour"], fields["lodged_fraction"]
    graded = fields["graded_lodging"]
    return [
        ("severe disease on {:.0%}", severe, severe >= SEVERE_FRACTION_THRESHOLD, severe),
        ("symptoms on {:.0%}", symptoms, symptoms >= AFFECTED_FRACTION_THRESHOLD, symptoms),
        ("yellow or brown on {:.0%}", yellow, excess_yellow >= AFFECTED_FRACTION_THRESHOLD, yellow),
        (
            "your classes on {:.0%}",
            user_classes,
            user_classes >= AFFECTED_FRACTION_THRESHOLD,
            user_classes,
        ),
        ("vigour {:.0%} of the median", vigor, vigor < POOR_VIGOR_THRESHOLD, 1 - vigor),
        ("health index fell by {:.2f}", -change, excess_drop >= HEALTH_DROP_THRESHOLD, excess_drop),
        ("was green, now bare", turned_bare, is_lost, turned_bare),
        ("lodged on {:.0%}", lodged, (lodged >= LODGED_FRACTION_THRESHOLD) & graded.isna(), lodged),
        ("lodging grade {:.0f}", fields["lodging_grade"], graded >= 0.5, graded),
    ]
