#!/usr/bin/env bash
# Certifies a level in shares and checks it in shares, as four chained Slurm jobs, two of them arrays.
#
#   slurm.sh TARGET MAX_BLOCKS SHARES FOLDER [options for sbatch]
#
# FOLDER must be on a disk that all nodes share. The verdict ends up in FOLDER/verdict.log.
# If a job runs out of time, submit again: the search resumes from its saved cases.
set -euo pipefail
target=$1 blocks=$2 shares=$3 folder=$4
shift 4
mkdir -p "$folder"

# Exit code 3 is how a share says that it is done but has not proved the whole claim, and 1 that a level is unsolvable.
# shellcheck disable=SC2016  # These are expanded on the node.
threads='--threads ${SLURM_CPUS_PER_TASK:-1}' share='--shard $SLURM_ARRAY_TASK_ID/'$shares
proved='case $? in 0|1|3) ;; *) exit 1;; esac'
certify="$(printf '%q ' lightproof certify "$target" --max-blocks "$blocks" --out "$folder") $threads"
check="$(printf '%q ' lightproof-check "$folder" --receipts "$folder/receipts") $threads"

submit=(sbatch --parsable --kill-on-invalid-dep=yes "$@")
job=$("${submit[@]}" --array "1-$shares" --output "$folder/search-%a.log" --wrap "$certify --smt off $share; $proved")
job=$("${submit[@]}" --dependency "afterok:${job%%;*}" --output "$folder/join.log" --wrap "$certify; $proved")
job=$("${submit[@]}" --dependency "afterok:${job%%;*}" --array "1-$shares" --output "$folder/check-%a.log" \
  --wrap "$check $share; [ \$? -eq 3 ]")
"${submit[@]}" --dependency "afterany:${job%%;*}" --output "$folder/verdict.log" --wrap "$check"
