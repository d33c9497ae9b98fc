"""Times Separatrix and its peers on the same seeded inputs, checks that they agree, and prints a table.

Words given as arguments pick the rows whose names hold one of them. The status is 1 if any answers differ.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import warnings
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Callable

import numpy as np
import openTSNE
import pandas
import polars
import scipy
import sklearn
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from scipy.spatial import cKDTree
from scipy.special import expit
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression, Ridge, SGDClassifier, lasso_path
from sklearn.metrics import log_loss
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

MNIST = Path(__file__).resolve().parents[3] / "shared/data/real/mnist_test.csv.gz"
MILLION = 1_000_000
SIZES = {1000: "1k", 100_000: "100k", MILLION: "1M"}


# Inputs

@cache
def moons(rows):
    random = np.random.default_rng(1)
    y = random.integers(2, size=rows)
    angle = np.pi * random.random(rows)
    x = np.column_stack([np.cos(angle) - 0.5, np.sin(angle) - 0.25]) * (1.4 * (1 - 2 * y))[:, None]
    return x + 0.3 * random.normal(size=(rows, 2)), y


@cache
def linear(rows, columns):
    """Correlated features, and a score that half of them bear on."""
    random = np.random.default_rng(2)
    x = 0.8 * random.normal(size=(rows, columns)) + 0.6 * random.normal(size=(rows, 1))
    return x, x @ (random.normal(size=columns) * (np.arange(columns) % 2)) + random.logistic(size=rows)


def linear_classes():
    x, score = linear(MILLION, 10)
    return x, (score > 0).astype(int)


def clusters():
    """Ten bent sheets of four dimensions each, in 30."""
    random = np.random.default_rng(4)
    sheets = [np.tanh(random.normal(size=(1000, 4)) @ random.normal(size=(4, 30))) + 0.5 * random.normal(size=30)
              for _ in range(10)]
    return np.vstack(sheets) + 0.2 * random.normal(size=(10_000, 30))


def mnist():
    return PCA(30, random_state=0).fit_transform(pandas.read_csv(MNIST).to_numpy()[:, 1:] / 255)


@cache
def pixels():
    across, down = np.meshgrid(-3 + 0.006 * (np.arange(1000) + 0.5), 2.4 - 0.006 * (np.arange(800) + 0.5))
    return np.column_stack([across.ravel(), down.ravel()])


# Timing

@dataclass
class Timing:
    seconds: float
    answer: object


def timed(*settings):
    """The best run of the best setting: three runs or more in a second, but none begun after five seconds."""
    best = Timing(np.inf, None)
    for work in settings:
        runs = total = 0
        while total < (5 if runs < 3 else 1):
            start = time.perf_counter()
            answer = work()
            seconds = time.perf_counter() - start
            runs, total = runs + 1, total + seconds
            if seconds < best.seconds:
                best = Timing(seconds, answer)
    return best


@dataclass
class Ours:
    program: Path
    folder: Path

    def __call__(self, job, x, y, options):
        np.vstack([x.T, y]).astype(float).tofile(self.folder / "input")
        return self.on_file(job, self.folder / "input", x.shape[1] + 1, "scale none test 0 " + options)

    def on_file(self, job, path, columns, options=""):
        time.sleep(0.3)  # until the peers' thread pools stop spinning
        answer = self.folder / "answer"
        printed = subprocess.check_output([self.program, job, path, str(columns), answer, *options.split()])
        return Timing(float(printed), np.fromfile(answer))


@dataclass
class Result:
    ours: float
    theirs: float
    agreement: str
    agrees: bool


def by_values(ours, theirs, expected, tolerance, what, per=1):
    gap = np.max(np.abs(ours.answer - expected))
    return Result(ours.seconds / per, theirs.seconds / per, f"{what} within {gap:.0e}", gap <= tolerance)


def by_pixels(ours, theirs):
    differing = np.count_nonzero(ours.answer != theirs.answer)
    return Result(ours.seconds, theirs.seconds, f"{differing} pixels differ", differing == 0)


def weights_of(model):
    return np.append(model.intercept_, model.coef_)


# Jobs

def neighbour_map(rows, ours):
    x, y = moons(rows)
    labels = y.astype(np.uint8)
    trees = [cKDTree(x, leafsize=size) for size in (16, 32)]
    theirs = timed(*[lambda t=tree: labels[t.query(pixels(), 15, workers=-1)[1]].sum(axis=1) > 7 for tree in trees])
    return by_pixels(ours("map", x, y, "model knn k 15"), theirs)


def logistic_map(ours):
    x, y = moons(1000)
    model = make_pipeline(PolynomialFeatures(6, include_bias=False, order="F"),
                          LogisticRegression(solver="newton-cholesky", tol=1e-12)).fit(x, y)
    theirs = timed(lambda: model.predict_proba(pixels())[:, 1] >= 0.5)
    return by_pixels(ours("map", x, y, "degree 6 optimizer newton tolerance 1e-12"), theirs)


def layout(rows, ours):
    x = rows()

    def kept(places):
        near, drawn = (NearestNeighbors(n_neighbors=10).fit(p).kneighbors()[1] for p in (x, np.asarray(places)))
        return np.mean(near[:, :, None] == drawn[:, None, :]) * 10

    theirs = timed(*[partial(openTSNE.TSNE(n_jobs=-1, random_state=0, negative_gradient_method=method).fit, x)
                     for method in ("fft", "bh")])
    mine = ours("layout", x, x[:, 0], "")
    own, peer = kept(mine.answer.reshape(-1, 2)), kept(theirs.answer)
    return Result(mine.seconds, theirs.seconds, f"{own:.3f} of 10 nearest kept, theirs {peer:.3f}", own >= peer)


def newton(ours):
    x, y = linear_classes()
    theirs = timed(*[partial(LogisticRegression(solver=solver, tol=1e-8).fit, x, y)
                     for solver in ("lbfgs", "newton-cholesky")])
    return by_values(ours("fit", x, y, "optimizer newton"), theirs, weights_of(theirs.answer), 1e-5, "weights")


def batch_epoch(ours, epochs=50):
    x, y = linear_classes()
    positive = y == 1

    def descend(table):
        w = np.zeros(11)
        for epoch in range(epochs + 1):
            z = table @ w[1:] + w[0]
            accuracy = np.count_nonzero((z >= 0) == positive) / len(y)
            if epoch == epochs:
                return np.append(w, accuracy)
            error = expit(z, out=z) - y
            w -= 0.5 * np.append(error.sum(), error @ table) / len(y)

    theirs = timed(partial(descend, x), partial(descend, np.asfortranarray(x)))
    mine = ours("epochs", x, y, f"optimizer batch lambda 0 learning-rate 0.5 tolerance 0 epochs {epochs}")
    return by_values(mine, theirs, theirs.answer, 1e-10, "weights", epochs)


def sgd_epoch(ours, epochs=5):
    x, y = linear_classes()
    model = SGDClassifier(loss="log_loss", penalty=None, learning_rate="constant", eta0=1e-3, max_iter=epochs,
                          tol=None, random_state=0)
    theirs = timed(partial(model.fit, x, y))
    mine = ours("epochs", x, y, f"optimizer sgd lambda 0 learning-rate 1e-3 tolerance 0 epochs {epochs}")
    mine.answer = log_loss(y, expit(x @ mine.answer[1:11] + mine.answer[0]))
    return by_values(mine, theirs, log_loss(y, model.predict_proba(x)), 2e-3, "loss", epochs)


def ridge(ours):
    x, y = linear(100_000, 100)
    theirs = timed(*[partial(Ridge(100, solver="cholesky").fit, table, y) for table in (x, np.asfortranarray(x))])
    return by_values(ours("fit", x, y, "model ridge lambda 100"), theirs, weights_of(theirs.answer), 1e-10, "weights")


def lasso(ours):
    x, y = linear(100_000, 100)
    x, y = np.asfortranarray(x - x.mean(axis=0)), y - y.mean()  # lasso_path fits no intercept
    theirs = timed(lambda: lasso_path(x, y, alphas=100, precompute=True, copy_X=False, tol=1e-8)[1])
    return by_values(ours("path", x, y, "model lasso"), theirs, theirs.answer.T.ravel(), 1e-4, "weights")


def sweep(ours):
    x, y = moons(10_000)
    search = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": range(1, 51)}, cv=5, n_jobs=-1, refit=False)
    theirs = timed(lambda: search.fit(x, y).cv_results_["mean_test_score"])
    return by_values(ours("sweep", x, y, "model knn"), theirs, theirs.answer, 0.01, "accuracy")


def read(reader, ours):
    path = ours.folder / "table.csv"
    if not path.exists():
        x, y = linear_classes()
        polars.DataFrame(x).with_columns(y=y).write_csv(path, float_precision=6)
    theirs = timed(partial(reader, path))
    return by_values(ours.on_file("read", path, 11), theirs, theirs.answer.to_numpy().mean(axis=0), 1e-12, "means")


def read_workbook(ours):
    path = ours.folder / "table.xlsx"
    pandas.DataFrame(linear(100_000, 10)[0].round(4)).add_prefix("x").to_excel(path, index=False, engine="openpyxl")
    theirs = timed(partial(pandas.read_excel, path, engine="openpyxl"))
    return by_values(ours.on_file("read", path, 10), theirs, theirs.answer.to_numpy().mean(axis=0), 1e-12, "means")


@dataclass
class Row:
    work: str
    peer: str
    target: float
    run: Callable


ROWS = [
    *[Row(f"Exact 15-NN map, {SIZES[rows]} rows", "SciPy cKDTree", target, partial(neighbour_map, rows))
      for rows, target in ((1000, 20), (100_000, 10), (MILLION, 5))],
    Row("Degree-6 logistic map", "predict_proba", 20, logistic_map),
    Row("Layout of clusters, 10k × 30", "openTSNE", 4, partial(layout, clusters)),
    *([Row("Layout of MNIST, 10k × 30", "openTSNE", 4, partial(layout, mnist))] if MNIST.exists() else []),
    Row("Logistic to the optimum, 1M × 10", "LogisticRegression", 4, newton),
    Row("Batch epoch with accuracy, 1M × 10", "NumPy", 4, batch_epoch),
    Row("Shuffled SGD epoch, 1M × 10", "SGDClassifier", 4, sgd_epoch),
    Row("Ridge, 100k × 100", "Ridge", 2, ridge),
    Row("Lasso path of 100, 100k × 100", "lasso_path", 2, lasso),
    Row("Sweep k = 1..50, 5 folds, 10k rows", "GridSearchCV", 20, sweep),
    Row("Read a CSV, 1M × 11", "pandas", 2, partial(read, pandas.read_csv)),
    Row("Read a CSV, 1M × 11", "polars", 1.5, partial(read, polars.read_csv)),
    Row("Read a workbook, 100k × 10", "pandas, openpyxl", 10, read_workbook),
]


def matplotlib_frames():
    """Frames a second of a map under a million points, drawn off the screen and with no training."""
    x, y = moons(MILLION)
    figure = Figure(figsize=(10, 8), dpi=100)
    canvas, axes = FigureCanvasAgg(figure), figure.add_subplot()
    axes.imshow(pixels().sum(axis=1).reshape(800, 1000), extent=(-3, 3, -2.4, 2.4), interpolation="nearest")
    for label in (0, 1):
        axes.plot(*x[y == label].T, ",")
    return 1 / timed(canvas.draw).seconds


def milliseconds(seconds):
    return f"{seconds * 1e3:,.{max(0, 2 - int(np.log10(seconds * 1e4)))}f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[2] / "build/tests/separatrix_bench")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", sklearn.exceptions.ConvergenceWarning)
    print(", ".join(f"{peer.__name__} {peer.__version__}" for peer in (sklearn, scipy, np, pandas, polars, openTSNE))
          + f"; {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start\n")
    print("| Work | Peer | Peer, ms | Ours, ms | Ratio | Target | Answers |\n|---|---|--:|--:|--:|---|---|")
    status = 0
    with tempfile.TemporaryDirectory() as folder:
        for row in ROWS:
            if arguments.words and not any(word.lower() in row.work.lower() for word in arguments.words):
                continue
            result = row.run(Ours(arguments.program, Path(folder)))
            ratio = result.theirs / result.ours
            verdict = f"{row.target}×, {'met' if ratio >= row.target else '**missed**'}"
            print(f"| {row.work} | {row.peer} | {milliseconds(result.theirs)} | {milliseconds(result.ours)} "
                  f"| {ratio:.1f}× | {verdict} | {result.agreement}{'' if result.agrees else ': **wrong**'} |",
                  flush=True)
            status |= not result.agrees
    if not arguments.words:
        print(f"\nMatplotlib redraws a map under 1M points {matplotlib_frames():.1f} times a second.", flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
