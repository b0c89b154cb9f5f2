package ledger_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/ledger"
)

// everyRule meets each status that needs no pruning or huge amount. It ends with one wager open and two settled.
func everyRule() []step {
	won, open, run, never := timeid.New(), timeid.New(), timeid.New(), timeid.New()
	first, tooDear, early := grant(ann, 1000), stake(open, ann, 5000), settle(won, 100, 200)
	return []step{
		{first, accepted, 1000},
		{first, accepted, 1000},
		{withID(first.Id, grant(ann, 1001)), conflict, 0},
		{withID(first.Id, grant(bob, 1000)), conflict, 0},
		{withID(first.Id, refill(ann, 1000, 1)), conflict, 0},
		{&operation{Id: first.Id, Kind: first.Kind, Reference: "other"}, conflict, 0},
		{tooDear, insufficient, 1000},
		{stake(never, bob, 1), insufficient, 0},
		{settle(never, 1, 1), unknown, 0},
		{early, unknown, 0},
		{withID(won, stake(won, ann, 100)), accepted, 900},
		{early, unknown, 0},
		{stake(won, ann, 900), accepted, 0},
		{stake(won, ann, 1), insufficient, 0},
		{refill(bob, 50, 1), accepted, 50},
		{refill(bob, 50, 50), ledgerv1.Status_STATUS_NOT_BELOW, 50},
		{stake(won, bob, 10), ledgerv1.Status_STATUS_ACCOUNT_DIFFERS, 50},
		{settle(won, 100, 250), ledgerv1.Status_STATUS_STAKED_DIFFERS, 0},
		{settle(won, 1000, 7500), accepted, 7500},
		{settle(won, 1000, 7500), closed, 7500},
		{stake(won, ann, 100), closed, 7500},
		{tooDear, insufficient, 1000},
		{withID(tooDear.Id, stake(open, ann, 1)), conflict, 0},
		{stake(open, ann, 5000), accepted, 2500},
		{withID(idAt(23*time.Hour), grant("challenge/x", 300)), accepted, 300},
		{withID(idAt(25*time.Hour), grant(ann, 1)), ledgerv1.Status_STATUS_FUTURE_ID, 2500},
		{stake(idAt(25*time.Hour), ann, 1), ledgerv1.Status_STATUS_FUTURE_ID, 2500},
		{withID(make([]byte, timeid.Size), stake(run, "challenge/x", 300)), accepted, 0},
		{settle(run, 300, 0), accepted, 0},
	}
}

func (c *client) wantEveryRuleKept() {
	c.t.Helper()
	c.wantBalances(map[string]int64{
		ann: 2500, bob: 50, "challenge/x": 0, "player/nobody": 0,
		"house/grants": -1350, "house/players": -6500, "house/challenges": 300,
	})
	c.wantAudit(1, 2, 6500)
}

func testRules(t *testing.T, config ledger.Config) {
	c, steps := start(t, config), everyRule()
	for _, step := range steps {
		c.expect(step)
	}
	c.wantEveryRuleKept()

	c.stop()
	c = start(t, config)
	c.expect(steps...)
	slices.Reverse(steps)
	c.expect(steps...)
	c.wantEveryRuleKept()
}

func testRulesInOneBatch(t *testing.T, config ledger.Config) {
	c := start(t, config)
	c.expect(everyRule()...)
	c.wantEveryRuleKept()
}

func testOverflow(t *testing.T, config ledger.Config) {
	const most, tooLarge = 1_000_000_000_000_000, ledgerv1.Status_STATUS_TOO_LARGE
	c, wager := start(t, config), timeid.New()
	grants := make([]*operation, 1000)
	for i := range grants {
		grants[i] = grant(ann, most)
	}
	c.accept(grants...)
	c.expect(
		step{grant(bob, 1), tooLarge, 0},
		step{stake(wager, ann, most-1), accepted, 999*most + 1},
		step{stake(wager, ann, 2), tooLarge, 999*most + 1},
		step{settle(wager, most-1, most), tooLarge, 999*most + 1},
		step{settle(wager, most-1, most-1), accepted, 1000 * most},
	)
	c.wantAudit(0, 1, 0)
}

func testMalformed(t *testing.T, config ledger.Config) {
	c, wager := start(t, config), timeid.New()
	noted := func(reference string) *operation {
		op := grant(ann, 1)
		op.Reference = reference
		return op
	}
	for _, bad := range []*operation{
		{}, {Id: timeid.New()}, withID([]byte("short"), grant(ann, 1)), stake(nil, ann, 1), settle(append(timeid.New(), 0), 1, 1),
		grant(ann, 0), grant(ann, -1), grant(ann, math.MaxInt64), refill(ann, 1, 0), stake(wager, ann, 0), stake(wager, ann, math.MinInt64),
		settle(wager, 0, 0), settle(wager, 1, -1), settle(wager, 1, math.MaxInt64),
		grant("", 1), grant("ann", 1), grant("player/", 1), grant("house/grants", 1), grant("player/a b", 1), grant("player/a\x00", 1),
		grant("player/"+strings.Repeat("a", 65), 1), noted(strings.Repeat("a", 129)), noted("a\x00"), noted("\x1b[2J"),
	} {
		_, err := c.try(grant(ann, 1), bad)
		wantReason(t, err, "BAD_REQUEST")
	}
	_, err := c.try(slices.Repeat([]*operation{grant(ann, 1)}, 4097)...)
	wantReason(t, err, "BAD_REQUEST")
	c.wantBalances(map[string]int64{ann: 0})
	c.accept(noted("'); DROP TABLE entries; -- 칩"), grant("player/"+strings.Repeat("a", 64), 1))
}

