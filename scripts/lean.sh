# shellcheck shell=bash
# Finds or installs the pinned Lean, and builds with it. Everything here prints to standard error.

lean_package=${root:?}/certificates/verified
lean_version=$(sed 's/.*:v//' "$lean_package/lean-toolchain")
lean_home=${XDG_CACHE_HOME:-${HOME:-$root/build}/.cache}/lightproof/lean-$lean_version

# Only here is Lean's folder on the path: it has a C compiler of its own, which must not build the C++.
lake_in_package() (
  cd "$lean_package" || exit
  PATH=$lean_home/bin:$PATH lake "$@" >&2
)

has_lean() { [[ $(lake_in_package --version 2>&1) == *"Lean version $lean_version)"* ]]; }

# Fails, with the reason in $no_lean, if Lean cannot be had.
find_lean() {
  has_lean && return
  install_from_conda_forge "$lean_home" "lean4=$lean_version" && has_lean && return
  no_lean="There is no lake of Lean $lean_version on the path, and ${not_installed:?}."
  echo "$no_lean" >&2
  return 1
}

# build_lean FOLDER PROGRAM...
build_lean() {
  local folder=$root/$1 program
  shift
  lake_in_package build --quiet --wfail "$@" || return
  for program in "$@"; do
    cmp -s "$lean_package/.lake/build/bin/$program" "$folder/$program" ||
      install -D "$lean_package/.lake/build/bin/$program" "$folder/$program"
  done
}
