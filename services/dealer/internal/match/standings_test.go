package match

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func started(players int, rounds int32) match {
	m := match{Match: &stored.Match{
		Terms: &dealerv1.MatchTerms{Players: int32(players), Rounds: rounds, BuyInCents: 100, StackCents: 500}, MinBetCents: 100,
	}}
	for i := range players {
		name := string(rune('A' + i))
		m.Entrants = append(m.Entrants, &stored.Entrant{PlayerId: name, Name: name, Paid: true, StackCents: 500})
	}
	m.startIfFull()
	return m
}

func (m match) endRound(heat int32, stacks ...int64) {
	var seats []*stored.Seat
	for i, e := range m.at(heat) {
		seats = append(seats, &stored.Seat{Position: int32(i), PlayerId: e.PlayerId, BalanceCents: stacks[i], LastResult: &dealerv1.Result{}})
	}
	m.record(heat, m.Heats[heat].Rounds+1, seats)
}

// wantOutcome takes each standing as place, name and prize.
func wantOutcome(t *testing.T, m match, want string) {
	t.Helper()
	var got []string
	m.Operations = nil
	for _, s := range m.describe().Standings {
		got = append(got, fmt.Sprintf("%d%s:%d", s.Place, s.Name, s.PrizeCents))
	}
	if m.State != done || fmt.Sprint(got) != "["+want+"]" {
		t.Errorf("got %v %v, want %s", m.State, got, want)
	}
}

func TestTiesShareTheirPlacesPrizes(t *testing.T) {
	for want, stacks := range map[string][]int64{
		"1B:200 2A:0":                        {400, 600},
		"1A:134 1B:133 1D:133 4C:0":          {600, 600, 400, 600},
		"1E:350 2A:75 2C:75 4B:0 5D:0":       {600, 500, 600, 400, 700},
		"1A:250 1B:250 3C:0 3D:0 3E:0":       {600, 600, 500, 500, 500},
		"1A:100 1B:100 1C:100 1D:100 1E:100": {0, 0, 0, 0, 0},
	} {
		m := started(len(stacks), 1)
		m.endRound(final, stacks...)
		wantOutcome(t, m, want)
	}
}

func TestIdlePlayersRankLastWhateverTheirStacks(t *testing.T) {
	m, played := started(4, 2), &dealerv1.Result{}
	m.record(final, 1, []*stored.Seat{
		{Position: 0, BalanceCents: 499}, {Position: 1, BalanceCents: 900, LastResult: played},
		{Position: 2, BalanceCents: 300, LastResult: played, Timeouts: 3}, {Position: 3, BalanceCents: 499},
	})
	m.record(final, 2, []*stored.Seat{
		{Position: 0, BalanceCents: 498},                                  // never bets
		{Position: 1, BalanceCents: 899, LastResult: played, Timeouts: 3}, // is away at the end
		{Position: 2, BalanceCents: 200, LastResult: played, Timeouts: 2}, // has come back
		{Position: 3, BalanceCents: 0, LastResult: played},                // bets once, and loses all
	})
	wantOutcome(t, m, "1C:400 2D:0 3B:0 4A:0")
}

func TestTheLastWithChipsWinsAndTheLaterBustIsSecond(t *testing.T) {
	m := started(5, 10)
	m.endRound(final, 0, 0, 0, 500, 500)
	m.endRound(final, 0, 0, 0, 0, 100)
	wantOutcome(t, m, "1E:350 2D:150 3A:0 3B:0 3C:0")
}

func TestHeatsSendTheirBestToAFinalOfEqualStacks(t *testing.T) {
	m := started(8, 1)
	m.endRound(2, 900, 700, 700, 100) // B D F H: the earlier entrant goes through
	m.endRound(1, 200, 300, 400, 800) // A C E G
	for _, e := range m.at(final) {
		if e.StackCents != 500 {
			t.Errorf("the final starts with %v", e)
		}
	}
	m.endRound(final, 100, 400, 300, 200) // B D E G
	wantOutcome(t, m, "1D:400 2E:240 3G:160 4B:0 5F:0 6C:0 7A:0 8H:0")
}

func TestEveryFieldFitsItsTablesAndFillsThePaidPlaces(t *testing.T) {
	for players := seatsAtATable + 1; players <= maxPlayers; players++ {
		m := started(players, 1)
		for heat := int32(1); int(heat) < len(m.Heats); heat++ {
			m.endRound(heat, make([]int64, seatsAtATable)...)
		}
		if finalists := len(m.at(final)); finalists > seatsAtATable || finalists <= len(m.prizes()) {
			t.Errorf("%d players send %d to the final", players, finalists)
		}
	}
}

func TestLeaversRankLastAndTakeTheirRefundsOutOfThePool(t *testing.T) {
	m := started(5, 1)
	m.resign(m.Entrants[0], 100)
	m.resign(m.Entrants[1], 0)
	m.endRound(final, 900, 900, 0, 700, 600)
	wantOutcome(t, m, "1D:280 2E:120 3C:0 4A:0 4B:0")

	m = started(5, 1)
	for _, e := range m.Entrants[:4] {
		m.resign(e, 0)
	}
	wantOutcome(t, m, "1E:500 2A:0 2B:0 2C:0 2D:0")
}

func TestAMatchStallsWhenNoRoundFinishesForTenMinutes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := started(2, 5)
		time.Sleep(stallTime)
		m.endRound(final, 400, 600)
		time.Sleep(stallTime)
		if m.stalled() {
			t.Error("it is stalled within the time")
		}
		if time.Sleep(time.Second); !m.stalled() {
			t.Error("it is not stalled after the time")
		}
	})
}
