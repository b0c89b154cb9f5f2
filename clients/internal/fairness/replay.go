package fairness

import (
	"errors"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// replay plays a round's recorded moves again from the shoe's key. Every step and the seat's result must come out as recorded.
func (r *tableRules) replay(round *dealerv1.Round, key shoe.Key) error {
	if r.invalid != nil {
		return r.invalid
	}
	game := r.kind.New(nil)
	staked, err := checkBets(game.Terms(), r.kind.MaxSeats, round.GetBets())
	if err != nil {
		return err
	}
	game.Shuffle(key)
	if err := game.SkipTo(int(round.GetCardsBefore())); err != nil {
		return err
	}
	recorded, at := r.module.Steps(round.GetSteps()), 0
	for progress := game.Deal(round.GetBets()); ; progress = game.Apply(recorded[at].Move) {
		for _, due := range r.module.Steps(games.Record(game)) {
			if at == len(recorded) {
				return errStepsEnd
			}
			if !proto.Equal(due.Message, recorded[at].Message) && !proto.Equal(due.Older, recorded[at].Message) {
				return fmt.Errorf("step %d is not what the shuffle and the rules give: they give {%.300v}, and the record says {%.300v}",
					at+1, due.Message, recorded[at].Message)
			}
			at++
		}
		switch ended := len(progress.Results) > 0; {
		case ended != (at == len(recorded)):
			return errStepsEnd
		case ended:
			return checkOutcome(round, progress.Results, staked)
		case recorded[at].Move == nil:
			return fmt.Errorf("step %d is not what the shuffle and the rules give: a player's move is due", at+1)
		}
		cost, err := game.Cost(recorded[at].Move, chips.NoLimit)
		if err != nil {
			return fmt.Errorf("step %d, the move %.80q, was not legal: %w", at+1, recorded[at].Words, err)
		}
		staked[game.Turn()] += cost
	}
}

var errStepsEnd = errors.New("the steps do not end where the round does")

// checkBets refuses bets that no table would have taken. It returns what each position staked with them.
func checkBets(terms games.Terms, seats int, bets []*dealerv1.Bet) ([]chips.Chips, error) {
	if len(bets) == 0 {
		return nil, errors.New("it has no bets")
	}
	staked, last := make([]chips.Chips, seats), -1
	for _, bet := range bets {
		position, amount := int(bet.GetPosition()), chips.Chips(bet.GetAmountCents())
		if position <= last || position >= seats || !terms.Allows(amount) {
			return nil, fmt.Errorf("the table cannot have taken a bet of %v at position %d", amount, position)
		}
		_, sides, err := terms.CheckSides(bet.GetSideBets())
		if err != nil {
			return nil, fmt.Errorf("the table cannot have taken the bet at position %d: %w", position, err)
		}
		staked[position], last = amount+sides, position
	}
	return staked, nil
}

// checkOutcome compares the seat's recorded result with the one that the replay gave it.
func checkOutcome(round *dealerv1.Round, results []*dealerv1.Result, staked []chips.Chips) error {
	recorded := round.GetResult()
	i := slices.IndexFunc(results, func(due *dealerv1.Result) bool { return due.GetPosition() == recorded.GetPosition() })
	if i < 0 {
		return errors.New("its result is for a seat that did not bet")
	}
	due, bet := results[i], round.GetBets()[i].GetAmountCents()
	if stake := staked[due.GetPosition()]; recorded.GetBetCents() != bet || recorded.GetStakedCents() != int64(stake) || recorded.GetPayoutCents() != due.GetPayoutCents() {
		return fmt.Errorf("it paid %v on a bet of %v and stakes of %v, where the rules pay %v on %v and %v",
			chips.Chips(recorded.GetPayoutCents()), chips.Chips(recorded.GetBetCents()), chips.Chips(recorded.GetStakedCents()),
			chips.Chips(due.GetPayoutCents()), chips.Chips(bet), stake)
	}
	ending := func(result *dealerv1.Result) *dealerv1.Result {
		return &dealerv1.Result{Outcome: result.GetOutcome(), SideBets: result.GetSideBets()}
	}
	if !proto.Equal(ending(due), ending(recorded)) {
		return fmt.Errorf("the result is not how the round ended: it should be {%.300v}, and the record says {%.300v}", ending(due), ending(recorded))
	}
	return nil
}

// drawnBy counts the cards that blackjack's steps take from the shoe. A run shares its shoe with no other.
func drawnBy(steps *dealerv1.Steps) (drawn int32) {
	for _, step := range steps.GetBlackjack().GetSteps() {
		switch step.GetKind() {
		case blackjackv1.Step_KIND_CARD, blackjackv1.Step_KIND_DEALER_CARD, blackjackv1.Step_KIND_HOLE_DEALT:
			drawn++
		}
	}
	return drawn
}
