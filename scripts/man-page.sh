#!/usr/bin/env bash
# Prints a man page made from a program's own help, so that the two cannot drift apart.
set -eu
program=$1
name=$(basename "$program")

help() {
  echo .nf
  "$program" "$@" --help | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^[.']/\\\\\&&/"
  echo .fi
}

echo ".TH ${name^^} 1"
printf '.SH NAME\n%s \\- %s\n' "$name" "$("$program" --help | sed '/^Usage/d' | head -n 1)"
echo ".SH DESCRIPTION"
help
for command in $("$program" --help | sed -n '/^Subcommands:/,$s/^  \([a-z-]\+\) .*/\1/p'); do
  echo ".SH ${command^^}"
  help "$command"
done
cat <<'END'
.SH EXIT STATUS
0 yes, 1 no, 2 bad input or usage, 3 stopped at a limit, 4 two engines disagree.
.SH SEE ALSO
.BR lightproof (1),
.BR lightproof\-check (1),
and the manual under share/doc/lightproof/docs.
END
