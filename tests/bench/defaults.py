"""Test scores with our defaults against scikit-learn's, on the real tables, averaged over five shuffles.

Words given as arguments pick the cells whose model or table holds one of them; "model:table" asks for both.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

import peers
import tables
from grid import ALLOWANCE, is_picked

SPLITS = 5


def scores(paths, model, task):
    """Ours and theirs."""
    return np.mean([(tables.score_of(tables.fit_report(path, model, task)),
                     peers.run(peers.PEERS[model][0], path, task, seed)[1]) for seed, path in enumerate(paths)], axis=0)


def print_scores(task, models, words, folder):
    print(f"\n| Table | {' | '.join(models)} |\n|---|{'---|' * len(models)}")
    leads = {model: [] for model in models}
    for name, (_, its_task, *_) in tables.REAL.items():
        picked = [model for model in models if is_picked(words, model, name)]
        if its_task != task or not picked or not tables.real_path(name):
            continue
        frame = tables.real(name, folder)
        paths = [tables.write_shuffled(frame, folder / f"{seed}.csv", seed) for seed in range(SPLITS)]
        cells = dict.fromkeys(models, "")
        for model in picked:
            ours, theirs = scores(paths, model, task)
            leads[model].append(lead := ours - theirs)
            cells[model] = f"{ours:.3f}, " + (f"{lead:+.3f}" if lead >= -ALLOWANCE else f"**{lead:+.3f}**")
        print(f"| {name} | {' | '.join(cells.values())} |", flush=True)
    print(f"| Median lead | {' | '.join(f'{np.median(lead):+.3f}' if lead else '' for lead in leads.values())} |")
    print(f"| Mean lead | {' | '.join(f'{np.mean(lead):+.3f}' if lead else '' for lead in leads.values())} |")


def main():
    with tempfile.TemporaryDirectory() as folder:
        print_scores("classify", peers.CLASSIFIERS, sys.argv[1:], Path(folder))
        print_scores("regress", peers.REGRESSORS, sys.argv[1:], Path(folder))


if __name__ == "__main__":
    main()
