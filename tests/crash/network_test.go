//go:build unix

package crash

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/faultproxy"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var (
	tortures = flag.Int64("faults", 0, "how many kills and partitions TestTorture makes")
	networks = flag.Int("networks", 5, "how many deployments share them, side by side")
)

const (
	briskly   = 25 * time.Millisecond
	leisurely = 200 * time.Millisecond // several deployments must leave two cores time to spare
	leaseTime = 5 * time.Second
)

func TestEachPassingFaultOnEachLink(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	n := startNetwork(t, briskly)
	for _, link := range []struct {
		name    string
		proxies []*faultproxy.Proxy
	}{
		{"client to dealer", n.fromClients[:1]},
		{"dealer to dealer", n.fromPeer[:]},
		{"dealer to ledger", n.toLedger[:1]},
		{"dealer to PostgreSQL", n.toDatabase[:1]},
		{"ledger to PostgreSQL", []*faultproxy.Proxy{n.ledgerToDatabase}},
	} {
		for _, fault := range faultproxy.Faults {
			if fault == faultproxy.BlackHole { // it does not pass, and has the next test
				continue
			}
			what := fmt.Sprintf("%s: %s", link.name, fault)
			set(fault, link.proxies...)
			n.await(t, what, func() bool {
				return slices.ContainsFunc(link.proxies, func(p *faultproxy.Proxy) bool { return p.Harm() > 0 })
			})
			n.heal(t, what)
		}
	}
	n.outlastEveryLease(t)
	n.reconcile(t)
}

// outlastEveryLease has PostgreSQL recover from a crash, which leaves its start time as it was, and keeps it away until
// both leases have run out. The first dealer to come back must leave the other its tables.
func (n *network) outlastEveryLease(t *testing.T) {
	n.query(t, "DELETE FROM trespasses WHERE took")
	awaitLeases := func(live int64) {
		n.await(t, fmt.Sprint(live, " leases"), func() bool { return n.count(t, "dealer.dealers WHERE expires_at > now()") == live })
	}
	n.postgres.CrashBackend(t)
	set(faultproxy.Cut, n.toDatabase[:]...)
	awaitLeases(0)
	n.awaitTold(t, "database", n.players)
	began := time.Now()
	n.toDatabase[0].Set(faultproxy.None)
	n.await(t, "play at the first dealer", func() bool {
		return slices.ContainsFunc(n.players, func(p *player) bool { return p.seen().paidBetAt.After(began) })
	})
	n.toDatabase[1].Set(faultproxy.None)
	awaitLeases(2)
	// On a slow machine the second may be late in earnest, and then it rightly loses its tables once the grace is over.
	graceEnds := began.Add(leaseTime).Format(time.RFC3339Nano)
	if taken := n.count(t, "trespasses WHERE took AND at < '"+graceEnds+"'"); taken > 0 {
		t.Errorf("%d tables were taken from a dealer within its grace", taken)
	}
	n.heal(t, "PostgreSQL's crash recovery")
}

// Each black hole stays until a player has been told of it, which takes a deadline. They overlap to save time.
func TestABlackHoleOnEachLink(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	n := startNetwork(t, briskly)
	// Of each dealer's players, the first is at its shared table, the next two are relayed there, and the fifth is alone.
	first, second := n.players[:len(n.players)/2], n.players[len(n.players)/2:]

	set(faultproxy.BlackHole, n.fromClients[0], n.fromPeer[0], n.toLedger[1])
	n.awaitTold(t, "ledger", second[4:5])
	n.awaitTold(t, "the dealer that holds the table", first[1:3])
	n.awaitTold(t, "the dealer at "+n.fromClients[0].Addr, first[4:5])
	n.heal(t, "black holes before a dealer, between the dealers and before the ledger")

	set(faultproxy.BlackHole, n.toDatabase[0], n.ledgerToDatabase)
	n.awaitTold(t, "ledger", second[4:5])
	n.await(t, "all at the dealer that is cut off to be told, whether or not it is their turn", func() bool {
		return first[0].seen().told != "" && first[4].seen().told != ""
	})
	n.awaitTold(t, "database", first)
	n.await(t, "a takeover", func() bool { return n.count(t, "trespasses WHERE took") > 0 })
	n.heal(t, "black holes before PostgreSQL")
	n.reconcile(t)
}

// TestTorture spends most of its time waiting for deadlines, so it runs several deployments at once.
func TestTorture(t *testing.T) {
	if *tortures == 0 {
		t.Skip("make torture runs it")
	}
	began := time.Now()
	var made atomic.Int64
	var running sync.WaitGroup
	for i := range *networks {
		running.Go(func() {
			t.Run(fmt.Sprint(i), func(own *testing.T) {
				n := startNetwork(own, leisurely)
				random := rand.New(rand.NewPCG(*killSeed, uint64(i)))
				for made.Load() < *tortures && !t.Failed() {
					made.Add(stormFaults)
					n.storm(own, random)
				}
				n.reconcile(own)
			})
		})
	}
	running.Wait()
	t.Logf("%d kills and partitions, at %.2f s each", made.Load(), time.Since(began).Seconds()/float64(made.Load()))
}

const (
	stormFaults  = 8
	meanFaultGap = 500 * time.Millisecond
)

// storm makes faults at blind moments. A link's fault may be healed before the next, or last to the end.
func (n *network) storm(t *testing.T, random *rand.Rand) {
	links, services := n.links(), []*service{n.dealers[0], n.dealers[1], n.ledger}
	var story []string
	var dead []*service
	for range stormFaults {
		var link *faultproxy.Proxy
		switch die, victim := random.IntN(20), random.IntN(len(services)); {
		case die == 0:
			n.postgres.CrashBackend(t)
			story = append(story, "PostgreSQL crashed")
		case die < 4 && !slices.Contains(dead, services[victim]):
			services[victim].Kill()
			dead, story = append(dead, services[victim]), append(story, fmt.Sprint("service ", victim, " killed"))
		default:
			at, fault := random.IntN(len(links)), faultproxy.Faults[random.IntN(len(faultproxy.Faults))]
			link, story = links[at], append(story, fmt.Sprint("link ", at, " ", fault))
			link.Set(fault)
		}
		time.Sleep(time.Duration(random.Int64N(int64(2 * meanFaultGap))))
		if link != nil && random.IntN(2) == 0 {
			link.Set(faultproxy.None)
		}
	}
	if random.IntN(4) == 0 {
		time.Sleep(leaseTime + time.Second)
	}
	set(faultproxy.None, links...) // a service does not start without its database
	for _, s := range dead {
		s.start(t)
	}
	n.heal(t, fmt.Sprintf("%q", story))
}
