"""Prints how far the default picture of each reference table agrees with each model, from `render --positions`.

Words given as arguments pick the tables whose names hold one of them. The status is 1 if any falls below 95%.
"""

import argparse
import csv
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean, pvariance

ROOT = Path(__file__).resolve().parents[2]
CLASSIFIERS = ["logistic", "perceptron", "knn", "mlp", "svm", "tree", "forest", "boosting", "bayes"]
REGRESSORS = ["linear", "ridge", "lasso", "knn", "mlp", "tree", "forest", "boosting"]
# Where the guess is not what the table is known for.
OPTIONS = {"auto-mpg": "--target 1", "AirQualityUCI": "--target C6H6(GT) --missing=-200",
           "co2_mm_mlo": "--target average", "watermelon3_gbk": "--encoding GB18030", "mushrooms": "--target type",
           "car_data": "--target Selling_Price"}
WITHOUT_TARGET = {"USArrests", "kmeans_testSet"}
CAPTIONS = {"An atlas": "A", "A plane": "P"}


def agreement(rows: list[dict[str, str]], classifies: bool) -> float:
    if not classifies:
        own = [float(row["prediction"]) for row in rows]
        error = fmean((value - float(row["map"])) ** 2 for value, row in zip(own, rows))
        return 1 - error / max(pvariance(own), 1e-12 * fmean(own) ** 2)
    by_class = defaultdict(list)
    for row in rows:
        by_class[row["prediction"]].append(row["map"] == row["prediction"])
    return fmean(map(fmean, by_class.values()))


def measure(program: Path, call: list[str], classifies: bool, folder: Path) -> tuple[float, str]:
    figure, positions = folder / "figure.svg", folder / "positions.csv"
    subprocess.run([program, "render", *call, "--points", "no", "--output", figure, "--positions", positions],
                   check=True, stderr=subprocess.DEVNULL)
    caption = re.search(">(" + "|".join(CAPTIONS) + ")", figure.read_text(encoding="utf-8"))
    with positions.open(encoding="utf-8-sig") as file:
        return agreement(list(csv.DictReader(file)), classifies), CAPTIONS[caption[1]] if caption else "C"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--program", type=Path, default=ROOT / "build/separatrix")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data")
    arguments = parser.parse_args()
    lines: dict[bool, list[str]] = {True: [], False: []}
    least = 1.0
    with tempfile.TemporaryDirectory() as folder:
        for path in sorted([*arguments.data.glob("tables/*"), *arguments.data.glob("real/*")],
                           key=lambda path: path.name.lower()):
            name = path.name.split(".")[0]
            if name in WITHOUT_TARGET or (arguments.words and not any(word in name for word in arguments.words)):
                continue
            call = [str(path), *OPTIONS.get(name, "").split()]
            fitted = subprocess.run([arguments.program, "fit", *call, "--model", "tree", "--json"],
                                    capture_output=True, check=False)
            if fitted.returncode != 0:
                print(f"{path.name} does not open.", file=sys.stderr)
                continue
            report = json.loads(fitted.stdout)
            classifies = "classes" in report
            results = [measure(arguments.program, [*call, "--model", model], classifies, Path(folder))
                       for model in (CLASSIFIERS if classifies else REGRESSORS)]
            least = min(least, *(value for value, _ in results))
            cells = " | ".join(f"{int(1000 * value + 1e-6) / 10:g} {letter}" for value, letter in results)
            lines[classifies].append(f"| `{path.name}` | {len(report['features'])} | {cells} |")
            print(lines[classifies][-1], file=sys.stderr, flush=True)
    for classifies, models in ((True, CLASSIFIERS), (False, REGRESSORS)):
        print(f"\n| Table | Features | {' | '.join(models)} |\n|---|{'--:|' * (len(models) + 1)}")
        print("\n".join(lines[classifies]))
    return int(least < 0.95)


if __name__ == "__main__":
    sys.exit(main())
