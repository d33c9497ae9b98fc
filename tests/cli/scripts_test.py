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

# Target, options, and how far a probability or value may differ. At None the script must say why.
CASES = [
    ("part", "--model logistic --tolerance 1e-9", 1e-4),
    ("part", "--model logistic --tolerance 1e-9 --degree 2 --balanced yes --scale minmax", 1e-4),
    ("two", "--model logistic --tolerance 1e-9 --penalty l1 --lambda 5", 1e-4),
    ("two", "--model logistic --optimizer newton --tolerance 1e-9 --lambda 0 --intercept no", 1e-4),
    ("two", "--model perceptron", None),
    ("class", "--model linear", 1e-8),
    ("class", "--model linear --degree 9 --features 2", 1e-6),
    ("class", "--model linear --terms =1+1^2,=1+1 --scale none", 1e-8),
    ("class", "--model ridge --lambda 3 --degree 3 --split tail", 1e-8),
    ("class", "--model ridge --lambda 3 --features 4 --test 0", 1e-8),
    ("class", "--model lasso --lambda 20 --degree 2 --scale-terms no --tolerance 1e-10", 1e-6),
    ("two", "--model knn --k 7", 1e-9),
    ("class", "--model knn --weights distance --metric manhattan", 1e-6),
    ("part", "--model mlp", None),
    ("class", "--model mlp", None),
    ("two", "--model svm --tolerance 1e-6", 0),
    ("two", "--model svm --kernel polynomial --balanced yes --tolerance 1e-6", 0),
    ("part", "--model tree --depth 3 --leaf-size 10", 1e-9),
    ("class", "--model tree --depth 3 --leaf-size 10", 1e-9),
    ("part", "--model forest", None),
    ("class", "--model forest", None),
    ("two", "--model boosting --trees 10 --depth 2", 1e-4),
    ("class", "--model boosting --trees 10 --depth 2", 1e-4),
    ("part", "--model bayes --smoothing 1e-3", 1e-9),
    ("part", "--model bayes --covariance full --features 1,2,3", 0.05),
]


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
        self.assertEqual(set(models), {options.split()[1] for _, options, _ in CASES})

    def test_scripts_predict_as_the_program_does(self):
        with tempfile.TemporaryDirectory() as name, threadpool_limits(1):
            folder = Path(name)
            write_table(folder / "rows.csv")
            for target, options, tolerance in CASES:
                with self.subTest(target=target, options=options):
                    self.compare(folder, target, options, tolerance)

    def compare(self, folder, target, options, tolerance):
        rows, project, script = folder / "rows.csv", folder / "saved", folder / "it's a model.py"
        separatrix("fit", rows, "--target", target, "--features", "1,2,3,4", *options.split(), "--save", project)
        separatrix("export", project, "--output", script)
        ours = pd.read_csv(io.StringIO(separatrix("predict", project, rows)), dtype=str, keep_default_na=False)
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            names = runpy.run_path(str(script))
            model, table = names["model"], names["table"]
            theirs = model.predict(table)
        text = script.read_text(encoding="utf-8")
        self.assertLess(len(text.splitlines()), 60)
        self.assertEqual(len(names["test"]), 0 if "--test 0" in options else 48)
        if tolerance is None:
            self.assertIn("\n# scikit-learn", text)
        if target == "class":
            values = ours["prediction"].astype(float)
            if tolerance is None:
                self.assertLess(np.std(theirs - values), 0.2 * np.std(values))
            else:
                np.testing.assert_allclose(theirs, values, rtol=0, atol=tolerance)
            return
        agreement = np.mean(theirs == ours["prediction"].str.lstrip("'"))
        self.assertGreaterEqual(agreement, 0.85 if tolerance is None else 1 if tolerance < 0.01 else 0.98)
        if tolerance:
            shares = ours[[f"p({label})" for label in model.classes_]].astype(float)
            np.testing.assert_allclose(model.predict_proba(table), shares, rtol=0, atol=tolerance)


if __name__ == "__main__":
    PROGRAM = sys.argv.pop(1)
    unittest.main()
