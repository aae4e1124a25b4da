"""Parses yield units and derives their production units. Units are never converted."""

import re
from dataclasses import dataclass

_AREA_UNITS_PER_HECTARE = {"ha": 1.0, "ac": 10_000 / 4046.8564224, "m2": 10_000.0, "mu": 15.0}
_UNIT_ALIASES = {
    **dict.fromkeys(("t", "tonne", "tonnes", "mg"), "t"),
    **dict.fromkeys(("bu", "bushel", "bushels"), "bu"),
    **dict.fromkeys(("lb", "lbs"), "lb"),
    **dict.fromkeys(("ac", "acre"), "ac"),
    **dict.fromkeys(("ha", "hectare", "hm2"), "ha"),
}
_AMOUNT_PER_AREA_PATTERN = re.compile(
    r"([a-z]+)(?:/| per |_)([a-z]+2?)|([a-z]+)[ .·]([a-z]+)-([12])"
)


@dataclass(frozen=True)
class YieldUnit:
    name: str
    #: The unit of production, and the production of one hectare at a yield of 1.
    production_unit: str = ""
    production_factor: float = float("nan")

    @classmethod
    def from_text(cls, text: str) -> YieldUnit:
        """Parse `text`, normalizing its spelling. Only a unit per area has a production unit."""
        normalized = text.strip().casefold().translate(str.maketrans("⁻−¹²", "--12", "^"))
        if match := _AMOUNT_PER_AREA_PATTERN.fullmatch(re.sub(r"\s*/\s*", "/", normalized)):
            words = match.group(1, 2) if match[1] else (match[3], match[4] + match[5].strip("1"))
            amount, area = (_UNIT_ALIASES.get(word, word) for word in words)
            if area in _AREA_UNITS_PER_HECTARE and (words[0] != "mg" or area == "ha"):
                return cls(f"{amount}/{area}", amount, _AREA_UNITS_PER_HECTARE[area])
        return cls(text.strip())
