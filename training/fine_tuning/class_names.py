"""Encodes the label values of a user's table or mask as classes."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from ...engine.core import Message, TableError, format_truncated_list
from ...engine.inference import (
    MAX_USER_CLASSES,
    UserClass,
    build_user_classes,
    normalize_class_label,
)
from ...engine.inputs import find_invalid_numbers, parse_numbers

#: "none" is not listed, because it is a common class name for no disease.
_MISSING_VALUES = ("", "na", "n/a", "nan", "null", "-", "–", ".", "?", "#n/a")
#: A column with this fraction of numbers is a scale, and its other cells are typing errors.
_MIN_NUMERIC_FRACTION = 0.8
_MAX_GRADES, _BIN_COUNT = 10, 5


@dataclass(frozen=True)
class LabelEncoding:
    classes: list[UserClass]
    #: For each text, its index in `classes`, or -1 if it is unscored.
    class_indices: np.ndarray
    #: For each text, its number, if the classes are grades of a scale.
    scores: np.ndarray | None
    warnings: list[Message]


def encode_labels(
    texts: pd.Series, class_names: Mapping[str, str], source_path: Path, allow_grades: bool = True
) -> LabelEncoding:
    """Group label texts into classes.

    Args:
        texts: the label of each plot, polygon or mask value.
        class_names: new names for some of the texts.
        source_path: the labels' file, for messages.
        allow_grades: whether numbers are an ordinal scale, and not class codes.

    Raises:
        TableError: if there are too few or too many classes, or a key of `class_names` is not in
            `texts`.
    """
    keys = texts.map(normalize_class_label)
    names_by_key = {normalize_class_label(old): new for old, new in class_names.items()}
    if unknown_values := [
        old for old in class_names if normalize_class_label(old) not in set(keys)
    ]:
        raise TableError(
            "class_value_not_found",
            "{path}: has no label value {value} to rename. Its values are {values}. "
            "Correct --classes.",
            path=source_path,
            value=unknown_values[0],
            values=format_truncated_list(texts.unique()),
        )
    texts = keys.map(names_by_key).astype(str).fillna(texts)
    is_scored = ~texts.str.casefold().isin(_MISSING_VALUES)
    numbers = parse_numbers(texts).where(is_scored)
    if (
        allow_grades
        and not class_names
        and numbers.count() >= max(1, _MIN_NUMERIC_FRACTION * is_scored.sum())
    ):
        return _encode_grades(texts, numbers, is_scored, source_path)
    keys = texts.map(normalize_class_label).where(is_scored)
    distinct = texts.groupby(keys).first()
    order = np.argsort(parse_numbers(distinct).to_numpy(), kind="stable")
    _check_class_count(list(distinct), source_path)
    classes = build_user_classes(list(distinct.iloc[order]), None)
    return LabelEncoding(classes, distinct.index[order].get_indexer(keys), None, [])


def _encode_grades(
    texts: pd.Series, numbers: pd.Series, is_scored: pd.Series, source_path: Path
) -> LabelEncoding:
    invalid_texts = find_invalid_numbers(texts[is_scored], numbers[is_scored])
    invalid_texts = pd.concat([invalid_texts, texts[is_scored & numbers.isna()]])
    numbers = numbers.mask(numbers.index.isin(invalid_texts.index))
    grades = numbers
    if numbers.nunique() > _MAX_GRADES:
        # Bin by rank, so that a value that most plots share, such as 0%, gets its own class.
        grades = (_BIN_COUNT * numbers.rank(pct=True)).clip(upper=_BIN_COUNT - 0.5) // 1
    grade_ranges = numbers.groupby(grades).agg(["min", "max", "mean"])
    labels = [
        f"{low:g}" if low == high else f"{low:g} to {high:g}"
        for low, high, _ in grade_ranges.to_numpy()
    ]
    _check_class_count(labels, source_path)
    warnings = [
        Message(
            "labels_not_numeric",
            "{path}: these labels are not plain numbers and are excluded: {values}.",
            path=source_path,
            values=format_truncated_list(invalid_texts.unique()),
        )
    ]
    classes = build_user_classes(labels, list(grade_ranges["mean"]))
    return LabelEncoding(
        classes,
        grade_ranges.index.get_indexer(grades),
        numbers.to_numpy(),
        warnings * (len(invalid_texts) > 0),
    )


def _check_class_count(labels: list[str], source_path: Path) -> None:
    if not labels:
        raise TableError(
            "labels_all_blank",
            "{path}: all labels are blank. Fill in the label column.",
            path=source_path,
        )
    if not 2 <= len(labels) <= MAX_USER_CLASSES:
        raise TableError(
            "class_count_invalid",
            "{path}: the number of classes is {class_count} ({labels}). Give from 2 to "
            "{max_count} classes.",
            path=source_path,
            class_count=len(labels),
            labels=format_truncated_list(labels),
            max_count=MAX_USER_CLASSES,
        )
