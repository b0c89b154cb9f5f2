package sdk

import (
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
)

// Bet returns an opening bet, in hundredths of a chip.
func Bet(cents int64) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Bet{Bet: &dealerv1.PlaceBet{AmountCents: cents}}}
}

// SitOut returns the command that skips a round.
func SitOut() *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_SitOut{SitOut: &dealerv1.SitOut{}}}
}

// Refill returns a broke seat's request for more chips.
func Refill() *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Refill{Refill: &dealerv1.Refill{}}}
}

// Again returns the command that starts a new challenge run.
func Again() *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Again{Again: &dealerv1.Again{}}}
}

// Blackjack returns the answer to a blackjack question.
func Blackjack(action blackjackv1.Action) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Blackjack{Blackjack: &blackjackv1.Move{Action: action}}}
}

// Ladder returns the answer to a Ladder question.
func Ladder(move *ladderv1.Move) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Ladder{Ladder: move}}
}

// Summit returns the answer to a Summit question.
func Summit(move *summitv1.Move) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Summit{Summit: move}}
}

// SeatSeed derives the practice seed of the nth seat, from 0, from one seed. No two seats get the same.
// It is the nth output of SplitMix64.
func SeatSeed(seed uint64, n int) uint64 {
	z := seed + uint64(n+1)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
