#!/usr/bin/env bash
# Fuzzes every reader, the checker's too, under the sanitizers: scripts/fuzz.sh [SECONDS]
# Put what it finds, once mended, in tests/fuzz/corpus.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"
install_packages build fuzz
cd "$root"
mkdir -p build-fuzz/corpus
clang++-22 -std=c++23 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -I. -I/usr/include/utf8cpp \
  tests/fuzz/target.cpp base/*.cpp model/{block,level,lights_board,program,rules,simulator}.cpp \
  model/formats/{*_text,level_json}.cpp teaching/{csv,submissions}.cpp certificates/lights_out_certificate.cpp \
  -lfmt -lcsv -o build-fuzz/readers
# A certificate may rightly ask for hours of checking, so a slow input is no fault.
build-fuzz/readers -max_total_time="${1:-60}" -max_len=2000 -timeout=3 -fork="$(nproc)" -ignore_timeouts=1 \
  -artifact_prefix=build-fuzz/ build-fuzz/corpus tests/fuzz/corpus
