package sdk_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer"
)

type (
	command = dealerv1.Command
	event   = dealerv1.Event
)

func next(t *testing.T, session *sdk.Session, wanted func(*event) bool) *event {
	t.Helper()
	for {
		e, err := session.Recv()
		check(t, err)
		if wanted(e) {
			return e
		}
	}
}

func isPrompt(e *event) bool { return e.GetPrompt() != nil }
func isLast(e *event) bool   { return e.GetDetached() != nil && !e.GetDetached().GetRejoin() }

func TestCutAtEachPointOfARound(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, dealer.Config{})
	random := rand.New(rand.NewPCG(1, 2))
	points := map[string]func(*command, *event) bool{
		"join":       func(c *command, _ *event) bool { return c.GetJoin() != nil },
		"snapshot":   func(_ *command, e *event) bool { return e.GetSnapshot() != nil },
		"bet":        func(c *command, _ *event) bool { return c.GetBet() != nil },
		"question":   func(_ *command, e *event) bool { return e.GetPrompt().GetBlackjack() != nil },
		"move":       func(c *command, _ *event) bool { return c.GetBlackjack() != nil },
		"settled":    func(_ *command, e *event) bool { return e.GetSettled() != nil },
		"bet prompt": func(_ *command, e *event) bool { return e.GetPrompt().GetBet() != nil },
		"leave":      func(c *command, _ *event) bool { return c.GetLeave() != nil },
		"detached":   func(_ *command, e *event) bool { return e.GetDetached() != nil },
	}
	for name, at := range points {
		for _, table := range []string{"", fmt.Sprint("t", random.Int())} {
			t.Run(fmt.Sprintf("%s/shared=%t", name, table != ""), func(t *testing.T) {
				t.Parallel()
				direct := register(t, dial(t, address))
				passes := 0
				player, cutter := cutBetween(t, direct, func(c *command, e *event) bool {
					if at(c, e) {
						passes++
						return passes%2 == 1 && passes < 8
					}
					return false
				})
				const rounds = 8
				join := &dealerv1.Join{Table: table, Settings: &dealerv1.Settings{}, PromptsOnly: true}
				totals, err := player.Run(limited(t), join, rounds, hitLow)
				check(t, err)
				cutter.locked(func() {
					if totals.Rounds != rounds || cutter.cuts == 0 {
						t.Errorf("%d rounds after %d cuts, want %d after some", totals.Rounds, cutter.cuts, rounds)
					}
				})
				checkAgainstDealer(t, direct, totals)
			})
		}
	}
}

func TestManySeatsThroughRandomCuts(t *testing.T) {
	t.Parallel()
	const seats, roundsEach = 6, 15
	address, _ := serve(t, dealer.Config{})
	direct := register(t, dial(t, address))
	random := rand.New(rand.NewPCG(3, 4))
	player, _ := cutBetween(t, direct, func(*command, *event) bool { return random.IntN(40) == 0 })
	session := player.Play(limited(t))
	defer session.Close()
	for seat := range seats {
		session.Join(&dealerv1.Join{Table: []string{"", "shared"}[seat%2], Settings: &dealerv1.Settings{}, Key: fmt.Sprint(seat), PromptsOnly: true})
	}

	var totals sdk.Totals
	var played [seats]int
	var tables [seats]string
	var away [seats]bool
	answered, absences := map[string]bool{}, 0
	for left := 0; left < seats; {
		e, err := session.Recv()
		check(t, err)
		seat := e.GetSeat()
		switch {
		case e.GetSnapshot() != nil:
			tables[seat], away[seat] = e.GetSnapshot().GetTable().GetId(), false
		case isPrompt(e):
			turn := fmt.Sprint(seat, tables[seat], " ", e.GetPrompt().GetTurnId())
			if answered[turn] || away[seat] {
				t.Fatalf("seat %d was asked again, or while it was away: %v", seat, e)
			}
			answered[turn] = true
			answer := hitLow(e.GetPrompt())
			if answer == nil {
				answer = sdk.Bet(100)
			}
			session.Answer(e, answer)
		case e.GetSettled() != nil:
			result := e.GetSettled().GetResult()
			totals.Rounds++
			totals.NetCents += result.GetPayoutCents() - result.GetStakedCents()
			if played[seat]++; played[seat] == roundsEach {
				session.Leave(seat)
			}
		case e.GetDetached().GetRejoin():
			if away[seat] || e.GetDetached().GetMessage() == "" {
				t.Fatalf("seat %d: want one notice of each absence, with its cause: %v", seat, e)
			}
			away[seat] = true
			absences++
		case e.GetDetached().GetReason() == dealerv1.Reason_REASON_LEFT:
			left++
		default:
			t.Fatalf("unexpected %v", e)
		}
	}
	if totals.Rounds != seats*roundsEach || absences == 0 {
		t.Errorf("%d rounds after %d absences, want %d after some", totals.Rounds, absences, seats*roundsEach)
	}
	checkAgainstDealer(t, direct, totals)
}

