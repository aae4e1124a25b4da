from .common.figures import (
    BLUE as BLUE,
    GRAY as GRAY,
    ORANGE as ORANGE,
    create_axes as create_axes,
    encode_figure_data_uri as encode_figure_data_uri,
    use_report_style as use_report_style,
)
from .regional.report import write_regional_report as write_regional_report
from .trial.options import TrialReportOptions as TrialReportOptions
from .trial.report import write_trial_report as write_trial_report
