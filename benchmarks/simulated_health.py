"""The simulated part of `benchmarks.health`, from seeds that training never drew."""

import json
import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import geopandas as gpd
import numpy as np
import rasterio
from rasterio.features import geometry_mask

from plotsight.engine.core.health_classes import HealthClass, Symptom
from plotsight.engine.inference.health_inputs import SENSOR_SETS, get_graph_name
from plotsight.engine.inference.model_files import select_models
from plotsight.engine.simulation.cameras import degrade_image
from plotsight.engine.simulation.trial import write_simulated_trial
from plotsight.training.datasets.canopies import SCENE_SIZE, SimulatedCanopies
from plotsight.training.datasets.samples import IGNORE_LABEL

from .running import compute_confusion_matrix, compute_macro_f1, run_benchmark_study

SEEDS = range(101, 109)
SENSORS = ("rgb", "multispectral", "thermal")
#: A sensor's gain, and its noise in stored values: bytes, reflectance and centikelvin.
FAULTS = {
    "rgb darkened": ("rgb", 0.08, 2),
    "rgb noisy": ("rgb", 1, 40),
    "multispectral darkened": ("multispectral", 0.08, 0.004),
    "multispectral noisy": ("multispectral", 1, 0.08),
    "thermal noisy": ("thermal", 1, 700),
}


def simulate_study(directory: Path, seed: int) -> dict[str, Any]:
    return tomllib.loads(write_simulated_trial(directory, seed).read_text())


def compute_pixel_confusion(
    study: dict[str, Any], directory: Path, sensors: Sequence[str]
) -> np.ndarray:
    """Over the plots of all flights, on the same pixels whichever layer leads.

    A coarser map reaches further into the alleys, whose easy soil must not count for it.
    """
    flights = [
        {key: value for key, value in flight.items() if key in ("date", "stage", *sensors)}
        for flight in study["flights"]
    ]
    run_benchmark_study(study | {"flights": flights}, directory)
    outlines = gpd.read_file(directory / "plots.gpkg").geometry
    counts = np.zeros((len(HealthClass),) * 2, int)
    for flight in flights:
        with (
            rasterio.open(directory / f"true_health_{flight['date']}.tif") as truth,
            rasterio.open(directory / "out" / f"health_class_{flight['date']}.tif") as predicted,
        ):
            inside = geometry_mask(
                outlines, truth.shape, truth.transform, all_touched=True, invert=True
            )
            maps = truth.read(1), predicted.read(1, out_shape=truth.shape)
            counts += compute_confusion_matrix(maps[0][inside], maps[1][inside], len(counts))
    return counts


def trials(directory: Path) -> dict[str, float]:
    sensor_sets = {
        "all sensors": (*SENSORS, "hyperspectral"),
        "rgb": ["rgb"],
        "multispectral": ["multispectral"],
    }
    counts = dict.fromkeys(sensor_sets, 0)
    for seed in SEEDS:
        study = simulate_study(directory, seed)
        for name, sensors in sensor_sets.items():
            counts[name] += compute_pixel_confusion(study, directory, sensors)
    return {
        f"{name}: recall, {member.name.lower()}": table[member, member] / table[member].sum()
        for name, table in counts.items()
        for member in list(HealthClass)[: HealthClass.UNKNOWN]
    }


def write_degraded_copy(path: Path, gain: float, noise: float) -> Path:
    copy = path.with_name("degraded.tif")
    with rasterio.open(path) as source, rasterio.open(copy, "w", **source.profile) as target:
        values = source.read()
        degraded = degrade_image(np.random.default_rng(0), values, gain, noise)
        if values.dtype.kind == "u":
            degraded = degraded.round().clip(1, np.iinfo(values.dtype).max - 1) * (values > 0)
        target.write(degraded.astype(values.dtype))
        target.descriptions = source.descriptions
    return copy


def failing_sensor(directory: Path) -> dict[str, float]:
    """Macro F1 at full canopy. Thermal alone gives no classes, so it is not compared."""
    counts: dict[str, Any] = {}
    gates: dict[str, float] = {}
    for seed in SEEDS:
        study = simulate_study(directory, seed)
        flight = study["flights"][2]
        for fault, (sensor, gain, noise) in {"no fault": ("", 1, 0), **FAULTS}.items():
            degraded_layers = (
                {sensor: write_degraded_copy(directory / flight[sensor], gain, noise)}
                if sensor
                else {}
            )
            for name, sensors in {
                "rgb alone": ["rgb"],
                "multispectral alone": ["multispectral"],
                "fused": SENSORS,
            }.items():
                predicted = compute_pixel_confusion(
                    study | {"flights": [flight | degraded_layers]}, directory, sensors
                )
                counts[f"{fault}: F1, {name}"] = counts.get(f"{fault}: F1, {name}", 0) + predicted
            gate = json.loads((directory / "out" / "run.json").read_text())["flights"][0]["gate"]
            for role in [sensor] if sensor else SENSORS:
                key = f"{fault}: gate on {role}"
                gates[key] = gates.get(key, 0) + gate[role] / len(SEEDS)
    return {name: compute_macro_f1(table) for name, table in counts.items()} | gates


def compute_scene_confusion(
    segment: Callable[[dict[str, np.ndarray]], np.ndarray],
    canopies: SimulatedCanopies,
    sensors: Sequence[str],
    has_fault: bool = False,
) -> np.ndarray:
    """Return the symptom confusion matrix over 600 samples; `segment` takes one sample."""
    rng, counts = np.random.default_rng(0), np.zeros((len(Symptom),) * 2, int)
    for index in range(600):
        sample = canopies.draw_sample(
            rng, sensors, SCENE_SIZE, sensors[index % len(sensors)] * has_fault
        )
        truth = np.where(sample["plant"] == 1, sample["symptom"] + 1, sample["plant"])
        truth[sample["plant"] == IGNORE_LABEL] = IGNORE_LABEL
        predicted = segment({sensor: sample[sensor][None] for sensor in sensors})
        counts += compute_confusion_matrix(truth, predicted, len(Symptom))
    return counts


def scenes(_: Path) -> dict[str, float]:
    """Harder than the trials: all of the simulator's soils, cameras and exposures."""
    model, metrics_by_name = select_models([])["health"], {}
    spans = ((0.003, 0.015), (0.015, 0.08), (0.08, 0.4), (0.4, 20))
    by_size = {span: SimulatedCanopies(12345, 300, pixel_range=span) for span in spans}
    for sensors in (SENSOR_SETS[0], SENSOR_SETS[1], SENSOR_SETS[-1]):
        network = model.load_network(get_graph_name(sensors), "cpu")
        for (finest, coarsest), canopies in by_size.items():
            counts = compute_scene_confusion(lambda x, n=network: n(x)[0][0], canopies, sensors)
            name = f"{get_graph_name(sensors)}, {finest} to {coarsest} m"
            metrics_by_name[f"{name}: macro F1"] = compute_macro_f1(counts)
            metrics_by_name[f"{name}: least recall"] = (np.diag(counts) / counts.sum(axis=1)).min()
    return metrics_by_name
