# shellcheck shell=bash
# Completion for tuner. Commands and options come from its --help, so that they cannot fall behind.
_tuner() {
  local current=${COMP_WORDS[COMP_CWORD]} words=
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --format) words="yaml csv t4 header header+binaries" ;;
    --strategy) words="auto exhaustive random model" ;;
    --device) words="cuda opencl all" ;;
    *)
      if ((COMP_CWORD == 1)); then
        words="--help --version $("$1" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\)  .*/\1/p')"
      elif [[ $current == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o -- '--[a-z][a-z-]*' | sort -u)
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _tuner tuner
