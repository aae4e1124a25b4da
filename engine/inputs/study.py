"""The study file: one site in one season, as TOML or JSON."""

import datetime
import difflib
import json
import reprlib
import tomllib
from collections.abc import Collection
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import pydantic
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ..core import CAMERA_BANDS, Message, StudyError, join_messages

LAYER_ROLES = ("rgb", "multispectral", "hyperspectral", "thermal", "dsm", "dtm", "cloud_mask")


def _resolve_existing_path(path: Path, info: pydantic.ValidationInfo) -> Path:
    resolved = (Path((info.context or {}).get("base_directory", "")) / path.expanduser()).resolve()
    if not resolved.exists():
        raise ValueError(
            Message(
                "study_path_missing",
                "{path} does not exist; paths are relative to the study file",
                path=resolved,
            )
        )
    return resolved


def _normalize_case(text: object) -> object:
    return text.strip().lower() if isinstance(text, str) else text


def _validate_date(value: object) -> object:
    if isinstance(value, int | float) or (isinstance(value, str) and value.isdigit()):
        raise ValueError(_describe_invalid_date(value))
    return value.date() if isinstance(value, datetime.datetime) else value


def _describe_invalid_date(value: object) -> Message:
    return Message(
        "study_invalid_date", "{value} is not a date; use the format 2021-07-20", value=value
    )


def _describe_unknown_key(key: str, valid_keys: Collection[str]) -> Message:
    if suggestions := difflib.get_close_matches(key.lower(), valid_keys, 1):
        return Message(
            "study_misspelled_key",
            "unknown key {key}; did you mean {suggestion}?",
            key=key,
            suggestion=suggestions[0],
        )
    return Message(
        "study_unknown_key",
        "unknown key {key}; use one of {valid_keys}",
        key=key,
        valid_keys=", ".join(valid_keys),
    )


ExistingPath = Annotated[Path, AfterValidator(_resolve_existing_path)]
StudyDate = Annotated[datetime.date, BeforeValidator(_validate_date)]
UnitName = Literal["celsius", "kelvin", "centikelvin", "m", "cm", "ft"]


class _Section(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_keys(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(_describe_unknown_key(key, cls.model_fields))
        return data


class LayerSpec(_Section):
    path: Annotated[
        list[ExistingPath],
        BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value]),
        Field(min_length=1),
    ]
    bands: list[str | float] | None = None
    camera: Annotated[str, BeforeValidator(_normalize_case)] | None = None
    scale: Annotated[float, Field(gt=0)] | None = None
    offset: float | None = None
    unit: Annotated[UnitName, BeforeValidator(_normalize_case)] | None = None
    #: Skips the plausibility check of the band order.
    trust_bands: bool | None = None

    @property
    def origin(self) -> str:
        """The source of this layer's settings, as recorded in ``run.json``."""
        return "the study"

    @model_validator(mode="after")
    def _validate_band_source(self) -> Self:
        if self.camera and self.bands:
            raise ValueError(
                Message("study_bands_and_camera", "give either bands or camera, not both")
            )
        if self.camera and self.camera not in CAMERA_BANDS:
            raise ValueError(
                Message(
                    "study_unknown_camera",
                    "unknown camera {camera}; give bands, or one of {cameras}",
                    camera=self.camera,
                    cameras=", ".join(CAMERA_BANDS),
                )
            )
        return self


LayerField = Annotated[
    LayerSpec,
    BeforeValidator(
        lambda value: value if isinstance(value, dict | LayerSpec) else {"path": value}
    ),
]


