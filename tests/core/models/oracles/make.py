"""Writes the tables of this folder, and expected.json: what scikit-learn makes of them.

The last rows of a table are held out, and nothing is scaled. Run it again only to add a case.
"""

import json
from pathlib import Path

import numpy as np
import sklearn
from sklearn.compose import TransformedTargetRegressor
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.ensemble import (AdaBoostClassifier, HistGradientBoostingClassifier, HistGradientBoostingRegressor,
                              RandomForestClassifier, RandomForestRegressor)
from sklearn.linear_model import Lasso, LogisticRegression, Ridge
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

HERE = Path(__file__).parent
HELD_OUT = [0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6]  # a share for each seed
SHOWN = 20  # held-out rows whose outputs are stored


def make_table(rows):
    """Four features, exact in single precision, and three targets: two classes, three, and a value."""
    random = np.random.default_rng(rows)
    x = np.round(random.normal(size=(rows, 4)) * 4096) / 4096
    value = np.round(np.sin(2 * x[:, 0]) + x[:, 1] * x[:, 2] / 2 + x[:, 1] + random.normal(size=rows) / 4, 4)
    targets = {"two": (value > 0.5).astype(int), "three": np.digitize(value, [-0.8, 0.3]), "value": value}
    lines = [",".join(str(cell) for cell in row) for row in zip(*x.T, *targets.values())]
    (HERE / f"{rows}.csv").write_text("\n".join(["a,b,c,d," + ",".join(targets), *lines, ""]))
    return x, targets


# The smaller one has fewer training rows than a histogram has bins, so binning loses nothing.
TABLES = {rows: make_table(rows) for rows in (320, 800)}


def fitted(estimator, rows, target, held_out=HELD_OUT[0]):
    x, targets = TABLES[rows]
    cut = rows - round(rows * held_out)
    return estimator.fit(x[:cut], targets[target][:cut]), x[cut:], targets[target][cut:]


def outputs(estimator, target):
    model, x, _ = fitted(estimator, 320, target)
    x = x[:SHOWN]
    if isinstance(model, SVC):  # each class's support is the sigmoid of its worst duel
        f = model.decision_function(x)
        scores = [-f, f] if target == "two" else [np.minimum(f[:, 0], f[:, 1]), np.minimum(-f[:, 0], f[:, 2]),
                                                  np.minimum(-f[:, 1], -f[:, 2])]
        return 1 / (1 + np.exp(-np.column_stack(scores)))
    if isinstance(model, AdaBoostClassifier):  # the softmax of each class's votes
        votes = np.exp(sum(vote * (tree.predict(x)[:, None] == model.classes_)
                           for tree, vote in zip(model.estimators_, model.estimator_weights_)))
        assert (model.classes_[votes.argmax(axis=1)] == model.predict(x)).all()
        return votes / votes.sum(axis=1, keepdims=True)
    return model.predict(x) if target == "value" else model.predict_proba(x)


def exact(options, target, estimator, tolerance):
    found = outputs(estimator, target)
    if isinstance(estimator, (DecisionTreeClassifier, DecisionTreeRegressor, AdaBoostClassifier)):
        for seed in range(20):
            assert np.allclose(outputs(estimator.set_params(random_state=seed), target), found), "tied splits"
    return {"table": "320.csv", "options": f"--target {target} --model {options}", "tolerance": tolerance,
            "held_out": HELD_OUT[:1], "outputs": [float(f"{value:.13g}") for value in found.ravel()]}


def noisy(options, target, estimator_for):
    runs = [fitted(estimator_for(seed), 800, target, share) for seed, share in enumerate(HELD_OUT)]
    return {"table": "800.csv", "options": f"--target {target} --model {options}", "tolerance": 0.01,
            "held_out": HELD_OUT, "score": round(float(np.mean([model.score(x, y) for model, x, y in runs])), 4)}


