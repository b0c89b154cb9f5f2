#!/bin/sh
# Enables no unit: the operator chooses between one process and two.
set -e
if [ "$1" = configure ]; then
	getent passwd feltwire >/dev/null ||
		useradd --system --user-group --home-dir /var/lib/feltwire --no-create-home --shell /usr/sbin/nologin feltwire
	if [ -d /run/systemd/system ]; then
		systemctl daemon-reload
		systemctl try-restart feltwire.service feltwire-ledger.service feltwire-dealer.service feltwire-web.service
	fi
fi
