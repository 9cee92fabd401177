#!/usr/bin/env bash
# Installs the Python package into new environments, from a wheel and from a git URL of the last commit, and uses it
# there: a sweep and a query on PoCL, the command, and a C program.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# Unoptimised, to keep the gate short.
export CFLAGS=-O0 XDG_CACHE_HOME=$scratch/cache PIP_DISABLE_PIP_VERSION_CHECK=1
unset PYTHONPATH

expect() {
  grep -qF -- "$1" <<<"$2" || { printf 'package.sh: expected "%s" in:\n%s\n' "$1" "$2" >&2 && exit 1; }
}

use() {
  local python=$scratch/$1/bin/python
  export TUNER_DB=$scratch/$1.db
  expect "exact 1000 exact" "$("$python" -c '
import tuner
(result,) = tuner.sweep("suite/saxpy", device="opencl", sizes={"n": 1000}, evals=2, timeout="40s", progress=False)
config = tuner.open().find("suite/saxpy", result.device).query(n=1000)
assert config.params == result.best.params
print(config.match, result.sizes["n"], tuner.open().find("suite/saxpy", "opencl:" + result.device).query(n=1000).match)')"
  expect "tuner $("$python" -c 'import importlib.metadata as m; print(m.version("tuner"))')" "$("$1/bin/tuner" --version)"
  expect "exact: n=1000" "$("$1/bin/tuner" query suite/saxpy n=1000 --device opencl)"
  printf '#include <tuner.h>\nint main(void) { return !tuner_open(NULL, 0); }\n' >app.c
  read -r headers libraries < <("$python" -c 'import tuner; print(tuner.get_include(), tuner.get_library_dir())')
  cc app.c -I"$headers" -L"$libraries" -Wl,-rpath,"$libraries" -ltuner -o app
  ./app
  expect "Permission is hereby granted" "$(cat "$libraries"/../share/notices/libyaml-dev)"
  needed=$(readelf -d "$libraries"/../bin/tuner | grep NEEDED)
  expect "[]" "[$(grep -vE 'lib(c|m|dl|pthread)\.so|ld-linux' <<<"$needed" || true)]"
}

python3 -m venv from-wheel
python3 -m venv from-git
mkdir broken && echo '#error' >broken/yaml.h
expect "sudo apt install libyaml-dev" "$(CPPFLAGS=-I$scratch/broken from-git/bin/pip install "$root" 2>&1 || true)"

from-git/bin/pip wheel --quiet --wheel-dir wheels "$root"
from-wheel/bin/pip install --quiet --no-index wheels/tuner-*-py3-none-linux_*.whl
use from-wheel
from-git/bin/pip install --quiet "git+file://$root"
use from-git
echo "Installed the package from a wheel and from a git URL, and tuned with both."
