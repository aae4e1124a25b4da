import pytest
from hypothesis import settings

from plotsight.engine.pipeline.job import Job
from plotsight.engine.simulation.trial import write_simulated_trial
from tests.sites import RunOutputs, SiteBuilder

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture
def site(tmp_path):
    return SiteBuilder(tmp_path)


@pytest.fixture(scope="session")
def trial_study(tmp_path_factory):
    return write_simulated_trial(tmp_path_factory.mktemp("trial"), seed=11)


@pytest.fixture(scope="session")
def trial_out(trial_study, tmp_path_factory):
    output_directory = tmp_path_factory.mktemp("results")
    Job.from_file(trial_study).run(output_directory)
    return output_directory


@pytest.fixture(scope="session")
def trial(trial_out):
    results = RunOutputs.from_directory(trial_out)
    results.traits = results.traits.merge(results.plots[["plot_id", "planted", "true_height_m"]])
    return results
