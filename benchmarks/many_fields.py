"""Times a batch of simulated satellite studies, and a regional report over all their fields."""

import argparse
import tempfile
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd

from .satellite_region import CELL_SIZE_PIXELS, PIXEL_SIZE_M, write_districts, write_region
from .speed import ResourceUsage, measure_command, print_measurement

_ORIGIN, _DISTRICT_COUNT, _BASELINE_RUN_COUNT = (400_000, 5_400_000), 60, 5


def write_studies(root: Path, study_count: int, field_count: int) -> list[Path]:
    """Write studies on a grid, with districts that span them, and return their paths."""
    column_count = int(np.ceil(np.sqrt(study_count)))
    side = int(np.ceil(np.sqrt(field_count))) * CELL_SIZE_PIXELS * PIXEL_SIZE_M
    paths = []
    for index in range(study_count):
        row, column = divmod(index, column_count)
        corner = _ORIGIN[0] + column * side, _ORIGIN[1] - row * side
        paths.append(write_region(root / "studies" / f"area-{index}", field_count, corner, index))
    bounds = np.tile(_ORIGIN, 2) + side * np.array([0, -row - 1, column_count, 0])
    write_districts(root / "districts.gpkg", bounds, _DISTRICT_COUNT)
    return paths


def benchmark_batch(root: Path, study_count: int, field_count: int, job_count: int) -> None:
    study_paths, output_directory = write_studies(root, study_count, field_count), root / "results"

    def measure_single_run(study: Path) -> ResourceUsage:
        return measure_command("-m", "plotsight", "run", study, "--out", study.parent / "alone")

    measure_single_run(study_paths[0])  # the engine's kernels are compiled on first use
    usages = [measure_single_run(study) for study in study_paths[:_BASELINE_RUN_COUNT]]
    loop = ResourceUsage(
        study_count * float(np.mean([usage.seconds for usage in usages])),
        max(usages).peak_memory_gb,
    )
    print_measurement(f"a loop of runs, from {len(usages)} of them", loop)
    batch = (
        "-m",
        "plotsight",
        "batch",
        root / "studies",
        "--out",
        output_directory,
        "--jobs",
        job_count,
    )
    first = print_measurement(
        f"batch, {study_count} studies, {job_count} at a time", measure_command(*batch), loop
    )
    print_measurement("the same again", measure_command(*batch), relative_to=first)

    options = "--regions", root / "districts.gpkg", "--region-name", "name"
    results = pd.read_csv(output_directory / "batch.csv")["results"]
    usage = measure_command(
        "-m", "plotsight", "report", *results, *options, "--out", root / "report.html"
    )
    print_measurement(
        f"report, {study_count * field_count:,} fields, {_DISTRICT_COUNT} districts", usage
    )

    reported = gpd.read_file(root / "report_layers.gpkg", layer="fields", ignore_geometry=True)
    planted = pd.concat(
        pd.read_csv(Path(directory) / "plots.csv", dtype=str).assign(study=Path(directory).name)
        for directory in results
    )
    merged = reported.merge(planted[["study", "plot_id", "planted"]])
    print(pd.crosstab(merged["planted"], merged["state"]).to_string())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=200)
    parser.add_argument("--fields", type=int, default=250, help="in each study")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="a new directory, in which all files are kept")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        benchmark_batch(
            arguments.keep or Path(temporary_directory),
            arguments.studies,
            arguments.fields,
            arguments.jobs,
        )


if __name__ == "__main__":
    main()
