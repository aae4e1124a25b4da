from .csv_files import escape_formula as escape_formula, write_csv as write_csv
from .layer_files import (
    stage_layer_files as stage_layer_files,
    write_vector_layer as write_vector_layer,
)
from .output_directory import (
    RUN_FILE as RUN_FILE,
    move_files_with_rollback as move_files_with_rollback,
    read_run_record as read_run_record,
    stage_output_files as stage_output_files,
)
from .staging import open_staging_directory as open_staging_directory, stage_file as stage_file
from .vector_files import (
    list_vector_layers as list_vector_layers,
    to_gdal_path as to_gdal_path,
    write_geopackage as write_geopackage,
)