func testRequiredMark(t *testing.T, config ledger.Config) {
	c := start(t, config)
	c.accept(grant(ann, 1))
	id := c.info().GetMark().GetLedgerId()
	for _, ops := range [][]*operation{nil, {grant(ann, 1)}} {
		_, err := c.Apply(t.Context(), &ledgerv1.ApplyRequest{Operations: ops, Require: &ledgerv1.Mark{LedgerId: "other"}})
		wantReason(t, err, "OTHER_LEDGER")
		_, err = c.Apply(t.Context(), &ledgerv1.ApplyRequest{Operations: ops, Require: &ledgerv1.Mark{LedgerId: id, Sequence: 2}})
		wantReason(t, err, "LEDGER_BEHIND")
		response, err := c.Apply(t.Context(), &ledgerv1.ApplyRequest{Operations: ops, Require: &ledgerv1.Mark{LedgerId: id, Sequence: 1}})
		check(t, err)
		if mark := response.GetMark(); mark.GetLedgerId() != id || mark.GetSequence() != int64(1+len(ops)) {
			t.Errorf("after %d operations the mark is %v", len(ops), mark)
		}
	}
}

func testRace(t *testing.T, config ledger.Config) {
	c := start(t, config)
	race(t, c, dial(t, c.addr, serviceToken))
}

// race has callers ask for 160 stakes at once, from a balance that covers 50.
func race(t *testing.T, clients ...*client) {
	clients[0].accept(grant(ann, 5050))
	var taken atomic.Int64
	var callers sync.WaitGroup
	for i := range 8 {
		callers.Go(func() {
			for range 20 {
				if answers, err := clients[i%len(clients)].try(stake(timeid.New(), ann, 100)); err != nil {
					t.Error(err)
				} else if answers[0].GetStatus() == accepted {
					taken.Add(1)
				}
			}
		})
	}
	callers.Wait()
	if taken.Load() != 50 {
		t.Errorf("%d stakes were accepted, want 50", taken.Load())
	}
	clients[0].wantBalances(map[string]int64{ann: 50})
	clients[0].wantAudit(50, 0, 0)
}

// model is the rules at their plainest, with nothing batched, cached or stored.
type model struct {
	balances           map[string]int64
	wagers             map[string]*modelWager
	open, settled, net int64
}

type modelWager struct {
	account string
	staked  int64
	closed  bool
}

func (m *model) stake(id []byte, account string, cents int64) step {
	wager, status := m.wagers[string(id)], accepted
	switch {
	case wager != nil && wager.closed:
		status = closed
	case wager != nil && wager.account != account:
		status = ledgerv1.Status_STATUS_ACCOUNT_DIFFERS
	case m.balances[account] < cents:
		status = insufficient
	default:
		if wager == nil {
			wager = &modelWager{account: account}
			m.wagers[string(id)] = wager
			m.open++
		}
		wager.staked += cents
		m.balances[account] -= cents
	}
	return step{stake(id, account, cents), status, m.balances[account]}
}

func (m *model) settle(id []byte, payout int64) step {
	wager, status := m.wagers[string(id)], closed
	if wager == nil {
		return step{settle(id, 1, payout), unknown, 0}
	}
	if !wager.closed {
		wager.closed, status = true, accepted
		m.balances[wager.account] += payout
		m.open, m.settled, m.net = m.open-1, m.settled+1, m.net+payout-wager.staked
	}
	return step{settle(id, wager.staked, payout), status, m.balances[wager.account]}
}

func testAgainstModel(t *testing.T, config ledger.Config) {
	c, random := start(t, config), rand.New(rand.NewPCG(21, 21))
	m := model{balances: map[string]int64{}, wagers: map[string]*modelWager{}}
	wagers := [][]byte{timeid.New()}
	var history []step
	for batch := range 30 {
		if batch == 20 {
			c.stop()
			c = start(t, config)
		}
		from := len(history)
		for range 1 + random.IntN(1+batch*batch/3) {
			at := max(0, len(wagers)-1-random.IntN(12))
			account, cents := player((at+random.IntN(8)/7)%90), 1+random.Int64N(100)
			switch choice := random.IntN(10); {
			case choice < 2:
				m.balances[account] += cents
				history = append(history, step{grant(account, cents), accepted, m.balances[account]})
				wagers = append(wagers, timeid.New())
			case choice < 7:
				history = append(history, m.stake(wagers[at], account, cents))
			case choice < 9 || len(history) == 0:
				history = append(history, m.settle(wagers[at], cents))
			default:
				history = append(history, history[random.IntN(len(history))])
			}
		}
		c.expect(history[from:]...)
	}
	if m.open < 10 || m.settled < 10 {
		t.Fatalf("the run is too thin to show much: %d open and %d settled", m.open, m.settled)
	}
	c.wantBalances(m.balances)
	c.wantAudit(m.open, m.settled, m.net)
}
