"""The bundled health model's training data: real photographs, with simulation for the rest."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from ...engine.inference import ATTENTION_WINDOW_SIZE, SENSOR_SETS
from ...engine.simulation import compute_block_mean, sample_spectra
from ..models.blocks import upsample
from .canopies import SimulatedCanopies
from .photographs import PhotographSampler
from .real_canopies import build_scene, sample_real_canopy
from .samples import Sample, mask_image_edge, stack_samples

#: How often each of `SENSOR_SETS` is drawn: one camera alone is the usual case, and the hardest.
_SENSOR_SET_PROBABILITIES = (0.58, 0.17, 0.08, 0.04, 0.04, 0.09)
_SENSOR_SET_PROBABILITIES_WITH_SECOND_PASS = (0.5, 0.17, 0.07, 0.04, 0.13, 0.09)
#: For samples whose leading sensor is spectral: alone, and with thermal.
_SECOND_PASS_PROBABILITIES = (0.25, 0.6)
#: The fraction of real samples for RGB alone, for RGB with other sensors, and without RGB.
_REAL_SAMPLE_PROBABILITIES = 0.78, 0.4, 0.2
#: Simulated plants are separable by color alone. At equal weight, the network does not learn real
#: leaf shapes.
_REAL_MASK_WEIGHT = 2
#: The probability of a faulty sensor, with one sensor and with several.
_FAULT_PROBABILITIES = (0.02, 0.25)


@dataclass(frozen=True)
class MixedDataset:
    """Draws batches of simulated and real samples."""

    canopies: SimulatedCanopies
    photographs: PhotographSampler | None = None
    #: The area of a batch, in attention windows.
    batch_size: int = 16
    #: Also draw the input of the engine's second pass: a coarser spectral layer on the RGB grid.
    include_second_pass: bool = False

    def draw_batch(self, rng: np.random.Generator) -> tuple[tuple[str, ...], dict[str, Tensor]]:
        """Draw a random set of sensors and its stacked samples.

        In the batch, `faulty` marks a faulty sensor, and `weight` is the plant mask's loss weight.
        """
        probabilities = (
            _SENSOR_SET_PROBABILITIES_WITH_SECOND_PASS
            if self.include_second_pass
            else _SENSOR_SET_PROBABILITIES
        )
        sensors = SENSOR_SETS[rng.choice(len(SENSOR_SETS), p=probabilities)]
        # Small patches give variety; large ones give context, and include window boundaries.
        size = ATTENTION_WINDOW_SIZE * (
            2 if rng.random() < (0.8 if sensors == ("rgb",) else 0.4) else 1
        )
        samples = []
        for _ in range(self.batch_size * ATTENTION_WINDOW_SIZE**2 // size**2):
            has_fault = rng.random() < _FAULT_PROBABILITIES[len(sensors) > 1]
            faulty_sensor = sensors[rng.integers(len(sensors))] if has_fault else ""
            fault_mask = np.array([sensor == faulty_sensor for sensor in sensors], np.float32)
            defaults = {"faulty": fault_mask, "weight": np.array(1, np.float32)}
            samples.append(defaults | self.draw_sample(rng, sensors, size, faulty_sensor))
        return sensors, stack_samples(samples)

    def draw_sample(
        self, rng: np.random.Generator, sensors: tuple[str, ...], size: int, faulty_sensor: str = ""
    ) -> Sample:
        """Draw a real or a simulated sample, with the arguments of `SimulatedCanopies`."""
        real_probability = _REAL_SAMPLE_PROBABILITIES[
            len(sensors) > 1 if sensors[0] == "rgb" else 2
        ]
        if self.photographs and faulty_sensor != "rgb" and rng.random() < real_probability:
            sample = self._draw_real_sample(rng, self.photographs, sensors, size, faulty_sensor)
        else:
            sample = self.canopies.draw_sample(rng, sensors, size, faulty_sensor)
        can_be_second_pass = self.include_second_pass and sensors[0] == "spectral"
        if can_be_second_pass and rng.random() < _SECOND_PASS_PROBABILITIES[len(sensors) - 1]:
            factor = int(rng.choice([2, 4], p=(0.7, 0.3)))
            coarse = torch.from_numpy(compute_block_mean(sample["spectral"], factor))
            sample["spectral"] = upsample(coarse[None], factor)[0].numpy()
            sample["index"][:] = np.nan
        return sample

    def _draw_real_sample(
        self,
        rng: np.random.Generator,
        photographs: PhotographSampler,
        sensors: tuple[str, ...],
        size: int,
        faulty_sensor: str,
    ) -> Sample:
        sample, fractions = sample_real_canopy(rng, photographs, size)
        if sensors != ("rgb",):
            scene = build_scene(rng, sample, fractions)
            simulated = self.canopies.capture_scene(
                rng, scene, sample_spectra(rng), sensors, faulty_sensor
            )
            sample |= {name: simulated[name] for name in sensors if name != "rgb"}
            if "spectral" in sensors:
                sample["index"] = simulated["index"]
            if "rgb" not in sensors:
                del sample["rgb"]
        for _ in range(rng.choice(3, p=(0.75, 0.18, 0.07))):
            mask_image_edge(rng, sample, sensors[0])
        return sample | {"weight": np.array(_REAL_MASK_WEIGHT, np.float32)}
