"""Study files for the public data sets that tests and benchmarks use."""

import json
import os
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from PIL import Image

from .mosaics import Mosaic

DATA_DIRECTORY = Path(
    os.environ.get("PLOTSIGHT_DATA") or Path(__file__).resolve().parents[2] / "shared" / "data"
)
BISON_FLY_DIRECTORY = DATA_DIRECTORY / "bisonfly-wheat-2021"
BISON_FLY_BANDS = ["red", "green", "blue", "red_edge", "nir"]


def save_study(study: dict[str, Any], directory: Path) -> Path:
    path = directory / "study.json"
    path.write_text(json.dumps(study, indent=2, default=str), encoding="utf-8")
    return path


def build_bison_fly_study() -> dict[str, Any]:
    flights = [
        {
            "date": row["date"],
            "multispectral": {
                "path": BISON_FLY_DIRECTORY / row["multispectral"],
                "bands": BISON_FLY_BANDS,
            },
            "dsm": BISON_FLY_DIRECTORY / row["dsm"],
        }
        for row in pd.read_csv(BISON_FLY_DIRECTORY / "flights.csv").to_dict("records")
    ]
    return {
        "crop": "wheat",
        "sowing_date": "2021-05-07",
        "plots": {"path": BISON_FLY_DIRECTORY / "Shapefile" / "Shapefile.shp", "id": "PLOT"},
        "field_book": {
            "path": BISON_FLY_DIRECTORY / "EX_DATA.csv",
            "id": "PLOT",
            "genotype": "NAME",
        },
        "flights": flights,
    }


def build_pliman_soy_study() -> dict[str, Any]:
    directory = DATA_DIRECTORY / "pliman-soy-dsm"
    layers = {"rgb": "soy_ortho.tif", "dsm": "soy_dsm.tif", "dtm": "soy_dtm.tif"}
    # The flight's date is not published.
    flight = {"date": "2020-01-01", "stage": "green"} | {
        k: directory / v for k, v in layers.items()
    }
    return {"plots": {"path": directory / "plots.gpkg"}, "flights": [flight]}


def build_lamberton_study() -> dict[str, Any]:
    directory = DATA_DIRECTORY / "lamberton-rgb-2018"
    return {
        "plots": {"path": directory / "Labmert_test_grid.geojson", "id": "fid"},
        "flights": [
            {"date": pd.Timestamp(path.name[:8]).date(), "rgb": path}
            for path in sorted(directory.glob("*.tif"))
        ],
    }


def build_hips_maize_study() -> dict[str, Any]:
    directory = DATA_DIRECTORY / "hips-maize-2023"
    bands = ["red", "green", "blue", "nir", "red_edge", "coastal"]
    return {
        "plots": {"path": directory / "Lincoln_plots.gpkg"},
        "flights": [
            {
                "date": path.stem[-10:],
                "multispectral": {"path": path, "bands": bands, "scale": 1e-4},
            }
            for path in sorted(directory.glob("*.tif"))
        ],
    }


def build_nutrient_study(
    directory: Path, flight: int
) -> tuple[dict[str, Any], Mosaic, list[np.ndarray]]:
    """Both aerial fields side by side, and their masks: 1 is deficient, 255 outside the field."""
    images, masks = [], []
    for field in sorted((DATA_DIRECTORY / "nutrient-deficiency-aerial").glob("field_*")):
        image, deficient, inside = (
            np.asarray(Image.open(field / f"{name}.png").convert("RGB"))
            for name in (f"image_i{flight}", "nutrient_mask_g0", "bounday_mask")
        )
        images.append(image * (inside > 127))
        masks.append(np.where(inside[..., 0] > 127, deficient[..., 0] > 127, np.uint8(255)))
    # The set was flown at 10 cm; these copies state no pixel size.
    mosaic = Mosaic([mask.shape for mask in masks], pixel_size=0.1, gap_pixels=64)
    return (
        mosaic.build_study(directory, {"rgb": mosaic.write_raster(directory / "rgb.tif", images)}),
        mosaic,
        masks,
    )
