#!/usr/bin/env bash
# Fuzzes every reader, the checker's too, under the sanitizers: scripts/fuzz.sh [SECONDS]
# Put what it finds, once mended, in tests/fuzz/corpus.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"
install_packages build fuzz
cd "$root"
mkdir -p build-fuzz/corpus
configure_sanitized build-fuzz '-O1 -fsanitize=fuzzer-no-link'
build build-fuzz lightproof-fuzz
# A certificate may rightly ask for hours of checking, so a slow input is no fault.
build-fuzz/lightproof-fuzz -max_total_time="${1:-60}" -max_len=2000 -timeout=3 -fork="$(nproc)" \
  -ignore_timeouts=1 -artifact_prefix=build-fuzz/ build-fuzz/corpus tests/fuzz/corpus
