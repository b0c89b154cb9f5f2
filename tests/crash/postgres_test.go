//go:build unix

package crash

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func on(t *testing.T, url string) []string { return []string{"--data", t.TempDir(), "--database", url} }

func askPostgres[T any](t *testing.T, url, query string) (answer T) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	check(t, err)
	check(t, conn.QueryRow(t.Context(), query).Scan(&answer))
	check(t, conn.Close(t.Context()))
	return answer
}

func TestPlayFollowsThePrimaryAndNeverSettlesOnAStandby(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	primary := pgtest.Start(t)
	standby, both := primary.StartStandby(t)
	// With a synchronous standby, a promotion loses no commit that was answered.
	conn, err := pgx.Connect(t.Context(), primary.URL)
	check(t, err)
	for _, statement := range []string{"ALTER SYSTEM SET synchronous_standby_names = '*'", "SELECT pg_reload_conf()"} {
		_, err = conn.Exec(t.Context(), statement)
		check(t, err)
	}
	check(t, conn.Close(t.Context()))
	ledger, dealer := startAt(t, on(t, both), on(t, both))
	swarm := startBots(t, dealer.Addr, untilStopped, "--think=50ms", "--bots=10")
	awaitPlay(t, swarm)

	primary.Stop(t)
	swarm.await(t, "both services to try the standby", func() bool {
		return strings.Contains(dealer.Log(), "read-only") && strings.Contains(ledger.Log(), "read-only")
	})
	primary.Restart(t)
	awaitPlay(t, swarm)

	primary.Stop(t)
	standby.Promote(t)
	awaitPlay(t, swarm)
	checkLedger(t, interrupt(t, swarm), ledger)
}

func TestALedgerAndTwoDealersFitPgBouncersDefaultPool(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	postgres := pgtest.Start(t)
	url := postgres.StartPgBouncer(t, "")
	ledger, first := startAt(t, on(t, url), on(t, url))
	second := startService(t, append([]string{"dealer", "--ledger", ledger.Addr}, on(t, url)...)...)
	// A crowd that joins at once makes each service use every connection that it may.
	swarms := []*client{
		startBots(t, first.Addr, untilStopped, "--think=200ms", "--bots=60"),
		startBots(t, second.Addr, untilStopped, "--think=200ms", "--bots=60"),
	}
	awaitPlay(t, swarms...)
	const sessions = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
	if used := askPostgres[int](t, postgres.URL, sessions); used >= 20 {
		t.Errorf("they use %d connections, which leaves PgBouncer none to give", used)
	}
	seen := interrupt(t, swarms...)
	if checkLedger(t, seen, ledger); seen.Reconnects > 0 {
		t.Errorf("the bots lost their seats %d times", seen.Reconnects)
	}
}

func TestAServiceThatThePoolerHasNoRoomForSaysSoAtItsStart(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	url := pgtest.Start(t).StartPgBouncer(t, "default_pool_size = 2") + "&connect_timeout=1"
	said, err := exec.CommandContext(t.Context(), testbin.Path(t), append([]string{"ledger", "--listen=127.0.0.1:0"}, on(t, url)...)...).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "default_pool_size") {
		t.Errorf("the ledger ended with %v, and said: %s", err, said)
	}
	startService(t, append([]string{"ledger"}, on(t, strings.Replace(url, "connect_timeout=1", "pool_max_conns=2", 1))...)...)
}
