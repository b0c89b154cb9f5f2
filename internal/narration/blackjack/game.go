// Package blackjack follows a round of blackjack, and tells it.
package blackjack

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/blackjack/wording"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Game is a narration.Game.
type Game struct {
	// Round is what lies on the table.
	Round engine.Round

	table *narration.Table
	rules engine.Rules
}

// New returns the game at a table.
func New(table *narration.Table, rules engine.Rules) *Game { return &Game{table: table, rules: rules} }

// Load takes the cards from a snapshot, and tells of any round in play.
func (g *Game) Load(snapshot *dealerv1.Snapshot) []narration.Note {
	if round, err := blackjackwire.ParseView(snapshot.GetBlackjack()); err == nil {
		g.Round = round
	}
	if playing := g.SpotAt(g.table.Turn); playing != nil {
		playing.Active = int(snapshot.GetBlackjack().GetActiveHand())
	}
	if g.table.Turn == narration.Nobody {
		return nil
	}
	return g.tellTable()
}

// Shuffle does nothing, since no sentence depends on the shoe.
func (g *Game) Shuffle() {}

// Start clears the table for a round.
func (g *Game) Start(round *dealerv1.RoundStarted) {
	bets := make([]engine.Bet, len(round.GetBets()))
	for i, bet := range round.GetBets() {
		bets[i], _ = blackjackwire.ParseBet(&g.rules, bet) // The dealer has accepted it under these rules.
	}
	g.Round = engine.NewRound(bets...)
}

// Apply plays steps onto the table, and tells of each.
func (g *Game) Apply(steps *dealerv1.Steps) (notes []narration.Note) {
	for _, message := range steps.GetBlackjack().GetSteps() {
		if step := blackjackwire.ParseStep(message); g.Round.Follow(&g.rules, step) {
			notes = append(notes, g.Tell(step))
		}
	}
	return notes
}

// Title names the game and its rules in a word or two.
func (g *Game) Title() string {
	if name := g.rules.PresetName(); name != "" {
		return name
	}
	return g.table.Words.T("rules.custom")
}

// Rules gives the rules that matter most, a few words each.
func (g *Game) Rules() []string { return Describe(g.table.Words, &g.rules) }

// Describe lists the rules that a player must know.
func Describe(words *text.Printer, rules *engine.Rules) []string {
	return words.Phrases(wording.Placard(rules))
}

// FaceUpAtDeal returns how many of the dealer's cards the players see before they play.
func (g *Game) FaceUpAtDeal() int {
	if g.rules.HoleCard == engine.HoleShownAtDeal {
		return 2
	}
	return 1
}

// SpotAt returns the spot at a position, or nil.
func (g *Game) SpotAt(position int32) *engine.Spot { return g.Round.Spot(int(position)) }

// IsMine reports whether a spot is the seat's own.
func (g *Game) IsMine(s *engine.Spot) bool { return s.Position == int(g.table.Position) }

// Points returns a hand's total.
func (g *Game) Points(h engine.Hand) int {
	total, _ := g.rules.Total(h)
	return total
}
