from .options import (
    add_device_option as add_device_option,
    add_model_option as add_model_option,
    add_progress_options as add_progress_options,
)
