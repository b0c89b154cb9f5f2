package table_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

type lastEntry struct{ entry []byte }

func (*lastEntry) Keeps() bool { return true }

func (j *lastEntry) Write(_ context.Context, write store.Write) error {
	j.entry = write.Entry
	return nil
}

func TestALongClockRunsOnThroughARestart(t *testing.T) {
	const day = 24 * time.Hour
	for away, want := range map[time.Duration]time.Duration{2 * day: 5 * day, 9 * day: 10 * time.Minute} {
		synctest.Test(t, func(t *testing.T) {
			var journal lastEntry
			var config table.Config
			first := openClassic(t, "", func(c *table.Config) {
				c.Journal, c.Table.Settings.BettingWindow = &journal, durationpb.New(7*day)
				config = *c
			})
			sit(t, first, "ann")
			first.Abandon()
			wait(away)

			kind, _ := all.Resolve(nil) // openClassic has checked it
			config.Game = kind.New(nil)
			second := table.Open(t.Context(), config, journal.entry)
			t.Cleanup(second.Abandon)
			if got := sit(t, second, "ann").prompt.GetTimeLeft().AsDuration(); got != want {
				t.Errorf("after %s away, %s is left, want %s", away, got, want)
			}
		})
	}
}
