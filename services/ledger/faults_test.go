package ledger_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"google.golang.org/grpc/health/grpc_health_v1"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/services/ledger"
)

func (c *client) awaitHealth(want grpc_health_v1.HealthCheckResponse_ServingStatus) {
	c.t.Helper()
	request := &grpc_health_v1.HealthCheckRequest{Service: ledgerv1.LedgerService_ServiceDesc.ServiceName}
	eventually(c.t, "health is "+want.String(), func() bool {
		response, _ := grpc_health_v1.NewHealthClient(c.conn).Check(c.t.Context(), request)
		return response.GetStatus() == want
	})
}

// testFailedWrite fails a batch at its last statement, when its entries are written and the cache has moved on.
func testFailedWrite(t *testing.T, config ledger.Config) {
	c, db, wager := start(t, config), openDatabase(t, config), timeid.New()
	spoil, mend := "CREATE TRIGGER spoil BEFORE UPDATE ON meta BEGIN SELECT RAISE(ABORT, 'no room'); END", "DROP TRIGGER spoil"
	if config.Database != "" {
		spoil = `CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no room''; END';
			CREATE TRIGGER spoil BEFORE UPDATE ON meta EXECUTE FUNCTION spoil()`
		mend += " ON meta"
	}
	c.accept(grant(ann, 1000), stake(wager, ann, 100))
	execute(t, db, spoil)
	double := stake(wager, ann, 100)
	_, err := c.try(double, settle(wager, 200, 400))
	wantReason(t, err, "UNAVAILABLE")
	if err == nil || !strings.Contains(err.Error(), "no room") {
		t.Errorf("the error does not give the cause: %v", err)
	}
	c.awaitHealth(grpc_health_v1.HealthCheckResponse_NOT_SERVING)
	c.wantBalances(map[string]int64{ann: 900})

	execute(t, db, mend)
	c.awaitHealth(grpc_health_v1.HealthCheckResponse_SERVING)
	c.expect(step{double, accepted, 800}, step{settle(wager, 200, 0), accepted, 800})
	c.wantAudit(0, 1, -200)
}

func testTwoLedgers(t *testing.T, config ledger.Config) {
	ledgers := []*client{start(t, config), start(t, config)}
	read := ledgers[0].watch(&ledgerv1.WatchEntriesRequest{})
	race(t, ledgers...)

	// Each round is sent to both ledgers at once, and must happen once.
	const players, rounds = 4, 25
	var callers sync.WaitGroup
	for p := range players {
		var calls [][]*operation
		for range rounds {
			wager := timeid.New()
			calls = append(calls, []*operation{grant(player(p), 10), stake(wager, player(p), 10)}, []*operation{settle(wager, 10, 11)})
		}
		for _, c := range ledgers {
			callers.Go(func() {
				for _, ops := range calls {
					if answers, err := c.try(ops...); err != nil || answers[len(ops)-1].GetStatus() != accepted {
						t.Errorf("got %v, %v", answers, err)
					}
				}
			})
		}
	}
	callers.Go(func() {
		if report, err := ledgers[1].Audit(t.Context(), nil); !report.GetOk() {
			t.Errorf("an audit during play: %v, %v", report, err)
		}
	})
	callers.Wait()
	ledgers[1].accept(grant(bob, 1)) // the feed's own ledger hears nothing of this one

	const all = 51 + 3*players*rounds + 1
	entries, err := read(all)
	check(t, err)
	wantInOrder(t, entries, 1, all)
	ledgers[1].wantAudit(50, players*rounds, players*rounds)
}

// testFrozenLedger holds the lock in a session that PostgreSQL's own timeouts do not end.
func testFrozenLedger(t *testing.T, config ledger.Config) {
	c := start(t, config)
	frozen, err := pgx.Connect(t.Context(), config.Database)
	check(t, err)
	defer frozen.Close(t.Context()) //nolint:errcheck // the server has closed it
	check(t, failure(frozen.Exec(t.Context(), "BEGIN; SELECT pg_advisory_xact_lock(1717922932, 1651470187)")))
	c.accept(grant(ann, 1))
	if failure(frozen.Exec(t.Context(), "COMMIT")) == nil {
		t.Error("a batch was written while another session held the lock")
	}
}

func testPostgresRestart(t *testing.T, cluster *pgtest.Cluster) {
	c, wager := start(t, onPostgres(t, cluster)), timeid.New()
	bet, paid := stake(wager, ann, 100), settle(wager, 100, 200)
	c.accept(grant(ann, 1000), bet)
	cluster.Stop(t)
	wantReason(t, failure(c.try(paid)), "UNAVAILABLE")
	c.awaitHealth(grpc_health_v1.HealthCheckResponse_NOT_SERVING)

	cluster.Restart(t)
	c.awaitHealth(grpc_health_v1.HealthCheckResponse_SERVING)
	c.expect(step{bet, accepted, 900}, step{paid, accepted, 1100})
	c.wantAudit(0, 1, 100)
}
