#!/bin/sh
# Opens the studio. On a Mac, double-click this file; on Linux, open-studio.sh.
cd "$(dirname "$0")" || exit 1

# A double click does not always bring the PATH that a terminal has.
PATH="$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin"
system=$(uname)

find_python() {
  for name in python3 python3.14 python3.13 python3.12 python3.11; do
    python=$(command -v "$name") || continue
    # A Mac's own is too old, and running it offers to install gigabytes of tools.
    [ "$system $python" = "Darwin /usr/bin/python3" ] && continue
    "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
  done
  return 1
}

if find_python; then
  "$python" run.py studio "$@" && exit
elif [ "$system" = Darwin ]; then
  echo "cardgen needs Python 3.11 or newer, and this Mac does not have it."
  echo "Install it from https://www.python.org/downloads/ and double-click this file again."
else
  echo "cardgen needs Python 3.11 or newer with its venv part, and this computer does not have it."
  echo "On Ubuntu or Debian, install it with:  sudo apt install python3 python3-venv"
  echo "On Fedora, install it with:            sudo dnf install python3"
  echo "Then open this file again."
fi
printf "Press Enter to close this window. "
read -r _
exit 1