class Flight(_Section):
    date: StudyDate
    stage: Annotated[Literal["green", "ripening"], BeforeValidator(_normalize_case)] | None = None
    rgb: LayerField | None = None
    multispectral: LayerField | None = None
    hyperspectral: LayerField | None = None
    thermal: LayerField | None = None
    dsm: LayerField | None = None
    dtm: LayerField | None = None
    cloud_mask: LayerField | None = None

    @property
    def layers(self) -> dict[str, LayerSpec]:
        return {role: getattr(self, role) for role in LAYER_ROLES if getattr(self, role)}

    @model_validator(mode="after")
    def _validate_layers(self) -> Self:
        if self.dtm and not self.dsm:
            raise ValueError(
                Message("study_dtm_without_dsm", "a dtm gives no height without a dsm; add the dsm")
            )
        if not self.layers.keys() - {"cloud_mask"}:
            raise ValueError(
                Message(
                    "study_flight_without_layers",
                    "the flight has no layer; add rgb, multispectral, hyperspectral, thermal or "
                    "dsm",
                )
            )
        return self


class _RowFilterSection(_Section):
    #: Selects the rows that have these values in these columns.
    where: dict[str, str | float] | None = None


class TableSpec(_RowFilterSection):
    path: ExistingPath | None = None
    sheet: str | None = None


class PlotsSpec(_RowFilterSection):
    path: ExistingPath
    layer: str | None = None
    id: str | None = None
    group: str | None = None


class FieldBookSpec(TableSpec):
    id: str | None = None
    genotype: str | None = None
    row: str | None = None
    column: str | None = None
    replicate: str | None = None
    block: str | None = None


class WeatherSpec(TableSpec):
    path: ExistingPath
    date: str = "date"


class TraitTableSpec(TableSpec):
    path: ExistingPath
    id: str
    date: str = "date"


class Study(_Section):
    """One site in one season. It is immutable, and has the keys of a study file.

    The constructor takes sections as dictionaries, resolves relative paths against the working
    directory, and raises `StudyError` if a key is invalid.
    """

    crop: str | None = None
    sowing_date: StudyDate | None = None
    harvest_date: StudyDate | None = None
    plots: PlotsSpec | None = None
    field_book: FieldBookSpec = FieldBookSpec()
    flights: Annotated[
        list[Flight], AfterValidator(lambda flights: sorted(flights, key=lambda f: f.date))
    ] = []
    weather: WeatherSpec | None = None
    trait_table: TraitTableSpec | None = None
    _source_path: Path | None = None

    if TYPE_CHECKING:
        # Validation converts dictionaries and strings, which the fields' types would reject.
        def __init__(self, **keys: Any) -> None: ...

    def __eq__(self, other: object) -> bool:
        """Compare the keys alone, without `source_path`."""
        return isinstance(other, Study) and dict(self) == dict(other)

    @property
    def source_path(self) -> Path | None:
        """The file that `load_study` read, or None if the study was built in memory."""
        return self._source_path

    @property
    def sensors(self) -> list[str]:
        """The roles that measure the crop, which excludes dtm and cloud_mask."""
        flown_roles = {role for flight in self.flights for role in flight.layers} - {
            "dtm",
            "cloud_mask",
        }
        return [role for role in LAYER_ROLES if role in flown_roles] + ["table"] * bool(
            self.trait_table
        )

    @property
    def input_paths(self) -> list[Path]:
        sections = (self.plots, self.field_book, self.weather, self.trait_table)
        tables = [section.path for section in sections if section and section.path]
        return tables + [p for f in self.flights for spec in f.layers.values() for p in spec.path]

    @model_validator(mode="after")
    def _validate_consistency(self) -> Self:
        if not self.flights and not self.trait_table:
            raise ValueError(
                Message(
                    "study_without_data",
                    "nothing to analyse; add [plots] and [[flights]], or a [trait_table]",
                )
            )
        if self.flights and not self.plots:
            raise ValueError(
                Message(
                    "study_without_plots", "flights need plot outlines; add [plots] with a path"
                )
            )
        if (self.field_book.path or self.trait_table) and self.plots and not self.plots.id:
            raise ValueError(
                Message(
                    "study_without_id_column",
                    "tables are joined by plot id; set id under [plots] to the id column",
                )
            )
        if (self.field_book.where or self.field_book.sheet) and not self.field_book.path:
            raise ValueError(
                Message(
                    "study_field_book_without_path",
                    "where and sheet under [field_book] require a path; add it",
                )
            )
        dates = [flight.date for flight in self.flights]
        if duplicate_dates := [date for date in dates if dates.count(date) > 1]:
            raise ValueError(
                Message(
                    "study_duplicate_flight_date",
                    "two flights have the date {date}; put the layers of one date in one flight",
                    date=duplicate_dates[0],
                )
            )
        if self.sowing_date and self.harvest_date and self.harvest_date <= self.sowing_date:
            raise ValueError(
                Message(
                    "study_harvest_before_sowing",
                    "harvest_date is not after sowing_date; correct one of them",
                )
            )
        return self

    # It is the last validator, so that it wraps the others.
    @model_validator(mode="wrap")
    @classmethod
    def _convert_validation_error(
        cls,
        data: Any,
        handler: pydantic.ModelWrapValidatorHandler[Self],
        info: pydantic.ValidationInfo,
    ) -> Self:
        try:
            return handler(data)
        except pydantic.ValidationError as error:
            if info.context:  # `validate_section` converts it, and names the file
                raise
            raise _build_study_error(error, cls.__name__) from None


