"""Models on feature matrices, which predict in NumPy and export themselves to ONNX."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import onnx
import skl2onnx
from onnx import helper, numpy_helper
from scipy.special import expit
from sklearn.ensemble import ExtraTreesRegressor, RandomForestClassifier
from sklearn.svm import SVC

from ...engine.analysis import MAX_Z_SCORE
from ...engine.core import Columns, ModelError
from ...engine.inference import OnnxNetwork
from .training_split import TrainingSplit

_OPSETS = {"": 18, "ai.onnx.ml": 3}


class OnnxGraphBuilder:
    """Accumulates the nodes and constants of an ONNX graph."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def add_node(self, operator: str, *arguments: Any, **attributes: Any) -> str:
        """Append a node and return its output name. Non-string `arguments` become constants."""
        names = [a if isinstance(a, str) else self._add_constant(a) for a in arguments]
        self.nodes.append(helper.make_node(operator, names, [f"v{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def add_forest(self, forest: Any, features: str) -> str:
        """Append a scikit-learn forest; return the name of its value or probability output."""
        options = {"zipmap": False} if hasattr(forest, "classes_") else None
        example = np.zeros((1, forest.n_features_in_), np.float32)
        graph = skl2onnx.to_onnx(forest, example, options=options, target_opset=_OPSETS).graph
        self.nodes += [helper.make_node("Identity", [features], [graph.input[0].name]), *graph.node]
        self.constants += graph.initializer
        return graph.output[-1].name

    def serialize_model(self, inputs: Columns, output: str) -> bytes:
        """Return the ONNX model, with input shapes like `inputs` for any number of plots."""

        def make_value_info(name: str, shape: list[Any]) -> onnx.ValueInfoProto:
            return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)

        graph = helper.make_graph(
            self.nodes,
            "member",
            [make_value_info(name, ["plots", *array.shape[1:]]) for name, array in inputs.items()],
            [make_value_info(output, ["plots", 1])],
            self.constants,
        )
        opsets = [helper.make_opsetid(*item) for item in _OPSETS.items()]
        return helper.make_model(graph, opset_imports=opsets, ir_version=10).SerializeToString()

    def _add_constant(self, value: Any) -> str:
        array = np.asarray(value)
        array = array.astype(np.int64 if array.dtype.kind == "i" else np.float32)
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name


@dataclass(frozen=True)
class FeatureTransform:
    """Maps one input to features: column selection, standardisation, ReLU layer, weights."""

    source: str
    columns: np.ndarray | None = None
    standardization: tuple[np.ndarray, np.ndarray] | None = None
    weights: np.ndarray | None = None
    hidden_layer: tuple[np.ndarray, np.ndarray] | None = None

    def __call__(self, inputs: Columns | TrainingSplit) -> np.ndarray:
        values = inputs[self.source]
        values = values.reshape(len(values), -1)
        if self.columns is not None:
            values = values[:, self.columns]
        if self.standardization:
            center, factor = self.standardization
            values = ((values - center) * factor).clip(-MAX_Z_SCORE, MAX_Z_SCORE)
        if self.hidden_layer:
            values = np.maximum(values @ self.hidden_layer[0] + self.hidden_layer[1], 0)
        return (values if self.weights is None else values * self.weights).astype(np.float32)

    def add_to_graph(self, graph: OnnxGraphBuilder) -> str:
        """Append the equivalent of `__call__` to `graph`, and return its output name."""
        values = graph.add_node("Flatten", self.source)
        if self.columns is not None:
            values = graph.add_node("Gather", values, self.columns, axis=1)
        if self.standardization:
            values = graph.add_node(
                "Mul",
                graph.add_node("Sub", values, self.standardization[0]),
                self.standardization[1],
            )
            values = graph.add_node("Clip", values, -float(MAX_Z_SCORE), float(MAX_Z_SCORE))
        if self.hidden_layer:
            values = graph.add_node("Relu", graph.add_node("Gemm", values, *self.hidden_layer))
        return values if self.weights is None else graph.add_node("Mul", values, self.weights)


def build_feature_matrix(
    transforms: list[FeatureTransform], inputs: Columns | TrainingSplit
) -> np.ndarray:
    """Concatenate the outputs of `transforms` to an array of shape (plots, features)."""
    return np.hstack([transform(inputs) for transform in transforms])


class Estimator(Protocol):
    """Maps a feature matrix to one value per plot, in NumPy and as ONNX nodes."""

    def __call__(self, features: np.ndarray) -> np.ndarray: ...

    def add_to_graph(self, graph: OnnxGraphBuilder, features: str) -> str: ...


@dataclass(frozen=True)
class LinearEstimator:
    weights: np.ndarray
    offset: float

    def __call__(self, features: np.ndarray) -> np.ndarray:
        return features @ self.weights + self.offset

    def add_to_graph(self, graph: OnnxGraphBuilder, features: str) -> str:
        return graph.add_node("Gemm", features, self.weights[:, None], [float(self.offset)])


@dataclass(frozen=True)
class ForestEstimator:
    """A forest. For a classifier, the output is the probability-weighted mean class."""

    trees: ExtraTreesRegressor | RandomForestClassifier

    def __call__(self, features: np.ndarray) -> np.ndarray:
        if isinstance(self.trees, ExtraTreesRegressor):
            return self.trees.predict(features)
        return self.trees.predict_proba(features) @ self.trees.classes_

    def add_to_graph(self, graph: OnnxGraphBuilder, features: str) -> str:
        output = graph.add_forest(self.trees, features)
        if isinstance(self.trees, ExtraTreesRegressor):
            return output
        return graph.add_node("MatMul", output, self.trees.classes_[:, None].astype(float))


@dataclass(frozen=True)
class OrdinalSVM:
    """One binary SVM for each boundary between adjacent `classes`."""

    classifiers: list[SVC]
    classes: np.ndarray
    #: Slope of the sigmoid on the decision function, whose margin is 1.
    sigmoid_slope: float = 2.0

    def __call__(self, features: np.ndarray) -> np.ndarray:
        distances = np.array([svm.decision_function(features) for svm in self.classifiers])
        return self.classes[0] + np.diff(self.classes) @ expit(self.sigmoid_slope * distances)

    def add_to_graph(self, graph: OnnxGraphBuilder, features: str) -> str:
        total: Any = float(self.classes[0])
        for svm, step in zip(self.classifiers, np.diff(self.classes), strict=True):
            support_vectors, gamma = svm.support_vectors_, svm.gamma
            scaled_norms = graph.add_node(
                "Mul", graph.add_node("ReduceSumSquare", features, [1]), float(gamma)
            )
            cross_terms = graph.add_node(
                "Gemm",
                features,
                2 * gamma * support_vectors.T,
                -gamma * (support_vectors**2).sum(1),
            )
            kernel = graph.add_node("Exp", graph.add_node("Sub", cross_terms, scaled_norms))
            coefficients = (
                self.sigmoid_slope * svm.dual_coef_.T,
                self.sigmoid_slope * svm.intercept_,
            )
            exceedance = graph.add_node("Sigmoid", graph.add_node("Gemm", kernel, *coefficients))
            total = graph.add_node("Add", total, graph.add_node("Mul", exceedance, float(step)))
        return total


@dataclass(frozen=True)
class TabularModel:
    """An `EnsembleMember` made of feature transforms and an estimator."""

    transforms: list[FeatureTransform]
    estimator: Estimator

    def predict(self, inputs: Columns) -> np.ndarray:
        return self.estimator(build_feature_matrix(self.transforms, inputs))

    def export_onnx(self, inputs: Columns) -> bytes:
        graph = OnnxGraphBuilder()
        used_inputs = {transform.source: inputs[transform.source] for transform in self.transforms}
        features = graph.add_node(
            "Concat", *(transform.add_to_graph(graph) for transform in self.transforms), axis=1
        )
        exported = graph.serialize_model(used_inputs, self.estimator.add_to_graph(graph, features))
        errors = abs(OnnxNetwork(exported, "cpu")(used_inputs)[0][:, 0] - self.predict(inputs))
        # Rounding to float32 may send a plot down another branch of a tree.
        if not (errors.max() < 0.2 and np.median(errors) < 1e-3):
            raise ModelError(
                "onnx_export_mismatch",
                "The ONNX export of {model} disagrees with {library}. Install the versions in"
                " constraints.txt and train again.",
                model=type(self.estimator).__name__,
                library="scikit-learn",
            )
        return exported
