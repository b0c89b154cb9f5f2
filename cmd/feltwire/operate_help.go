package main

const serveHelp = `Run a ledger and a dealer in one process. With --web, serve the page and the HTTP API too.

Chips: a player may refill when their balance and open wagers together are below the table's minimum bet.
--staked-rules stakes the listed rules whatever their edge, and warns of those that favour the player.
--house-edge-only leaves those out, and the other games if any result returns more than the bet. When
these flags change, a table finishes its open round with the chips that it began with.

Retention: --retain deletes finished rounds, retired shoes, ledger entries, closed wagers, refusals and
empty accounts. The ledger deletes nothing in its first 10 minutes, so that dealers can finish their work.
--retain-players takes a day or more, and works hourly. It deletes a player as if they had deleted their
account, unless they are banned or have an open hand, wager or match. Any call counts as a visit. It also
returns the chips of challenge runs that are that old and have no seat.

SIGHUP rereads --tls-cert and --tls-key, and keeps the old certificate if the new files are bad. A new key
changes the join string. --tls-ca is read only once.`

const dealerHelp = `Run the dealer alone, against a ledger. The help of serve explains the flags for chips and retention.
Give --retain to the ledger as well.

A dealer pings a silent peer after 10 s, and gives it 5 s to answer. It gives up on a call to the ledger
after 5 s, or after 2 s if there is another ledger to try. After 5 s without PostgreSQL it releases its
tables. It takes no other dealer's tables until it has been back for 5 s, so each keeps its own after an
outage that hit them all.`

const webHelp = `Play in a browser, and serve the HTTP API. Without --server, it finds or starts the services on --data.

With --share --insecure it uses plain HTTP, so others on the network can read the invite and players' tokens.
If the link does not open, let port 2120 through the firewall; guest Wi-Fi often keeps devices apart. If the
link has the wrong address, give --listen ADDRESS:2120. A browser remembers its player for one address, so
reserve this machine's address at the router, or use http://NAME.local:2120.

The gateway answers only to an IP address, localhost, this machine's name, and the names in --listen,
--tls-cert and --public-url. It refuses calls from other sites' pages, except those in --allow-origin.

With --server it starts no house bots, and needs the dealer's --gateway-token. Without that token, the
dealer counts all of the gateway's registrations as coming from one address.`

const backupHelp = `Copy the dealer's and the ledger's databases, as they stand at one instant, to a new or empty folder.
Then check every page of the copies, audit the books, and check that the two belong together.

The backup is SQLite files, whichever database it came from, with their checksums in backup.json. It also has
the tokens, certificate and saved files in --data, and the secrets of live shoes: keep it private.
Do not run a service on it; restore it first.

It needs room for the dealer's database twice. One machine must reach both databases, so SQLite files on two
machines can be copied only while the services are stopped.`

const restoreHelp = `Check a backup, and put it in a data folder or a PostgreSQL that has no feltwire databases. Nothing is replaced,
and tokens that are already in the folder stay. Open rounds go on, and every live shoe is retired as soon as no
wager on it is open. --check restores to a temporary folder, which needs the room.

SQLite has no checksums, so the checks miss bytes that changed before the backup and still decode. Use audit to
check the chips, and verify to check the cards. A starting service checks its file only if that is at most 32 MiB.`
