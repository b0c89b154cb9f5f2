package fairness

import (
	"errors"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// replayBlackjack plays a round's recorded moves on the engine, and compares every step and the seat's result.
func replayBlackjack(round *dealerv1.Round, key shoe.Key) error {
	rules, err := blackjackwire.ParseRules(round.GetRules().GetBlackjack())
	if err != nil {
		return err
	}
	bets, err := checkedBets(&rules, round.GetBets())
	if err != nil {
		return err
	}
	game := blackjack.NewGame(rules, nil)
	game.Shuffle(key)
	if err := game.SkipTo(int(round.GetCardsBefore())); err != nil {
		return err
	}
	game.Deal(bets)
	if err := followSteps(game, round.GetSteps().GetBlackjack().GetSteps()); err != nil {
		return err
	}
	result := round.GetResult()
	index := slices.IndexFunc(bets, func(bet blackjack.Bet) bool { return bet.Position == int(result.GetPosition()) })
	if index < 0 {
		return errors.New("its result is for a seat that did not bet")
	}
	seat := &game.Seats()[index]
	recorded := [3]chips.Chips{chips.Chips(result.GetBetCents()), chips.Chips(result.GetStakedCents()), chips.Chips(result.GetPayoutCents())}
	if due := [3]chips.Chips{seat.Bet, seat.Staked(), game.Payout(seat)}; due != recorded {
		return fmt.Errorf("the bet, the stakes and the payout should be %v, and the record says %v", due, recorded)
	}
	if due := blackjackwire.SideResults(game, seat); !proto.Equal(&dealerv1.Result{SideBets: due}, &dealerv1.Result{SideBets: result.GetSideBets()}) {
		return fmt.Errorf("the side bets should end as %v, and the record says %.300v", due, result.GetSideBets())
	}
	return nil
}

func checkedBets(rules *blackjack.Rules, recorded []*dealerv1.Bet) ([]blackjack.Bet, error) {
	var bets []blackjack.Bet
	last := -1
	for _, message := range recorded {
		bet, err := blackjackwire.ParseBet(rules, message)
		if err != nil {
			return nil, fmt.Errorf("the table cannot have taken the bet at position %d: %w", bet.Position, err)
		}
		if bet.Position <= last || bet.Position >= blackjack.MaxSeats ||
			!bet.Amount.IsWhole() || bet.Amount < rules.MinBet || bet.Amount > rules.MaxBet {
			return nil, fmt.Errorf("the table cannot have taken a bet of %v at position %d", bet.Amount, bet.Position)
		}
		bets, last = append(bets, bet), bet.Position
	}
	if len(bets) == 0 {
		return nil, errors.New("it has no bets")
	}
	return bets, nil
}

func followSteps(game *blackjack.Game, recorded []*blackjackv1.Step) error {
	next := 0
	for {
		for _, due := range blackjackwire.Steps(game.Steps()) {
			if next == len(recorded) {
				return errEndsEarly
			}
			if err := compareStep(due, recorded[next]); err != nil {
				return fmt.Errorf("step %d: %w", next+1, err)
			}
			next++
		}
		switch {
		case !game.Open() && next == len(recorded):
			return nil
		case !game.Open():
			return errors.New("the record goes on after the round has ended")
		case next == len(recorded):
			return errEndsEarly
		}
		action, _ := blackjackwire.ParseAction(recorded[next].GetAction()) // no action is legal nowhere
		if err := game.Apply(action); err != nil {
			return fmt.Errorf("step %d: %w", next+1, err)
		}
	}
}

var errEndsEarly = errors.New("the record ends before the round does")

func compareStep(due, recorded *blackjackv1.Step) error {
	switch {
	case proto.Equal(due, recorded):
		return nil
	case due.GetKind() == recorded.GetKind() && due.GetCard() != recorded.GetCard():
		return fmt.Errorf("the shuffle gives %s, and the record says %s", cardsText(due.GetCard()), cardsText(recorded.GetCard()))
	}
	return fmt.Errorf("the rules give {%v}, and the record says {%v}", due, recorded)
}
