package storetest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

func named(name, creator string, limit int) store.NewTable {
	return store.NewTable{Key: name, Name: name, Creator: creator, Settings: &dealerv1.Settings{}, Limit: limit}
}

func tables(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	hidden := named("hidden", "ann", 9)
	hidden.Settings = &dealerv1.Settings{Seats: 5, Unlisted: true}
	for _, table := range []store.NewTable{named("b", "ann", 9), named("é", "ann", 9), named("Z", "ann", 9), hidden} {
		must(s.AddTable(ctx, table))
	}
	found := must(s.FindTable(ctx, "hidden"))
	sameMessage(t, "settings", found.Settings, hidden.Settings)
	again := must(s.AddTable(ctx, named("hidden", "bo", 9)))
	equal(t, "made again", []any{again.ID, again.Key, again.Creator}, []any{found.ID, "hidden", "ann"})
	equal(t, "unknown key", failure(s.FindTable(ctx, "no\x00ne")), store.ErrNotFound)
	equal(t, "unknown id", failure(s.Take(ctx, 999)), store.ErrNotFound)

	b := must(s.Take(ctx, must(s.FindTable(ctx, "b")).ID))
	equal(t, "a new table's entry", b.Entry, nil)
	b.SeatsTaken = 3
	check(s.Write(ctx, Next(&b, "three")))
	solo := TakeNew(t, s, 1)
	list := func(after string, limit int) (text string) {
		for _, table := range must(s.ListTables(ctx, store.Name{Name: after}, limit)) {
			text += fmt.Sprint(table.Name, table.SeatsTaken, " ")
		}
		return text
	}
	equal(t, "list", list("", 9), "Z0 b3 é0 ")
	equal(t, "page", list("Z", 1), "b3 ")
	equal(t, "odd page", list("b\x00", 9), "é0 ")

	remove := Next(&solo, "")
	remove.Then = store.Remove
	check(s.Write(ctx, remove))
	equal(t, "removed", failure(s.FindTable(ctx, solo.Key)), store.ErrNotFound)
	equal(t, "a write to it", s.Write(ctx, Next(&solo, "late")), store.ErrFenced)
	if remade := TakeNew(t, s, 1); remade.ID == solo.ID {
		t.Fatalf("id %d was used twice", solo.ID)
	}
}

func tableLimit(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	TakeNew(t, s, "solo tables do not count")
	together(12, func(i int) {
		if _, err := s.AddTable(ctx, named(fmt.Sprint(i), "ann", 3)); !errors.Is(err, store.ErrTooManyTables) {
			check(err)
		}
	})
	made := must(s.ListTables(ctx, store.Name{}, 99))
	equal(t, "tables", len(made), 3)
	equal(t, "one that exists", must(s.AddTable(ctx, named(made[0].Name, "ann", 3))).ID, made[0].ID)
	must(s.AddTable(ctx, named("another's", "bo", 3)))

	solo := func(key string) error {
		return failure(s.AddTable(ctx, store.NewTable{Key: key, Creator: "app", Limit: 2}))
	}
	for _, key := range []string{"ann/a", "ann/b", "ann/a", "an/a", "annie/a"} {
		check(solo(key))
	}
	equal(t, "a third solo table", solo("ann/c"), store.ErrTooManyTables)
}

func fence(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	addPlayer(t, s, "ann")
	old := TakeNew(t, s, 1)
	first := Next(&old, "first")
	check(s.Write(ctx, first))
	equal(t, "a repeat", s.Write(ctx, first), store.ErrFenced)
	taken := must(s.Take(ctx, old.ID))
	equal(t, "taken", []any{taken.Epoch, taken.Version, string(taken.Entry)}, []any{old.Epoch + 1, old.Version, "first"})

	for _, then := range []store.Then{store.Hold, store.Release, store.Remove} {
		stale := old
		w := withRound(Next(&stale, "stale"), "ann", 1, time.Now())
		shoe := withShoe(&w, time.Now())
		w.Then, w.LedgerSequence, w.History.Refills = then, 50, []string{"ann"}
		equal(t, "an old epoch", s.Write(ctx, w), store.ErrFenced)
		equal(t, "its rounds", roundNumbers(t, s, "ann", 5), nil)
		equal(t, "its shoes", len(must(s.Shoes(ctx, [][]byte{shoe.GetId()}))), 0)
		equal(t, "its refills", must(s.Player(ctx, "ann")).Refills, 0)
		equal(t, "its mark", must(s.Ledger(ctx)).Sequence, 0)
	}
	check(s.Write(ctx, Next(&taken, "second")))
	equal(t, "entry", string(must(s.Take(ctx, old.ID)).Entry), "second")
}

