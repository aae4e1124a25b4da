import json
from dataclasses import replace

import numpy as np
import pytest

from plotsight.engine.analysis import StepResult
from plotsight.engine.core import ModelError, UndeclaredNameError
from plotsight.engine.extraction import FlightCache
from plotsight.engine.inputs import load_study
from plotsight.engine.pipeline import Job, configure_raster_io


@pytest.fixture
def study_path(site):
    site.write_plots([(0.5, 0.5, 2.5, 2.5)])
    return site.write_study({"multispectral": site.write_leaf_raster()})


def test_a_study_without_a_file_gives_the_same_tables(study_path, tmp_path):
    Job.from_file(study_path).run(tmp_path / "file")
    Job(load_study(study_path)).run(tmp_path / "object")
    for name in ("plots.csv", "traits.csv"):
        assert (tmp_path / "object" / name).read_bytes() == (tmp_path / "file" / name).read_bytes()
    assert json.loads((tmp_path / "object" / "run.json").read_bytes())["study"] is None


def test_models_load_in_run_before_the_output_directory_is_created(study_path, tmp_path):
    job = Job(load_study(study_path), model_paths=[tmp_path / "missing.zip"])
    with pytest.raises(ModelError):
        job.run(tmp_path / "results")
    assert not (tmp_path / "results").exists()


def test_merging_leaves_the_assessment_unchanged_and_checks_names(study_path):
    with configure_raster_io():
        assessment = Job.from_file(study_path, use_networks=False).assess(FlightCache())
    merged = assessment.replace_lodging(StepResult(plot_columns={"lodging_score": np.ones(1)}))
    assert (merged.plot_columns["lodging_score"][0], merged.plot_flags) == (1, {})
    assert np.isnan(assessment.plot_columns["lodging_score"][0])
    assert assessment.plot_flags["lodging_needs_dsm"][0]
    for field in ("plot_columns", "plot_flags"):
        with pytest.raises(UndeclaredNameError):
            assessment.merge(StepResult(**{field: {"lodgin_score": np.ones(1)}}))


def test_only_declared_features_are_model_features(study_path):
    with configure_raster_io():
        trial = Job.from_file(study_path, use_networks=False).build_trial(FlightCache())
    trial = replace(trial, season=trial.season.merge({"relative_vigour": np.ones((1, 1))}))
    assert "multispectral:ndvi_mean" in trial.feature_traits
    excluded = trial.trait_columns.keys() - trial.feature_traits
    assert excluded == {"valid_fraction", "multispectral_valid_fraction", "relative_vigour"}
