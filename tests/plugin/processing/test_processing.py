import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from qgis.core import (
    QgsApplication,
    QgsFeature,
    QgsGeometry,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProject,
    QgsVectorLayer,
)

from plotsight.plugin.client.engine_locator import set_configured_executable

ROOT = Path(__file__).parents[3]
ENGINE = ROOT / ".venv" / "bin" / "plotsight"
CORNERS = [(500000, 5000000), (500011, 5000000), (500011, 5000021), (500000, 5000021)]
GRID = {f"CORNER_{n}": f"{x},{y} [EPSG:32632]" for n, (x, y) in enumerate(CORNERS, 1)}
GRID |= {"ROWS": 4, "RANGES": 2, "ROW_ALLEY": 1, "RANGE_ALLEY": 1, "SERPENTINE": True}


@pytest.fixture
def processing(qgis_processing, plugin, monkeypatch):
    import processing

    # pytest-qgis has only a mock of the layer tree's view, which QGIS 3.44 refuses.
    monkeypatch.setattr("processing.gui.Postprocessing.iface", None, raising=False)
    set_configured_executable(str(ENGINE))
    yield processing
    set_configured_executable("")


@pytest.fixture
def flight(demo):
    trial = demo / "simulated_trial"
    image = max(trial.glob("multispectral_*.tif"))
    layers = {"PLOTS": str(trial / "plots.gpkg"), "MULTISPECTRAL": str(image)}
    return layers | {"ID": "plot", "DATE": image.stem.partition("_")[2]}


def create_algorithm(name):
    return QgsApplication.processingRegistry().createAlgorithmById(f"plotsight:{name}")


def create_context():
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    return context


def read_rows(path):
    with Path(path).open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def list_layer_names():
    return [layer.name() for layer in QgsProject.instance().mapLayers().values()]


@pytest.mark.parametrize("name", ["run", "traits", "train", "grid", "report"])
def test_each_algorithm_and_parameter_has_help(processing, name):
    algorithm = create_algorithm(name)
    assert len(algorithm.shortHelpString()) > 100
    assert all(parameter.help() for parameter in algorithm.parameterDefinitions())


def test_study_matches_the_command_line_and_loads_styled_layers(processing, demo, tmp_path):
    parameters = {"STUDY": str(demo / "simulated_trial" / "study.toml"), "OUTPUT": str(tmp_path)}
    results = processing.runAndLoadResults("plotsight:run", parameters)
    assert read_rows(results["TRAITS"]) == read_rows(demo / "traits.csv")
    assert read_rows(tmp_path / "plots.csv") == read_rows(demo / "plots.csv")
    assert any(name.startswith("Yield index") for name in list_layer_names())
    assert QgsVectorLayer(results["RESULTS"]).renderer().type() != "singleSymbol"
    assert Path(results["HEALTH_CLASS"]).with_suffix(".qml").is_file()


def test_filtered_layer_and_single_flight_match_the_demo(processing, flight, demo, tmp_path):
    plots = QgsVectorLayer(flight["PLOTS"])
    plots.setSubsetString('"plot" < 200')
    parameters = flight | {
        "PLOTS": plots,
        "STAGE": "ripening",
        "LOAD": False,
        "OUTPUT": str(tmp_path),
    }
    results = processing.runAndLoadResults("plotsight:traits", parameters)
    demo_rows = {
        row["plot_id"]: row
        for row in read_rows(demo / "traits.csv")
        if row["date"] == flight["DATE"]
    }
    actual_rows = read_rows(results["TRAITS"])
    assert len(actual_rows) == plots.featureCount() < len(demo_rows)
    for row in actual_rows:
        expected = float(demo_rows[row["plot_id"]]["ndvi_mean"])
        assert float(row["ndvi_mean"]) == pytest.approx(expected, abs=1e-6)
    assert json.loads(Path(results["STUDY_USED"]).read_text())["flights"][0]["stage"] == "ripening"
    assert list_layer_names() == []


def test_loaded_results_are_not_replaced(processing, flight, tmp_path):
    parameters = flight | {"OUTPUT": str(tmp_path / "results")}
    runs = [processing.runAndLoadResults("plotsight:traits", dict(parameters)) for _ in range(2)]
    assert [Path(run["OUTPUT"]).name for run in runs] == ["results", "results_2"]
    QgsProject.instance().removeAllMapLayers()
    assert processing.run("plotsight:traits", parameters)["OUTPUT"] == parameters["OUTPUT"]


def test_a_regional_report_loads_its_districts(processing, demo, flight, tmp_path):
    plots = QgsVectorLayer(flight["PLOTS"])
    districts = QgsVectorLayer(
        f"Polygon?crs={plots.crs().authid()}&field=name:string", "", "memory"
    )
    district = QgsFeature(districts.fields())
    district["name"] = "São João"
    district.setGeometry(QgsGeometry.fromRect(plots.extent().buffered(5)))
    districts.dataProvider().addFeature(district)
    parameters = {"RESULTS": str(demo), "REGIONS": districts, "REGION_NAME": "name"}
    parameters["OUTPUT"] = str(tmp_path / "report.html")
    results = processing.runAndLoadResults("plotsight:report", parameters)
    assert read_rows(results["DISTRICTS"])[0]["region"] == "São João"
    assert any(layer.isSpatial() for layer in QgsProject.instance().mapLayers().values())
    assert QgsProject.instance().layoutManager().layouts()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"DATE": None}, "date of the flight"),
        ({"DATE": "05/07/2021"}, "date of the flight"),
        ({"PLOTS": None}, "layer of plots"),
        ({"STUDY": "study.toml"}, "either a study file"),
        ({"BANDS": "red, green"}, "bands"),
    ],
)
def test_a_failure_is_one_message_and_leaves_no_file(
    processing, flight, tmp_path, changes, message
):
    with pytest.raises(QgsProcessingException, match=message) as failure:
        processing.run("plotsight:traits", flight | changes | {"OUTPUT": str(tmp_path)})
    assert "Traceback" not in str(failure.value)
    assert list(tmp_path.iterdir()) == []


