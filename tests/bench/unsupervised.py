"""Times the models without a target against scikit-learn and SciPy, from a table in memory to the fit, scaling included.

Words given as arguments pick the cells whose model or table holds one of them; "model:table" asks for both.
"""

import json
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np
import polars
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.cluster import DBSCAN, KMeans
from sklearn.decomposition import PCA
from sklearn.mixture import GaussianMixture
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import StandardScaler

import tables
from compare import timed
from grid import is_picked

TARGET = 2


def blobs(rows, columns, clusters):
    random = np.random.default_rng(3)
    centres = 3 * random.normal(size=(clusters, columns))
    return np.round(centres[random.integers(clusters, size=rows)] + random.normal(size=(rows, columns)), 5)


def real(name):
    with tempfile.TemporaryDirectory() as folder:
        return tables.real(name, Path(folder))[:, :-1].to_numpy().astype(float)


# Each with its number of clusters.
TABLES = {
    "iris": (lambda: real("iris"), 3),
    "digits": (lambda: real("digits"), 10),
    "phoneme": (lambda: real("phoneme"), 6),
    "mnist": (lambda: real("mnist"), 10),
    "10k × 2": (lambda: blobs(10_000, 2, 5), 5),
    "100k × 20": (lambda: blobs(100_000, 20, 12), 12),
    "1M × 2": (lambda: blobs(1_000_000, 2, 5), 5),
}


def ours(path, *options):
    """The best of up to five runs, and its report."""
    times = []
    time.sleep(0.3)  # until the peers' thread pools stop spinning
    while len(times) < 5 and sum(times) < 1.5:
        report = json.loads(tables.separatrix("fit", path, "--task", "cluster", *options, "--json", "--timings"))
        times.append(report["seconds"]["prepare"] + report["seconds"]["fit"])
    return min(times), report


def scaled(x):
    return StandardScaler().fit_transform(x)


# Each gives our seconds, the peer's, and how the answers compare.

def kmeans(x, path, k):
    seconds, report = ours(path, "--model", "kmeans", "--clusters", k)
    theirs = timed(lambda: KMeans(k, n_init=10, random_state=0).fit(scaled(x)))
    return seconds, theirs.seconds, f"{report['train']['inertia'] / theirs.answer.inertia_ - 1:+.2%}"


def mixture(x, path, k):
    full = x.shape[1] <= 100
    seconds, report = ours(path, "--model", "mixture", "--clusters", k, "--smoothing", 0.01, "--tolerance", 1e-3)
    model = GaussianMixture(k, covariance_type="full" if full else "diag", reg_covar=0.01, random_state=0,
                            n_init=20 if x.shape[1] <= 10 else 4)  # as many starts as ours
    theirs = timed(lambda: model.fit_predict(scaled(x)))
    return seconds, theirs.seconds, f"{report['train']['log_likelihood'] / len(x) - model.score(scaled(x)):+.2f}"


def dbscan(x, path, _):
    """At the radius that makes about half of the rows core rows."""
    reach = NearestNeighbors(n_neighbors=10).fit(scaled(x)).kneighbors(scaled(x)[:300])[0][:, -1]
    radius = float(f"{np.median(reach):.3g}")
    seconds, report = ours(path, "--model", "dbscan", "--radius", radius, "--neighbours", 10)
    theirs = timed(lambda: DBSCAN(radius, min_samples=10, n_jobs=-1).fit_predict(scaled(x)),
                   *[lambda: DBSCAN(radius, min_samples=10).fit_predict(scaled(x))] * (len(x) < 20_000))
    found = (theirs.answer.max() + 1, np.count_nonzero(theirs.answer < 0))
    return seconds, theirs.seconds, "same" if found == (report["train"]["clusters"], report["train"]["noise"]) else "**other**"


def hierarchy(method):
    def run(x, path, k):
        seconds, report = ours(path, "--model", "hierarchy", "--linkage", method, "--clusters", k)
        theirs = timed(lambda: fcluster(linkage(scaled(x), method), k, "maxclust"))
        same = sorted(np.bincount(theirs.answer)[1:]) == sorted(cluster["rows"] for cluster in report["clusters"])
        return seconds, theirs.seconds, "same" if same else "**other**"
    return run


def pca(x, path, _):
    count = min(x.shape[1], 10)
    seconds, report = ours(path, "--model", "pca", "--components", count)
    theirs = timed(lambda: PCA(count, svd_solver="covariance_eigh").fit(scaled(x)))
    shares = [component["share"] for component in report["components"]]
    return seconds, theirs.seconds, "same" if np.allclose(shares, theirs.answer.explained_variance_ratio_) else "**other**"


MODELS = {"kmeans": kmeans, "mixture": mixture, "dbscan": dbscan,
          **{method: hierarchy(method) for method in ("ward", "single", "complete", "average")}, "pca": pca}


def cell(model, x, path, k):
    try:
        seconds, theirs, answers = MODELS[model](x, path, k)
    except subprocess.CalledProcessError as error:
        if "at most" not in error.stderr:
            raise
        return "refused"
    ratio = f"{int(10 * theirs / seconds) / 10}×"
    return f"{seconds * 1e3:,.{1 if seconds < 0.01 else 0}f}, {ratio if theirs >= TARGET * seconds else f'**{ratio}**'}, {answers}"


def main(words):
    warnings.simplefilter("ignore")
    print(f"\n| Table | {' | '.join(MODELS)} |\n|---|{'---|' * len(MODELS)}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for name, (make, k) in TABLES.items():
            picked = [model for model in MODELS if is_picked(words, model, name)]
            if not picked or (name in tables.REAL and not tables.real_path(name)):
                continue
            x = make()
            polars.DataFrame(x).write_csv(path)
            print(f"| {name} | {' | '.join(cell(model, x, path, k) if model in picked else '' for model in MODELS)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