def load_study(path: str | PathLike[str]) -> Study:
    """Read a TOML or JSON study file, and resolve its relative paths against its directory.

    Raises:
        StudyError: The file is unreadable, a key is invalid, or an input file does not exist.
    """
    path = Path(path)
    try:
        text = path.read_text(encoding="utf-8-sig")
        data = json.loads(text) if path.suffix.lower() == ".json" else tomllib.loads(text)
    except OSError as error:
        raise StudyError(
            "study_file_unreadable",
            "{path}: cannot be opened ({detail}). Give the path of a study file.",
            path=path,
            detail=error.strerror,
        ) from error
    except ValueError as error:
        raise StudyError(
            "study_syntax_error",
            "{path}: cannot be parsed as a study ({detail}). Save it as UTF-8 TOML or JSON, with "
            "text in quotes and / in paths.",
            path=path,
            detail=error,
        ) from error
    study = validate_section(Study, data, path, path.parent)
    study._source_path = path.resolve()
    return study


def validate_section[Section: _Section](
    section_type: type[Section], data: object, source: Path, base_directory: Path
) -> Section:
    """Validate `data` as a study or as one of its sections.

    Args:
        section_type: `Study`, or a section class such as `LayerSpec`.
        source: The file that an error names.
        base_directory: The directory against which relative paths are resolved.
    """
    try:
        return section_type.model_validate(data, context={"base_directory": base_directory})
    except pydantic.ValidationError as error:
        raise _build_study_error(error, source) from error


def _build_study_error(error: pydantic.ValidationError, source: Path | str) -> StudyError:
    problems = join_messages("; ", map(_format_validation_error, error.errors()[:5]))
    return StudyError("invalid_study", "{path}: {problems}", path=source, problems=problems)


def _format_validation_error(error: Any) -> Message:
    """Prefix the cause of one pydantic `error` with its key, such as ``flights #1 rgb``."""
    key = " ".join(f"#{part + 1}" if isinstance(part, int) else part for part in error["loc"][:3])
    cause = _describe_validation_cause(error)
    return Message("study_invalid_key", "{key}: {cause}", key=key, cause=cause) if key else cause


def _describe_validation_cause(error: Any) -> Message:
    match error:
        case {"ctx": {"error": ValueError(args=(Message() as message,))}}:
            return message
        case {"type": "missing"}:
            return Message("study_missing_key", "this key is missing; add it")
        case {"type": error_type, "input": value} if error_type.startswith("date_"):
            return _describe_invalid_date(value)
        case {"type": "model_type"}:
            return Message("study_expected_table", "expected a table of keys")
        case {"type": "list_type", "loc": ("flights",)}:
            return Message(
                "study_flights_not_array",
                "write each flight under [[flights]], with double brackets",
            )
    return Message(
        "study_invalid_value",
        "invalid value {value} ({detail})",
        value=reprlib.repr(error["input"]),
        detail=error["msg"],
    )
