#!/usr/bin/env bash
# Builds tuner from the headers in pip's CUDA 12 wheels, and compiles the suite with their libraries alone.
# Usage: wheels.sh TUNER, where that was built with another toolkit, and must work with these libraries too.
set -euo pipefail
other=$(realpath "$1")
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CUDA_HOME=$scratch/wheels XDG_CACHE_HOME=$scratch/cache

python3 -m pip install --quiet --no-compile --target "$CUDA_HOME" nvidia-cuda-{nvrtc,runtime,cupti,nvcc,cccl}-cu12==12.4.*
# /usr/local/include, where another toolkit may have links, stays off the path.
headers="-nostdinc -isystem $(cc -print-file-name=include) -idirafter /usr/include/$(cc -dumpmachine) -idirafter /usr/include"
make -s "-j$(nproc)" BUILD="$scratch/build" WERROR=1 CFLAGS=-O0 CPPFLAGS="$headers" "$scratch/build/tuner" >/dev/null

expect() {
  grep -qF -- "$1" <<<"$2" || { printf 'wheels.sh: expected "%s" in:\n%s\n' "$1" "$2" >&2 && exit 1; }
}

suite=(configs/*.yaml)
for tuner in "$scratch/build/tuner" "$other"; do
  rm -rf "$XDG_CACHE_HOME" "$scratch"/loaded.*
  checked=$(LD_DEBUG=files LD_DEBUG_OUTPUT=$scratch/loaded "$tuner" check --arch sm_70 "${suite[@]}")
  expect "[${#suite[@]}]" "[$(grep -c 'compiles for sm_70' <<<"$checked")]"
  expect "[$CUDA_HOME/nvidia/cuda_nvrtc/lib]" \
    "[$(sed -n 's/.*calling init: \(.*\)\/libnvrtc.*/\1/p' "$scratch"/loaded.* | sort -u)]"
  expect "NVRTC of CUDA 12.4 cannot compile for sm_120; point CUDA_HOME at CUDA 12.8 or later" \
    "$("$tuner" check --arch sm_120 "${suite[@]}" 2>&1 || true)"
done
echo "Built from pip's wheels, and compiled ${#suite[@]} specs with them."
