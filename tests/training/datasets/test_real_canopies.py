import numpy as np
import pandas as pd
import pytest
from PIL import Image

from plotsight.engine.core.health_classes import Symptom
from plotsight.training.datasets import parallel
from plotsight.training.datasets.leaf_labels import (
    COLOR_CHANNELS,
    DRY_LEAF_CHANNEL,
    GREEN_LEAF_CHANNEL,
    PLANT_CHANNEL,
    YELLOW_LEAF_CHANNEL,
    label_leaves,
)
from plotsight.training.datasets.photographs import PhotographSampler, read_vegann
from plotsight.training.datasets.real_canopies import sample_real_canopy
from plotsight.training.datasets.textures import compose_field

LEAF, YELLOW_LEAF, STRAW, SOIL = (60, 120, 40), (200, 195, 50), (190, 150, 100), (130, 110, 90)


def make_photograph(color, is_plant=True, has_yellow_flowers=False):
    return (
        np.full((160, 160, 3), color, np.uint8),
        np.full((160, 160), is_plant),
        has_yellow_flowers,
    )


@pytest.mark.parametrize(
    ("photograph", "expected"),
    [
        (make_photograph(LEAF), [1, 1, 0, 0]),
        (make_photograph(YELLOW_LEAF), [1, 0, 1, 0]),
        (make_photograph(STRAW), [1, 0, 0, 1]),
        (make_photograph(STRAW, is_plant=False), [0, 0, 0, 0]),
        (make_photograph(YELLOW_LEAF, has_yellow_flowers=True), [1, 0, 0, 0]),
        (make_photograph((8, 12, 6)), [1, 0, 0, 0]),
    ],
    ids=["green", "yellow", "dry", "residue", "flowers", "shadow"],
)
def test_only_unambiguous_plant_colors_get_a_leaf_class(photograph, expected):
    fractions = (
        label_leaves(*photograph)[
            [PLANT_CHANNEL, GREEN_LEAF_CHANNEL, YELLOW_LEAF_CHANNEL, DRY_LEAF_CHANNEL]
        ].mean((1, 2))
        / 255
    )
    assert fractions.tolist() == expected


@pytest.fixture(scope="module")
def photographs():
    return PhotographSampler([make_photograph(LEAF), make_photograph(SOIL, is_plant=False)])


def test_a_composed_field_keeps_its_labels_aligned(photographs):
    rng = np.random.default_rng(0)
    fields = np.array([compose_field(rng, photographs, 64) for _ in range(30)])
    red, green, _ = fields[:, COLOR_CHANNELS].swapaxes(0, 1)
    cover = fields[:, PLANT_CHANNEL]
    assert (green > red)[cover > 0.9].all()
    assert (green < red)[cover < 0.1].all()
    assert np.histogram(cover.mean((1, 2)), [0, 0.01, 0.99, 1.01])[0].min() >= 3


def test_synthetic_symptoms_are_redder_than_green_leaves(photographs):
    rng = np.random.default_rng(0)
    samples = [sample_real_canopy(rng, photographs, 64)[0] for _ in range(200)]
    redness = np.array([sample["rgb"][0] / (sample["rgb"][1] + 1e-3) for sample in samples])
    symptoms = np.array([sample["symptom"] for sample in samples])
    green, *others = (np.median(redness[symptoms == member - 1]) for member in list(Symptom)[1:])
    assert min(others) > 1.1 * green


def test_vegann_is_split_by_source_and_month_and_never_reads_the_test_images(tmp_path):
    rows = []
    for index in range(22):
        split, month = "test" if index >= 20 else "train", index // 2
        image, mask, _ = make_photograph(LEAF)
        for name, pixels in ((f"images/{index}a.jpg", image), (f"masks/{index}a.png", mask)):
            (tmp_path / split / name).parent.mkdir(parents=True, exist_ok=True)
            Image.fromarray(pixels[: 100 + month]).save(tmp_path / split / name)
        rows.append({"stem": f"{index}a", "Dataset-Name": "A", "date": month, "Species": "Oat"})
    pd.DataFrame(rows).to_csv(tmp_path / "index.csv")
    training, validation, both = (
        {len(mask) - 100 for _, mask, _ in read_vegann(tmp_path, flag)}
        for flag in (False, True, None)
    )
    assert (validation, training, both) == ({2, 7}, {0, 1, 3, 4, 5, 6, 8, 9}, set(range(10)))


def test_parallel_draws_equal_sequential_ones(monkeypatch):
    monkeypatch.setattr(parallel, "_RESERVED_CORES", 0)
    seeds = [(3, step) for step in range(9)]
    expected = [np.random.default_rng(seed).random() for seed in seeds]
    assert list(parallel.draw_in_parallel(lambda rng: rng.random(), seeds)) == expected