func TestALostJoinThatArrivesAfterAllIsRefused(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, dealer.Config{})
	direct, lost := register(t, dial(t, address)), make(chan *command, 1)
	player, _ := cutBetween(t, direct, func(c *command, _ *event) bool {
		first := c.GetJoin() != nil && len(lost) == 0
		if first {
			lost <- c
		}
		return first
	})
	session := player.Play(limited(t))
	defer session.Close()
	session.Join(nil)
	next(t, session, isPrompt)

	stream, err := direct.Dealer().Play(limited(t))
	check(t, err)
	check(t, stream.Send(&dealerv1.PlayRequest{Commands: []*command{<-lost}}))
	answer, err := stream.Recv()
	check(t, err)
	if answer.Events[0].GetRefusal().GetReason() != dealerv1.Reason_REASON_TAKEN_OVER {
		t.Errorf("the lost join got %v", answer)
	}
}

func TestAResultFromBeforeTheSessionIsNotCounted(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, dealer.Config{})
	player := register(t, dial(t, address))
	join := &dealerv1.Join{Table: "kept", Settings: &dealerv1.Settings{}}

	first := player.Play(limited(t))
	first.Join(join)
	next(t, first, func(e *event) bool {
		if e.GetPrompt().GetBet() != nil {
			first.Answer(e, sdk.Bet(100))
		} else if isPrompt(e) {
			first.Answer(e, hitLow(e.GetPrompt()))
		}
		return e.GetSettled() != nil
	})
	first.Close()

	second := player.Play(limited(t))
	defer second.Close()
	second.Join(join)
	e := next(t, second, func(*event) bool { return true })
	if e.GetSnapshot().GetLastResult().GetRound() != 1 {
		t.Fatalf("want a snapshot with the earlier result, got %v", e)
	}
	if e = next(t, second, func(e *event) bool { return isPrompt(e) || e.GetSettled() != nil }); !isPrompt(e) {
		t.Errorf("the earlier result was told again: %v", e)
	}
}

func TestAResultIsFoundAfterTheSeatWasFreed(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, dealer.Config{})
	direct := register(t, dial(t, address))
	clock := durationpb.New(time.Second)
	join := &dealerv1.Join{Table: "hasty", PromptsOnly: true, Settings: &dealerv1.Settings{BettingWindow: clock, TurnClock: clock}}

	hasBet, freed := false, false
	player, _ := cutBetween(t, direct, func(c *command, e *event) bool {
		hasBet = hasBet || c.GetBet() != nil
		if c.GetJoin() != nil && hasBet && !freed {
			listed, err := direct.Dealer().ListTables(t.Context(), &dealerv1.ListTablesRequest{})
			freed = err == nil && (len(listed.GetTables()) == 0 || listed.GetTables()[0].GetSeatsTaken() == 0)
			return !freed
		}
		return e != nil && hasBet && !freed
	})
	bets := 0
	totals, err := player.Run(limited(t), join, 1, func(prompt *dealerv1.Prompt) *command {
		bets++
		return hitLow(prompt)
	})
	check(t, err)
	if totals.Rounds != 1 || bets != 1 {
		t.Errorf("%d rounds from %d prompts, want the one round that ended unseen", totals.Rounds, bets)
	}
	checkAgainstDealer(t, direct, totals)
}

