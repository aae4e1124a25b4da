"""Partitions sites into pools whose genotypes can be ranked together."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ...analysis import UNIT_MISMATCH_FACTOR
from .genotype_values import MIN_REPLICATED_PLOTS, SiteFit
from .studies import Site
from .traits import RankingTrait

#: Across sites, the shared genotypes are the replicates, so the same minimum applies.
MIN_SHARED_GENOTYPES = MIN_REPLICATED_PLOTS


@dataclass(frozen=True, eq=False)
class FittedSite:
    site: Site
    trait: RankingTrait
    fit: SiteFit

    @property
    def genotypes(self) -> set[str]:
        return set(self.fit.estimates.table.index)

    @property
    def value_magnitude(self) -> float:
        return float(np.quantile(abs(self.fit.plots["value"]), 0.9))


def pool_sites(sites: list[FittedSite]) -> tuple[list[list[FittedSite]], list[str]]:
    """Return the pools, with the most plots first, and the reasons why there are several."""
    sites_by_key, reasons = defaultdict(list), []
    known_scales = {fitted_site.trait.scale for fitted_site in sites} - {"", None}
    default_scale = known_scales.pop() if len(known_scales) == 1 else ""
    for index, fitted_site in enumerate(sites):
        scale = (
            index if fitted_site.trait.scale is None else fitted_site.trait.scale or default_scale
        )
        key = fitted_site.site.study.crop, fitted_site.site.group.casefold(), scale
        sites_by_key[key].append(fitted_site)
    crops_differ, groups_differ, scales_differ = (
        len(set(key_values)) > 1 for key_values in zip(*sites_by_key, strict=True)
    )
    if crops_differ:
        reasons.append("their studies do not state the same crop")
    if groups_differ:
        reasons.append("they are different groups")
    if scales_differ:
        is_relative = any(fitted_site.trait.scale is None for fitted_site in sites)
        reasons.append(
            "its values are relative to each site" if is_relative else "its units differ"
        )
    magnitude_pools = [
        pool for candidates in sites_by_key.values() for pool in _group_by_magnitude(candidates)
    ]
    if len(magnitude_pools) > len(sites_by_key):
        reasons.append(f"its values differ over {UNIT_MISMATCH_FACTOR}-fold, as with other units")
    connected_pools = [
        pool for candidates in magnitude_pools for pool in _group_by_shared_genotypes(candidates)
    ]
    if len(connected_pools) > len(magnitude_pools):
        reasons.append(f"they share under {MIN_SHARED_GENOTYPES} genotypes")
    pools = [sorted(pool, key=sites.index) for pool in connected_pools]
    pools.sort(key=lambda pool: -sum(len(fitted_site.fit.plots) for fitted_site in pool))
    return pools, reasons


def _group_by_magnitude(sites: list[FittedSite]) -> list[list[FittedSite]]:
    """Split sites of unknown unit whose values differ by more than `UNIT_MISMATCH_FACTOR`."""
    if all(fitted_site.trait.scale != "" for fitted_site in sites):
        return [sites]
    pools: list[list[FittedSite]] = []
    for fitted_site in sorted(sites, key=lambda fitted_site: fitted_site.value_magnitude):
        if (
            not pools
            or fitted_site.value_magnitude > UNIT_MISMATCH_FACTOR * pools[-1][0].value_magnitude
        ):
            pools.append([])
        pools[-1].append(fitted_site)
    return pools


def _group_by_shared_genotypes(sites: list[FittedSite]) -> list[list[FittedSite]]:
    """Merge pools until no two share `MIN_SHARED_GENOTYPES` genotypes."""
    pools = [([fitted_site], fitted_site.genotypes) for fitted_site in sites]
    while pair := next(
        (
            (first, second)
            for first, second in combinations(range(len(pools)), 2)
            if len(pools[first][1] & pools[second][1]) >= MIN_SHARED_GENOTYPES
        ),
        None,
    ):
        members, genotypes = pools.pop(pair[1])
        pools[pair[0]][0].extend(members)
        pools[pair[0]][1].update(genotypes)
    return [members for members, _ in pools]
