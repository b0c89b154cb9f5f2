// Package storetest is the conformance suite of the dealer's store, which every back end must pass.
package storetest

import (
	"fmt"
	"reflect"
	"sync"
	"testing"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// Open returns a new handle on one database, as a dealer that restarts at one address would get.
// It arranges for the handle to be closed.
type Open func() store.Store

// Run runs the suite. Each test asks for an empty database.
func Run(t *testing.T, newDatabase func(testing.TB) Open) {
	for name, test := range map[string]func(*testing.T, Open){
		"ledger mark":       ledgerMark,
		"players":           players,
		"apps":              apps,
		"revocations":       revocations,
		"tables":            tables,
		"table limit":       tableLimit,
		"stopped tables":    stoppedTables,
		"day secrets":       daySecrets,
		"fence":             fence,
		"one winner":        oneWinner,
		"restart":           restart,
		"journal and model": journalAndModel,
		"history":           history,
		"prune":             prune,
		"grades":            grades,
		"records":           records,
		"standings":         standings,
		"devices":           devices,
		"erasure":           erasure,
		"refills":           refills,
		"idlers":            idlers,
		"every entry":       everyEntry,
		"hosting":           hosting,
		"matches":           matches,
		"leagues":           leagues,
		"league matches":    leagueMatches,
	} {
		t.Run(name, func(t *testing.T) { test(t, newDatabase(t)) })
	}
}

// must returns a value that a test cannot go on without. A panic reports the failure from any goroutine.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func failure[T any](_ T, err error) error { return err }

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func together(n int, do func(i int)) {
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { do(i) })
	}
	group.Wait()
}

// TakeNew makes a solo table and takes it.
func TakeNew(t testing.TB, s store.Store, key any) store.Table {
	table := must(s.AddTable(t.Context(), store.NewTable{Key: fmt.Sprint("\x00", key), Creator: "ann", Settings: &dealerv1.Settings{Seats: 1}, Limit: 1}))
	return must(s.Take(t.Context(), table.ID))
}

// Next returns the write that follows a table's last, and counts it as done.
func Next(table *store.Table, entry string) store.Write {
	table.Version++
	return store.Write{Table: table.ID, Epoch: table.Epoch, Version: table.Version - 1, Entry: []byte(entry), SeatsTaken: table.SeatsTaken}
}

func sameMessage(t *testing.T, what string, got, want proto.Message) {
	t.Helper()
	if !proto.Equal(got, want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
