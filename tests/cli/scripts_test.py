"""Runs the exported scikit-learn scripts and compares their predictions with the program's.

Usage: python3 scripts_test.py PATH/TO/separatrix
"""

import contextlib
import csv
import io
import random
import re
import runpy
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path

try:
    import numpy as np
    import pandas as pd
    from threadpoolctl import threadpool_limits  # comes with scikit-learn
except ImportError as error:
    print(f"Skipped: this needs scikit-learn and pandas ({error}).")
    sys.exit(77)

NUMBERS = ['size, "net" (µm)', "=1+1", "path\\n {0} %1 '''"]
CATEGORY = "颜色"
CLASSES = ["-low", "None, really", '高 "x"']


class Noise(float):
    """For a model that draws other random numbers: the root mean square by which its probabilities may differ, or
    its values as a share of their deviation, or for the perceptron the share of its labels. The script must say why."""


# Target, options, and how far a probability or value may differ.
CASES = [
    ("part", "--model logistic --tolerance 1e-9", 1e-4),
    ("part", "--model logistic --tolerance 1e-9 --degree 2 --balanced yes --scale minmax", 1e-4),
    ("two", "--model logistic --tolerance 1e-9 --penalty l1 --lambda 5", 1e-4),
    ("two", "--model logistic --optimizer newton --tolerance 1e-9 --lambda 0 --intercept no", 1e-4),
    ("two", "--model perceptron", Noise(0.12)),
    ("class", "--model linear", 1e-8),
    ("class", "--model linear --degree 9 --features 2", 1e-6),
    ("class", "--model linear --terms =1+1^2,=1+1 --scale none", 1e-8),
    ("class", "--model ridge --lambda 3 --degree 3 --split tail", 1e-8),
    ("class", "--model ridge --lambda 3 --features 4 --test 0", 1e-8),
    ("class", "--model lasso --lambda 20 --degree 2 --scale-terms no --tolerance 1e-10", 1e-6),
    ("two", "--model knn --k 7", 1e-9),
    ("class", "--model knn --weights distance --metric manhattan", 1e-6),
    ("part", "--model mlp", Noise(0.06)),
    ("class", "--model mlp", Noise(0.12)),
    ("two", "--model svm --tolerance 1e-6", 0),
    ("two", "--model svm --kernel polynomial --balanced yes --tolerance 1e-6", 0),
    ("part", "--model tree --depth 3 --leaf-size 10", 1e-9),
    ("class", "--model tree --depth 3 --leaf-size 10", 1e-9),
    ("part", "--model tree --criterion entropy --prune 0.05 --leaf-size 10", 1e-9),
    ("class", "--model svm --tolerance 1e-7", 1e-4),
    ("part", "--model adaboost --trees 20", 0),
    ("part", "--model forest", Noise(0.06)),
    ("class", "--model forest", Noise(0.08)),
    ("two", "--model boosting --trees 10 --depth 2", 1e-4),
    ("class", "--model boosting --trees 10 --depth 2", 1e-4),
    ("part", "--model bayes --smoothing 1e-3", 1e-9),
    ("part", "--model bayes --covariance shared", 1e-6),
    ("part", "--model bayes --covariance full --features 1,2,3", 1e-6),
    ("part", "--model bayes --covariance full --balanced yes --split tail --test 0.95", 1e-6),
]
UNSUPERVISED = ["--model kmeans --clusters 4", "--model mixture --clusters 3 --tolerance 0 --epochs 20",
                "--model dbscan --radius 0.8 --neighbours 3", "--model hierarchy --clusters 5 --linkage average",
                "--model pca --components 3"]


