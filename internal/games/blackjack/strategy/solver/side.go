package solver

import (
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// SideEdge returns the player's expected result from an offered side bet, off the top of a full shoe, in its stakes.
func SideEdge(rules *blackjack.Rules, side blackjack.Side) float64 {
	decks, gone := float64(rules.Decks), 1.0 // of each card, and what dealing one takes from that
	if rules.Decks == blackjack.Infinite {
		decks, gone = 1, 0
	}
	taken := func(same bool) float64 {
		if same {
			return gone
		}
		return 0
	}
	paid := func(won blackjack.Won) float64 { return float64(rules.SidePayout(side, chips.One, won)) }
	pack, byValue := rules.Pack.Cards(), packs(rules.Pack, 1)
	size, sum := decks*float64(len(pack)), 0.0
	for _, a := range pack {
		for _, b := range pack {
			for _, upcard := range pack {
				won := side.Judge(a, b, upcard)
				worth := paid(won)
				if rules.AwaitsNatural(won, blackjack.Value(upcard)) {
					partners := decks * float64(byValue[blackjack.Ace+blackjack.Ten-blackjack.Value(upcard)])
					if upcard.Rank() == cards.Ace {
						partners -= 2 * gone // the queens are out
					}
					worth += (paid(blackjack.Won{blackjack.QueensAndNatural}) - worth) * partners / (size - 3*gone)
				}
				sum += worth * decks * (decks - taken(b == a)) * (decks - taken(upcard == a) - taken(upcard == b))
			}
		}
	}
	return sum/float64(chips.One)/(size*(size-gone)*(size-2*gone)) - 1
}

// FavourableSides returns the side bets whose pay tables favour the player.
func FavourableSides(rules *blackjack.Rules) (favourable []blackjack.Side) {
	for side := range rules.Offered() {
		if SideEdge(rules, side) > Tie {
			favourable = append(favourable, side)
		}
	}
	return favourable
}
