"""Writes explained.json: scikit-learn's measures and partial dependence, and SHAP's values, on make.py's tables."""

import json

import numpy as np
import shap
import sklearn
from sklearn import metrics
from sklearn.inspection import partial_dependence
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeRegressor

from make import HERE, SHOWN, fitted, TABLES

GRID = [-1.5, -0.25, 0.5, 1.25]


def measures(target):
    model, x, y = fitted(LogisticRegression(C=1 / 4, solver="newton-cg", tol=1e-12), 320, target)
    said, chances = model.predict(x), model.predict_proba(x)
    two = target == "two"
    scores = chances[:, 1] if two else chances
    return {"accuracy": metrics.accuracy_score(y, said), "balanced_accuracy": metrics.balanced_accuracy_score(y, said),
            "auc": metrics.roc_auc_score(y, scores, multi_class="ovr"), "log_loss": metrics.log_loss(y, chances),
            "f1": metrics.f1_score(y, said, average="binary" if two else "macro"),
            } | ({"average_precision": metrics.average_precision_score(y, scores)} if two else {})


def main():
    tree, x, y = fitted(DecisionTreeRegressor(max_depth=12, min_samples_leaf=5), 320, "value")
    explainer = shap.TreeExplainer(tree)
    values = np.column_stack([explainer.shap_values(x[:SHOWN]), np.full(SHOWN, explainer.expected_value)])
    curve = partial_dependence(tree, TABLES[320][0][:-len(x)], [1], custom_values={1: GRID}, method="brute")
    said = tree.predict(x)
    (HERE / "explained.json").write_text(json.dumps({
        "scikit-learn": sklearn.__version__, "shap": shap.__version__, "two": measures("two"), "three": measures("three"),
        "value": {"r2": metrics.r2_score(y, said), "rmse": metrics.root_mean_squared_error(y, said),
                  "mae": metrics.mean_absolute_error(y, said)},
        "grid": GRID, "dependence": curve["average"][0].tolist(), "shapley": values.ravel().tolist()}) + "\n")


if __name__ == "__main__":
    main()
