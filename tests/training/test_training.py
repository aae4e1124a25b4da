import numpy as np
import pytest
import torch
from PIL import Image

from plotsight.__main__ import main
from plotsight.engine.inference.model_files import BUNDLED_MODELS_DIRECTORY, read_model
from plotsight.engine.simulation.materials import CANOPY_SPECTRA_PATH
from plotsight.training.datasets.camera_curves import CameraCurves
from plotsight.training.datasets.canopies import SimulatedCanopies
from plotsight.training.datasets.mixture import MixedDataset
from plotsight.training.datasets.photographs import (
    PhotographSampler,
    read_closed_canopies,
    read_eschikon,
)
from plotsight.training.datasets.seasons import draw_example
from plotsight.training.models.fusion import FusionNet
from plotsight.training.models.stgcn import STGCN
from plotsight.training.spectra import simulate_canopy_library
from plotsight.training.trainers import loop
from plotsight.training.trainers.health import compute_batch_losses, train_health
from plotsight.training.trainers.joint import compute_end_to_end_loss, train_jointly
from plotsight.training.trainers.loop import TrainingRun
from plotsight.training.trainers.pretraining import (
    augment_image,
    compute_contrastive_loss,
    pretrain_encoders,
)
from plotsight.training.trainers.task_weights import TaskWeights
from plotsight.training.trainers.yields import train_yield
from plotsight.training.weights import load_weights


@pytest.fixture(scope="module")
def simulated_dataset():
    return MixedDataset(SimulatedCanopies(5, 60))


def build_seeded_network(network):
    torch.manual_seed(0)
    return network()


def flatten_weights(network):
    return torch.cat([value.flatten().float() for value in network.state_dict().values()])


