//go:build unix

package crash

import (
	"context"
	"flag"
	"fmt"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const sharedTables = 4

var takeoverLimit = flag.Duration("takeover", 0, "fail if a takeover lasts longer; for a machine that does nothing else")

// cluster is two dealers and two ledgers on one PostgreSQL. Each dealer owns half of the shared tables, and each of
// those has bots that came in by either dealer. More bots play alone.
type cluster struct {
	postgres         *pgtest.Cluster
	ledgers, dealers [2]*service
	swarms           []*client
	onlooker         *sdk.Client // at the second dealer, which no test harms
}

func startCluster(t *testing.T) *cluster {
	t.Helper()
	c := &cluster{postgres: pgtest.Start(t)}
	for i := range c.ledgers {
		c.ledgers[i] = startService(t, "ledger", "--data", t.TempDir(), "--database", c.postgres.URL)
	}
	for i := range c.dealers {
		c.dealers[i] = startService(t, "dealer", "--data", t.TempDir(), "--database", c.postgres.URL, "--ledger", startingAt(i, c.ledgers))
	}
	players := [2]*sdk.Client{register(t, c.dealers[0].Addr), register(t, c.dealers[1].Addr)}
	c.onlooker = players[1]
	for table := range sharedTables {
		// The clocks outlast the time that a client takes to give up on a frozen dealer.
		_, err := players[table%2].Dealer().CreateTable(t.Context(), &dealerv1.CreateTableRequest{Name: tableName(table), Settings: &dealerv1.Settings{
			BettingWindow: durationpb.New(patience), TurnClock: durationpb.New(patience),
		}})
		check(t, err)
		// A table belongs to the dealer that first opens it, for as long as somebody is there.
		check(t, watch(t.Context(), players[table%2], table))
	}
	for i := range c.dealers {
		server := startingAt(i, c.dealers)
		c.swarms = append(c.swarms,
			startBots(t, server, untilStopped, "--think=20ms", "--table=shared", fmt.Sprint("--tables=", sharedTables), fmt.Sprint("--bots=", 3*sharedTables)),
			startBots(t, server, untilStopped, "--think=50ms", "--bots=10", "--strategy=basic", "--strategy=random"),
		)
	}
	awaitPlay(t, c.swarms...)
	if c.count(t, heldShared, c.dealers[0]) == 0 {
		t.Fatal("the first dealer has no table to lose")
	}
	return c
}

// watch returns nil once a shared table shows itself, and stays there until ctx ends.
func watch(ctx context.Context, player *sdk.Client, table int) error {
	stream, err := player.Dealer().Watch(ctx, &dealerv1.WatchRequest{Table: tableName(table)})
	if err != nil {
		return err
	}
	first, err := stream.Recv()
	if err == nil && first.GetEvents()[0].GetSnapshot() == nil {
		err = fmt.Errorf("watching began with %v", first)
	}
	go func() {
		for err := error(nil); err == nil; {
			_, err = stream.Recv()
		}
	}()
	return err
}

// count returns how many of the rows that a query selects belong to a dealer.
func (c *cluster) count(t *testing.T, rows string, dealer *service) (n int) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), c.postgres.URL)
	check(t, err)
	check(t, conn.QueryRow(t.Context(), "SELECT count(*) FROM "+rows+" WHERE address = $1", dealer.Addr).Scan(&n))
	check(t, conn.Close(t.Context()))
	return n
}

const (
	leases     = "dealer.dealers"
	heldShared = "dealer.dealers JOIN dealer.tables ON holder = dealers.id AND name <> ''"
)

func startingAt(first int, pair [2]*service) string {
	return pair[first].Addr + "," + pair[1-first].Addr
}

func tableName(table int) string { return fmt.Sprint("shared-", table+1) }

// awaitTakeover waits until the second dealer shows each shared table, which needs the table to have a live owner.
func (c *cluster) awaitTakeover(t *testing.T, since time.Time) {
	t.Helper()
	for table := range sharedTables {
		c.swarms[2].await(t, "the takeover of "+tableName(table), func() bool {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			return watch(ctx, c.onlooker, table) == nil
		})
	}
	took := time.Since(since)
	t.Logf("every table had a live dealer after %.1f s", took.Seconds())
	if *takeoverLimit > 0 && took > *takeoverLimit {
		t.Errorf("that is over %s", *takeoverLimit)
	}
	if held := c.count(t, heldShared, c.dealers[1]); held != sharedTables {
		t.Errorf("the second dealer holds %d of the %d tables", held, sharedTables)
	}
}

func (c *cluster) checkBooks(t *testing.T) {
	t.Helper()
	awaitPlay(t, c.swarms...)
	checkLedger(t, interrupt(t, c.swarms...), c.ledgers[1])
}

func TestADealerAndALedgerDieForGood(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	c := startCluster(t)
	c.dealers[0].Kill()
	c.ledgers[0].Kill()
	c.awaitTakeover(t, time.Now())
	c.checkBooks(t)
}

func TestADealerFreezesPastItsLease(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	c := startCluster(t)
	check(t, c.dealers[0].Process.Signal(syscall.SIGSTOP))
	c.awaitTakeover(t, time.Now())
	// It wakes with its clients still connected, and with tables that it believes are its own.
	check(t, c.dealers[0].Process.Signal(syscall.SIGCONT))
	c.checkBooks(t)
}

func TestADealerDrains(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	c := startCluster(t)
	began := time.Now()
	terminate(t, c.dealers[0])
	if c.count(t, leases, c.dealers[0]) != 0 {
		t.Error("the dealer left its lease to run out")
	}
	c.awaitTakeover(t, began)
	c.checkBooks(t)
}

func TestPostgreSQLRestarts(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	c := startCluster(t)
	c.postgres.Restart(t)
	c.checkBooks(t)
}
