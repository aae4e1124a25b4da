"""The options of a trial report."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class TrialReportOptions:
    #: The traits to rank on, as (name, lowest first) pairs; by default, yield.
    traits: Sequence[tuple[str, bool]] = ()
    #: Overrides the column that the study names.
    genotype_column: str | None = None
    #: These override the traits that are detected by their column names.
    lodging_trait: str | None = None
    maturity_trait: str | None = None
    title: str | None = None
