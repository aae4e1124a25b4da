"""Ablation of pretraining, each attention stage and the gate, in short training runs."""

import numpy as np
import torch

from plotsight.engine.inference.health_inputs import SENSOR_SETS
from plotsight.training.bundle import RealDataSources
from plotsight.training.datasets.canopies import PIXEL_RANGE_M, SimulatedCanopies
from plotsight.training.datasets.photographs import read_eschikon
from plotsight.training.export import HealthGraph
from plotsight.training.models.fusion import FusionNet
from plotsight.training.models.scale_fusion import FUSION_STAGES
from plotsight.training.trainers.health import train_health
from plotsight.training.trainers.loop import TrainingRun
from plotsight.training.trainers.pretraining import pretrain_encoders

from .running import compute_iou, compute_macro_f1
from .simulated_health import compute_scene_confusion
from .studies import DATA_DIRECTORY

SEEDS, PRETRAINING_STEPS, STEPS, BATCH_SIZE = (0, 1), 400, 2000, 16
MASK_DIRECTORY = DATA_DIRECTORY / "ews-wheat-soil" / "train"


def evaluate_network(network: FusionNet, canopies: SimulatedCanopies) -> list[float]:
    """Return plant IoU on real photographs, then macro F1 for three simulated sensor cases."""
    graph = HealthGraph(network)

    @torch.no_grad()
    def segment(inputs: dict[str, np.ndarray]) -> np.ndarray:
        return graph(**{name: torch.from_numpy(x) for name, x in inputs.items()})[0][0].numpy()

    pairs = [photograph[:2] for photograph in read_eschikon(MASK_DIRECTORY, validation=True)]
    photos, masks = (np.array(images)[:, :320, :320] for images in zip(*pairs, strict=True))
    predicted = [
        segment({"rgb": photo.transpose(2, 0, 1)[None] / np.float32(255)}) for photo in photos
    ]
    cases = ((SENSOR_SETS[0], False), (SENSOR_SETS[-1], False), (SENSOR_SETS[-1], True))
    simulated = [
        compute_macro_f1(compute_scene_confusion(segment, canopies, *experiment))
        for experiment in cases
    ]
    return [compute_iou(np.array(predicted) > 0, masks), *simulated]


def main() -> None:
    canopies = SimulatedCanopies(12345, 300, pixel_range=PIXEL_RANGE_M)
    print("left out, seed: plant IoU (real); macro F1 (simulated) of RGB, all, all with a fault")
    for seed in SEEDS:
        dataset = RealDataSources(DATA_DIRECTORY / "vegann", MASK_DIRECTORY).build_dataset(
            seed, STEPS, BATCH_SIZE
        )
        torch.manual_seed(seed)
        pretrained = FusionNet()
        untrained = {name: x.clone() for name, x in pretrained.state_dict().items()}
        pretrain_encoders(pretrained, dataset, TrainingRun(seed, PRETRAINING_STEPS))
        for ablation in ("nothing", "pretraining", *sorted(FUSION_STAGES)):
            network = FusionNet(FUSION_STAGES - {ablation})
            network.load_state_dict(
                untrained if ablation == "pretraining" else pretrained.state_dict()
            )
            train_health(network, dataset, TrainingRun(seed, STEPS))
            metrics_by_name = "  ".join(
                f"{value:.3f}" for value in evaluate_network(network, canopies)
            )
            print(f"{ablation:<16}{seed}  {metrics_by_name}", flush=True)


if __name__ == "__main__":
    main()