func TestARefusedAnswerIsAskedAgain(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, dealer.Config{})
	player := register(t, dial(t, address))
	session := player.Play(limited(t))
	defer session.Close()
	session.Join(&dealerv1.Join{PromptsOnly: true})

	prompt := next(t, session, isPrompt)
	session.Answer(prompt, sdk.Bet(150))
	session.Answer(prompt, sdk.Bet(100)) // dropped, as the first awaits its reply
	if e := next(t, session, func(*event) bool { return true }); e.GetRefusal().GetReason() != dealerv1.Reason_REASON_BAD_BET {
		t.Fatalf("want BAD_BET, got %v", e)
	}
	prompt = next(t, session, isPrompt)
	bet := sdk.Bet(100)
	session.Answer(prompt, bet)
	if !prompt.GetPrompt().GetBet().GetTakesSeed() || len(bet.GetBet().GetSeed()) == 0 {
		t.Errorf("the first bet of a shoe carries no seed: %v", bet)
	}
	if e := next(t, session, func(*event) bool { return true }); e.GetPrompt().GetBlackjack() == nil && e.GetSettled() == nil {
		t.Errorf("want the deal, got %v", e)
	}

	_, err := player.Run(limited(t), &dealerv1.Join{Key: "stubborn"}, 1, func(*dealerv1.Prompt) *command { return sdk.Bet(-100) })
	if sdk.Reason(err) != dealerv1.Reason_REASON_BAD_BET {
		t.Errorf("Run with a bad bet: %v", err)
	}
}

func TestARefusedJoinEndsOnlyItsSeat(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, dealer.Config{})
	session := register(t, dial(t, address)).Play(limited(t))
	defer session.Close()
	refused := session.Join(&dealerv1.Join{Table: "nowhere"})
	if e := next(t, session, isLast); e.GetSeat() != refused || e.GetDetached().GetReason() != dealerv1.Reason_REASON_TABLE_NOT_FOUND {
		t.Fatalf("want TABLE_NOT_FOUND, got %v", e)
	}

	// From another goroutine, while Recv waits.
	go session.Join(&dealerv1.Join{Settings: &dealerv1.Settings{Practice: &dealerv1.Practice{}}})
	seat := next(t, session, isPrompt).GetSeat()
	if session.Restart(refused, nil) || !session.Restart(seat, &dealerv1.Practice{BalanceCents: 700}) {
		t.Fatal("Restart is for a seat that is held")
	}
	if balance := next(t, session, isPrompt).GetPrompt().GetBalanceCents(); balance != 700 {
		t.Errorf("balance after the reset: %d", balance)
	}
}

func TestCommandsTravelTogether(t *testing.T) {
	t.Parallel()
	const seats = 200
	address, _ := serve(t, dealer.Config{})
	player, cutter := cutBetween(t, register(t, dial(t, address)), nil)
	session := player.Play(limited(t))
	defer session.Close()
	for seat := range seats {
		session.Join(&dealerv1.Join{Key: fmt.Sprint(seat), Settings: &dealerv1.Settings{Practice: &dealerv1.Practice{}}})
	}
	var prompts []*event
	for range seats {
		prompts = append(prompts, next(t, session, isPrompt))
	}
	for _, prompt := range prompts {
		session.Answer(prompt, sdk.Bet(100))
	}
	next(t, session, isPrompt)
	cutter.locked(func() {
		if cutter.requests != 2 {
			t.Errorf("%d requests, want one of joins and one of bets", cutter.requests)
		}
	})
}

func BenchmarkRun(b *testing.B) {
	address, _ := serve(b, dealer.Config{})
	player := register(b, dial(b, address))
	join := &dealerv1.Join{PromptsOnly: true, Settings: &dealerv1.Settings{Practice: &dealerv1.Practice{}}}
	b.ReportAllocs()
	b.ResetTimer()
	_, err := player.Run(b.Context(), join, b.N, hitLow)
	check(b, err)
}
