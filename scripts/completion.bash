# shellcheck shell=bash
# Completion for lightproof and lightproof-check, read from their own help.
_lightproof() {
  local typed=${COMP_WORDS[COMP_CWORD]} words='' command=()
  [[ $1 == *-check ]] || ((COMP_CWORD == 1)) || command=("${COMP_WORDS[1]}")
  if [[ $typed == -* ]]; then
    words=$("$1" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
  elif [[ $1 != *-check ]] && ((COMP_CWORD == 1)); then
    words=$("$1" --help | sed -n '/^Subcommands:/,$s/^  \([a-z-]\+\) .*/\1/p')
  elif [[ $1 != *-check ]]; then
    # The values that the option before allows, or else the packs.
    words=$("$1" "${command[@]}" --help 2>/dev/null | grep -F -- "  $3 " | sed -n 's/.*{\(.*\)}.*/\1/p' | tr , ' ')
    [[ -n $words || $3 == -* || -z $typed ]] || words='codehour designs flash2008'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _lightproof lightproof lightproof-check
