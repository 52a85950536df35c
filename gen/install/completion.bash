# Bash completion for attrgen. Commands, options and their choices come from the tool's --help.

_attrgen() {
  local tool=$1 word=$2 before=$3 command=${COMP_WORDS[1]} help argument
  if ((COMP_CWORD == 1)); then
    help=$("$tool" --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p')
    mapfile -t COMPREPLY < <(compgen -W "$help --help --version" -- "$word")
    return
  fi
  help=$("$tool" "$command" --help 2>/dev/null | grep -E '^ +(-., )?--')
  argument=$(awk -v option="$before" -F '  +' '
    { count = split($2, words, /,? /); last = words[count] }
    last !~ /^-/ && (words[1] == option || words[count - 1] == option) { print last }' <<<"$help")
  case $argument in
  *'|'*) mapfile -t COMPREPLY < <(compgen -W "${argument//|/ }" -- "$word") ;;
  DIR) mapfile -t COMPREPLY < <(compgen -d -- "$word") ;;
  '') [[ $word != -* ]] ||
    mapfile -t COMPREPLY < <(compgen -W "$(grep -oE -- '--[A-Za-z-]+' <<<"$help")" -- "$word") ;;
  esac
}

# With no reply, the shell completes file names.
complete -o default -o filenames -F _attrgen attrgen
