// Package blackjack is blackjack's part of the terminal: what lies on the table, how it is told, and how it is drawn.
package blackjack

import (
	"slices"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/narration"
	told "github.com/feltwire/feltwire/internal/narration/blackjack"
)

type game struct {
	*told.Game
	table   *view.Table
	rules   engine.Rules
	coach   *coach.Coach
	stacked int

	// closing is set once every hand has been played.
	closing bool
	left    int
	seen    engine.Tally

	showChart, showCount bool
	sideChosen           int // among those on offer
}

// New returns the game at a table that deals so many stacked cards before its shoe. Without a coach there is no advice.
func New(table *view.Table, rules engine.Rules, tutor *coach.Coach, stacked int) view.Game {
	return &game{
		Game: told.New(table.Table, rules), table: table, rules: rules, coach: tutor, stacked: stacked, showCount: tutor != nil && tutor.ByCount,
	}
}

// PresetOf returns the name of the preset that a game plays, or "", if it is one from New. Its rules need no parsing again.
func PresetOf(shown view.Game) (preset string, isBlackjack bool) {
	g, ok := shown.(*game)
	if ok {
		preset = g.rules.PresetName()
	}
	return preset, ok
}

func (g *game) Load(snapshot *dealerv1.Snapshot) []narration.Note {
	if seen, err := blackjackwire.ParseTally(snapshot.GetSeen()); err == nil && seen != nil {
		g.seen = *seen
	}
	g.left, g.closing = int(snapshot.GetBlackjack().GetCardsLeft()), g.table.Turn == narration.Nobody
	return g.Game.Load(snapshot)
}

func (g *game) Shuffle() { g.left, g.seen = g.rules.ShoeSize(), engine.Tally{} }

func (g *game) Start(round *dealerv1.RoundStarted) {
	g.Game.Start(round)
	g.closing, g.showChart = false, false
	if mine := g.SpotAt(g.table.Position); mine != nil && g.hasCount() {
		g.coach.NoteBet(&g.seen, mine.Bet)
	}
}

func (g *game) Beats(steps *dealerv1.Steps) []view.Beat {
	var beats []view.Beat
	previous := blackjackv1.Step_KIND_UNSPECIFIED
	for _, step := range steps.GetBlackjack().GetSteps() {
		var slow bool
		switch step.GetKind() {
		case blackjackv1.Step_KIND_CARD:
			slow = previous != blackjackv1.Step_KIND_ACTED // a card that was asked for comes at once
		case blackjackv1.Step_KIND_DEALER_CARD, blackjackv1.Step_KIND_HOLE_DEALT, blackjackv1.Step_KIND_HOLE_SHOWN:
			slow = true
		case blackjackv1.Step_KIND_HAND_SETTLED:
			slow = previous != blackjackv1.Step_KIND_HAND_SETTLED
		}
		previous = step.GetKind()
		alone := &dealerv1.Steps_Blackjack{Blackjack: &blackjackv1.Steps{Steps: []*blackjackv1.Step{step}}}
		beats = append(beats, view.Beat{Steps: &dealerv1.Steps{Game: alone}, Slow: slow})
	}
	return beats
}

func (g *game) Apply(steps *dealerv1.Steps) []narration.Note {
	messages := steps.GetBlackjack().GetSteps()
	notes := make([]narration.Note, 0, len(messages))
	for _, message := range messages {
		if step := blackjackwire.ParseStep(message); g.Round.Follow(&g.rules, step) {
			g.followShoe(step)
			g.closing = g.closing || g.isDealersTurn(step)
			notes = append(notes, g.Tell(step))
		}
	}
	return notes
}

// followShoe keeps count of the cards left, and of those seen.
func (g *game) followShoe(step engine.Step) {
	switch step.Kind {
	case engine.CardDealt, engine.DealerCard, engine.HoleDealt:
		if g.stacked > 0 {
			g.stacked--
		} else {
			g.left = max(g.left-1, 0)
		}
	case engine.DiscardsShuffled:
		g.left, g.seen = g.rules.ShoeSize()-len(g.dealerCards()), g.Round.FaceUp()
		for _, s := range g.Round.Spots {
			for _, h := range s.Hands() {
				g.left -= h.Size()
			}
		}
	case engine.PackOpened:
		g.left, g.seen = len(g.rules.Pack.Cards()), engine.Tally{}
	}
	if step.Card.Valid() {
		g.seen[step.Card.Rank()-cards.Ace]++
	}
}

func (g *game) isDealersTurn(step engine.Step) bool {
	return step.Kind == engine.HandSettled || g.Round.Dealer.Size() > g.FaceUpAtDeal()
}

// dealerCards has the zero Card for one that lies face down.
func (g *game) dealerCards() []cards.Card {
	if g.Round.HoleDown {
		return append(slices.Clone(g.Round.Dealer.Cards()), 0)
	}
	return g.Round.Dealer.Cards()
}

func (g *game) Summarise(narration.Fields) {}
