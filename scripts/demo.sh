#!/bin/sh
# `make demo`: tunes a few bundled kernels, runs a client on the results and exports them.
set -eu

build=${1:-build}
tuner=$build/tuner
mkdir -p "$build/demo"
export TUNER_DB="$build/demo/tuning.db"

show() {
  printf '\n$ %s\n' "$*"
  "$@"
}

if "$tuner" devices --json 2>/dev/null | grep -q '"cuda:0"'; then
  show "$tuner" sweep --device cuda:0 --size n=65536 --size n=16777216 --budget 10s suite/saxpy suite/reduce
  show "$tuner" sweep --device cuda:0 --budget 5s suite/stencil
  show "$build/examples/saxpy-cuda"
  show "$build/examples/reduce-launch" 65536
  rm -rf "$build/demo/heat.recording"
  show "$tuner" record --sweep -o "$build/demo/heat.recording" -- "$build/examples/heat"
  show "$build/examples/heat"
  show "$tuner" run -- "$build/examples/heat"
else
  echo "There is no CUDA GPU, so this demo tunes through OpenCL: on another GPU if there is one, else on the CPU."
  show "$tuner" sweep --device opencl --size n=65536 --size n=1048576 suite/saxpy suite/reduce
  show "$build/examples/saxpy-opencl" kernels/opencl/saxpy.cl
fi
show "$tuner" query suite/saxpy n=150000
show "$tuner" export -o "$build/demo/tuning.yaml"
printf '\nThe winners are in %s, and every measurement is in %s.\n' "$build/demo/tuning.yaml" "$TUNER_DB"