def write_table(path):
    """Awkward names and labels, gaps, a rare category, and targets named like Python's and the script's words."""
    draw = random.Random(1)
    with open(path, "w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(NUMBERS + [CATEGORY, "part", "two", "class"])
        for row in range(240):
            a, b, c = (draw.gauss(0, 1) for _ in NUMBERS)
            colour = "rare" if row == 239 else draw.choice(["红", "@home", "a,b", "None", ""])
            value = 2 * a - b + 0.3 * b * b + (colour == "红") + draw.gauss(0, 0.4)
            label = CLASSES[(value > -0.5) + (value > 1.5)]
            table.writerow([100 + 20 * a, b, "" if row % 17 == 0 else c, colour, label, int(value > 0.5), value])


def separatrix(*arguments):
    done = subprocess.run([PROGRAM, *arguments], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


class Scripts(unittest.TestCase):
    def test_every_model_has_a_case(self):
        models = re.findall(r"^  --model ([a-z]+)$", separatrix("--help"), re.M)
        self.assertEqual(set(models), {options.split()[1] for options in [case[1] for case in CASES] + UNSUPERVISED})

    def test_scripts_predict_as_the_program_does(self):
        with tempfile.TemporaryDirectory() as name, threadpool_limits(1):
            folder = Path(name)
            write_table(folder / "rows.csv")
            for target, options, tolerance in CASES:
                with self.subTest(target=target, options=options):
                    self.compare(folder, target, options, tolerance)

    def test_scripts_find_the_same_clusters_and_components(self):
        with tempfile.TemporaryDirectory() as name, threadpool_limits(1), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            rows, project, script = (Path(name) / file for file in ("rows.csv", "saved", "model.py"))
            write_table(rows)
            for options in UNSUPERVISED:
                with self.subTest(options=options), contextlib.redirect_stdout(io.StringIO()):
                    separatrix("fit", rows, "--features", "4,1,2,3", *options.split(), "--save", project)
                    separatrix("export", project, "--output", script)
                    ours = pd.read_csv(io.StringIO(separatrix("predict", project, rows).lstrip("\ufeff")))
                    names = runpy.run_path(str(script))
                    if "scores" in names:
                        np.testing.assert_allclose(abs(names["scores"]), abs(ours.iloc[:, -3:]), atol=1e-8)
                    else:
                        np.testing.assert_array_equal(pd.factorize(names["clusters"])[0], pd.factorize(ours["prediction"])[0])

    def test_a_script_takes_a_file_as_it_came(self):
        with tempfile.TemporaryDirectory() as name, contextlib.redirect_stdout(io.StringIO()):
            rows, project, script = (Path(name) / file for file in ("rows.csv", "saved", "model.py"))
            lines = [f"{-200 if i % 5 == 0 else i},{-1 if i % 7 == 0 else i % 4},{i % 3 - 1},{2 * i}" for i in range(40)]
            rows.write_text("\n".join(["a,b,c,y", *lines]))
            separatrix("fit", rows, "--missing=-200", "--missing-in", "b=-1", "--save", project)
            separatrix("export", project, "--output", script)
            ours = pd.read_csv(io.StringIO(separatrix("predict", project, rows)))["prediction"]
            np.testing.assert_allclose(runpy.run_path(str(script))["model"].predict(pd.read_csv(rows)), ours, atol=1e-8)

    def test_scripts_rebuild_dates_pooled_levels_and_the_logarithm(self):
        draw = random.Random(2)
        lines = ["when,clock,district,y"]
        for row in range(1500):
            when = pd.Timestamp("2020-01-01") + pd.Timedelta(hours=13 * row)
            district = f"d{row}" if row % 10 == 0 else f"d{draw.randrange(120)}"
            y = np.exp(when.hour / 20 + (when.dayofweek == 5) + when.month / 9 + len(district) / 3 + draw.gauss(0, 0.1))
            lines.append(f"{'' if row == 7 else when.strftime('%d/%m/%Y %H:%M')},{row % 24}:30,{district},{y}")
        with tempfile.TemporaryDirectory() as name, contextlib.redirect_stdout(io.StringIO()):
            rows, project, script = (Path(name) / file for file in ("rows.csv", "saved", "model.py"))
            rows.write_text("\n".join(lines))
            separatrix("fit", rows, "--model", "ridge", "--log-target", "yes", "--split", "time", "--save", project)
            separatrix("export", project, "--output", script)
            ours = pd.read_csv(io.StringIO(separatrix("predict", project, rows)))["prediction"]
            names = runpy.run_path(str(script))
            self.assertIn("when (month)", names["categories"])
            np.testing.assert_allclose(names["model"].predict(names["table"]), ours, rtol=1e-7)

    def compare(self, folder, target, options, tolerance):
        rows, project, script = folder / "rows.csv", folder / "saved", folder / "it's a model.py"
        separatrix("fit", rows, "--target", target, "--features", "1,2,3,4", *options.split(), "--save", project)
        separatrix("export", project, "--output", script)
        ours = pd.read_csv(io.StringIO(separatrix("predict", project, rows).lstrip("\ufeff")), dtype=str, keep_default_na=False)
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            names = runpy.run_path(str(script))
            model, table = names["model"], names["table"]
            theirs = model.predict(table)
        text = script.read_text(encoding="utf-8")
        self.assertLess(len(text.splitlines()), 80)
        self.assertEqual(len(names["test"]), 228 if "--test 0.95" in options else 0 if "--test 0" in options else 48)
        noisy = isinstance(tolerance, Noise)
        if noisy:
            self.assertIn("\n# scikit-learn", text)
        if target == "class":
            values = ours["prediction"].astype(float).to_numpy()
            gaps = (theirs - values) / (np.std(values) if noisy else 1)
        else:
            differing = np.mean(theirs != ours["prediction"].str.lstrip("'"))
            self.assertLessEqual(differing, 0.12 if noisy else 0)
            if not tolerance or not hasattr(model, "predict_proba"):
                return self.assertLessEqual(differing, tolerance)
            gaps = model.predict_proba(table) - ours[[f"p({label})" for label in model.classes_]].astype(float).to_numpy()
        self.assertLessEqual(np.sqrt(np.mean(gaps ** 2)) if noisy else np.abs(gaps).max(), tolerance)


if __name__ == "__main__":
    PROGRAM = sys.argv.pop(1)
    unittest.main()
