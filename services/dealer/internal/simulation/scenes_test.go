package simulation

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
)

func (w *world) sit(player string, join *dealerv1.Join) *seat {
	s := w.addSeat(w.addPlayer(player), join)
	s.connect(w.current())
	w.answerAll()
	return s
}

func TestClocksStopWhileTheLedgerIsAway(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		ann, bob := w.sit("ann", withClocks("shared", shortShoe)), w.sit("bob", withClocks("shared", shortShoe))
		ann.answer(placeBet(100, nil))
		for end := time.Now().Add(10 * clock); time.Now().Before(end); time.Sleep(clock / 10) {
			w.settle()
			w.parked = slices.DeleteFunc(w.parked, func(c *call) bool {
				if c.kind == apply {
					c.fail()
				} else {
					c.run()()
				}
				return true
			})
		}
		l := bob.line
		if pause := l.heard[len(l.heard)-1].GetPause(); !pause.GetPaused() || !strings.Contains(pause.Message, "ledger") {
			w.t.Fatalf("bob was not told why he waits: %v", l.heard)
		}
		for tries := 0; tries < 10 && l.heard[len(l.heard)-1].GetPause() != nil; tries++ {
			time.Sleep(clock / 10)
			w.answerAll()
		}
		bob.answer(placeBet(200, nil))
		w.answerAll()
		if !slices.ContainsFunc(l.heard, func(e *dealerv1.Event) bool { return len(e.GetRoundStarted().GetBets()) == 2 }) {
			w.t.Fatalf("betting closed on bob while the ledger was away: %v", l.heard)
		}
	})
}

func TestARefusedSettlementStopsItsTableAlone(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		var alarms atomic.Int32
		w.witness.tampered, w.witness.alarm = true, func(error) { alarms.Add(1) }
		ann, bob := w.sit("ann", alone(shortLadder)), w.sit("bob", alone(shortLadder))
		ann.answer(placeBet(100, nil))
		w.answerAll()

		open, err := w.books.client().ListOpenWagers(w.t.Context(), &ledgerv1.ListOpenWagersRequest{})
		check(w.t, err)
		_, err = w.current().bank.Apply(w.t.Context(), []*ledgerv1.Operation{{Id: timeid.New(), Kind: &ledgerv1.Operation_Settle{
			Settle: &ledgerv1.Settle{WagerId: open.Wagers[0].WagerId, StakedCents: 100},
		}}})
		check(w.t, err)

		// play returns the event that ends a seat's round, or its stay.
		play := func(s *seat) *dealerv1.Event {
			for l := s.line; ; w.answerAll() {
				if at := slices.IndexFunc(l.heard, func(e *dealerv1.Event) bool { return e.GetSettled() != nil || e.GetDetached() != nil }); at >= 0 {
					return l.heard[at]
				}
				s.answer(s.choose(l.prompt))
			}
		}
		if last := play(ann); last.GetDetached().GetReason() != dealerv1.Reason_REASON_TABLE_STOPPED || alarms.Load() != 1 {
			w.t.Fatalf("ann heard %v, after %d alarms", last, alarms.Load())
		}
		if last := play(bob); last.GetSettled() == nil {
			w.t.Fatalf("bob heard %v", last)
		}
	})
}

// An old backup is such an outage too.
func TestAnOutageLongerThanRetainStopsNoTable(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.sit("ann", alone(shortLadder)).answer(placeBet(100, nil))
		w.settle()
		w.resolve(0) // the journal has the stake, and the ledger does not
		w.settle()
		w.parked = nil
		w.killAll()
		w.books.stop()
		time.Sleep(2 * time.Hour)

		w.books.stop, w.books.retain = func() {}, time.Hour
		w.books.restart()
		time.Sleep(time.Minute)
		w.startDealer()
		w.idle(5 * time.Second)
		w.checkAtRest()
	})
}
