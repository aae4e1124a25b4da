"""Measures the bundled health model, through the engine, on data that it did not learn from."""

import os
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
import torch
from rasterio.windows import Window

from plotsight.engine.core.health_classes import NO_DATA, HealthClass
from plotsight.engine.inference.model_files import BUNDLED_MODELS_DIRECTORY
from plotsight.engine.inference.tile_inference import TileInferenceRunner
from plotsight.training.datasets.photographs import read_eschikon
from plotsight.training.export import HealthGraph
from plotsight.training.models.fusion import FusionNet
from plotsight.training.weights import load_weights

from . import simulated_health, studies
from .mosaics import Mosaic
from .running import compute_iou, run_benchmark_study, run_benchmarks

SYMPTOM_COLUMNS = ["share_mild", "share_severe", "share_nutrient"]


def find_class_map(directory: Path) -> Path:
    (path,) = directory.glob("out/health_class_*.tif")
    return path


def plant_masks(directory: Path) -> dict[str, float]:
    pairs = read_eschikon(studies.DATA_DIRECTORY / "ews-wheat-soil" / "train", validation=True)
    photos, masks, _ = (np.array(images) for images in zip(*pairs, strict=True))
    mosaic = Mosaic([mask.shape for mask in masks], pixel_size=0.001, gap_pixels=64)
    run_benchmark_study(
        mosaic.build_study(directory, {"rgb": mosaic.write_raster(directory / "rgb.tif", photos)}),
        directory,
    )
    predicted = np.array(mosaic.read_windows(find_class_map(directory)))
    red, green, blue = np.moveaxis(photos.astype(float), -1, 0)
    excess = (2 * green - red - blue) / (red + green + blue + 1e-9)
    plant, truth = (predicted > 0) & (predicted != NO_DATA), masks
    return {
        "plant IoU, held-out dates": compute_iou(plant, truth),
        "the same, best fixed ExG threshold": max(
            compute_iou(excess > limit, truth) for limit in np.arange(0, 0.2, 0.01)
        ),
        "plant called diseased or deficient": np.isin(predicted[plant], (2, 3, 4)).mean(),
    }


def soybean(directory: Path) -> dict[str, float]:
    _, traits = run_benchmark_study(studies.build_pliman_soy_study(), directory)
    yellow = traits.plot_id.between(6, 9)
    return {
        "least deficiency in plots 6-9": traits.share_nutrient[yellow].min(),
        "least healthy in the others": traits.share_healthy[~yellow].min(),
    }


def ripening(directory: Path) -> dict[str, float]:
    def compute_max_symptom_fraction(traits: pd.DataFrame) -> float:
        symptom_cover = traits[SYMPTOM_COLUMNS].sum(axis=1) * traits.canopy_cover
        return (
            symptom_cover.groupby(traits.date).sum() / traits.groupby("date").canopy_cover.sum()
        ).max()

    study = studies.build_lamberton_study()
    _, season = run_benchmark_study(study, directory)
    single_flight_traits = pd.concat(
        [
            run_benchmark_study(study | {"flights": [flight]}, directory)[1]
            for flight in study["flights"]
        ]
    )
    return {
        "most disease or deficiency on any date, as a season": compute_max_symptom_fraction(season),
        "the same, each flight alone": compute_max_symptom_fraction(
            single_flight_traits.reset_index()
        ),
    }


def wheat_season(directory: Path) -> dict[str, float]:
    _, traits = run_benchmark_study(studies.build_bison_fly_study(), directory)
    flights = traits.groupby("date")[["canopy_cover", "share_healthy", "share_ripening"]].mean()
    return {
        "flight 1 background": 1 - flights.canopy_cover.iloc[0],
        "flights 9-11, least healthy": flights.share_healthy[8:11].min(),
        "flights 9-11, most ripening": flights.share_ripening[8:11].max(),
    }


def aerial_deficiency(directory: Path) -> dict[str, float]:
    metrics_by_name = {}
    for flight in (0, 2):
        study, mosaic, masks = studies.build_nutrient_study(directory, flight)
        run_benchmark_study(study, directory)
        predicted, truth = (
            np.concatenate([part.ravel() for part in parts])
            for parts in (mosaic.read_windows(find_class_map(directory)), masks)
        )
        metrics_by_name[f"deficiency IoU, image {flight}"] = compute_iou(
            predicted == HealthClass.NUTRIENT, truth == 1
        )
        metrics_by_name[f"called diseased, image {flight}"] = np.isin(
            predicted[truth < 2], (2, 3)
        ).mean()
    return metrics_by_name


