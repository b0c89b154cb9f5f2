package postgres

import (
	"context"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/pgtest"
)

func TestUncountedWaitsForARoundThatCommitsOutOfOrder(t *testing.T) {
	const addRound = "INSERT INTO rounds (player_id, rules_id, finished_ms, round) VALUES ('ann', 0, 0, '')"
	s, ctx := open(t, pgtest.Start(t).NewDatabase(t), "dealer:2121"), t.Context()
	slow, err := s.pool.Begin(ctx)
	if err == nil {
		defer slow.Rollback(ctx) //nolint:errcheck // it has committed, unless the test has failed
		_, err = slow.Exec(ctx, addRound)
	}
	if err == nil {
		_, err = s.pool.Exec(ctx, addRound)
	}
	if err != nil {
		t.Fatal(err)
	}
	brief, cancel := context.WithTimeout(ctx, 300*time.Millisecond)
	defer cancel()
	if _, through, err := s.Uncounted(brief); err == nil {
		t.Errorf("the range reaches round %d while round 1 is not committed", through)
	}
	if err := slow.Commit(ctx); err != nil {
		t.Fatal(err)
	}
	if _, through, err := s.Uncounted(ctx); through != 2 || err != nil {
		t.Errorf("got %d, %v, want 2", through, err)
	}
}
