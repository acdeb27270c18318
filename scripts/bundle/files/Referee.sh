#!/bin/sh
# With no arguments this starts the referee and opens it. With arguments it is the `referee` command.

self=$0
if [ -L "$self" ]; then
    self=$(command -p readlink -f -- "$self") # -p takes the system's own, whatever PATH holds
fi
case $self in
    */*) folder=${self%/*} ;;
    *) folder=. ;;
esac

# -I keeps out the user's own Python settings. These two lines do so for the processes that it starts.
unset PYTHONHOME PYTHONPATH
export PYTHONNOUSERSITE=1

if [ $# -eq 0 ]; then
    set -- launch
fi
exec "$folder/python/bin/python3.11" -I -m referee "$@"
