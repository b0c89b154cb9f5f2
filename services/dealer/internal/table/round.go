package table

import (
	"cmp"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func dealtIn(seat *stored.Seat) bool { return seat.BetCents > 0 || seat.Free }

func (t *Table) bets() []*dealerv1.Bet {
	bets := make([]*dealerv1.Bet, 0, len(t.state.Seats))
	for _, seat := range t.state.Seats {
		if dealtIn(seat) {
			bets = append(bets, &dealerv1.Bet{Position: seat.Position, AmountCents: seat.BetCents, SideBets: seat.SideBets})
		}
	}
	return bets
}

func (t *Table) deal() {
	if !t.state.Shoe.Shuffled {
		t.state.Shoe.Shuffled = true
		t.cfg.Game.Shuffle(t.shoeKey())
		for _, seat := range t.state.Seats {
			seat.Seed = nil
		}
	}
	t.state.Playing, t.state.CardsBefore = true, int32(t.cfg.Game.Drawn())
	bets := t.bets()
	if t.followed() {
		t.tell(everybody, &dealerv1.Event{Kind: &dealerv1.Event_RoundStarted{
			RoundStarted: &dealerv1.RoundStarted{Round: t.state.Round, Bets: bets},
		}})
	}
	t.advance(t.cfg.Game.Deal(bets))
}

// answerTurn checks a move, and applies it if it is good.
func (t *Table) answerTurn(seat *stored.Seat, move *dealerv1.Command) error {
	cost, err := t.cfg.Game.Cost(move, t.funds(seat))
	if err != nil {
		return refusal.From(err)
	}
	t.gradeMove(seat, move)
	if cost > 0 {
		t.stake(seat, cost)
	}
	t.move(seat, move)
	return nil
}

func (t *Table) move(seat *stored.Seat, move *dealerv1.Command) {
	seat.TurnId = 0
	t.advance(t.cfg.Game.Apply(move))
}

func (t *Table) moveByDefault(seat *stored.Seat) {
	move := t.cfg.Game.Default()
	t.gradeMove(seat, move)
	t.move(seat, move)
}

func (t *Table) turn() *stored.Seat { return t.seatAt(int32(t.cfg.Game.Turn())) }

// movesItself reports whether the seat whose turn it is will not be asked.
func (t *Table) movesItself() bool {
	if !t.state.Playing {
		return false
	}
	seat := t.turn()
	return seat.Leaving || t.cfg.Game.Forced(t.funds(seat))
}

func (t *Table) advance(progress games.Progress) {
	if t.followed() {
		t.tell(everybody, &dealerv1.Event{Kind: &dealerv1.Event_Steps{Steps: t.cfg.Game.Steps()}})
	}
	if t.cfg.Journal.Keeps() {
		t.state.Steps = encoded(games.AppendRecord(t.state.Steps, t.cfg.Game))
	}
	if len(progress.Results) == 0 {
		t.openTurn(t.turn())
		t.change.newPhase = true
		return
	}
	t.pay(progress.Results)
	if progress.ShoeSpent {
		t.retireShoe()
	}
	t.state.Playing, t.state.Steps = false, nil
	t.state.Round++
	t.openBetting()
}

func (t *Table) pay(results []*dealerv1.Result) {
	for _, result := range results {
		seat := t.seatAt(result.Position)
		result.Round, result.BetCents, result.StakedCents, result.Grade = t.state.Round, seat.BetCents, seat.StakedCents, seat.Grade
	}
	if t.cfg.Journal.Keeps() {
		t.record(results)
	}
	if t.followed() {
		ended := &dealerv1.RoundEnded{Results: results}
		t.tell(everybody, &dealerv1.Event{Kind: &dealerv1.Event_RoundEnded{RoundEnded: ended}})
		defer func() { ended.Standings = t.standings() }()
	}
	for i, result := range results {
		seat := t.seatAt(result.Position)
		if t.cfg.Conceal != nil { // History keeps the whole result.
			result = t.cfg.Conceal(result)
			results[i] = result
		}
		if !seat.Free {
			t.settle(seat, result.PayoutCents)
		}
		t.judgeRun(seat)
		t.addToTotals(seat, result)
		seat.WagerId, seat.BetCents, seat.StakedCents, seat.Free, seat.LastResult = nil, 0, 0, false, result
		seat.SideBets = nil
		settled := &dealerv1.Settled{Result: result}
		t.change.paid = append(t.change.paid, paid{seat, settled, seat.Graded})
		seat.Graded, seat.Grade, seat.PlayedBy, seat.RankedMs = false, nil, dealerv1.PlayedBy_PLAYED_BY_UNSPECIFIED, 0
		t.tell(seat.Position, &dealerv1.Event{Kind: &dealerv1.Event_Settled{Settled: settled}})
	}
}

func (t *Table) record(results []*dealerv1.Result) {
	// History is only ever encoded from here, so the steps pass through as the bytes that they are.
	steps := &dealerv1.Steps{}
	steps.ProtoReflect().SetUnknown(t.state.Steps)
	history, bets, now := t.history(), t.bets(), timestamppb.Now()
	for _, result := range results {
		seat := t.seatAt(result.Position)
		if seat.PlayerId == "" { // Its player has been deleted.
			continue
		}
		round := &dealerv1.Round{
			TableId: t.cfg.Table.Id, TableName: t.cfg.Table.Name, FinishedAt: now, Result: result, WagerId: seat.WagerId,
			ShoeId: t.state.Shoe.Id, CardsBefore: t.state.CardsBefore, Bets: bets, Steps: steps,
			ShortOfChips: seat.BalanceCents < seat.BetCents, Match: t.cfg.Table.Match, TableChips: seat.TableChips,
			// A round that an earlier release began does not say who bet.
			PlayedBy: cmp.Or(seat.PlayedBy, t.links[seat.Position].playedBy()), RankedAt: rankedAt(seat),
		}
		if round.PlayedBy == dealerv1.PlayedBy_PLAYED_BY_PERSON {
			round.Seen = t.cfg.Game.Seen()
		}
		history.Rounds = append(history.Rounds, encoded(store.EncodeRound(seat.PlayerId, round)))
	}
}

// closeRound ends the round's measurement.
func (t *Table) closeRound(paid int) {
	if t.roundCtx != nil {
		t.endRound(paid)
		t.roundCtx, t.endRound = nil, nil
	}
}

func (t *Table) newShoe(number uint64) {
	secret := t.cfg.Secret(number)
	t.state.Shoe = &stored.Shoe{Id: timeid.New(), Number: number, Algorithm: shoe.Algorithm, Secret: secret[:]}
	t.commitment = nil
}

func (t *Table) shoeKey() shoe.Key {
	return shoe.Key{Secret: shoe.Secret(t.state.Shoe.Secret), Seeds: t.state.Shoe.Seeds}
}

// committedShoe returns what anybody may know of the live shoe.
func (t *Table) committedShoe() *dealerv1.Shoe {
	if t.commitment == nil {
		hash := t.shoeKey().Secret.Commitment()
		t.commitment = &dealerv1.Shoe{Id: t.state.Shoe.Id, Algorithm: t.state.Shoe.Algorithm, Commitment: hash[:]}
	}
	return t.commitment
}

func reveal(old *stored.Shoe) *dealerv1.Shoe {
	var secret shoe.Secret
	copy(secret[:], old.Secret)
	hash := secret.Commitment()
	return &dealerv1.Shoe{Id: old.Id, Algorithm: old.Algorithm, Commitment: hash[:], Secret: old.Secret, Seeds: old.Seeds}
}

// retireShoe reveals the secret and commits to the next. No wager may be open once this change is answered.
func (t *Table) retireShoe() {
	old, followed := t.state.Shoe, t.followed()
	if followed || t.cfg.Journal.Keeps() {
		revealed := reveal(old)
		history := t.history()
		history.Shoes = append(history.Shoes, revealed)
		if !time.Now().Before(t.cfg.SecretUntil) {
			t.tell(everybody, &dealerv1.Event{Kind: &dealerv1.Event_ShoeRetired{ShoeRetired: revealed}})
		}
	}
	t.cfg.Game.Retire()
	t.newShoe(old.Number + 1)
	if followed {
		t.tell(everybody, &dealerv1.Event{Kind: &dealerv1.Event_ShoeCommitted{ShoeCommitted: t.committedShoe()}})
	}
}
