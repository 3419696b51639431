# shellcheck shell=bash
# Finds or installs the pinned Emscripten, and builds the workbench with it. Everything here prints to standard error.

emscripten_version=4.0.9
emscripten_home=${XDG_CACHE_HOME:-${HOME:-${root:?}/build}/.cache}/lightproof/emscripten-$emscripten_version

# Only here is Emscripten's folder on the path: it has its own Clang, Python and Node.
with_emscripten() (
  PATH=$emscripten_home/bin:$PATH "$@" >&2
)

with_node() (
  cd "$root" && PATH=$root/node_modules/.bin:$PATH "$@" >&2
)

has_emscripten() { [[ $(with_emscripten emcc --version 2>&1) == *") $emscripten_version"* ]]; }

# Fails, with the reason in $no_emscripten, if Emscripten cannot be had.
find_emscripten() {
  has_emscripten && return
  install_from_conda_forge "$emscripten_home" "emscripten=$emscripten_version" && has_emscripten && return
  no_emscripten="There is no emcc of Emscripten $emscripten_version on the path, and ${not_installed:?}."
  echo "$no_emscripten" >&2
  return 1
}

configure_workbench() { with_emscripten emcmake cmake -S "$root" -B "$root/build-wasm" -G Ninja "$@"; }

build_workbench() {
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    with_node npm ci --engine-strict --ignore-scripts --no-audit --no-fund --loglevel=error
  [[ -f $root/build-wasm/build.ninja ]] || configure_workbench -DLIGHTPROOF_WERROR=OFF
  with_emscripten build build-wasm lightproof-engine
  mkdir -p "$root/build"
  with_node node web/workbench/build.mjs build-wasm build/lightproof.html
}
