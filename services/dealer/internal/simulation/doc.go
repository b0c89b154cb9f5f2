// Package simulation holds the seeded fault simulation, which is all tests.
//
// The real lobby, tables, games, matches, leagues, SQLite store and ledger client run against a real ledger, over gRPC in
// memory and on a fake clock.
//
// Each call that a table makes to its journal or to the ledger stops at a gate. One goroutine then chooses,
// from the seed, which call goes next and whether it is answered, lost, late or repeated, and when a dealer crashes or
// lives on as a zombie. So a seed fixes the whole run. In some runs dealers differ in whether they play for table chips,
// and in some a player deletes their account.
//
// The checker shares nothing with the tables. It reconciles what players saw, the dealer's history and the ledger's
// entries, and replays each round from its shoe's secret. In a league it wants each rating to have changed once for each match.
//
//	go test ./services/dealer/internal/simulation -seeds 10000 -timeout 2h
//	go test ./services/dealer/internal/simulation -seed 1234 -run Faults -v
package simulation
