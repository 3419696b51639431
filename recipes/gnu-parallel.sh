#!/usr/bin/env bash
# Certifies a level in shares and checks it in shares, with GNU Parallel.
#
#   gnu-parallel.sh TARGET MAX_BLOCKS SHARES FOLDER [options for parallel]
#
# For several machines add, say, `--sshlogin a,b --workdir .`; they need both programs, and FOLDER on a shared disk.
set -euo pipefail
target=$1 blocks=$2 shares=$3 folder=$4
shift 4

# Exit code 3 is how a share says that it is done but has not proved the whole claim, and 1 that a level is unsolvable.
certify=$(printf '%q ' lightproof certify "$target" --max-blocks "$blocks" --out "$folder")
seq "$shares" | parallel --halt soon,fail=1 "$@" "$certify --smt off --threads 1 --shard {}/$shares >/dev/null; case \$? in 0|1|3) ;; *) exit 1;; esac"
eval "$certify" || (($? == 1 || $? == 3))

check=$(printf '%q ' lightproof-check "$folder" --receipts "$folder/receipts")
seq "$shares" | parallel --halt soon,fail=1 "$@" "$check --threads 1 --shard {}/$shares >/dev/null; [ \$? -eq 3 ]"
eval "$check"
