#!/usr/bin/env bash
# Certifies a level in shards and checks it in shards, with GNU Parallel.
#
#   gnu-parallel.sh TARGET MAX_BLOCKS SHARDS FOLDER [options for parallel]
#
# For several machines add, say, `--sshlogin a,b --workdir .`; they need both programs, and FOLDER on a shared disk.
set -euo pipefail
target=$1 blocks=$2 shards=$3 folder=$4
shift 4

# For any shell: Bash's own %q can write $'...', which /bin/sh does not read.
quoted() { printf "'%s' " "${@//\'/\'\\\'\'}"; }

# Exit code 3 is how a shard says that it is done but has not proved the whole claim, and 1 that a level is unsolvable.
certify=$(quoted lightproof certify "$target" --max-blocks "$blocks" --out "$folder")
seq "$shards" | parallel --halt soon,fail=1 "$@" "$certify --smt off --threads 1 --shard {}/$shards >/dev/null; case \$? in 0|1|3) ;; *) exit 1;; esac"
eval "$certify" || (($? == 1 || $? == 3))

check=$(quoted lightproof-check "$folder" --receipts "$folder/receipts")
seq "$shards" | parallel --halt soon,fail=1 "$@" "$check --threads 1 --shard {}/$shards >/dev/null; [ \$? -eq 3 ]"
eval "$check"
