package wire

import (
	"errors"
	"fmt"
	"slices"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
)

// maxMatchAmount is far above any stack, and far enough below the largest integer that sums of a few do not overflow.
const maxMatchAmount = 1e17

// MatchPosition converts a position to protobuf.
func MatchPosition(at *matchplay.Position) *dealerv1.MatchPosition {
	return &dealerv1.MatchPosition{
		RoundsLeft: int32(at.RoundsLeft), Places: int32(at.Places), Own: int32(at.Own),
		StacksCents: amounts[int64](at.Stacks), BetsCents: amounts[int64](at.Bets), LastBetsCents: amounts[int64](at.LastBets),
	}
}

// ParseMatchPosition refuses a position that no table could be in.
func ParseMatchPosition(message *dealerv1.MatchPosition) (*matchplay.Position, error) {
	stacks, bets, lastBets := message.GetStacksCents(), message.GetBetsCents(), message.GetLastBetsCents()
	at := &matchplay.Position{RoundsLeft: int(message.GetRoundsLeft()), Places: int(message.GetPlaces()), Own: int(message.GetOwn())}
	switch seats := len(stacks); {
	case seats < 2 || seats > matchplay.MaxSeats:
		return nil, fmt.Errorf("a match's table has 2 to %d stacks, not %d", matchplay.MaxSeats, seats)
	case len(bets) > seats || len(lastBets) != seats:
		return nil, fmt.Errorf("%d seats cannot have %d bets and %d last bets", seats, len(bets), len(lastBets))
	case at.Own < 0 || at.Own >= seats:
		return nil, fmt.Errorf("own is from 0 to %d, not %d", seats-1, at.Own)
	case at.Places < 1 || at.Places > seats:
		return nil, fmt.Errorf("places is from 1 to %d, not %d", seats, at.Places)
	case at.RoundsLeft < 1 || at.RoundsLeft > matchplay.MaxRounds:
		return nil, fmt.Errorf("rounds_left is from 1 to %d, not %d", matchplay.MaxRounds, at.RoundsLeft)
	case slices.ContainsFunc(slices.Concat(stacks, bets, lastBets), func(cents int64) bool { return cents < 0 || cents > maxMatchAmount }):
		return nil, errors.New("a stack or a bet is negative, or larger than any table allows")
	}
	at.Stacks, at.Bets, at.LastBets = amounts[chips.Chips](stacks), amounts[chips.Chips](bets), amounts[chips.Chips](lastBets)
	return at, nil
}

func amounts[To, From ~int64](list []From) []To {
	converted := make([]To, len(list))
	for i, amount := range list {
		converted[i] = To(amount)
	}
	return converted
}
