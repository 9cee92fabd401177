#!/usr/bin/env bash
# Finds the CUDA Toolkit to build with, as tuner/backend/cuda/toolkit.c does at run time. An argument is the only place
# to look. It prints "yes VERSION ROOT INCLUDE_FOLDER...", or "no" and the reason.
shopt -s nullglob

case $(uname -m) in
  aarch64) targets='@(sbsa|aarch64)-linux' ;;
  *) targets=x86_64-linux ;;
esac
shopt -s extglob
reason=

# Takes a root, and the folders under it that together may make a toolkit.
try() {
  local root=$1 folders=() version='' missing=() header folder
  shift
  for folder in "$@"; do
    [ -d "$folder/include" ] && folders+=("$folder/include")
    [ -z "$version" ] && [ -f "$folder/include/cuda.h" ] &&
      version=$(awk '$1 == "#define" && $2 == "CUDA_VERSION" { print $3 }' "$folder/include/cuda.h")
  done
  [ -n "$version" ] || return
  for header in nvrtc.h cupti_activity.h crt/host_defines.h; do
    [ -n "$(find -L "${folders[@]/%//$header}" -maxdepth 0 2>/dev/null)" ] || missing+=("$header")
  done
  if [ "$version" -lt 12000 ]; then
    reason=${reason:-"$root has CUDA $((version / 1000)).$((version % 1000 / 10)), and tuner needs 12.0 or later"}
  elif [ ${#missing[@]} -gt 0 ]; then
    reason=${reason:-"the toolkit in $root lacks ${missing[*]}"}
  elif [[ $root == *[[:space:]]* ]]; then
    reason=${reason:-"make cannot take the space in $root, so point CUDA_HOME at a link to it"}
  else
    echo yes "$version" "$root" "${folders[@]}"
    exit
  fi
}

look_in() {
  [ -d "$1" ] || return
  local root wheels
  root=$(cd "$1" && pwd)
  [ "$root" = /usr/lib/cuda ] && root=/usr
  try "$root" "$root"/targets/$targets "$root" "$root/extras/CUPTI"
  for wheels in "$root" "$root/nvidia" "$root"/lib/python3*/*-packages/nvidia; do
    try "$root" "$wheels"/cu[1-9][0-9]
    try "$root" "$wheels"/cuda_*
  done
}

if [ $# -gt 0 ]; then
  [ -n "$1" ] || reason="CUDA_HOME is empty"
  look_in "$1"
  echo "no ${reason:-CUDA_HOME is $1, which has no cuda.h}"
  exit
fi
nvcc=$(command -v nvcc) && look_in "$(dirname "$(realpath "$nvcc")")/.."
look_in "${VIRTUAL_ENV:-}"
look_in "${CONDA_PREFIX:-}"
python=$(command -v python3) && [[ $python != /usr/* ]] && look_in "$(dirname "$python")/.."
for place in /usr/local/cuda /opt/cuda /usr /usr/local "${HOME:-}/.local"; do look_in "$place"; done
echo "no ${reason:-no CUDA Toolkit was found}"
