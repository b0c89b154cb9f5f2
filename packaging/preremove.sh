#!/bin/sh
# Leaves /var/lib/feltwire and its owner, which hold the players' chips.
set -e
if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
	systemctl disable --now feltwire.service feltwire-web.service feltwire-dealer.service feltwire-ledger.service
fi
