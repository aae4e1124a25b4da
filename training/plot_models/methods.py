"""Maps each ``--method`` to its fit function, and selects the methods that the data allow."""

from collections.abc import Callable
from functools import partial

from ...engine.core import Message, StudyError, format_truncated_list
from ...engine.inference import FeatureConfig
from . import ordinal_classifiers, regressors
from .fit_request import AUTO_METHOD, CLASSIFIERS, FEATURE_SETS, METHODS_BY_TASK, FitRequest
from .training_split import EnsembleMember, TrainingSplit

#: On a single feature set an SVM mostly duplicates the forest, so ``auto`` omits these.
_OPT_IN_METHODS = ("indices-svm", "derivatives-svm")


def _fit_stgcn(split: TrainingSplit) -> EnsembleMember:
    from .networks import fit_stgcn  # torch takes seconds to import

    return fit_stgcn(split)


def _fit_fusion_resnet(split: TrainingSplit, use_middle_fusion: bool) -> EnsembleMember:
    from .networks import fit_fusion_resnet  # torch takes seconds to import

    return fit_fusion_resnet(split, use_middle_fusion)


#: By task, the function that fits each method of `METHODS_BY_TASK`.
FIT_FUNCTIONS: dict[str, dict[str, Callable[[TrainingSplit], EnsembleMember]]] = {
    "lodging": {
        "ridge": ordinal_classifiers.fit_lodging_ridge,
        **{
            f"{feature_set}-{classifier}": partial(
                ordinal_classifiers.fit_ordinal_classifier,
                feature_set=feature_set,
                classifier=classifier,
            )
            for feature_set in FEATURE_SETS
            for classifier in CLASSIFIERS
        },
    },
    "yield": {
        "line": regressors.fit_line,
        "ridge": regressors.fit_ridge,
        "line-ridge": regressors.fit_line_ridge,
        "season-ridge": regressors.fit_season_ridge,
        "forest": regressors.fit_forest,
        "stgcn": _fit_stgcn,
        "resnet-ef": partial(_fit_fusion_resnet, use_middle_fusion=False),
        "resnet-mf": partial(_fit_fusion_resnet, use_middle_fusion=True),
    },
}


def select_methods(request: FitRequest, feature_config: FeatureConfig) -> list[str]:
    """Return the requested method, or for ``auto`` all whose inputs are available.

    Raises:
        StudyError: if `feature_config` lacks an input of the requested method.
    """
    if request.method == AUTO_METHOD:
        return [
            method
            for method in METHODS_BY_TASK[request.task]
            if not _describe_missing_input(method, feature_config) and method not in _OPT_IN_METHODS
        ]
    if requirement := _describe_missing_input(request.method, feature_config):
        raise StudyError(
            "method_input_missing",
            "{paths}: the method {method} needs {requirement}. Add that, or choose another method.",
            paths=format_truncated_list(request.study_paths),
            method=request.method,
            requirement=requirement,
        )
    return [request.method]


def _describe_missing_input(method: str, feature_config: FeatureConfig) -> Message | None:
    feature_set = method.split("-")[0]
    if feature_set == "resnet" and not feature_config.image_sensors:
        return Message(
            "method_needs_imagery", "colour imagery, or red and NIR bands, in every study"
        )
    if feature_set in ("line", "stgcn") and not feature_config.greenness_trait:
        return Message("method_needs_greenness", "a greenness index, such as NDVI")
    if (
        feature_set in ("indices", "derivatives")
        and not ordinal_classifiers.get_trait_mask(feature_set, feature_config).any()
    ):
        if feature_set == "derivatives":
            return Message(
                "method_needs_reflectance_bands", "three or more spectral bands as reflectance"
            )
        return Message("method_needs_spectral_bands", "spectral bands")
    return None
