"""Public sets of real RGB photographs, as layers of color and model-labelled leaf classes."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from ...engine.core import PlotSightError
from .leaf_labels import GREEN_LEAF_CHANNEL, PLANT_CHANNEL, label_leaves

VEGANN_CREDIT = (
    "VegAnn, photographed and labelled by Madec, Irfan, Velumani, Baret, David, Daubige, Samatan, "
    "Serouart, Smith, James, Camacho, Guo, De Solan, Chapman and Weiss (2023), "
    "doi:10.1038/s41597-023-02098-y, CC BY 4.0; the authors' test split held out"
)
ESCHIKON_CREDIT = (
    "Eschikon Wheat Segmentation, photographed and labelled by Zenkl, Timofte, Kirchgessner, "
    "Roth, Hund, Van Gool, Walter and Aasen (2022), doi:10.3929/ethz-b-000512332, "
    "CC BY-SA 4.0; every fourth date held out"
)
RICE_CREDIT = (
    "Overhead rice tiles of the rice-lodging-seg project, MIT licence; "
    "model-labelled as closed canopy"
)
#: Their yellow pixels are mostly flowers, which are no symptom.
_YELLOW_FLOWERED_SPECIES = ("Rapeseed", "Mustard", "Sunflower")
_CLOSED_CANOPY_SIDE = 256

#: An RGB image, its plant mask, and whether the species has yellow flowers.
type Photograph = tuple[np.ndarray, np.ndarray, bool]


class PhotographSampler:
    """Draws photographs by content, as the uint8 layers of `leaf_labels`."""

    def __init__(self, photographs: Sequence[Photograph]) -> None:
        self.layers = [label_leaves(*photograph) for photograph in photographs]
        area = np.array([layers[0].size for layers in self.layers])
        cover, green = (
            np.array([x[[PLANT_CHANNEL, GREEN_LEAF_CHANNEL]].mean((1, 2)) for x in self.layers]).T
            / 255
        )
        # Dry canopy is rare in these sets, and is what differs least from soil.
        is_dry = green < 0.35 * cover
        weights = {
            "any": np.sqrt(area) * (1 + is_dry),
            "canopy": (cover > 0.65) * area * (1 + 2 * is_dry),
            "soil": (cover < 0.03) + 0.3 * (cover < 0.15),
        }
        self._probabilities = {kind: (w + 1e-9) / (w + 1e-9).sum() for kind, w in weights.items()}

    def draw_layers(self, rng: np.random.Generator, kind: str) -> np.ndarray:
        """Draw one photograph's layers; `kind` is ``any``, ``canopy`` or ``soil``."""
        return self.layers[rng.choice(len(self.layers), p=self._probabilities[kind])]


def read_vegann(directory: Path, validation: bool | None = None) -> list[Photograph]:
    """Read VegAnn's training split.

    Args:
        directory: the directory that holds ``index.csv`` and ``train/``.
        validation: True for every fifth group of source and month, False for the other groups,
            None for all. Images of one group may be tiles of one photograph.
    """
    paths = _list_jpegs(directory / "train" / "images")
    index = pd.read_csv(directory / "index.csv", index_col="stem").loc[
        [path.stem for path in paths]
    ]
    is_validation = index.groupby(["Dataset-Name", "date"]).ngroup() % 5 == 2
    return [
        (*_read_image_and_mask(path), index.Species[path.stem] in _YELLOW_FLOWERED_SPECIES)
        for path in paths
        if validation in (None, is_validation[path.stem])
    ]


def read_eschikon(directory: Path, validation: bool = False) -> list[Photograph]:
    """Read the Eschikon Wheat Segmentation set.

    Args:
        directory: the directory that holds ``images/*.jpg`` and ``masks/*.png``.
        validation: take every fourth date, which training never sees, and not the others.
    """
    dates = {path: path.stem.split("_")[2] for path in _list_jpegs(directory / "images")}
    validation_dates = sorted(set(dates.values()))[1::4]
    return [
        (*_read_image_and_mask(path), False)
        for path, date in dates.items()
        if (date in validation_dates) == validation
    ]


def read_closed_canopies(directory: Path) -> list[Photograph]:
    """Read ``*.jpg`` in which crop hides all soil, each as four quarters."""
    side = _CLOSED_CANOPY_SIDE
    images = [
        Image.open(path).convert("RGB").resize((2 * side,) * 2) for path in _list_jpegs(directory)
    ]
    return [
        (np.array(image)[top : top + side, left : left + side], np.ones((side, side), bool), False)
        for image in images
        for top in (0, side)
        for left in (0, side)
    ]


def _read_image_and_mask(path: Path) -> tuple[np.ndarray, np.ndarray]:
    mask = Image.open(path.parent.parent / "masks" / f"{path.stem}.png")
    return np.array(Image.open(path).convert("RGB")), np.array(mask) > 0


def _list_jpegs(directory: Path) -> list[Path]:
    if paths := sorted(directory.glob("*.jpg")):
        return paths
    raise PlotSightError(
        "dataset_images_missing",
        "{path}: contains no *.jpg files. Give the data set's top-level directory.",
        path=directory,
    )