def other_offsets(directory: Path) -> dict[str, float]:
    """Fraction of pixels that keep their class when the image loses a few rows and columns.

    The network's windows are tied to the ground. So the cut image is also moved, plots and all,
    which makes them fall elsewhere on the crop.
    """
    metrics_by_name, crop_window = {}, Window(37, 21, 10**6, 10**6)
    for name, study, flight_index, role in (
        ("soybean", studies.build_pliman_soy_study(), 0, "rgb"),
        ("Lamberton", studies.build_lamberton_study(), 1, "rgb"),
        ("Bison-Fly", studies.build_bison_fly_study(), 11, "multispectral"),
    ):
        flight_config, maps = study["flights"][flight_index], {}
        layer = (
            flight_config[role]
            if isinstance(flight_config[role], dict)
            else {"path": flight_config[role]}
        )
        for variant in ("whole", "cut", "moved"):
            with rasterio.open(layer["path"]) as source:
                window = None if variant == "whole" else crop_window
                values, plots = source.read(window=window), gpd.read_file(study["plots"]["path"])
                transform = (
                    source.window_transform(crop_window) if variant == "cut" else source.transform
                )
                size = {"height": values.shape[1], "width": values.shape[2], "transform": transform}
                with rasterio.open(directory / "copy.tif", "w", **source.profile | size) as copy:
                    copy.colorinterp = source.colorinterp
                    copy.write(values)
                shift = np.subtract(
                    transform @ (0, 0),
                    source.transform @ (crop_window.col_off, crop_window.row_off),
                )
                outlines = plots.geometry.to_crs(source.crs).translate(
                    *shift * (variant == "moved")
                )
            outlines.to_file(directory / "plots.gpkg")
            single_flight = {
                "date": flight_config["date"],
                "stage": "green",
                role: layer | {"path": "copy.tif"},
            }
            run_benchmark_study(
                {"plots": {"path": "plots.gpkg"}, "flights": [single_flight]}, directory
            )
            with rasterio.open(find_class_map(directory)) as dataset:
                maps[variant] = dataset.read(1, window=None if window else crop_window)
        valid_mask = maps["whole"] != NO_DATA
        for variant in ("cut", "moved"):
            metrics_by_name[f"{name}, {variant}"] = (maps[variant] == maps["whole"])[
                valid_mask
            ].mean()
    return metrics_by_name


def half_precision(directory: Path) -> dict[str, float]:
    """Fraction of pixels that keep their class on the CUDA path, emulated by torch on the CPU.

    ONNX Runtime's CPU would skip most of the rounding.
    """
    network = FusionNet()
    load_weights(network, BUNDLED_MODELS_DIRECTORY / "health.zip")
    graph = HealthGraph(network.eval().half())

    def run_in_half_precision(
        _: TileInferenceRunner, name: str, inputs: dict[str, np.ndarray]
    ) -> list[np.ndarray]:
        images = {key: torch.from_numpy(image)[None] for key, image in inputs.items()}
        if "rgb" in images:
            images["rgb"] = (images["rgb"].clamp(max=1) * 255).round().byte()
        with torch.no_grad():
            return [output[0].numpy() for output in graph(**images)]

    metrics_by_name = {}
    for name, study, flight_index in (
        ("soybean", studies.build_pliman_soy_study(), 0),
        ("Lamberton", studies.build_lamberton_study(), 1),
        ("Bison-Fly", studies.build_bison_fly_study(), 11),
    ):
        single_flight_study, maps = (
            study | {"flights": [study["flights"][flight_index] | {"stage": "green"}]},
            [],
        )
        for index, runner_patch in enumerate(
            (ExitStack(), mock.patch.object(TileInferenceRunner, "run", run_in_half_precision))
        ):
            tile_size_patch = mock.patch(
                "plotsight.engine.extraction.flight_pass.select_tile_size",
                return_value=512 << index,
            )
            with (
                runner_patch,
                tile_size_patch,
                mock.patch.dict(os.environ, PLOTSIGHT_CACHE=str(directory / str(index))),
            ):
                run_benchmark_study(single_flight_study, directory)
            with rasterio.open(find_class_map(directory)) as dataset:
                maps.append(dataset.read(1))
        metrics_by_name[name] = (maps[0] == maps[1])[maps[0] != NO_DATA].mean()
    return metrics_by_name


if __name__ == "__main__":
    run_benchmarks(
        [
            plant_masks,
            soybean,
            ripening,
            wheat_season,
            aerial_deficiency,
            other_offsets,
            half_precision,
        ],
        [simulated_health.trials, simulated_health.failing_sensor, simulated_health.scenes],
    )
