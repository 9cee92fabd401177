#!/bin/sh
# The client on a real GPU: the CUDA examples, tuner_launch and the benchmark.
# Run it from the repository's root after `make client-gpu`. It needs nvcc. Usage: gpu.sh [BUILD]
set -u

build=${1:-build}
nvcc=$(command -v nvcc || echo "${CUDA_HOME:-/usr/local/cuda}/bin/nvcc")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export TUNER_DB="$work/tuning.db" XDG_CACHE_HOME="$work/cache"
failures=0

# Prints the command's output if it fails, and otherwise its last `lines` lines.
step() {
  name=$1 lines=$2
  shift 2
  if "$@" >"$work/output" 2>&1; then
    printf 'ok      %s\n' "$name"
  else
    printf 'FAILED  %s\n' "$name"
    failures=$((failures + 1))
    lines=25
  fi
  tail -n "$lines" "$work/output" | sed 's/^/          /'
}

sweep="$build/tuner sweep --device cuda:0 --counters none"
# shellcheck disable=SC2086
{
  step "sweep saxpy" 0 $sweep --size n=16777216 --budget 4s suite/saxpy
  step "sweep reduce" 0 $sweep --size n=8192 --size n=16777216 --budget 4s suite/reduce
  step "sweep features" 0 $sweep tests/client/data/features.yaml
  step "sweep layouts" 0 $sweep tests/gpu/data/tiles.yaml tests/gpu/data/textures.yaml tests/gpu/data/hungry.yaml
}
step "export the header" 0 "$build/tuner" export suite/saxpy --format header -o "$work/tuned_saxpy.h"
step "compile the dispatch example" 0 "$nvcc" -O2 -arch=native -Ituner/include -I"$work" examples/saxpy_dispatch.cu \
  "$build/libtuner.a" -o "$work/saxpy-dispatch"
step "<<<>>> with run-time geometry" 2 "$build/examples/saxpy-cuda"
step "template dispatch" 2 "$work/saxpy-dispatch"
step "template dispatch, embedded table, untuned size" 2 env TUNER_DB="$work/none" "$work/saxpy-dispatch" 30000001
step "plain C" 2 env TUNER_LOG=1 "$build/examples/reduce-launch" 8192
step "plain C, untuned size" 2 env TUNER_LOG=1 "$build/examples/reduce-launch" 20000003
step "tuner_launch: 64 KB shared, fill, swap, symbols, cooperative" 5 \
  sh -c "TUNER_LOG=1 $build/client-tests/launch-gpu"
step "tuner_launch: limits, textures, tensor maps, clusters" 5 sh -c "TUNER_LOG=1 $build/client-tests/layouts-gpu"
step "benchmark" 20 "$build/bench-client"
[ "$failures" = 0 ]
