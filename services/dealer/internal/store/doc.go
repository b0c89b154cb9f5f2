// Package store is what the dealer keeps: players, tables with their last journal entry, matches, leagues, history and grades.
// The sqlite and postgres packages implement it, and both pass the suite in storetest. A migration has the same number
// in both, because a backup keeps its source's version.
//
// A commit is durable: SQLite uses WAL with synchronous=FULL, and PostgreSQL uses synchronous_commit. The schema lets a
// commit of many tables' work touch few pages, so ids begin with a time, rows are appended, and indexes that would be
// written in scattered places are left out. The migrations describe the columns. These are the reasons for the tables:
//
//   - tables holds only each table's last entry, since no earlier one can have unfinished ledger work.
//   - journal, in SQLite, replaces an update for each table with one append. Old rows are folded into tables.
//   - rounds holds finished records, which do not change when a rule is corrected. They share shoes and rules.
//   - sittings, in SQLite, holds once what a player's rounds from one shoe share. There, rounds is a view of both parts.
//   - heads, in SQLite, starts a chain of each player's rounds, which costs less than an index.
//   - revocations carries a ban to the streams of every dealer.
//   - grades, mistakes, records and standings outlive pruned rounds. No round is pruned before it is counted.
//   - open_rounds keeps a player from hiding a bad round from the boards by not finishing it.
//   - invites keeps the row of a revoked invite, so that a restart cannot revive it.
//   - marks spreads the ledger's position over several rows, so that dealers seldom wait for one.
//   - A league's finished matches hold no names, so erasing a player rewrites none of them.
//   - days holds the secret of each daily run, so that every dealer deals the same cards.
//   - dealers, in PostgreSQL, holds the leases. They only say whose tables need a new holder; the epoch gives safety.
package store
