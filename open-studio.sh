#!/bin/sh
# Opens the studio on Linux. A file manager gives it no terminal, so it asks for one.
launcher="$(cd "$(dirname "$0")" && pwd)/open-studio.command"
if [ ! -t 1 ]; then
  for terminal in xdg-terminal-exec "ptyxis --" "gnome-terminal --" "konsole -e" "x-terminal-emulator -e" "xterm -e"; do
    # shellcheck disable=SC2086
    command -v "${terminal%% *}" >/dev/null && exec $terminal sh "$launcher" "$@"
  done
fi
exec sh "$launcher" "$@"
