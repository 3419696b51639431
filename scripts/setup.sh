# shellcheck shell=bash
# What ./run, ./run-tests and .ci/run share. Everything here prints to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs the Debian packages of the named groups in packages.txt that are missing.
install_packages() {
  local group package missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian; install what $root/scripts/packages.txt lists for: $*" >&2
    return
  fi
  for group in "$@"; do
    while read -r package; do
      [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done < <(sed -n "s/^$group: //p" "$root/scripts/packages.txt" | tr ' ' '\n')
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Prints the option that gives Clang the C++ library of g++, where it would take Debian's older one.
library_of_gcc() { echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"; }

# configure_sanitized FOLDER COMPILER_FLAGS OPTION...
configure_sanitized() {
  cmake -S "$root" -B "$root/$1" -G Ninja -DCMAKE_CXX_COMPILER=clang++-22 -DLIGHTPROOF_SANITIZE=ON \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="$2 $(library_of_gcc)" "${@:3}" >/dev/null
}

# build FOLDER TARGET...
build() {
  local folder=$root/$1
  shift
  [[ -f $folder/build.ninja || -f $folder/Makefile ]] || cmake -S "$root" -B "$folder" -G Ninja >&2
  cmake --build "$folder" --parallel "$(nproc)" --target "$@" | { grep --line-buffered -v 'no work to do\|Re-checking' || true; } >&2
}

# install_from_conda_forge FOLDER PACKAGE. Fails with the reason in $not_installed.
install_from_conda_forge() {
  not_installed="no micromamba to install it with"
  command -v micromamba >/dev/null || return
  echo "Installing $2 from conda-forge into $1" >&2
  not_installed="micromamba could not install it from conda-forge"
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "$2" >&2
}

# shellcheck source=scripts/workbench.sh
source "$root/scripts/workbench.sh"
# shellcheck source=scripts/lean.sh
source "$root/scripts/lean.sh"
