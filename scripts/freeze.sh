#!/bin/sh
# Makes what tests/client/releases.c holds later releases to. Usage: freeze.sh FOLDER, after `make test`.
# The folder starts with the last release's app.c and specs, both extended by what is new, and with a tuning.db from
# `tuner sweep FOLDER/specs` on a GPU that app.c names. It also has a sweep with --data, and one of FOLDER/specs/launches, which is the
# recording of tests/bench/launches.cu with `--kernel fill`.
set -eu

root=$(realpath "$(dirname "$0")/..")
release=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
PATH=$root/build:$PATH
export TUNER_DB="$release/tuning.db" TUNER_SOCKET="$work/none"
cd "$work"

tuner export stored/scale | sed '0,/pinned: false/s//pinned: true/
  /sizes: {"n": 4194304, mode: 2}/,/params:/s/params: {block: [0-9]*/params: {block: 96/' >edited.yaml
tuner import edited.yaml
sqlite3 "$TUNER_DB" "UPDATE kernels SET spec_path = 'specs/' || replace(name, 'stored/', '') || '.yaml'; VACUUM"
tuner export -o "$release/export.yaml"
tuner export --format csv -o "$release/measurements.csv"
tuner export stored/scale --format header -o "$release/tuned.inc"
cp "$root/tuner/include/tuner.h" "$release"

cc -I"$release" "$release/app.c" "$root/build/libtuner.a" "$root/build/client-tests/libcuda.so.1" -ldl
LD_LIBRARY_PATH=$root/build/client-tests ./a.out "$TUNER_DB.table" >"$release/answers.txt"
"$root/scripts/interface.sh" "$release" >"$release/interface.txt"
PYTHONPATH=$root/build/python python3 -B "$root/scripts/interface.py" >"$release/python.txt"
