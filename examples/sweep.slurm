#!/bin/bash
# Sweeps on a cluster, a shard for each task of the array, and then merges the shards:
#
#   job=$(sbatch --parsable --array=0-7 --gpus=1 sweep.slurm specs/)
#   sbatch --dependency=afterok:"$job" --wrap "tuner import shards/$job/*.db"
#
# The arguments are those of `tuner sweep`. SHARDS is the number of parts; set it to run some of them again.
#SBATCH --job-name=tuner
#SBATCH --signal=B:TERM@30
set -euo pipefail

shards=${SHARDS:-$SLURM_ARRAY_TASK_COUNT}
results=${RESULTS:-shards/$SLURM_ARRAY_JOB_ID}
result=$results/$SLURM_ARRAY_TASK_ID.db
# SQLite's locks cannot be trusted on a network file system, so the sweep writes to the node's own disk.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$results"
# A task that is run again resumes.
if [ -e "$result" ]; then cp "$result" "$work/shard.db"; fi

tuner sweep --db "$work/shard.db" --shard "$SLURM_ARRAY_TASK_ID/$shards" "$@" &
sweep=$!
# Shortly before the time limit it is stopped, so that what it has measured is kept.
trap 'kill "$sweep"; wait "$sweep" || true' TERM
status=0
wait "$sweep" || status=$?

if [ -e "$work/shard.db" ]; then
  cp "$work/shard.db" "$result.part"
  mv "$result.part" "$result"
fi
exit "$status"
