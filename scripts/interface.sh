#!/bin/sh
# Lists the names that programs rely on: flags, JSON members, and the columns of CSV files and views.
# Usage: interface.sh RELEASE_FOLDER, in an empty folder and with tuner on the path.
set -eu

release=$1
export TUNER_DB=listed.db TUNER_SOCKET=listed.sock
cp "$release/tuning.db" $TUNER_DB

# Names from specs are left out.
members() {
  tuner "$@" >output.json
  sqlite3 :memory: "SELECT fullkey FROM json_tree(CAST(readfile('output.json') AS TEXT))" |
    sed -E 's/"//g; s/\[[0-9]+\]/[]/g; s/\.(params|sizes|common|plain)\.(n|mode|block|items|path)$/.\1/
      s/(tunings.*\.(params|sizes|common))\..*/\1/; '"s/^/$1 /"
}

list() {
  for command in $(tuner --help | sed -n 's/^  \([a-z]*\) .*/\1/p'); do
    tuner "$command" --help | grep -oE '^  (-[a-z], )?--[a-z-]+' | grep -oE -- '-+[a-z-]+' | sed "s/^/$command /"
  done
  members devices --json
  members query stored/scale n=4096 mode=1 --device "$(sqlite3 $TUNER_DB 'SELECT name FROM devices LIMIT 1')" --json
  members show --json
  members export --format t4
  members occupancy --block 256 --registers 40 --arch sm_90 --json
  sed '0,/pinned: true/s//pinned: false/' "$release/export.yaml" >unpinned.yaml
  members diff unpinned.yaml --json
  tuner export --format csv -o space.csv
  members replay space.csv features --evals 2 --json
  head -n 1 space.csv | tr , '\n' | sed 's/^/csv /'
  for view in results winners; do
    sqlite3 $TUNER_DB "SELECT '$view ' || name FROM pragma_table_info('$view')"
  done

  tuner sweep --json --db events.db "$release/specs/twice.yaml" 2>/dev/null | sed '1s/^/[/; $!s/$/,/; $s/$/]/' >output.json
  sqlite3 :memory: "SELECT 'sweep ' || json_extract(e.value, '$.event') || '.' || m.key
    FROM json_each(CAST(readfile('output.json') AS TEXT)) e, json_each(e.value) m"

  export TUNER_DB=served.db
  mkdir served
  cp "$release"/specs/twice.* served
  tuner daemon served --device opencl --assume-idle 2>daemon.log &
  trap 'kill $!' EXIT
  until tuner status --json 2>/dev/null | grep -q '"outcome"'; do
    kill -0 $!
    sleep 0.1
  done
  members status --json | grep -v '\.job\.'
}

(list) >names.txt
LC_ALL=C sort -u names.txt
