#!/bin/sh
# This ends at once, as macOS would not start it for a second double-click while it still ran.
"${0%/*}/../Resources/Referee" &
