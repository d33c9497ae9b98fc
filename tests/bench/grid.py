"""Times every model on every shape of table against the fastest peer, from the file to both scores.

Words given as arguments pick the cells whose model or table holds one of them; "model:table" asks for both.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import peers
import tables

TARGET = 2
ALLOWANCE = 0.01  # of accuracy or R²
PATIENCE = 2.5  # a peer is stopped at this many times our time
REAL = {"classify": ["adult", "mnist"], "regress": ["ames", "houses"]}
# The SVM takes minutes to hours on these, on either side; k-NN's search is the same for both tasks.
LEFT_OUT = {("svm", table, task) for table in ("1M × 10", "duplicates") for task in REAL} | {("knn", "1M × 10", "regress")}


def ours(path, model, task):
    """Seconds and score: the best of up to three runs."""
    times = []
    while len(times) < 3 and sum(times) < 1.5:
        report = tables.fit_report(path, model, task)
        times.append(sum(report["seconds"].values()))
    return min(times), tables.score_of(report)


def cell(path, model, task):
    """Our milliseconds, the ratio to the fastest peer, and our score less that peer's. Bold marks a miss."""
    seconds, score = ours(path, model, task)
    limit = max(PATIENCE * seconds, 4)
    results = [result for peer in peers.PEERS[model] if (result := peers.run_within(limit, peer, path, task))]
    if not results:
        return f"{seconds * 1e3:,.0f}, > {int(limit / seconds)}×"
    their_seconds, their_score = min(results)
    ratio, lead = their_seconds / seconds, score - their_score
    speed, quality = f"{int(10 * ratio) / 10}×", f"{round(lead, 2) + 0:+.2f}"
    return (f"{seconds * 1e3:,.0f}, {speed if ratio >= TARGET else f'**{speed}**'}, "
            f"{quality if lead >= -ALLOWANCE else f'**{quality}**'}")


def prediction(path, model, task, folder):
    """Seconds for the whole of `predict` on the table that the model was fitted to."""
    tables.separatrix("fit", path, "--target", "y", "--task", task, "--model", model, "--save", folder / "model")
    start = time.perf_counter()
    subprocess.run([tables.PROGRAM, "predict", folder / "model", path], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def is_picked(words, model, table):
    return not words or any(all(part in f"{model} {table}" for part in word.split(":")) for word in words)


def print_grid(task, models, words, folder):
    print(f"\n| Table | {' | '.join(models)} |\n|---|{'---|' * len(models)}")
    for name in [*tables.SHAPES, *filter(tables.real_path, REAL[task])]:
        picked = [model for model in models
                  if is_picked(words, model, name) and (model, name, task) not in LEFT_OUT]
        if not picked or (task == "regress" and "classes" in name):
            continue
        frame = tables.generated(name, task) if name in tables.SHAPES else tables.real(name, folder)
        path = tables.write_shuffled(frame, folder / "table.csv", 0)
        cells = [cell(path, model, task) if model in picked else "" for model in models]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def print_predictions(words, folder):
    models = [model for model in ("logistic", "mlp", "tree", "forest", "boosting") if is_picked(words, model, "predict")]
    if models:
        path = tables.write_shuffled(tables.generated("1M × 10", "classify"), folder / "table.csv", 0)
        print("\n| `predict`, 1M × 10 | Seconds |\n|---|--:|")
    for model in models:
        print(f"| {model} | {prediction(path, model, 'classify', folder):.2f} |", flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        try:
            print_grid("classify", peers.CLASSIFIERS, sys.argv[1:], Path(folder))
            print_grid("regress", peers.REGRESSORS, sys.argv[1:], Path(folder))
            print_predictions(sys.argv[1:], Path(folder))
        except subprocess.CalledProcessError as error:
            sys.exit(error.stderr)


if __name__ == "__main__":
    main()
