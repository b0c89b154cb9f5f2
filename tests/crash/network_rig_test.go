//go:build unix

package crash

import (
	"flag"
	"fmt"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"google.golang.org/protobuf/types/known/durationpb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/testkit/faultproxy"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
)

var timed = flag.Bool("timed", false, "hold the network tests to the manual's times; for a machine that does nothing else")

// These are the times in docs/server.md.
const (
	toldWithin    = 16 * time.Second
	resumesWithin = 20 * time.Second
)

// network is two dealers and a ledger on one PostgreSQL, with a fault proxy on every link, and players at both dealers.
type network struct {
	postgres *pgtest.Cluster
	ledger   *service
	dealers  [2]*service
	players  []*player

	// Each pair is by dealer.
	fromClients, fromPeer, toLedger, toDatabase [2]*faultproxy.Proxy
	ledgerToDatabase                            *faultproxy.Proxy

	slowestResumption time.Duration
}

// The database itself notes who writes to each table, and who takes it, whatever the dealers believe.
const watchOwners = `CREATE TABLE trespasses (table_id bigint, holder text, dealer text, took boolean, at timestamptz DEFAULT clock_timestamp());
	CREATE FUNCTION note_trespass() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
		INSERT INTO public.trespasses SELECT OLD.id, address, current_setting('application_name'), NEW.epoch <> OLD.epoch
		FROM dealer.dealers WHERE id = OLD.holder AND address <> current_setting('application_name');
		RETURN NULL;
	END $$;
	CREATE TRIGGER owners AFTER UPDATE OF epoch, version ON dealer.tables FOR EACH ROW EXECUTE FUNCTION note_trespass()`

func startNetwork(t *testing.T, think time.Duration) *network {
	t.Helper()
	n := &network{postgres: pgtest.Start(t)}
	database := func(user string) (*faultproxy.Proxy, string) {
		address, err := url.Parse(n.postgres.URL + "&application_name=" + user)
		check(t, err)
		proxy := faultproxy.Start(t, address.Host)
		address.Host = proxy.Addr
		return proxy, address.String()
	}
	var at string
	n.ledgerToDatabase, at = database("ledger")
	n.ledger = startService(t, "ledger", "--data", t.TempDir(), "--database", at)
	for i := range n.dealers {
		address := quietAddress(t)
		n.fromClients[i], n.fromPeer[i], n.toLedger[i] = faultproxy.Start(t, address), faultproxy.Start(t, address), faultproxy.Start(t, n.ledger.Addr)
		n.toDatabase[i], at = database(n.fromPeer[i].Addr)
		n.dealers[i] = startServiceAt(t, address, "dealer", "--data", t.TempDir(), "--database", at,
			"--ledger", n.toLedger[i].Addr, "--advertise", n.fromPeer[i].Addr)
	}
	n.query(t, watchOwners)

	for i := range n.dealers {
		own, other := n.fromClients[i].Addr, n.fromClients[1-i].Addr
		// No clock runs out, so each round is one that its players saw through.
		shared := &dealerv1.Join{Table: tableName(i), Settings: &dealerv1.Settings{
			BettingWindow: durationpb.New(5 * time.Minute), TurnClock: durationpb.New(5 * time.Minute),
		}}
		n.players = append(n.players, startPlayer(t, own, shared, think))
		n.awaitPlay(t, "the start") // so the table is this dealer's, and the other relays
		for _, server := range []string{other, other, own + "," + other} {
			n.players = append(n.players, startPlayer(t, server, shared, think))
		}
		for _, server := range slices.Repeat([]string{own, own + "," + other}, 4) {
			n.players = append(n.players, startPlayer(t, server, &dealerv1.Join{}, think))
		}
	}
	n.awaitPlay(t, "the start")
	return n
}

func (n *network) links() []*faultproxy.Proxy {
	return append(slices.Concat(n.fromClients[:], n.fromPeer[:], n.toLedger[:], n.toDatabase[:]), n.ledgerToDatabase)
}

func set(fault faultproxy.Fault, links ...*faultproxy.Proxy) {
	for _, link := range links {
		link.Set(fault)
	}
}

// query runs SQL past the proxies, and scans its row if there is somewhere to put it.
func (n *network) query(t *testing.T, sql string, into ...any) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), n.postgres.URL)
	check(t, err)
	if len(into) == 0 {
		_, err = conn.Exec(t.Context(), sql)
	} else {
		err = conn.QueryRow(t.Context(), sql).Scan(into...)
	}
	check(t, err)
	check(t, conn.Close(t.Context()))
}

func (n *network) count(t *testing.T, rows string) (count int64) {
	t.Helper()
	n.query(t, "SELECT count(*) FROM "+rows, &count)
	return count
}

func (n *network) await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(50 * time.Millisecond) {
		if t.Failed() || time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s; the players:\n%v", what, n.players)
		}
	}
}

// awaitPlay waits until every player has had a round paid that they bet on after the call.
func (n *network) awaitPlay(t *testing.T, after string) {
	t.Helper()
	began := time.Now()
	n.await(t, "play after "+after, func() bool {
		return !slices.ContainsFunc(n.players, func(p *player) bool { return p.seen().paidBetAt.Before(began) })
	})
}

// heal mends every link, and waits for play.
func (n *network) heal(t *testing.T, what string) {
	t.Helper()
	set(faultproxy.None, n.links()...)
	began := time.Now()
	n.awaitPlay(t, what)
	var took time.Duration
	for _, p := range n.players {
		took = max(took, p.resumedAfter(began))
	}
	n.slowestResumption = max(n.slowestResumption, took)
	t.Logf("%4.1f s to resume after %s", took.Seconds(), what)
}

// awaitTold waits until one of some players is waiting, and has been given a reason that has these words.
func (n *network) awaitTold(t *testing.T, words string, among []*player) {
	t.Helper()
	n.await(t, fmt.Sprintf("a player to be told %q", words), func() bool {
		return slices.ContainsFunc(among, func(p *player) bool { return p.wasTold(words) })
	})
}

// reconcile has the players leave, and compares what they saw with the dealers' history and the ledger's wagers.
func (n *network) reconcile(t *testing.T) {
	t.Helper()
	for _, p := range n.players {
		p.leaving.Store(true)
	}
	n.await(t, "the players to leave", func() bool {
		return !slices.ContainsFunc(n.players, func(p *player) bool { return !p.seen().left })
	})
	var total outcome
	var longestSilence time.Duration
	for _, p := range n.players {
		seen := p.seen()
		total.Rounds, total.Net, total.Reconnects = total.Rounds+seen.rounds, total.Net+chips.Chips(seen.netCents), total.Reconnects+seen.reconnects
		longestSilence = max(longestSilence, seen.longestSilence)
	}
	checkLedger(t, total, n.ledger)
	if kept := n.count(t, "dealer.rounds"); kept != total.Rounds {
		t.Errorf("history has %d rounds, and the players saw %d", kept, total.Rounds)
	}
	if writes := n.count(t, "trespasses WHERE NOT took"); writes > 0 {
		t.Errorf("%d writes to a table came from a dealer that did not hold it", writes)
	}
	t.Logf("%d takeovers; the longest wait with no reason given was %.1f s, and the slowest resumption %.1f s",
		n.count(t, "trespasses WHERE took"), longestSilence.Seconds(), n.slowestResumption.Seconds())
	if *timed && (longestSilence > toldWithin || n.slowestResumption > resumesWithin) {
		t.Errorf("the manual promises %s and %s", toldWithin, resumesWithin)
	}
}
