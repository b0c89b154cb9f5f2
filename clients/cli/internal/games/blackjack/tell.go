package blackjack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/wording"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/narration"
)

func (g *game) hasCount() bool { return g.coach != nil && g.rules.Decks != engine.Infinite }

// Explain gives line mode the count, and the odds of the bonuses and the side bets.
func (g *game) Explain(word string) (narration.Note, bool) {
	if bonuses := wording.Bonuses(&g.rules); word == "odds" && (g.rules.OffersSides() || bonuses != nil) {
		note := g.tellOdds(slices.Collect(g.rules.Offered())...)
		note.Text = strings.TrimSpace(g.table.Words.Phrase(bonuses) + "\n" + note.Text)
		return note, true
	}
	if word != "count" || !g.hasCount() {
		return narration.Note{}, false
	}
	running, perDeck := g.coach.Count(&g.seen)
	return narration.Note{
		Event: "count", Fields: narration.Fields{"running": running, "true": perDeck, "cards_left": g.left},
		Text: g.coach.TellCount(&g.seen),
	}, true
}

func (g *game) Recap() string {
	var hands []string
	recap := func(list []cards.Card, h engine.Hand) string {
		return fmt.Sprintf("%s (%d)", cards.Format(list), g.Points(h))
	}
	if s := g.SpotAt(g.table.Position); s != nil {
		for _, h := range s.Hands() {
			hands = append(hands, recap(h.Cards(), h.Hand))
		}
	}
	return strings.Join(hands, " / ") + " v " + recap(g.dealerCards(), g.Round.Dealer.Hand)
}
