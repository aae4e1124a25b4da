"""Formats cell values and lists as text."""

import datetime
import unicodedata
from collections.abc import Iterable

import pandas as pd

from .messages import Message, join_messages


def format_cell(value: object) -> str:
    """Format a cell as a spreadsheet displays it: 1001 for 1001.0, and "" for a missing value."""
    if isinstance(value, str) and value.isascii():
        return value.strip()
    if pd.isna(value):
        return ""
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return unicodedata.normalize("NFC", str(value)).strip()


def format_truncated_list(items: Iterable[object], max_count: int = 10) -> str:
    """Join the first `max_count` items with commas, and count the rest. Messages keep codes."""
    texts = [item if isinstance(item, Message) else str(item) for item in items]
    shown = texts[:max_count]
    has_messages = any(isinstance(text, Message) for text in shown)
    joined = join_messages(", ", shown) if has_messages else ", ".join(shown)
    if len(texts) <= max_count:
        return joined
    return Message(
        "truncated_list",
        "{items} and {omitted_count} more",
        items=joined,
        omitted_count=len(texts) - max_count,
    )
