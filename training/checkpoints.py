"""Training stages, each with its checkpoint and its part of the progress range."""

import hashlib
import shutil
from pathlib import Path

from ..engine.core import Message, Progress
from .trainers.loop import TrainingRun

_REPORT_INTERVAL_STEPS = 10


class TrainingStages:
    """The stages of one training command."""

    def __init__(
        self,
        parent_directory: Path,
        settings: bytes,
        seed: int,
        step_counts: dict[str, int],
        progress: Progress,
    ) -> None:
        """Plan the stages.

        Args:
            parent_directory: where the checkpoint directory is created.
            settings: everything else that determines the weights. Checkpoints of other settings are
                ignored.
            seed: seed of every stage.
            step_counts: each stage's number of steps by name, in order.
            progress: receives the stage and the completed fraction of all steps.
        """
        digest = hashlib.sha256(settings + repr((seed, step_counts)).encode()).hexdigest()[:12]
        self.checkpoint_directory = parent_directory / f"checkpoints-{digest}"
        self.seed, self.step_counts, self.progress = seed, step_counts, progress

    def create_run(self, name: str, message: Message | None = None) -> TrainingRun:
        """Return the run of stage `name`, which reports its progress with `message`."""
        message = message or Message("training_stage", "Training stage: {stage}", stage=name)
        counts = list(self.step_counts.values())
        previous_step_count = sum(counts[: list(self.step_counts).index(name)])

        def report_progress(fraction: float) -> None:
            step = round(fraction * self.step_counts[name])
            if step % _REPORT_INTERVAL_STEPS == 0:
                self.progress.update((previous_step_count + step) / sum(counts), message)

        return TrainingRun(
            self.seed,
            self.step_counts[name],
            self.checkpoint_directory / f"{name}.pt",
            report_progress,
        )

    def remove_checkpoints(self) -> None:
        """Delete the checkpoint directory. Call this after the model is written."""
        shutil.rmtree(self.checkpoint_directory, ignore_errors=True)
