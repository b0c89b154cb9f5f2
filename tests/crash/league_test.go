//go:build unix

package crash

import (
	"slices"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const leagueSeats = 3

// A league is reached with the flags that it holds.
type league []string

type ratings struct {
	Matches   int
	Standings []struct {
		Name    string
		Rating  float64
		Matches int
	}
}

func (l league) run(t *testing.T, into any, args ...string) {
	t.Helper()
	decodeLastLine(t, testbin.Run(t, "", slices.Concat([]string{"league"}, args, []string{"--json"}, l)...), into)
}

func openLeague(t *testing.T, where ...string) league {
	t.Helper()
	league(where).run(t, &struct{}{}, "create", "blitz", "--players=3", "--rounds=3", "--clock=5m")
	return where
}

func (l league) show(t *testing.T) (r ratings) {
	t.Helper()
	l.run(t, &r, "show", "blitz")
	return r
}

func (l league) awaitMatches(t *testing.T, bots *client) {
	t.Helper()
	enough := l.show(t).Matches + 6
	bots.await(t, "more matches", func() bool { return l.show(t).Matches >= enough })
}

// checkRatedOnce wants each player's matches to lead from the first rating to their present one, and no match unrated.
func (l league) checkRatedOnce(t *testing.T) {
	t.Helper()
	shown, results := l.show(t), 0
	for _, player := range shown.Standings {
		var listed struct {
			Matches []struct {
				Standings []struct {
					Own    bool
					Before float64 `json:"rating_before"`
					After  float64 `json:"rating_after"`
				}
			}
		}
		l.run(t, &listed, "matches", "blitz", "--player", player.Name)
		rating := 1000.0
		for _, match := range slices.Backward(listed.Matches) {
			for _, s := range match.Standings {
				if s.Own && s.Before != rating {
					t.Fatalf("%s had %v, and then began a match with %v", player.Name, rating, s.Before)
				} else if s.Own {
					rating = s.After
				}
			}
		}
		if results += player.Matches; rating != player.Rating || len(listed.Matches) != player.Matches {
			t.Errorf("%d matches give %v to %+v", len(listed.Matches), rating, player)
		}
	}
	if results != leagueSeats*shown.Matches {
		t.Errorf("%d matches have %d results", shown.Matches, results)
	}
}

func TestARatingChangesOnceThroughKillsAndABackup(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	data, backup, restored := t.TempDir(), t.TempDir(), t.TempDir()
	server := startService(t, "serve", "--data", data)
	l := openLeague(t, "--data", t.TempDir(), "--server", server.Addr)
	bots := startBots(t, server.Addr, "--league=blitz", "--bots=10")
	for range 4 {
		l.awaitMatches(t, bots)
		server.Kill()
		server.start(t)
	}
	l.awaitMatches(t, bots)
	interrupt(t, bots)
	l.checkRatedOnce(t)

	testbin.Run(t, "", "backup", backup, "--data", data)
	testbin.Run(t, "", "restore", backup, "--data", restored)
	copied := league{"--data", restored}
	if before, after := l.show(t), copied.show(t); before.Matches != after.Matches || !slices.Equal(before.Standings, after.Standings) {
		t.Errorf("the backup of %+v holds %+v", before, after)
	}
}

func TestDealersShareALeagueAndItOutlivesThem(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	url := pgtest.Start(t).URL
	ledger := startService(t, "ledger", "--data", t.TempDir(), "--database", url)
	var dealers [2]*service
	for i := range dealers {
		dealers[i] = startService(t, "dealer", "--data", t.TempDir(), "--database", url, "--ledger", ledger.Addr)
	}
	l := openLeague(t, "--data", t.TempDir(), "--server", startingAt(1, dealers))
	// Neither dealer's own bots can fill a match.
	first := startBots(t, startingAt(0, dealers), "--league=blitz", "--bots=2", "--name=first")
	first.await(t, "the first dealer to keep the queue", func() bool {
		var queue struct{ Waiting int }
		league{"--data", l[1], "--server", dealers[0].Addr}.run(t, &queue, "show", "blitz")
		return queue.Waiting == 2
	})
	second := startBots(t, startingAt(1, dealers), "--league=blitz", "--bots=2", "--name=second")
	l.awaitMatches(t, second)
	dealers[0].Kill()
	l.awaitMatches(t, second)
	interrupt(t, first, second)
	l.checkRatedOnce(t)

	backup, restored := t.TempDir(), on(t, pgtest.Start(t).URL)
	testbin.Run(t, "", "backup", backup, "--data", t.TempDir(), "--database", url)
	testbin.Run(t, "", append([]string{"restore", backup}, restored...)...)
	copied := league{"--data", t.TempDir(), "--server", startService(t, append([]string{"serve"}, restored...)...).Addr}
	if before, after := l.show(t), copied.show(t); !slices.Equal(before.Standings, after.Standings) {
		t.Errorf("the backup of %+v holds %+v", before, after)
	}
}
