"""Writes clusters.csv, wide.csv and clusters.json: what scikit-learn finds in them, from the starts that are given.

Nothing is scaled. Run it again only to add a case.
"""

import json
from pathlib import Path

import numpy as np
import sklearn
from sklearn.cluster import DBSCAN, AgglomerativeClustering, KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.mixture import GaussianMixture
from sklearn.preprocessing import StandardScaler

HERE = Path(__file__).parent


def make_table(name, rows, columns):
    """Five clusters that overlap in three hidden dimensions, and their label."""
    random = np.random.default_rng(columns)
    label = random.integers(5, size=rows)
    hidden = 2 * random.normal(size=(5, 3))[label] + random.normal(size=(rows, 3)) * [1, 0.6, 0.3]
    x = np.round(hidden @ random.normal(size=(3, columns)) + 0.3 * random.normal(size=(rows, columns)), 3)
    lines = [",".join(f"{value:g}" for value in [*row, own]) for row, own in zip(x, label)]
    (HERE / name).write_text("\n".join([",".join(f"f{j}" for j in range(columns)) + ",label", *lines, ""]))
    return x, label


def cases_of(name, x, label):
    def case(options, **expected):
        return {"table": name, "options": options} | {key: np.asarray(value).tolist() for key, value in expected.items()}

    rows, columns = x.shape
    for k in (2, 7):
        centres = "--centres " + ",".join(f"{value:g}" for value in x[:k].ravel())
        model = KMeans(k, init=x[:k], n_init=1, tol=0).fit(x)
        yield case(f"--model kmeans {centres}", labels=model.labels_, criterion=model.inertia_,
                   silhouette=silhouette_score(x, model.labels_), agreement=adjusted_rand_score(label, model.labels_))

        variance = ((x[:, None] - x[:k]) ** 2).sum(axis=2).min(axis=1).mean() / columns + 0.01
        for ours, theirs, unit in (("full", "full", np.eye(columns)), ("diagonal", "diag", np.ones(columns))):
            model = GaussianMixture(k, covariance_type=theirs, reg_covar=0.01, tol=0, max_iter=25, means_init=x[:k],
                                    weights_init=[1 / k] * k, precisions_init=[unit / variance] * k).fit(x)
            yield case(f"--model mixture --covariance {ours} --smoothing 0.01 --tolerance 0 --epochs 25 {centres}",
                       labels=model.predict(x), criterion=model.score(x) * rows, bic=model.bic(x),
                       probabilities=model.predict_proba(x[:10]).T.ravel())

    distances = np.sort(np.linalg.norm(x[:, None] - x, axis=2), axis=1)
    for neighbours, share in ((1, 0.3), (4, 0.4), (10, 0.3), (10, 0.8)):
        radius = round(np.quantile(distances[:, max(1, neighbours - 1)], share), 2)
        model = DBSCAN(radius, min_samples=neighbours).fit(x)
        yield case(f"--model dbscan --radius {radius} --neighbours {neighbours}", labels=model.labels_,
                   cores=len(model.core_sample_indices_))

    for linkage in ("ward", "single", "complete", "average"):
        model = AgglomerativeClustering(12, linkage=linkage, compute_distances=True).fit(x)
        yield case(f"--model hierarchy --linkage {linkage} --clusters 12", groups=model.labels_,
                   heights=model.distances_[::-10])

    model = PCA(min(columns, 6), svd_solver="full").fit(x)
    yield case(f"--model pca --components {model.n_components}", shares=model.explained_variance_ratio_,
               loadings=model.components_.ravel(), scores=model.transform(x[:10]).T.ravel())


def best_of_ten():
    """On the built-in tables, standardised: the median over five seeds of the least inertia of ten starts."""
    for sample, k in (("iris", 5), ("wine", 8), ("breast-cancer", 6), ("digits", 10), ("digits", 20)):
        table = np.genfromtxt(HERE.parents[3] / f"data/{sample}.csv", delimiter=",", skip_header=1)
        x = StandardScaler().fit_transform(table[:, :-1])
        yield {"sample": sample, "clusters": k,
               "inertia": np.median([KMeans(k, n_init=10, random_state=seed).fit(x).inertia_ for seed in range(5)])}


if __name__ == "__main__":
    cases = [case for name, shape in (("clusters.csv", (300, 3)), ("wide.csv", (120, 140)))
             for case in cases_of(name, *make_table(name, *shape))] + list(best_of_ten())
    (HERE / "clusters.json").write_text(
        f'{{"scikit-learn": "{sklearn.__version__}", "cases": [\n' + ",\n".join(map(json.dumps, cases)) + "\n]}\n")
