package wire

import (
	"strings"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// AddVerdict adds one decision to a round's grade.
func AddVerdict(grade *dealerv1.Grade, verdict strategy.Verdict) {
	grade.Decisions++
	grade.LostBets += verdict.Lost
	if verdict.Wrong() {
		grade.Mistakes = append(grade.Mistakes, mistake(verdict))
	}
}

// against joins a mistake's hand to the dealer's total, which no one card can stand for.
const against = " against "

func mistake(verdict strategy.Verdict) *blackjackv1.Mistake {
	message := &blackjackv1.Mistake{Hand: verdict.Hand, Played: Action(verdict.Played), Best: Action(verdict.Best), Count: 1, LostBets: verdict.Lost}
	if verdict.Upcard > blackjack.Ten {
		message.Hand += against + chart.Column(verdict.Upcard)
	} else {
		message.Upcard = cardsv1.Card(cards.New(cards.Rank(verdict.Upcard), cards.Spades))
	}
	return message
}

// ParseMistake converts a mistake from protobuf.
func ParseMistake(message *blackjackv1.Mistake) strategy.Mistake {
	slip := strategy.Slip{
		Hand: message.GetHand(), Upcard: blackjack.Value(cards.Card(message.GetUpcard())),
		Played: blackjack.Action(message.GetPlayed()), Best: blackjack.Action(message.GetBest()),
	}
	if hand, total, byTotal := strings.Cut(slip.Hand, against); byTotal {
		slip.Hand, slip.Upcard = hand, chart.ParseColumn(total)
	}
	return strategy.Mistake{Slip: slip, Count: message.GetCount(), Lost: message.GetLostBets()}
}
