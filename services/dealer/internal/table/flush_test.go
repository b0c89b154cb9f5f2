package table_test

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

type countingJournal struct{ writes, rounds atomic.Int64 }

func (*countingJournal) Keeps() bool { return true }

func (j *countingJournal) Write(_ context.Context, write store.Write) error {
	j.writes.Add(1)
	j.rounds.Add(int64(len(write.History.GetRounds())))
	return nil
}

func TestASlowPlayerCostsASecondWriteOnlyForHistory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		journal := &countingJournal{}
		at := openClassic(t, "Ts 9d Th 9c", func(c *table.Config) { c.Journal, c.Table.Settings.TurnClock = journal, nil })
		ann := sit(t, at, "ann")
		journal.writes.Store(0)
		after := func(pause time.Duration, writes, rounds int64) {
			t.Helper()
			if wait(pause); journal.writes.Load() != writes || journal.rounds.Load() != rounds {
				t.Errorf("got %d writes and %d rounds, want %d and %d", journal.writes.Load(), journal.rounds.Load(), writes, rounds)
			}
		}
		ann.bet()
		after(50*time.Second, 1, 0)
		after(20*time.Second, 2, 0)
		ann.stand()
		after(time.Second, 3, 0)
		after(time.Second, 4, 1)
	})
}
