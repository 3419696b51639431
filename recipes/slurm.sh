#!/usr/bin/env bash
# Certifies a level in shards and checks it in shards, as four chained Slurm jobs, two of them arrays.
#
#   slurm.sh TARGET MAX_BLOCKS SHARDS FOLDER [options for sbatch]
#
# FOLDER must be on a disk that all nodes share. The verdict ends up in FOLDER/verdict.log.
# If a job runs out of time, submit again: the search resumes from its saved cases.
set -euo pipefail
target=$1 blocks=$2 shards=$3 folder=$4
shift 4
mkdir -p "$folder"

# For any shell: Bash's own %q can write $'...', which /bin/sh does not read.
quoted() { printf "'%s' " "${@//\'/\'\\\'\'}"; }

# Exit code 3 is how a shard says that it is done but has not proved the whole claim, and 1 that a level is unsolvable.
# shellcheck disable=SC2016  # These are expanded on the node.
threads='--threads ${SLURM_CPUS_PER_TASK:-1}' shard='--shard $SLURM_ARRAY_TASK_ID/'$shards
proved='case $? in 0|1|3) ;; *) exit 1;; esac'
certify="$(quoted lightproof certify "$target" --max-blocks "$blocks" --out "$folder") $threads"
check="$(quoted lightproof-check "$folder" --receipts "$folder/receipts") $threads"

logs=${folder//%/%%}
submit=(sbatch --parsable --kill-on-invalid-dep=yes "$@")
job=$("${submit[@]}" --array "1-$shards" --output "$logs/search-%a.log" --wrap "$certify --smt off $shard; $proved")
job=$("${submit[@]}" --dependency "afterok:${job%%;*}" --output "$logs/join.log" --wrap "$certify; $proved")
job=$("${submit[@]}" --dependency "afterok:${job%%;*}" --array "1-$shards" --output "$logs/check-%a.log" \
  --wrap "$check $shard; [ \$? -eq 3 ]")
"${submit[@]}" --dependency "afterany:${job%%;*}" --output "$logs/verdict.log" --wrap "$check"