def test_missing_engine_is_reported(processing, tmp_path):
    set_configured_executable(str(tmp_path / "plotsight"))
    with pytest.raises(QgsProcessingException, match="not installed"):
        processing.run("plotsight:grid", GRID | {"OUTPUT": "memory:"})


def test_grid_is_numbered_measured_and_labelled(processing):
    processing.runAndLoadResults("plotsight:grid", GRID | {"OUTPUT": "memory:"})
    (layer,) = QgsProject.instance().mapLayers().values()
    plots = {feature["plot_id"]: feature.geometry() for feature in layer.getFeatures()}
    assert sorted(plots, key=int) == list("12345678")
    assert [plot.area() for plot in plots.values()] == pytest.approx([20] * 8, rel=0.01)
    assert plots["4"].centroid().asPoint().x() == pytest.approx(plots["5"].centroid().asPoint().x())
    assert layer.crs().authid() == "EPSG:32632"
    assert layer.labelsEnabled()


def test_train_then_run_then_report_in_a_model(processing, demo, tmp_path, wait_until):
    study = str(demo / "simulated_trial" / "study.toml")
    steps = {
        "train": {"STUDY": study, "TARGET": "true_yield_t_ha", "METHOD": "ridge", "UNIT": "t/ha"},
        "run": {"STUDY": study, "YIELD_MODEL": ("train", "OUTPUT")},
        "report": {"RESULTS": ("run", "OUTPUT")},
    }
    outputs = "model.zip", "results", "report.html"
    model, source = QgsProcessingModelAlgorithm(), QgsProcessingModelChildParameterSource
    for (name, parameters), output in zip(steps.items(), outputs, strict=True):
        child = QgsProcessingModelChildAlgorithm(f"plotsight:{name}")
        child.setChildId(name)
        for key, value in (parameters | {"OUTPUT": str(tmp_path / output)}).items():
            is_linked = isinstance(value, tuple)
            parameter_source = (
                source.fromChildOutput(*value) if is_linked else source.fromStaticValue(value)
            )
            child.addParameterSources(key, [parameter_source])
        model.addChildAlgorithm(child)
    context, feedback, outcomes = create_context(), QgsProcessingFeedback(), []
    task = QgsProcessingAlgRunnerTask(model, {}, context, feedback)
    task.executed.connect(lambda succeeded, _: outcomes.append(succeeded))
    QgsApplication.taskManager().addTask(task)
    wait_until(lambda: outcomes)
    assert outcomes == [True], feedback.textLog()
    assert all(row["yield_pred"] for row in read_rows(tmp_path / "results" / "plots.csv"))
    assert "t/ha" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_train_rejects_a_parameter_of_another_task(processing, demo, tmp_path):
    parameters = {
        "STUDY": str(demo / "simulated_trial" / "study.toml"),
        "TARGET": "a",
        "SCALE": "1-5",
    }
    with pytest.raises(QgsProcessingException, match="Lodging scale does not apply to yield"):
        processing.run("plotsight:train", parameters | {"OUTPUT": str(tmp_path / "model.zip")})


@pytest.mark.parametrize("by_unloading", [False, True])
def test_cancel_and_unloading_stop_the_engine(
    processing, plugin, tmp_path, wait_until, by_unloading
):
    mock_engine = tmp_path / "plotsight"
    event = json.dumps({"event": "progress", "fraction": 0.5, "message": "Working"})
    mock_engine.write_text(
        f"#!/bin/sh\necho $$ > '{tmp_path}/pid'\necho '{event}'\nread line\nexit 130\n"
    )
    mock_engine.chmod(0o700)
    set_configured_executable(str(mock_engine))
    context, feedback, outcomes = create_context(), QgsProcessingFeedback(), []
    parameters = {"STUDY": "study.toml", "OUTPUT": str(tmp_path / "results")}
    task = QgsProcessingAlgRunnerTask(create_algorithm("run"), parameters, context, feedback)
    task.executed.connect(lambda succeeded, _: outcomes.append(succeeded))
    QgsApplication.taskManager().addTask(task)
    wait_until(lambda: feedback.progress() == 50)
    plugin.unload() if by_unloading else task.cancel()
    wait_until(lambda: outcomes)
    assert outcomes == [False]
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_qgis_process(flight, tmp_path):
    plugins = tmp_path / "profile" / "profiles" / "default" / "python" / "plugins"
    plugins.mkdir(parents=True)
    (plugins / "plotsight").symlink_to(ROOT)
    # Debian's wrapper passes an option that the program refuses.
    directory = Path(sys.base_prefix) / "bin"
    executable = shutil.which("qgis_process.bin", path=directory) or directory / "qgis_process"
    env = os.environ | {"QGIS_CUSTOM_CONFIG_PATH": str(tmp_path / "profile")}
    env["XDG_DATA_HOME"] = str(tmp_path)
    subprocess.run(
        [executable, "plugins", "enable", "plotsight"], env=env, cwd=tmp_path, check=True
    )
    parameters = [f"{name}={value}" for name, value in (flight | {"OUTPUT": "out"}).items()]
    command = [executable, "--json", "run", "plotsight:run", "--", *parameters]
    process = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
    assert process.returncode == 0, process.stderr
    results = json.loads(process.stdout)["results"]
    assert Path(results["OUTPUT"]) == tmp_path / "out"
    assert all(row["share_healthy"] for row in read_rows(results["TRAITS"]))
