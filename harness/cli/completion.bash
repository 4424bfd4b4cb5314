# shellcheck shell=bash
# Bash completion for jvmti-cts. Commands and options come from the program's own help.

_jvmti_cts() {
  local program=${1/#\~/$HOME} word=$2 previous=$3 command=${COMP_WORDS[1]} help words=''
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help | sed -En 's/^  +([a-z-]*[a-z])  .*/\1/p')"
  else
    help=$("$program" "$command" --help 2>/dev/null)
    if [[ $word == -* ]]; then
      words=$(sed -En 's/^  +(-.,)?(--[a-z-]+).*/\2/p' <<<"$help")
    elif [[ $previous == --mode ]]; then
      program=$(realpath "$(type -P "$program")")
      words=$(sed -En 's/^(name|sets) =//p' "${program%/*}/../lib/jvmti-cts/modes.toml" | tr -d '[]",')
    elif [[ $previous == -* && $help =~ "$previous"(,--[a-z-]+)?\ [A-Z] ]]; then
      : # The option takes a value, for which bash offers files.
    elif [[ $help == *' GLOB '* ]]; then
      words=$("$program" list 2>/dev/null)
    fi
  fi
  read -r -d '' -a COMPREPLY <<<"$(compgen -W "$words" -- "$word")"
  return 0
}

complete -o default -F _jvmti_cts jvmti-cts
