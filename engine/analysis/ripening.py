"""Decides whether the study's dates support reporting trial-wide fading as ripening."""

import datetime
import re

import numpy as np

from ..inputs import Study

#: Days from sowing before which fast cultivars do not fade, by a pattern for the study's `crop`.
_MIN_AGE_DAYS = {"maize|corn": 80, "soy": 75, "rice": 75, "beet": 150}
#: The minimum age of spring cereals, which also applies to any other crop.
_DEFAULT_MIN_AGE_DAYS = 65
_MAX_DAYS_BEFORE_HARVEST = 45
#: A crop that faded too early would be ripe anyway, this long after its earliest ripening day.
_RIPENING_DURATION_DAYS = 30
#: Poleward of this latitude, a crop sown in autumn is dormant until spring.
_MIN_DORMANCY_LATITUDE = 40


def get_earliest_ripening_day(study: Study, latitude: float) -> float:
    """Return a date ordinal, or infinity if `study` has no `sowing_date` or `harvest_date`."""
    bounds = []
    if study.sowing_date:
        crop = (study.crop or "").casefold()
        ages = (days for pattern, days in _MIN_AGE_DAYS.items() if re.search(pattern, crop))
        start = _get_growth_start(study.sowing_date, latitude)
        bounds.append(start.toordinal() + next(ages, _DEFAULT_MIN_AGE_DAYS))
    if study.harvest_date:
        bounds.append(study.harvest_date.toordinal() - _MAX_DAYS_BEFORE_HARVEST)
    return max(bounds, default=np.inf)


def _get_growth_start(sowing_date: datetime.date, latitude: float) -> datetime.date:
    if latitude >= _MIN_DORMANCY_LATITUDE and sowing_date.month >= 9:
        return datetime.date(sowing_date.year + 1, 3, 1)
    if latitude <= -_MIN_DORMANCY_LATITUDE and 3 <= sowing_date.month <= 6:
        return datetime.date(sowing_date.year, 9, 1)
    return sowing_date


def find_unexplained_fading(
    days: np.ndarray, is_faded: np.ndarray, earliest_day: float
) -> np.ndarray:
    """Mask the part of `is_faded`, of shape (dates, plots), whose onset precedes `earliest_day`."""
    is_premature = (is_faded & (days < earliest_day)[:, None]).any(axis=0)
    return is_faded & is_premature & (days < earliest_day + _RIPENING_DURATION_DAYS)[:, None]