@pytest.fixture
def photograph_directory(tmp_path):
    rng = np.random.default_rng(0)
    for directory in ("images", "masks"):
        (tmp_path / directory).mkdir()
    for index in range(16):
        plant = rng.random((15, 15)).repeat(10, 0).repeat(10, 1) > 0.5
        name = f"plot{index}_RGB_2020010{index // 2}"
        colors = np.where(plant[..., None], (60, 120, 40), (130, 110, 90)).astype(np.uint8)
        Image.fromarray(colors).resize((150 + index // 2, 150)).save(
            tmp_path / "images" / f"{name}.jpg"
        )
        Image.fromarray(plant).resize((150 + index // 2, 150)).save(
            tmp_path / "masks" / f"{name}.png"
        )
    return tmp_path


def test_whole_dates_are_held_out(photograph_directory):
    # Each synthetic date has its own image width.
    training_widths, validation_widths = (
        {mask.shape[1] for _, mask, _ in read_eschikon(photograph_directory, flag)}
        for flag in (False, True)
    )
    assert (len(training_widths), len(validation_widths), training_widths & validation_widths) == (
        6,
        2,
        set(),
    )


@pytest.mark.slow
def test_the_health_network_learns(simulated_dataset, photograph_directory):
    def compute_loss(network):
        with torch.no_grad():
            rng = np.random.default_rng(1)
            return sum(
                sum(compute_batch_losses(network.eval(), simulated_dataset.draw_batch(rng)))
                for _ in range(8)
            )

    network = build_seeded_network(FusionNet)
    before = compute_loss(network)
    real = PhotographSampler(
        read_eschikon(photograph_directory) + read_closed_canopies(photograph_directory / "images")
    )
    train_health(network, MixedDataset(simulated_dataset.canopies, real), TrainingRun(0, 150))
    assert compute_loss(network) < 0.75 * before


def test_pretraining_lowers_the_contrastive_loss_and_changes_only_encoders(
    simulated_dataset, monkeypatch
):
    losses = []

    def record_loss(embeddings):
        losses.append(compute_contrastive_loss(embeddings))
        return losses[-1]

    monkeypatch.setattr(
        "plotsight.training.trainers.pretraining.compute_contrastive_loss", record_loss
    )
    network, before = build_seeded_network(FusionNet), build_seeded_network(FusionNet)
    pretrain_encoders(network, simulated_dataset, TrainingRun(0, 60))
    assert sum(losses[-15:]) < 0.9 * sum(losses[:15])
    for sensor, encoder in network.encoders.items():
        assert not torch.equal(flatten_weights(encoder), flatten_weights(before.encoders[sensor]))
    assert torch.equal(flatten_weights(network.decoder), flatten_weights(before.decoder))


def test_the_contrastive_loss_pairs_the_two_halves():
    patches = torch.eye(8)
    paired = compute_contrastive_loss(torch.cat([patches, patches]))
    assert paired == pytest.approx(np.log(1 + 14 * np.exp(-5)), rel=1e-4)
    assert compute_contrastive_loss(torch.cat([patches, patches.roll(1, 0)])) > 5


def test_a_thermal_view_keeps_unknown_cells_empty():
    image = np.stack([np.ones((24, 24)), np.ones((24, 24))]) * (np.arange(24) % 2)
    view = augment_image(np.random.default_rng(0), "thermal", image)
    assert view.shape == (2, 16, 16)
    assert np.array_equal(view[0] != 0, view[1] == 1)


def test_the_slower_task_gains_weight():
    tasks = TaskWeights(period=5)
    assert tasks.compute_weights(2).tolist() == [0.5, 0.5]
    for step in range(10):
        tasks.combine_losses([torch.tensor(100 * 0.9**step), torch.tensor(0.01)])
    fast_weight, slow_weight = tasks.compute_weights(2)
    assert slow_weight > 0.6
    assert fast_weight + slow_weight == pytest.approx(1)


def test_the_yield_loss_backpropagates_to_the_health_network(simulated_dataset):
    health, yields = FusionNet().eval(), STGCN().eval()
    load_weights(health, BUNDLED_MODELS_DIRECTORY / "health.zip")
    load_weights(yields, BUNDLED_MODELS_DIRECTORY / "yield.zip")
    compute_end_to_end_loss(health, yields, simulated_dataset, np.random.default_rng(0)).backward()
    assert health.heads.weight.grad.abs().sum(dim=(1, 2, 3)).min() > 0
    before = [flatten_weights(health), flatten_weights(yields)]
    train_jointly(health, yields, simulated_dataset, TrainingRun(0, 3))
    for old, network in zip(before, (health, yields), strict=True):
        assert 0 < (flatten_weights(network) - old).abs().max() < 0.01


@pytest.mark.parametrize("network", [FusionNet, STGCN])
def test_a_stopped_run_resumes_to_the_same_weights(
    network, simulated_dataset, tmp_path, monkeypatch
):
    def train_network(run):
        model = build_seeded_network(network)
        train_yield(model, run) if network is STGCN else train_health(model, simulated_dataset, run)
        return flatten_weights(model)

    def interrupt_halfway(fraction):
        if fraction == 0.5:
            raise KeyboardInterrupt

    monkeypatch.setattr(loop, "_CHECKPOINT_INTERVAL_SECONDS", 0)
    checkpoint, fractions = tmp_path / "run.pt", []
    with pytest.raises(KeyboardInterrupt):
        train_network(TrainingRun(1, 10, checkpoint, interrupt_halfway))
    resumed = train_network(TrainingRun(1, 10, checkpoint, fractions.append))
    assert fractions == [0.6, 0.7, 0.8, 0.9, 1]
    assert torch.allclose(resumed, train_network(TrainingRun(1, 10)), atol=1e-4)
    assert not torch.allclose(resumed, train_network(TrainingRun(2, 10)), atol=1e-3)


def test_center_wavelengths_ignore_out_of_band_response(tmp_path):
    rows = [f"{nm},{1 if 660 <= nm <= 680 else 0.05}" for nm in range(380, 1020)]
    (tmp_path / "curves.csv").write_text("\n".join(["nm,red", *rows]))
    assert CameraCurves.from_csv(tmp_path / "curves.csv").center_wavelengths == pytest.approx([670])


@pytest.mark.slow
def test_the_command_writes_a_yield_model_that_predicts_simulated_yield(tmp_path):
    assert (
        main(["train", "bundled", "--only", "yield", "--effort", "0.04", "--out", str(tmp_path)])
        == 0
    )
    assert [path.name for path in tmp_path.iterdir()] == ["yield.zip"]
    network = read_model(tmp_path / "yield.zip").load_network("yield", "cpu")
    rng = np.random.default_rng(9)
    examples = [draw_example(rng) for _ in range(30)]
    assert (
        np.mean([np.corrcoef(network(inputs)[0], truth)[0, 1] for inputs, truth in examples]) > 0.6
    )


def test_the_simulators_spectra_are_those_that_prosail_gives():
    np.testing.assert_allclose(
        np.load(CANOPY_SPECTRA_PATH)[:5], simulate_canopy_library(0, crop_count=5), atol=1e-3
    )
