"""Parses dates in file and directory names. An ambiguous date yields all its candidates."""

import contextlib
import datetime
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

_MONTH_NAMES = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_MONTH_PATTERN = "|".join(f"{name}|{name[:3]}" for name in _MONTH_NAMES) + "|sept"
_YEAR_PATTERN, _DAY_OR_MONTH_PATTERN, _SEPARATOR_PATTERN = (
    r"((?:19[89]|20\d)\d)",
    r"(\d\d?)",
    r"[-_. ]",
)
_NAMED_MONTH_PATTERN = rf"{_SEPARATOR_PATTERN}?(?<![a-z])({_MONTH_PATTERN}){_SEPARATOR_PATTERN}?"
#: Each pattern, and the possible orders of its three components. The first match is used.
_DATE_FORMATS = (
    (rf"^s2[a-d]_msil2a_{_YEAR_PATTERN}(\d\d)(\d\d)", ("ymd",)),  # a processing date follows
    (
        rf"{_YEAR_PATTERN}{_SEPARATOR_PATTERN}(\d\d){_SEPARATOR_PATTERN}(\d\d)|{_YEAR_PATTERN}(\d\d)(\d\d)(?:\d{{4}}|\d{{6}})?",
        ("ymd",),
    ),
    (rf"{_YEAR_PATTERN}{_NAMED_MONTH_PATTERN}{_DAY_OR_MONTH_PATTERN}", ("ymd",)),
    (rf"{_DAY_OR_MONTH_PATTERN}{_NAMED_MONTH_PATTERN}{_YEAR_PATTERN}", ("dmy",)),
    (
        rf"{_NAMED_MONTH_PATTERN}{_DAY_OR_MONTH_PATTERN},?{_SEPARATOR_PATTERN}{_YEAR_PATTERN}",
        ("mdy",),
    ),
    (rf"{_YEAR_PATTERN}[-.]{_DAY_OR_MONTH_PATTERN}[-.]{_DAY_OR_MONTH_PATTERN}", ("ymd",)),
    (
        rf"{_DAY_OR_MONTH_PATTERN}{_SEPARATOR_PATTERN}{_DAY_OR_MONTH_PATTERN}{_SEPARATOR_PATTERN}{_YEAR_PATTERN}|(\d\d)(\d\d){_YEAR_PATTERN}",
        ("dmy", "mdy"),
    ),
    (rf"{_YEAR_PATTERN}\D+(\d\d)[-.](\d\d)", ("ymd", "ydm")),
)
#: Without a four-digit year, six digits could also be a time or a serial number.
_SHORT_YEAR_FORMAT = (
    rf"(\d\d){_SEPARATOR_PATTERN}?(\d\d){_SEPARATOR_PATTERN}?(\d\d)",
    ("ymd", "dmy", "mdy"),
)


@dataclass(frozen=True)
class DateCandidates:
    """The dates that one name can denote."""

    dates: tuple[datetime.date, ...] = ()
    is_unambiguous: bool = False


def parse_name_dates(names: Iterable[str]) -> dict[str, DateCandidates]:
    """Names that differ only in digits are assumed to share one order of day and month."""
    series: dict[str, list[str]] = defaultdict(list)
    for name in set(names):
        series[re.sub(r"\d+", "#", name.lower())].append(name)
    candidates_by_name = {}
    for members in series.values():
        dates_by_name = {
            name: _parse_dates_by_order(name.lower(), _DATE_FORMATS) for name in members
        }
        valid_orders = [
            set(dates_by_order) for dates_by_order in dates_by_name.values() if dates_by_order
        ]
        common_orders = set.intersection(*valid_orders) if valid_orders else set()
        for name, dates_by_order in dates_by_name.items():
            consistent_dates = [
                dates_by_order[order] for order in dates_by_order if order in common_orders
            ] or dates_by_order.values()
            dates = set().union(
                *(consistent_dates or _parse_dates_by_order(name, [_SHORT_YEAR_FORMAT]).values())
            )
            candidates_by_name[name] = DateCandidates(
                tuple(sorted(dates)), bool(dates_by_order) and len(dates) == 1
            )
    return candidates_by_name


def _parse_dates_by_order(
    name: str, formats: Iterable[tuple[str, tuple[str, ...]]]
) -> dict[str, set[datetime.date]]:
    for pattern, orders in formats:
        dates_by_order = defaultdict(set)
        for match in re.finditer(rf"(?<!\d)(?:{pattern})(?!\d)", name):
            parts = [_parse_date_component(part) for part in match.groups() if part]
            for order in orders:
                year, month, day = (parts[order.index(letter)] for letter in "ymd")
                with contextlib.suppress(ValueError):
                    date = datetime.date(year + 2000 * (year < 100), month, day)
                    dates_by_order[order].add(date)
        if dates_by_order:
            return dates_by_order
    return {}


def _parse_date_component(part: str) -> int:
    return int(part) if part.isdigit() else [name[:3] for name in _MONTH_NAMES].index(part[:3]) + 1
