"""The ``plotsight train`` commands. Torch is imported only when one of them runs."""

import argparse
import datetime
from importlib.util import find_spec
from pathlib import Path

from ..engine.cli import add_device_option, add_model_option, add_progress_options
from ..engine.core import PlotSightError, Progress
from .plot_models.fit_request import AUTO_METHOD, METHODS_BY_TASK, FitRequest


def add_commands(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    """Add ``train`` and its subcommands to the command line's subparsers."""
    train = commands.add_parser("train", help="train models")
    tasks = train.add_subparsers(required=True, metavar="WHAT")
    for name, summary, add_options in (
        (
            "health",
            "learn your own health classes from scores, polygons or a mask",
            _add_health_options,
        ),
        ("lodging", "fit lodging grades on the plots that you scored", _add_lodging_options),
        ("yield", "fit yield on the plots that you harvested", _add_yield_options),
        ("bundled", "train and export the bundled models again", _add_bundled_options),
    ):
        parser = tasks.add_parser(name, help=summary, description=summary)
        add_options(parser)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument(
            "--effort",
            type=float,
            default=1.0,
            help="multiplier of the default number of training steps",
        )
        add_device_option(parser)
        add_progress_options(parser)


def _add_health_options(parser: argparse.ArgumentParser) -> None:
    add_argument = parser.add_argument
    add_argument("studies", type=Path, nargs="+", metavar="STUDY")
    add_argument(
        "--target", metavar="COLUMN", help="the scores of the plots, or the polygons' classes"
    )
    add_argument("--out", type=Path, required=True, metavar="FILE", help="the model file to write")
    add_argument(
        "--labels",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="polygons or a mask; once for each study",
    )
    add_argument("--layer", metavar="NAME", help="the polygons' layer, in a file that has several")
    add_argument(
        "--classes",
        type=_parse_class_names,
        default={},
        metavar="VALUE=NAME,...",
        help="names for the labels' values, such as 0=soil,1=crop,2=weed",
    )
    _add_date_option(parser, "a flight that the labels describe; may be repeated")
    parser.set_defaults(action=_train_health)


def _add_date_option(parser: argparse.ArgumentParser, help_text: str) -> None:
    parser.add_argument(
        "--date",
        type=datetime.date.fromisoformat,
        action="append",
        default=[],
        metavar="YYYY-MM-DD",
        help=help_text,
    )


def _add_ground_truth_options(parser: argparse.ArgumentParser, task: str) -> None:
    add_argument = parser.add_argument
    add_argument("studies", type=Path, nargs="+", metavar="STUDY")
    add_argument(
        "--target", required=True, metavar="COLUMN", help="the ground truth; a blank is missing"
    )
    add_argument("--out", type=Path, required=True, metavar="FILE", help="the model file to write")
    add_argument(
        "--method",
        choices=(AUTO_METHOD, *METHODS_BY_TASK[task]),
        default=AUTO_METHOD,
        help="auto fits a weighted ensemble of them",
    )
    add_argument("--unit", help="the target's unit, for display; nothing is converted")
    add_model_option(parser, "a model of yours whose results this one builds on")
    _add_date_option(parser, "use only this flight; may be repeated")
    parser.set_defaults(
        action=_train_on_ground_truth, task=task, scale=None, lodging=None, smote=True
    )


def _add_lodging_options(parser: argparse.ArgumentParser) -> None:
    _add_ground_truth_options(parser, "lodging")
    add_argument = parser.add_argument
    add_argument(
        "--scale", help="such as 1-5, 0-9, 1/3/5/7 or percent; by default inferred from the scores"
    )
    add_argument(
        "--no-smote", dest="smote", action="store_false", help="do not oversample rare grades"
    )


def _add_yield_options(parser: argparse.ArgumentParser) -> None:
    _add_ground_truth_options(parser, "yield")
    parser.add_argument("--lodging", metavar="COLUMN", help="measured lodging, as an input")


def _add_bundled_options(parser: argparse.ArgumentParser) -> None:
    add_argument = parser.add_argument
    add_argument("--out", type=Path, required=True, metavar="DIR", help="directory for the models")
    add_argument("--vegann", type=Path, metavar="DIR", help="the VegAnn set")
    add_argument(
        "--plant-masks", type=Path, metavar="DIR", help="the Eschikon Wheat Segmentation set"
    )
    add_argument("--closed-canopies", type=Path, metavar="DIR", help="the rice-lodging-seg tiles")
    add_argument(
        "--camera-curves", type=Path, nargs="+", default=[], metavar="CSV", help="band responses"
    )
    add_argument("--only", choices=("health", "yield", "encoder"), help="train only this model")
    parser.set_defaults(action=_train_bundled)


def _parse_class_names(text: str) -> dict[str, str]:
    pairs = [[part.strip() for part in item.split("=")] for item in text.split(",")]
    if any(len(pair) != 2 for pair in pairs):
        raise argparse.ArgumentTypeError("write it like 0=soil,1=crop,2=weed")
    return dict(pairs)


def _require_packages() -> None:
    if not all(map(find_spec, ("torch", "sklearn", "imblearn", "skl2onnx"))):
        raise PlotSightError(
            "training_packages_missing",
            "Training needs more packages. In PlotSight's directory, run: uv pip install "
            '".[training]"',
        )


def _train_health(arguments: argparse.Namespace, progress: Progress) -> None:
    _require_packages()
    from .devices import select_training_device
    from .fine_tuning.command import train_user_health
    from .fine_tuning.training_data import FineTuningRequest

    request = FineTuningRequest(
        arguments.studies,
        arguments.target,
        arguments.labels,
        arguments.layer,
        arguments.classes,
        arguments.date,
        arguments.seed,
        arguments.effort,
        arguments.device,
    )
    select_training_device(arguments.device, progress.warning)
    train_user_health(request, arguments.out, progress)
    progress.finish(arguments.out)


def _train_on_ground_truth(arguments: argparse.Namespace, progress: Progress) -> None:
    _require_packages()
    from .plot_models.command import train_on_ground_truth

    request = FitRequest(
        task=arguments.task,
        study_paths=arguments.studies,
        target_column=arguments.target,
        method=arguments.method,
        unit=arguments.unit,
        scale=arguments.scale,
        lodging_column=arguments.lodging,
        model_paths=arguments.model,
        dates=arguments.date,
        use_smote=arguments.smote,
        seed=arguments.seed,
        step_multiplier=arguments.effort,
        device=arguments.device,
    )
    train_on_ground_truth(request, arguments.out, progress)
    progress.finish(arguments.out)


def _train_bundled(arguments: argparse.Namespace, progress: Progress) -> None:
    _require_packages()
    from .bundle import RealDataSources, train_bundled, write_encoder
    from .devices import select_training_device

    select_training_device(arguments.device, progress.warning)
    real_data = RealDataSources(
        arguments.vegann,
        arguments.plant_masks,
        arguments.closed_canopies,
        tuple(arguments.camera_curves),
    )
    arguments.out.mkdir(parents=True, exist_ok=True)
    if arguments.only in (None, "encoder"):
        write_encoder(arguments.out)
    if arguments.only != "encoder":
        train_bundled(
            arguments.out, arguments.seed, arguments.effort, real_data, arguments.only, progress
        )
    progress.finish(arguments.out)
