package table_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// With one seat dealt in, these cards give it 20 against 18.
const winningRound = "Ts 9s Td 9h "

func person(link *table.Link) { link.PromptsOnly = false }

func annsTable(c *table.Config) { c.Table.Name, c.Owner = "friday", "ann" }

func control(t *testing.T, at *table.Table, request *dealerv1.ControlTableRequest) {
	t.Helper()
	if err := at.Control(request); err != nil {
		t.Fatal(err)
	}
}

func pause(paused bool) *dealerv1.ControlTableRequest {
	return &dealerv1.ControlTableRequest{Action: &dealerv1.ControlTableRequest_Paused{Paused: paused}}
}

func dealNow(round uint64) *dealerv1.ControlTableRequest {
	return &dealerv1.ControlTableRequest{Action: &dealerv1.ControlTableRequest_DealNow{DealNow: &dealerv1.DealNow{Round: round}}}
}

func remove(playerID string) *dealerv1.ControlTableRequest {
	return &dealerv1.ControlTableRequest{Action: &dealerv1.ControlTableRequest_RemoveSeat{RemoveSeat: &dealerv1.RemoveSeat{Tag: table.Tag(playerID)}}}
}

// look returns what a spectator who comes now is shown.
func look(t *testing.T, at *table.Table) *dealerv1.Snapshot {
	t.Helper()
	s := &sitter{}
	s.link.Listener = s
	if err := at.Watch(&s.link); err != nil {
		t.Fatal(err)
	}
	at.Drop(&s.link)(t.Context())
	return s.snapshot
}

func (s *sitter) clockShows(want time.Duration) {
	s.t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if got := s.phase.GetTimeLeft().AsDuration(); got != want {
		s.t.Errorf("%s's clock shows %s, want %s", s.link.Name, got, want)
	}
}

func (s *sitter) leave() { s.send(&dealerv1.Command{Kind: &dealerv1.Command_Leave{}}) }

func TestNoClockRunsAgainstAPersonWhoWaitsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, "Ts 9s 9d Th 9h Tc")
		ann := sit(t, at, "ann", person)
		wait(time.Hour)
		ann.clockShows(0)
		bo := sit(t, at, "bo", person)
		ann.clockShows(window)
		bo.bet()
		wait(window - time.Second)
		ann.bet()
		ann.heard("bet in 0s, move in 20s")
		ann.stand()
		bo.stand()
		bo.leave()
		ann.clockShows(0)

		at.Drop(&ann.link)(t.Context())
		wait(3 * window)
		if taken := look(t, at).Table.SeatsTaken; taken != 0 {
			t.Errorf("%d seats are taken after the last client went", taken)
		}
	})
}

func TestFriendsWhoOnlyTalkAreNotDealtOutAfterwards(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, "Ts 9s 9d Th 9h Tc")
		ann, bo := sit(t, at, "ann", person), sit(t, at, "bo", person)
		wait(10 * window)
		ann.heard("bet in 0s" + strings.Repeat(", bet in 15s", 10))
		bo.bet()
		ann.bet()
		ann.heard("move in 20s")
	})
}

func TestASeatIsToldWhatItMissedAndCanComeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, strings.Repeat(winningRound, 5))
		ann, bo := sit(t, at, "ann", person), sit(t, at, "bo", person)
		for range 3 {
			bo.bet()
			wait(window)
			bo.stand()
		}
		ann.heard("bet in 0s" + strings.Repeat(", MISSED_CAUSE_BETTING_CLOSED, bet in 15s", 3))
		bo.forget()
		bo.bet()
		wait(turn)
		ann.heard("MISSED_CAUSE_AWAY, bet in 15s")
		bo.heard("move in 20s, MISSED_CAUSE_TURN_CLOCK, net 10, bet in 15s")
		if !look(t, at).Occupants[0].Away {
			t.Error("the seat is not shown as away")
		}
		ann.heard("1 watching, 0 watching")

		ann.sitOut()
		ann.send(&dealerv1.Command{Kind: &dealerv1.Command_Back{}})
		bo.bet()
		ann.heard("bet in 15s")
		if seen := look(t, at); seen.Occupants[0].Away || seen.Phase.Turn != nil {
			t.Errorf("the table does not wait for the seat that came back: %v", seen)
		}
	})
}

func TestAPauseHoldsTheNextDealUntilTheOwnerDeals(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, winningRound+winningRound, annsTable)
		ann, bo := sit(t, at, "ann", person), sit(t, at, "bo", person)
		if err := at.Control(dealNow(0)); !refusal.Is(err, dealerv1.Reason_REASON_NO_BETS) {
			t.Errorf("dealing to nobody: %v", err)
		}
		ann.bet()
		control(t, at, dealNow(1))
		control(t, at, pause(true))
		wait(turn)
		ann.heard("bet in 0s, move in 20s, MISSED_CAUSE_TURN_CLOCK, net 10, bet in 0s")
		bo.heard("bet in 15s, MISSED_CAUSE_DEALT_EARLY, bet in 0s")

		ann.bet()
		bo.sitOut()
		control(t, at, dealNow(1)) // A repeat does not deal the next round.
		wait(time.Hour)
		ann.heard("")
		control(t, at, pause(false))
		bo.heard("bet in 15s")
		control(t, at, pause(true))
		bo.clockShows(0)
		control(t, at, dealNow(2))
		ann.stand()
		ann.heard("move in 20s, net 10, bet in 15s")
	})
}

func TestARemovedPlayerIsKeptOutForTenMinutes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, "Ts 9s 9d Th 9h Tc", annsTable)
		ann, bo := sit(t, at, "ann", person), sit(t, at, "bo")
		ann.bet()
		bo.bet()
		control(t, at, remove("bo"))
		bo.heard("bet in 15s, REASON_REMOVED")
		for _, wanted := range []string{"10m0s", "1s"} { // The seat is still in its round at first, and then it is freed.
			if err := at.Join(&table.Link{Listener: &sitter{}, PlayerID: "bo"}); !refusal.Is(err, dealerv1.Reason_REASON_REMOVED) || !strings.HasSuffix(err.Error(), wanted) {
				t.Errorf("joining with %s to wait: %v", wanted, err)
			}
			wait(10*time.Minute - time.Second)
		}
		sit(t, at, "bo")
		control(t, at, remove("ann"))
		sit(t, at, "ann")
	})
}

func TestTheEveningsStandingsOutliveASeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, "Ts 8s 9d Th 9h Tc "+winningRound, annsTable)
		shows := func(want string) {
			t.Helper()
			var got []string
			for _, s := range look(t, at).Standings {
				got = append(got, fmt.Sprintf("%q %d in %d", s.Name, s.NetCents, s.Rounds))
			}
			if strings.Join(got, ", ") != want {
				t.Errorf("the standings are %v, want %s", got, want)
			}
		}
		ann, bo := sit(t, at, "ann", person), sit(t, at, "bo", person)
		ann.bet()
		bo.bet()
		ann.stand()
		bo.stand()
		bo.leave()
		ann.bet()
		ann.stand()
		shows(`"ann" 2000 in 2, "" -1000 in 1`)
		sit(t, at, "bo", person)
		shows(`"ann" 2000 in 2, "bo" -1000 in 1`)
		if err := at.Forget([]string{"bo"}); err != nil {
			t.Fatal(err)
		}
		shows(`"ann" 2000 in 2`)
		wait(6*time.Hour + time.Second)
		shows("")
	})
}
