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
	if t.cfg.NoBets != nil {
		return t.cfg.NoBets
	}
	amount := chips.Chips(bet.GetAmountCents())
	free := amount == 0 && t.terms.Free
	if !free && t.terms.MaxBet == 0 {
		return refusal.New(dealerv1.Reason_REASON_BAD_BET, "this table plays with no bet: bet 0")
	}
	if !free && (!amount.IsWhole() || amount < t.terms.MinBet || amount > t.terms.MaxBet) {
		return refusal.New(dealerv1.Reason_REASON_BAD_BET,
			"a bet of %s is not allowed: bets are whole chips from %s to %s", amount, t.terms.MinBet, t.terms.MaxBet)
	}
	if len(bet.Seed) > shoe.MaxSeedBytes {
		return refusal.BadRequest("a seed is at most %d bytes, not %d", shoe.MaxSeedBytes, len(bet.Seed))
	}
	sideBets, beside, err := t.checkSideBets(bet.SideBets)
	if err != nil {
		return err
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
	if t.takesSeed() && len(bet.Seed) > 0 {
		t.state.Shoe.Seeds = append(t.state.Shoe.Seeds, bet.Seed)
	}
	if t.roundCtx == nil {
		t.roundCtx, t.endRound = t.cfg.Meter.Round(t.ctx, t.cfg.Table.Id, t.state.Round)
	}
	seat.TurnId, seat.BetCents, seat.SideBets, seat.Free = 0, int64(amount), sideBets, free
	seat.Graded = t.links[seat.Position].Graded
	if !free {
		t.stake(seat, whole)
	}
	t.tellOccupant(seat)
	return nil
}

func unaffordable(seat *stored.Seat) *refusal.Error {
	return refusal.New(dealerv1.Reason_REASON_INSUFFICIENT_CHIPS, "the balance of %s does not cover that", chips.Chips(seat.BalanceCents))
}

func (t *Table) takesSeed() bool { return t.cfg.TakesSeeds && !t.state.Shoe.Shuffled }

func (t *Table) sitOut(seat *stored.Seat) {
	seat.TurnId, seat.SittingOut = 0, true
	t.tellOccupant(seat)
}

// brokeBelow is capped by the refill, or a table with a high minimum would be a source of endless chips.
func (t *Table) brokeBelow() chips.Chips { return min(t.terms.MinBet, t.cfg.Refill) }

func (t *Table) canRefill(seat *stored.Seat) bool {
	return t.terms.Bankroll == 0 && t.funds(seat) < t.brokeBelow()
}

var noRefill = refusal.New(dealerv1.Reason_REASON_NO_REFILL, "a refill is only for a player who is broke, where the dealer gives them")

// refuseRefill explains the ledger's refusal. Only the ledger knows of the player's other wagers.
func (t *Table) refuseRefill(seat *stored.Seat) *refusal.Error {
	if !t.canRefill(seat) {
		return noRefill
	}
	if link := t.links[seat.Position]; link != nil {
		link.noRefill = seat.TurnId
	}
	return refusal.New(dealerv1.Reason_REASON_NO_REFILL, "chips on open wagers count against a refill: finish your rounds at other seats, and your matches, first")
}

func (t *Table) refill(seat *stored.Seat) error {
	if !t.canRefill(seat) { // the player may have gone broke at another table
		if err := t.refresh(seat); err != nil {
			return err
		}
		if !t.canRefill(seat) {
			return noRefill
		}
	}
	// The ledger checks too, so that two seats of one player cannot both be refilled, and counts the player's open wagers.
	t.grant(seat, t.cfg.Refill, "refill", new(int64(t.brokeBelow())))
	history := t.history()
	history.Refills = append(history.Refills, seat.PlayerId)
	t.openTurn(seat)
	return nil
}

func (t *Table) startRun(seat *stored.Seat) {
	seat.Account, seat.BalanceCents = ChallengePrefix+hex.EncodeToString(timeid.New()), 0
	seat.Challenge = dealerv1.Challenge_CHALLENGE_OPEN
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
	if t.state.Playing || len(t.state.Seats) == 0 {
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