// Writes that share a commit succeed and fail by themselves.
func oneWinner(t *testing.T, open Open) {
	const count, rivals = 10, 6
	s, ctx := open(), t.Context()
	var all [count]store.Table
	var wins, winner [count]atomic.Int64
	for i := range all {
		all[i] = TakeNew(t, s, i)
	}
	together(count*rivals, func(i int) {
		table := all[i/rivals]
		err := s.Write(ctx, withRound(Next(&table, fmt.Sprint(i)), table.Key[1:], uint64(i), time.Now()))
		if !errors.Is(err, store.ErrFenced) {
			check(err)
			wins[i/rivals].Add(1)
			winner[i/rivals].Store(int64(i))
		}
	})
	for i, table := range all {
		equal(t, "winners", wins[i].Load(), 1)
		equal(t, "entry", string(must(s.Take(ctx, table.ID)).Entry), fmt.Sprint(winner[i].Load()))
		equal(t, "rounds", roundNumbers(t, s, table.Key[1:], 9), []uint64{uint64(winner[i].Load())})
	}
}

func restart(t *testing.T, open Open) {
	zombie, ctx := open(), t.Context()
	held, other, released := TakeNew(t, zombie, 1), TakeNew(t, zombie, 2), TakeNew(t, zombie, 3)
	check(zombie.Write(ctx, Next(&held, "mid-hand")))
	release := Next(&released, "idle")
	release.Then = store.Release
	check(zombie.Write(ctx, release))
	equal(t, "its own tables", len(must(zombie.Orphans(ctx, 9))), 0)

	s := open()
	others, lapsed, err := s.Heartbeat(ctx)
	equal(t, "heartbeat", []any{len(others), lapsed, err}, []any{0, false, nil})
	equal(t, "orphans", slices.Sorted(slices.Values(must(s.Orphans(ctx, 9)))), []int64{held.ID, other.ID})
	equal(t, "limited", len(must(s.Orphans(ctx, 1))), 1)
	equal(t, "entry", string(must(s.Take(ctx, held.ID)).Entry), "mid-hand")
	equal(t, "the zombie's write", zombie.Write(ctx, Next(&held, "zombie")), store.ErrFenced)
	equal(t, "orphans left", must(s.Orphans(ctx, 9)), []int64{other.ID})
	equal(t, "released entry", string(must(s.Take(ctx, released.ID)).Entry), "idle")
}

// journalAndModel has busy and idle tables write, change hands and outlive handles, and checks all that is read back.
func journalAndModel(t *testing.T, open Open) {
	const count = 12
	s, ctx := open(), t.Context()
	var model [count]struct {
		store.Table
		rounds []uint64
	}
	for i := range model {
		model[i].Table = TakeNew(t, s, i)
	}
	retake := func(i int) {
		m, got := &model[i], must(s.Take(ctx, model[i].ID))
		m.Epoch++
		if got.Epoch != m.Epoch || got.Version != m.Version || got.SeatsTaken != m.SeatsTaken || string(got.Entry) != string(m.Entry) {
			t.Errorf("table %d: got %+v, want %+v", i, got, m.Table)
		}
	}
	for phase := range uint64(4) {
		together(count, func(i int) {
			random, m := rand.New(rand.NewPCG(phase, uint64(i))), &model[i]
			for range []int{0, 1, 5, 150}[random.IntN(4)] {
				if random.IntN(20) == 0 {
					m.SeatsTaken = random.IntN(7)
				}
				w := Next(&m.Table, fmt.Sprint(i, m.Version, strings.Repeat("x", random.IntN(5000))))
				if m.Entry = w.Entry; random.IntN(2) == 0 {
					w = withRound(w, fmt.Sprint(i), uint64(m.Version), time.Now())
					m.rounds = slices.Insert(m.rounds, 0, uint64(m.Version))
				}
				if random.IntN(30) == 0 {
					w.Then = store.Release
				}
				check(s.Write(ctx, w))
				if w.Then == store.Release || random.IntN(30) == 0 {
					retake(i)
				}
			}
		})
		if phase%2 == 1 {
			s = open()
		}
		for i := range model {
			retake(i)
			equal(t, "rounds", roundNumbers(t, s, fmt.Sprint(i), 40), model[i].rounds)
		}
	}
}

func daySecrets(t *testing.T, open Open) {
	s := open()
	for _, try := range [][3]string{{"2026-02-14", "first", "first"}, {"2026-02-15", "other", "other"}, {"2026-02-14", "late", "first"}} {
		equal(t, "the secret of "+try[0], string(must(s.DaySecret(t.Context(), try[0], []byte(try[1])))), try[2])
	}
}
