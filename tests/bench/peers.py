"""The peers with their default settings, each from a file to its training and test scores."""

import multiprocessing
import time
import warnings
from dataclasses import dataclass
from functools import partial

import lightgbm
import numpy as np
import polars
import xgboost
from sklearn import ensemble, linear_model, naive_bayes, neighbors, neural_network, svm, tree

CLASSIFIERS = ["logistic", "perceptron", "knn", "mlp", "svm", "tree", "forest", "adaboost", "boosting", "bayes"]
REGRESSORS = ["linear", "ridge", "lasso", "knn", "mlp", "svm", "tree", "forest", "boosting"]


@dataclass
class Peer:
    name: str
    classifier: object
    regressor: object
    scaled: bool = True
    codes: bool = False  # takes categories as they are, rather than as indicators


ALL_CORES = {"n_jobs": -1}
PEERS = {
    "logistic": [Peer("scikit-learn", linear_model.LogisticRegression, None)],
    "perceptron": [Peer("scikit-learn", partial(linear_model.Perceptron, **ALL_CORES), None)],
    "linear": [Peer("scikit-learn", None, linear_model.LinearRegression)],
    "ridge": [Peer("scikit-learn", None, linear_model.Ridge)],
    "lasso": [Peer("scikit-learn", None, linear_model.Lasso)],
    "knn": [Peer("scikit-learn", partial(neighbors.KNeighborsClassifier, **ALL_CORES),
                 partial(neighbors.KNeighborsRegressor, **ALL_CORES))],
    "mlp": [Peer("scikit-learn", neural_network.MLPClassifier, neural_network.MLPRegressor)],
    "svm": [Peer("scikit-learn", svm.SVC, svm.SVR)],
    "tree": [Peer("scikit-learn", tree.DecisionTreeClassifier, tree.DecisionTreeRegressor, False)],
    "forest": [Peer("scikit-learn", partial(ensemble.RandomForestClassifier, **ALL_CORES),
                    partial(ensemble.RandomForestRegressor, **ALL_CORES), False)],
    "adaboost": [Peer("scikit-learn", ensemble.AdaBoostClassifier, None, False)],
    "boosting": [
        Peer("scikit-learn", ensemble.HistGradientBoostingClassifier, ensemble.HistGradientBoostingRegressor, False, True),
        Peer("LightGBM", partial(lightgbm.LGBMClassifier, verbose=-1), partial(lightgbm.LGBMRegressor, verbose=-1),
             False, True),
        Peer("XGBoost", xgboost.XGBClassifier, xgboost.XGBRegressor, False, True)],
    "bayes": [Peer("scikit-learn", naive_bayes.GaussianNB, None, False)],
}


def codes_of(column):
    return column.fill_null("").rank("dense").to_numpy().astype(np.int32) - 1


def features_of(frame, peer, train):
    """In single precision, with the places of any category codes."""
    numbers = frame.select(polars.selectors.numeric())
    if any(column.has_nulls() for column in numbers):
        numbers = numbers.fill_null(strategy="mean")
    x = numbers.cast(polars.Float32).to_numpy(order="c", writable=True) if numbers.width else np.empty((frame.height, 0))
    if peer.scaled:
        x -= x[train].mean(axis=0)
        x /= np.where((spread := x[train].std(axis=0)) > 0, spread, 1)
    codes = [codes_of(column.cast(str)) for column in frame.select(~polars.selectors.numeric())]
    if not codes:
        return x, []
    encoded = [code[:, None] if peer.codes else np.eye(code.max() + 1, dtype=np.float32)[code] for code in codes]
    return np.hstack([x, *encoded], dtype=np.float32), list(range(x.shape[1], x.shape[1] + len(codes))) * peer.codes


def run(peer, path, task, seed=0):
    """Seconds, and the accuracy or R² on the last fifth of the rows."""
    warnings.simplefilter("ignore")
    np.random.seed(seed)
    start = time.perf_counter()
    frame = polars.read_csv(path, infer_schema_length=100 if path.stat().st_size > 5e6 else None)
    cut = frame.height - round(frame.height / 5)
    train, test = slice(cut), slice(cut, None)
    y = codes_of(frame["y"]) if task == "classify" else frame["y"].to_numpy()
    x, categories = features_of(frame.drop("y"), peer, train)
    made, fitted = {}, {}
    if categories and peer.name == "LightGBM":
        fitted = {"categorical_feature": categories}
    elif categories and peer.name == "XGBoost":
        made = {"enable_categorical": True, "feature_types": ["c" if j in categories else "q" for j in range(x.shape[1])]}
    elif categories:
        made = {"categorical_features": categories}
    model = (peer.classifier if task == "classify" else peer.regressor)(**made).fit(x[train], y[train], **fitted)
    model.score(x[train], y[train])
    score = model.score(x[test], y[test])
    return time.perf_counter() - start, score


def report_to(pipe, *arguments):
    """The best of up to three runs, since the first also starts the threads."""
    spent = 0
    for _ in range(3):
        pipe.send(result := run(*arguments))
        spent += result[0]
        if spent > 1.5:
            break
    pipe.close()


def run_within(seconds, peer, path, task):
    """As `run`, in a process of its own; None where it takes longer."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=report_to, args=(theirs, peer, path, task))
    child.start()
    theirs.close()
    results = []
    try:
        while ours.poll(seconds):
            results.append(ours.recv())
    except EOFError:
        child.join()
        if child.exitcode:
            raise RuntimeError(f"{peer.name} failed on {path}") from None
    child.kill()
    return min(results, default=None)
