"""Measures ``plotsight train health`` on real labels."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from PIL import Image
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import PredefinedSplit, StratifiedGroupKFold, cross_val_predict

from plotsight.engine.core.progress import Progress
from plotsight.engine.inference.model_files import read_model
from plotsight.training.fine_tuning.command import CrossValidationTrainer
from plotsight.training.fine_tuning.training_data import FineTuningRequest, load_fine_tuning_dataset

from . import studies
from .mosaics import Mosaic
from .running import compute_confusion_matrix, compute_macro_f1, run_benchmarks

#: Patches that show the same ground.
OVERLAPPING_PATCHES = {
    "Health_hyper_192": "Health_hyper_133",
    "Rust_hyper_48": "Other_hyper_139",
    "Other_hyper_30": "Other_hyper_194",
    "Rust_hyper_179": "Rust_hyper_144",
}
RUST_SPLIT_SEEDS = (0, 1, 2)


def write_rust_study(directory: Path) -> tuple[Path, dict[str, np.ndarray]]:
    patches = dict(np.load(studies.DATA_DIRECTORY / "wheat-rust-uav" / "patches.npz"))
    # Shuffle: the file is sorted by class, so a patch's neighbours would leak its class.
    order = np.random.default_rng(0).permutation(len(patches["id"]))
    patches |= {name: patches[name][order] for name in ("hs", "label", "id")}
    mosaic = Mosaic([cube.shape[:2] for cube in patches["hs"]], pixel_size=0.04, gap_pixels=16)
    cube = {
        "path": mosaic.write_raster(directory / "cube.tif", patches["hs"]),
        "bands": patches["hs_wavelength_nm"].tolist(),
        "scale": 1e-4,
    }
    study = mosaic.build_study(directory, {"hyperspectral": cube}, label=patches["label"])
    return studies.save_study(study, directory), patches


def wheat_rust(directory: Path) -> dict[str, float]:
    """Five folds, drawn three times, beside a random forest on each band's mean and deviation."""
    study, patches = write_rust_study(directory)
    request = FineTuningRequest([study], "label")
    dataset = load_fine_tuning_dataset(request, Progress())
    labels = np.unique(patches["label"], return_inverse=True)[1]
    groups = [OVERLAPPING_PATCHES.get(name, name) for name in patches["id"]]
    pixels = np.where(patches["hs"].any(axis=-1, keepdims=True), patches["hs"], np.nan)
    features = np.hstack([np.nanmean(pixels, (1, 2)), np.nanstd(pixels, (1, 2))])
    metrics_by_name = {}
    for split in RUST_SPLIT_SEEDS:
        folds = np.zeros(len(labels), int)
        splitter = StratifiedGroupKFold(5, shuffle=True, random_state=split)
        for fold, (_, held_out) in enumerate(splitter.split(labels, labels, groups)):
            folds[held_out] = fold
        trainer = CrossValidationTrainer(
            dataset, folds[dataset.chips.units.unit], request, directory, Progress()
        )
        forest = RandomForestClassifier(500, random_state=0)
        predicted = cross_val_predict(forest, features, labels, cv=PredefinedSplit(folds))
        metrics_by_name[f"split {split}: macro F1"] = compute_macro_f1(
            trainer.cross_validate().confusion_matrix
        )
        metrics_by_name[f"split {split}: random forest"] = compute_macro_f1(
            compute_confusion_matrix(labels, predicted, 3)
        )
    return metrics_by_name


def run_train_command(study: Path, *options: object) -> dict[str, float]:
    """Run ``plotsight train health``, and return its held-out scores and its duration."""
    model, start_time = study.with_name("model.zip"), time.perf_counter()
    command = [
        sys.executable,
        "-m",
        "plotsight",
        "train",
        "health",
        study,
        "--out",
        model,
        *options,
    ]
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    minutes = (time.perf_counter() - start_time) / 60
    scores = read_model(model).model_card["validation"]
    ious = {
        f"IoU, {name}": metrics_by_name["iou"]
        for name, metrics_by_name in scores["classes"].items()
    }
    return ious | {"macro F1": scores["macro_f1"], "minutes": minutes}


def wheat_rust_command(directory: Path) -> dict[str, float]:
    return run_train_command(write_rust_study(directory)[0], "--target", "label")


def weeds(directory: Path) -> dict[str, float]:
    source = studies.DATA_DIRECTORY / "weedmap-sugarbeet-uav" / "other_fields"
    images, masks = (
        [np.asarray(Image.open(path)) for path in sorted((source / kind).iterdir())]
        for kind in ("images", "labels")
    )
    # Far apart, so that the command's blocks are whole tiles.
    mosaic = Mosaic([mask.shape for mask in masks], pixel_size=0.01, gap_pixels=1024)
    study = mosaic.build_study(
        directory, {"rgb": mosaic.write_raster(directory / "cir.tif", images)}
    )
    mask = mosaic.write_raster(directory / "mask.tif", masks, nodata=255)
    return run_train_command(
        studies.save_study(study, directory), "--labels", mask, "--classes", "0=soil,1=crop,2=weed"
    )


def aerial_deficiency(directory: Path) -> dict[str, float]:
    study, mosaic, masks = studies.build_nutrient_study(directory, 2)
    mask = mosaic.write_raster(directory / "mask.tif", masks, nodata=255)
    return run_train_command(
        studies.save_study(study, directory), "--labels", mask, "--classes", "0=healthy,1=nutrient"
    )


if __name__ == "__main__":
    run_benchmarks([wheat_rust, wheat_rust_command, weeds, aerial_deficiency], [])
