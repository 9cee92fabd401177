#!/bin/sh
# On a real GPU: a program built on a generated header is right, whether or not a guarded header fixes the tuned macro.
# Run it from the repository's root after `make`. It needs nvcc. Usage: header_gpu.sh [BUILD]
set -eu

root=$PWD
build=$(cd "${1:-build}" && pwd)
nvcc=$(command -v nvcc || echo "${CUDA_HOME:-/usr/local/cuda}/bin/nvcc")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp tests/client/data/fill* "$work"
cd "$work"
export TUNER_DB="$work/tuning.db" XDG_CACHE_HOME="$work/cache"

# The line that the program must print, and more flags for its compiler.
expect() {
  wanted=$1
  shift
  "$nvcc" -arch=native -I"$root/tuner/include" "$@" fill_app.cu "$build/libtuner.a" -o app
  got=$(./app)
  echo "$got"
  [ "$got" = "$wanted" ] || { echo "FAILED: expected '$wanted'" && exit 1; }
}

tune() {
  "$build/tuner" sweep --device cuda:0 --counters none fill.yaml >/dev/null
  "$build/tuner" export fill --format header -o tuned_fill.h
}

tune
expect "0 wrong, from variant 0"
expect "0 wrong, from variant -1" -DPER_THREAD=2
sed -i '/constexpr/d' fill.h
sed -i 's/kPerThread/PER_THREAD/g' fill.cu
tune
expect "0 wrong, from variant 1"
echo ok
