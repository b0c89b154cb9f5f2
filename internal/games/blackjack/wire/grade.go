package wire

import (
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// AddVerdict adds one decision to a round's grade.
func AddVerdict(grade *dealerv1.Grade, verdict strategy.Verdict) {
	grade.Decisions++
	grade.LostBets += verdict.Lost
	if verdict.Wrong() {
		grade.Mistakes = append(grade.Mistakes, &blackjackv1.Mistake{
			Hand: verdict.Hand, Upcard: cardsv1.Card(cards.New(cards.Rank(verdict.Upcard), cards.Spades)),
			Played: Action(verdict.Played), Best: Action(verdict.Best), Count: 1, LostBets: verdict.Lost,
		})
	}
}

// ParseMistake converts a mistake from protobuf.
func ParseMistake(message *blackjackv1.Mistake) strategy.Mistake {
	slip := strategy.Slip{
		Hand: message.GetHand(), Upcard: blackjack.Value(cards.Card(message.GetUpcard())),
		Played: blackjack.Action(message.GetPlayed()), Best: blackjack.Action(message.GetBest()),
	}
	return strategy.Mistake{Slip: slip, Count: message.GetCount(), Lost: message.GetLostBets()}
}
