"""Synthetic trials of band tables, whose yields and lodging scores depend on the bands."""

import datetime
import json

import numpy as np
import pandas as pd
from scipy.special import expit

from plotsight.__main__ import main
from plotsight.engine.pipeline.job import Job
from tests.sites import LEAF_REFLECTANCE, SOIL_REFLECTANCE, RunOutputs

FLIGHT_DAYS = (25, 45, 60, 75, 90, 105)


class TableTrial:
    """120 plots on a grid. Greener plots yield more, and lodged ones brighten from day 70."""

    def __init__(self, directory, seed=0, year=2024, days=FLIGHT_DAYS, level=6.0, count=120):
        directory.mkdir(parents=True, exist_ok=True)
        self.directory, rng = directory, np.random.default_rng(seed)
        vigor, lodging_scores = (
            rng.normal(size=count),
            rng.choice([1, 3, 5], count, p=(0.6, 0.25, 0.15)),
        )
        sowing, ids = datetime.date(year, 4, 1 + seed % 20), np.arange(count) + 101
        self.noiseless_yields = level + 0.6 * vigor
        self.yields = self.noiseless_yields + 0.25 * rng.normal(size=count)
        self.field_book = pd.DataFrame(
            {
                "plot": ids,
                "row": ids % 10,
                "range": ids // 10,
                "grain": self.yields,
                "lean": lodging_scores,
            }
        )
        self.lodging_scores, flights = lodging_scores, []
        for day in days:
            cover = expit((day - 35) / 6) * expit((100 - day) / 6) * (0.85 + 0.04 * vigor)
            gain = 1 + 0.05 * (lodging_scores - 1) * (day > 70)
            bands = {
                name: gain
                * (cover * LEAF_REFLECTANCE[name] + (1 - cover) * SOIL_REFLECTANCE[name])
                * rng.normal(1, 0.01, count)
                for name in LEAF_REFLECTANCE
            }
            date = sowing + datetime.timedelta(day)
            flights.append(pd.DataFrame({"plot": ids, "date": date} | bands))
        self.traits = pd.concat(flights, ignore_index=True)
        self.study_config = {
            "crop": "wheat",
            "sowing_date": str(sowing),
            "trait_table": {"path": "traits.csv", "id": "plot"},
            "field_book": {"path": "book.csv", "row": "row", "column": "range"},
        }

    def write_study(self):
        self.traits.to_csv(self.directory / "traits.csv", index=False)
        self.field_book.to_csv(self.directory / "book.csv", index=False)
        (self.directory / "study.json").write_text(json.dumps(self.study_config))
        return self.directory / "study.json"

    def subsample_ground_truth(self, count):
        """Blank the ground truth of all but `count` plots, and return a mask of those plots."""
        kept_mask = np.random.default_rng(5).permutation(len(self.field_book)) < count
        self.field_book[["grain", "lean"]] = self.field_book[["grain", "lean"]].where(
            pd.Series(kept_mask), axis=0
        )
        return kept_mask

    def train_model(self, task, *options, others=(), name=None):
        model = self.directory / f"{name or task}.zip"
        target = {"yield": "grain", "lodging": "lean"}[task]
        studies = [str(trial.write_study()) for trial in (self, *others)]
        assert (
            main(["train", task, *studies, "--target", target, "--out", str(model), *options]) == 0
        )
        return model

    def run_pipeline(self, *models):
        Job.from_file(self.write_study(), model_paths=models).run(self.directory / "out")
        return RunOutputs.from_directory(self.directory / "out")
