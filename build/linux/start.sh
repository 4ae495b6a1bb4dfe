#!/bin/sh
# Starts European Blackjack, or says what this system needs first.
here=$(dirname "$(readlink -f "$0")")
sh "$here/resources/check-sandbox.sh" "$here/european-blackjack" && exec "$here/european-blackjack" "$@"