def classifiers(target):
    for flag, weight in (("no", None), ("yes", "balanced")):
        balanced = f" --balanced {flag}"
        yield exact("logistic --optimizer newton --lambda 2" + balanced, target,
                    LogisticRegression(C=1 / 4, class_weight=weight, solver="newton-cg", tol=1e-12), 1e-7)
        yield exact("svm --c 3 --gamma 0.4 --tolerance 1e-8" + balanced, target,
                    SVC(C=3, gamma=0.4, tol=1e-8, class_weight=weight, decision_function_shape="ovo"), 1e-5)
        yield exact("tree --depth 3 --leaf-size 5" + balanced, target,
                    DecisionTreeClassifier(max_depth=3, min_samples_leaf=5, class_weight=weight), 1e-12)
        yield exact("tree --depth 4 --leaf-size 12 --criterion entropy" + balanced, target,
                    DecisionTreeClassifier(criterion="entropy", max_depth=4, min_samples_leaf=12, class_weight=weight), 1e-12)
        for criterion, cost in (("gini", 0.01), ("entropy", 0.02)):
            yield exact(f"tree --depth 30 --criterion {criterion} --prune {cost}" + balanced, target,
                        DecisionTreeClassifier(criterion=criterion, ccp_alpha=cost, class_weight=weight), 1e-12)
        yield exact("boosting --trees 20 --depth 3 --leaf-size 15" + balanced, target,
                    boosted(HistGradientBoostingClassifier, 20, 3, 15, class_weight=weight), 1e-6)
    yield exact("logistic --penalty l1 --lambda 5 --tolerance 1e-10", target,
                LogisticRegression(C=1 / 5, l1_ratio=1, solver="saga", tol=1e-12, max_iter=10**5), 1e-7)
    yield exact("knn --k 7", target, KNeighborsClassifier(7), 1e-12)
    yield exact("knn --k 6 --weights distance --metric manhattan", target,
                KNeighborsClassifier(6, weights="distance", metric="manhattan"), 1e-12)
    for name, kernel in (("linear", "linear"), ("polynomial", "poly")):
        yield exact(f"svm --kernel {name} --c 0.5 --gamma 0.25 --tolerance 1e-8", target,
                    SVC(kernel=kernel, C=0.5, gamma=0.25, coef0=1, tol=1e-8, decision_function_shape="ovo"), 1e-4)
    yield exact("bayes", target, GaussianNB(), 1e-9)
    yield exact("bayes --smoothing 0.1", target, GaussianNB(var_smoothing=0.1), 1e-9)
    yield exact("bayes --covariance full --smoothing 0", target, QuadraticDiscriminantAnalysis(), 1e-9)
    yield exact("bayes --covariance shared --smoothing 0", target, LinearDiscriminantAnalysis(), 1e-9)
    for depth, trees in ((1, 60), (2, 12)):
        yield exact(f"adaboost --depth {depth} --trees {trees}", target,
                    AdaBoostClassifier(DecisionTreeClassifier(max_depth=depth), n_estimators=trees), 1e-9)
    yield noisy("forest --tried 2", target, lambda seed: RandomForestClassifier(max_features=2, random_state=seed))
    yield noisy("boosting --depth 4 --leaf-size 10", target,
                lambda seed: boosted(HistGradientBoostingClassifier, 100, 4, 10))
    yield noisy(NETWORK, target, lambda seed: network(MLPClassifier, 2, seed))


def regressors():
    yield exact("ridge --lambda 30", "value", Ridge(30), 1e-10)
    yield exact("lasso --lambda 40", "value", Lasso(40 / (2 * 240), tol=1e-13), 1e-7)
    yield exact("knn --k 4 --weights distance", "value", KNeighborsRegressor(4, weights="distance"), 1e-11)
    yield exact("tree --depth 12 --leaf-size 5", "value",
                DecisionTreeRegressor(max_depth=12, min_samples_leaf=5), 1e-11)
    yield exact("tree --depth 30 --prune 0.02", "value", DecisionTreeRegressor(ccp_alpha=0.02), 1e-11)
    for name, kernel in (("rbf", "rbf"), ("linear", "linear")):
        yield exact(f"svm --kernel {name} --c 2 --epsilon 0.2 --gamma 0.3 --tolerance 1e-8", "value",
                    SVR(kernel=kernel, C=2, epsilon=0.2, gamma=0.3, tol=1e-8), 1e-4)
    yield exact("boosting --trees 30 --depth 3 --leaf-size 10", "value",
                boosted(HistGradientBoostingRegressor, 30, 3, 10), 1e-6)
    yield noisy("forest --tried 2 --leaf-size 3", "value",
                lambda seed: RandomForestRegressor(max_features=2, min_samples_leaf=3, random_state=seed))
    yield noisy("boosting --depth 4 --leaf-size 10", "value",
                lambda seed: boosted(HistGradientBoostingRegressor, 100, 4, 10))
    yield noisy(NETWORK, "value",
                lambda seed: TransformedTargetRegressor(network(MLPRegressor, 1, seed), transformer=StandardScaler()))


def boosted(kind, trees, depth, leaf_size, **more):
    return kind(max_iter=trees, max_depth=depth, min_samples_leaf=leaf_size, max_leaf_nodes=None,
                l2_regularization=1, early_stopping=False, **more)


NETWORK = "mlp --layers 2 --neurons 12 --lambda 0.5 --batch-size 50 --epochs 150 --tolerance 0"


def network(kind, factor, seed):
    return kind(hidden_layer_sizes=(12, 12), activation="tanh", learning_rate_init=0.01, batch_size=50,
                alpha=factor * 0.5 * 50 / (800 * (1 - HELD_OUT[seed])), max_iter=150, n_iter_no_change=150,
                random_state=seed)


if __name__ == "__main__":
    cases = [*classifiers("two"), *classifiers("three"), *regressors()]
    (HERE / "expected.json").write_text(
        f'{{"scikit-learn": "{sklearn.__version__}", "cases": [\n' + ",\n".join(map(json.dumps, cases)) + "\n]}\n")
