"""The tables of the benchmarks, as clean shuffled CSV files with the target last, under the name y."""

import json
import subprocess
from pathlib import Path

import numpy as np
import polars

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/separatrix"
FOLDERS = [ROOT.parent / "shared/data", ROOT / ".cache/tables"]  # where real tables are looked for


def separatrix(*arguments):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, check=True).stdout


def fit_report(path, model, task):
    """With default settings. The last fifth of the rows is the test, as it is for the peers."""
    return json.loads(separatrix("fit", path, "--target", "y", "--task", task, "--split", "tail", "--model", model,
                                 "--json", "--timings"))


def score_of(report):
    return report["test"].get("accuracy", report["test"].get("r2"))


# Generated shapes. Each gives its columns, a class and an amount.

def curved(random, rows, columns, digits=4):
    """Correlated features, of which five decide the target through a curved boundary."""
    x = np.round(0.9 * random.normal(size=(rows, columns)) + 0.4 * random.normal(size=(rows, 1)), digits)
    score = x[:, 0] * x[:, 1] + np.sin(2 * x[:, 2]) + x[:, 3] + np.abs(x[:, 4]) - 0.9 + 0.4 * random.normal(size=rows)
    return list(x.T), (score > 0).astype(int), score


def clustered(random, rows, columns, classes, spread):
    """Three clusters to a class, in twelve hidden dimensions."""
    label = random.integers(classes, size=rows)
    hidden = spread * random.normal(size=(3 * classes, 12))[3 * label + random.integers(3, size=rows)]
    hidden += random.normal(size=hidden.shape)
    x = hidden @ random.normal(size=(12, columns)) / 12 ** 0.5 + 0.5 * random.normal(size=(rows, columns))
    return list(np.round(x, 3).T), label, hidden[:, :3].sum(axis=1) + random.normal(size=rows)


def mixed(random, rows):
    """Six numbers, and eight categories of up to 60 levels of which most are rare."""
    columns, _, score = curved(random, rows, 6, 2)
    for levels in (2, 3, 5, 7, 12, 16, 40, 60):
        shares = 1 / np.arange(1, levels + 1) ** 1.2
        code = random.choice(levels, size=rows, p=shares / shares.sum())
        score = score + 0.6 * random.normal(size=levels)[code]
        columns.append(np.char.add("v", code.astype(str)))
    return columns, (score > np.quantile(score, 0.75)).astype(int), score


SHAPES = {
    "20k × 10": lambda random: curved(random, 20_000, 10),
    "30k, mixed": lambda random: mixed(random, 30_000),
    "8k × 784": lambda random: clustered(random, 8000, 784, 10, 1.0),
    "2k × 4,000": lambda random: clustered(random, 2000, 4000, 2, 0.7),
    "26 classes": lambda random: clustered(random, 20_000, 16, 26, 1.5),
    "100 classes": lambda random: clustered(random, 10_000, 20, 100, 1.8),
    "duplicates": lambda random: curved(random, 100_000, 5, 0),
    "1M × 10": lambda random: curved(random, 1_000_000, 10),
}


def generated(name, task):
    columns, label, amount = SHAPES[name](np.random.default_rng(7))
    target = np.char.add("c", label.astype(str)) if task == "classify" else np.round(amount, 4)
    return polars.DataFrame({f"x{j}": column for j, column in enumerate(columns)} | {"y": target})


# Real tables: the file, its task and any options that it needs.
REAL = {
    "iris": (ROOT / "data/iris.csv", "classify"),
    "wine": (ROOT / "data/wine.csv", "classify"),
    "breast-cancer": (ROOT / "data/breast-cancer.csv", "classify"),
    "digits": (ROOT / "data/digits.csv", "classify"),
    "sonar": ("sonar.csv", "classify"),
    "glass": ("glass.csv", "classify"),
    "phoneme": ("phoneme.csv", "classify"),
    "titanic": ("titanic_train.csv", "classify"),
    "penguins": ("penguins.csv", "classify"),
    "bank": ("bank.csv", "classify"),
    "mushrooms": ("mushrooms.csv.gz", "classify"),
    "adult": ("adult.csv.gz", "classify"),
    "letter": ("letter-recognition.csv", "classify", "--target", "1"),
    "mnist": ("mnist_test.csv.gz", "classify"),
    "diabetes": (ROOT / "data/diabetes.csv", "regress"),
    "concrete": ("concrete.csv", "regress"),
    "auto-mpg": ("auto-mpg.data", "regress", "--target", "1"),
    "red wine": ("winequality-red.csv", "regress"),
    "ames": ("ames.csv.gz", "regress"),
    "houses": ("houses.csv.gz", "regress"),
}


def real_path(name):
    """None where the table is not at hand."""
    file = REAL[name][0]
    return file if isinstance(file, Path) else next((path for folder in FOLDERS for path in folder.rglob(file)), None)


def real(name, folder):
    """The features and the target as Separatrix reads them, which an exported script has beside it."""
    path, (_, task, *options) = real_path(name), REAL[name]
    separatrix("fit", path, "--task", task, *options, "--model", "tree", "--depth", 1, "--save", folder / "read")
    (folder / "read.table.csv").unlink(missing_ok=True)
    separatrix("export", folder / "read", "--output", folder / "read.py")
    frame = polars.read_csv(folder / "read.table.csv", infer_schema_length=None)[:, :-1]
    frame.columns = [f"x{j}" for j in range(frame.width - 1)] + ["y"]
    return frame.with_columns(y="c" + polars.col("y").cast(str)) if task == "classify" else frame


def write_shuffled(frame, path, seed):
    frame[np.random.default_rng(seed).permutation(frame.height)].write_csv(path)
    return path
