#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that are missing, and says which. Arguments are further packages.
set -euo pipefail

wanted=(gcc g++ libc6-dev binutils pkg-config libsqlite3-dev libyaml-dev libjansson-dev libxxhash-dev uthash-dev check
  libzstd-dev liblz4-dev ocl-icd-opencl-dev pocl-opencl-icd sqlite3 python3-pytest python3-numpy "$@")

if ! command -v dpkg-query >/dev/null; then
  echo "setup knows Debian and Ubuntu. Elsewhere, install the likes of: ${wanted[*]}" >&2
  exit 1
fi

missing=()
for package in "${wanted[@]}"; do
  dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep 'ok installed' >/dev/null || missing+=("$package")
done
if [ ${#missing[@]} -eq 0 ]; then
  echo "Nothing is missing."
  exit 0
fi

echo "Installing: ${missing[*]}"
as_root=()
[ "$(id -u)" -eq 0 ] || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
