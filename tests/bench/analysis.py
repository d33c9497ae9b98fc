"""Times explanations and the leaderboard against the peers, on a generated table of the shape of `adult`.

Words given as arguments pick the jobs whose name holds one of them.
"""

import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import lightgbm
import numpy as np
import shap
from sklearn import ensemble, inspection, model_selection

import peers
import tables

TREES, DEPTH = 100, 5
BOOSTING = ["model", "boosting", "trees", TREES, "depth", DEPTH]


def seconds_of(work):
    """The best of up to three runs."""
    times = []
    while len(times) < 3 and sum(times) < 5:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def ours(job, path, options):
    words = [tables.ROOT / "build/tests/separatrix_bench", job, path, 0, path.with_suffix(".out"),
             "target", "y", "split", "tail", *options]
    return float(subprocess.run(list(map(str, words)), capture_output=True, text=True, check=True).stdout)


class Peers:
    """Each method gives the seconds of the fastest way that was found."""

    def __init__(self, frame):
        self.frame, self.y = frame.drop("y"), peers.codes_of(frame["y"])
        cut = frame.height - round(frame.height / 5)
        self.train, self.test = slice(cut), slice(cut, None)
        self.x, self.categories = peers.features_of(self.frame, peers.PEERS["boosting"][0], self.train)
        self.boosted = ensemble.HistGradientBoostingClassifier(
            max_iter=TREES, max_depth=DEPTH, max_leaf_nodes=None, early_stopping=False,
            categorical_features=self.categories).fit(self.x[self.train], self.y[self.train])

    def importance(self):
        return min(seconds_of(lambda: inspection.permutation_importance(
            self.boosted, self.x[self.test], self.y[self.test], scoring="roc_auc", n_jobs=jobs)) for jobs in (1, -1))

    def dependence(self):
        return seconds_of(lambda: inspection.partial_dependence(
            self.boosted, self.x[:5000], [0], grid_resolution=40, kind="both"))

    def shapley(self):
        model = lightgbm.LGBMClassifier(n_estimators=TREES, max_depth=DEPTH, num_leaves=2 ** DEPTH, verbose=-1)
        model.fit(self.x[self.train], self.y[self.train], categorical_feature=self.categories)
        explainer = shap.TreeExplainer(model)
        return min(seconds_of(lambda: model.predict(self.x[self.test], pred_contrib=True)),
                   seconds_of(lambda: explainer.shap_values(self.x[self.test])))

    def leaderboard(self):
        def loop():
            for model in peers.CLASSIFIERS:
                peer = peers.PEERS[model][0]
                x, categories = peers.features_of(self.frame, peer, self.train)
                made = peer.classifier(**({"categorical_features": categories} if categories else {}))
                model_selection.cross_val_score(made, x[self.train], self.y[self.train], scoring="roc_auc", n_jobs=-1)
        return seconds_of(loop)


def main():
    warnings.simplefilter("ignore")
    frame = tables.generated("30k, mixed", "classify")
    frame = frame[np.random.default_rng(0).permutation(frame.height)]
    theirs = Peers(frame)
    print("\n| Work | Peer, ms | Ours, ms | Ratio | Target |\n|---|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        frame.write_csv(path := Path(folder) / "table.csv")
        for job, target in (("importance", 10), ("dependence", 10), ("shapley", 2), ("leaderboard", 5)):
            if sys.argv[1:] and not any(word in job for word in sys.argv[1:]):
                continue
            own = ours(job, path, ["measure", "auc"] if job == "leaderboard" else BOOSTING)
            peer = getattr(theirs, job)()
            print(f"| {job} | {peer * 1e3:,.0f} | {own * 1e3:,.0f} | {peer / own:.1f}× | "
                  f"{target}×, {'met' if peer / own >= target else '**missed**'} |", flush=True)


if __name__ == "__main__":
    main()
