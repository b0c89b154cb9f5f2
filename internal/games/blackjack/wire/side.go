package wire

import (
	"fmt"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/wire"
)

func payTables(r *blackjack.Rules) (tables []*blackjackv1.PayTable) {
	for side := range r.Offered() {
		prizes := wire.Renumber[blackjackv1.Prize](side.Prizes())
		tables = append(tables, &blackjackv1.PayTable{Name: side.String(), OddsPct: r.Pays[side].OddsPct[:len(prizes)], Prizes: prizes})
	}
	return tables
}

func overridePays(r *blackjack.Rules, tables []*blackjackv1.PayTable) (err error) {
	for _, table := range tables {
		side, known := blackjack.ParseSide(table.GetName())
		if !known {
			return fmt.Errorf("the side bet %.20q is unknown or %w", table.GetName(), wire.ErrTooNew)
		}
		if len(table.GetOddsPct()) == 0 {
			r.Pays[side] = blackjack.PayTable{}
		} else if r.Pays[side], err = blackjack.NewPayTable(side, table.GetOddsPct()); err != nil {
			return err
		}
	}
	return nil
}

// SideOffer returns the side bets that the rules offer.
func SideOffer(r *blackjack.Rules) *dealerv1.SideBetOffer {
	offer := &dealerv1.SideBetOffer{MinCents: int64(r.SideMinBet), MaxCents: int64(r.SideMaxBet)}
	for side := range r.Offered() {
		offer.Names = append(offer.Names, side.String())
	}
	return offer
}

// Sides converts side bets to protobuf, always in the same order.
func Sides(stakes blackjack.SideStakes) (bets []*dealerv1.SideBet) {
	for side := range blackjack.Sides {
		if stakes[side] != 0 {
			bets = append(bets, &dealerv1.SideBet{Name: side.String(), AmountCents: int64(stakes[side])})
		}
	}
	return bets
}

// ParseSides refuses side bets that the rules do not allow.
func ParseSides(r *blackjack.Rules, bets []*dealerv1.SideBet) (stakes blackjack.SideStakes, err error) {
	for _, bet := range bets {
		if err := r.Place(&stakes, bet.GetName(), chips.Chips(bet.GetAmountCents())); err != nil {
			return stakes, err
		}
	}
	return stakes, nil
}

// SideResults returns how a seat's side bets ended.
func SideResults(game *blackjack.Game, seat *blackjack.Seat) (results []*dealerv1.SideBetResult) {
	for _, bet := range sideBetsOnView(game, seat) {
		results = append(results, &dealerv1.SideBetResult{Name: bet.Name, StakedCents: bet.StakeCents, PayoutCents: bet.PayoutCents})
	}
	return results
}

func prizesWon(won blackjack.Won) (prizes []blackjackv1.Prize) {
	for _, prize := range won {
		if prize != 0 {
			prizes = append(prizes, blackjackv1.Prize(prize))
		}
	}
	return prizes
}

func sideBetsOnView(game *blackjack.Game, seat *blackjack.Seat) (bets []*blackjackv1.SideBet) {
	for side := range blackjack.Sides {
		bet := seat.Sides[side]
		if bet.Stake == 0 {
			continue
		}
		message := &blackjackv1.SideBet{Name: side.String(), StakeCents: int64(bet.Stake), Settled: bet.Settled}
		if bet.Settled {
			message.Prizes, message.PayoutCents = prizesWon(bet.Won), int64(game.SidePayout(seat, side))
		}
		bets = append(bets, message)
	}
	return bets
}
