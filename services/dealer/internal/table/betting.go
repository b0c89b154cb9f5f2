package table

import (
	"encoding/hex"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func (t *Table) openBetting() {
	for _, seat := range t.state.Seats {
		if seat.SittingOut = false; !t.fixed() {
			t.openTurn(seat)
		}
	}
	t.change.newPhase = true
}

func (t *Table) openTurn(seat *stored.Seat) {
	t.state.LastTurnId++
	seat.TurnId = t.state.LastTurnId
}

// answerBetting checks an answer to a prompt between rounds, and applies it if it is good.
func (t *Table) answerBetting(seat *stored.Seat, command *dealerv1.Command) error {
	if runOver(seat) {
		if command.GetAgain() == nil {
			return refusal.New(dealerv1.Reason_REASON_ILLEGAL_MOVE, "the challenge run is over: start again, or leave")
		}
		t.startRun(seat)
		t.openTurn(seat)
		return nil
	}
	switch kind := command.Kind.(type) {
	case *dealerv1.Command_Bet:
		return t.bet(seat, kind.Bet)
	case *dealerv1.Command_SitOut:
		t.sitOut(seat)
		return nil
	case *dealerv1.Command_Refill:
		return t.refill(seat)
	default:
		return refusal.New(dealerv1.Reason_REASON_ILLEGAL_MOVE, "betting is open: bet, or sit out")
	}
}

func (t *Table) bet(seat *stored.Seat, bet *dealerv1.PlaceBet) error {
	amount := chips.Chips(bet.GetAmountCents())
	free := amount == 0 && t.terms.Free
	if !free && t.terms.MaxBet == 0 {
		return refusal.New(dealerv1.Reason_REASON_BAD_BET, "this table plays with no bet: bet 0")
	}
	if !t.terms.Allows(amount) {
		return refusal.New(dealerv1.Reason_REASON_BAD_BET,
			"a bet of %s is not allowed: bets are whole chips from %s to %s", amount, t.terms.MinBet, t.terms.MaxBet)
	}
	if len(bet.Seed) > shoe.MaxSeedBytes {
		return refusal.BadRequest("a seed is at most %d bytes, not %d", shoe.MaxSeedBytes, len(bet.Seed))
	}
	sideBets, beside, err := t.terms.CheckSides(bet.SideBets)
	if err != nil {
		return refusal.New(dealerv1.Reason_REASON_BAD_BET, "%v", err)
	}
	whole := amount + beside // one stake, which the ledger takes or refuses whole
	if whole > t.funds(seat) {
		if err := t.refresh(seat); err != nil {
			return err
		}
		if whole > t.funds(seat) {
			return unaffordable(seat)
		}
	}
	if most := t.largestPayableStake(seat); whole > most {
		return refusal.New(dealerv1.Reason_REASON_BAD_BET, "the house could not pay the best result of a stake of %s: stake at most %s", whole, most)
	}
	if t.takesSeed() && len(bet.Seed) > 0 {
		t.state.Shoe.Seeds = append(t.state.Shoe.Seeds, bet.Seed)
		seat.Seed = bet.Seed
	}
	if t.roundCtx == nil {
		t.roundCtx, t.endRound = t.cfg.Meter.Round(t.ctx, t.cfg.Table.Id, t.state.Round)
	}
	seat.TurnId, seat.BetCents, seat.SideBets, seat.Free = 0, int64(amount), sideBets, free
	t.beginGrade(seat)
	if !free {
		t.stake(seat, whole)
	}
	t.tellOccupant(seat)
	return nil
}

// maxBalance is a tenth of what a ledger account can hold, which leaves room for the wins of the player's other seats.
const maxBalance = chips.Chips(1e17)

// largestPayableStake returns the most whole chips that a seat may open a round with, for its best result to be paid.
func (t *Table) largestPayableStake(seat *stored.Seat) chips.Chips {
	payable := maxBalance - chips.Chips(max(0, seat.BalanceCents))
	if !seat.TableChips {
		payable = min(payable, t.cfg.Bank.MaxPayout())
	}
	most := max(0, payable) / chips.Chips(max(1, t.terms.MaxReturn))
	return most - most%chips.One
}

func unaffordable(seat *stored.Seat) *refusal.Error {
	return refusal.New(dealerv1.Reason_REASON_INSUFFICIENT_CHIPS, "the balance of %s does not cover that", chips.Chips(seat.BalanceCents))
}

func (t *Table) takesSeed() bool { return t.cfg.TakesSeeds && !t.state.Shoe.Shuffled }

func (t *Table) sitOut(seat *stored.Seat) {
	seat.TurnId, seat.SittingOut = 0, true
	t.tellOccupant(seat)
}

func (t *Table) startRun(seat *stored.Seat) {
	seat.Challenge, seat.TableChips = dealerv1.Challenge_CHALLENGE_OPEN, t.cfg.Table.TableChips
	if seat.Account, seat.BalanceCents = "", 0; !seat.TableChips {
		seat.Account = ChallengePrefix + hex.EncodeToString(timeid.New())
	}
	t.grant(seat, t.terms.Bankroll, "bankroll for "+Account(seat.PlayerId), nil)
}

func (t *Table) judgeRun(seat *stored.Seat) {
	switch balance := chips.Chips(seat.BalanceCents); {
	case seat.Challenge != dealerv1.Challenge_CHALLENGE_OPEN:
	case balance >= t.terms.Goal:
		seat.Challenge = dealerv1.Challenge_CHALLENGE_WON
	case balance < t.terms.MinBet:
		seat.Challenge = dealerv1.Challenge_CHALLENGE_LOST
	}
}

func runOver(seat *stored.Seat) bool {
	return seat.Challenge == dealerv1.Challenge_CHALLENGE_WON || seat.Challenge == dealerv1.Challenge_CHALLENGE_LOST
}

// closeBetting deals once every seat has answered.
func (t *Table) closeBetting() {
	if t.state.Playing || len(t.state.Seats) == 0 || t.holdsDeal() {
		return
	}
	if t.fixed() {
		t.passBet()
		return
	}
	for _, seat := range t.state.Seats {
		if seat.TurnId != 0 {
			return
		}
	}
	switch {
	case t.wagersOpen():
		t.deal()
	case t.bettingWindow == 0 || t.change.expired: // with a window, seats that all sit out wait for it, and do not spin
		t.openBetting()
	}
}
