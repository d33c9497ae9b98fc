#!/usr/bin/env bash
# Adds a small project to saved/ for each model that lacks one. Files that exist are never rewritten.
set -euo pipefail
cd "$(dirname "$0")/../../.."
format=2

for model in $(build/separatrix --help | sed -n 's/^  --model \([a-z]*\)$/\1/p'); do
  file=tests/core/project/saved/$format-$model.separatrix
  [[ ! -e $file ]] || continue
  case $model in
    linear | ridge | lasso) options=(--sample line --degree 2) ;;
    logistic) options=(--sample moons --degree 2 --epochs 4) ;;
    perceptron | svm) options=(--sample moons --epochs 4) ;;
    mlp) options=(--sample moons --epochs 4 --layers 1 --neurons 3) ;;
    forest | boosting) options=(--sample moons --trees 4 --depth 3 --leaf-size 2) ;;
    *) options=(--sample moons) ;;
  esac
  # Asking for the history makes even a model with nothing to train take its steps.
  build/separatrix fit "${options[@]}" --rows 24 --model "$model" --save "$file" --history build/history.csv
done
