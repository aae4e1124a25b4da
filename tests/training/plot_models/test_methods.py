from plotsight.training.plot_models.fit_request import METHODS_BY_TASK
from plotsight.training.plot_models.methods import FIT_FUNCTIONS


def test_each_command_line_method_has_a_fit_function():
    assert {task: tuple(functions) for task, functions in FIT_FUNCTIONS.items()} == METHODS_BY_TASK
