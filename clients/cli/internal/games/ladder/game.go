// Package ladder is Ladder's part of the terminal: what it says and reads in line mode, and its pane of the full screen.
package ladder

import (
	"fmt"

	"github.com/feltwire/feltwire/clients/cli/internal/pick"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/narration"
	told "github.com/feltwire/feltwire/internal/narration/ladder"
	"github.com/feltwire/feltwire/internal/narration/text"
)

type game struct {
	*told.Game
	table   *view.Table
	words   *text.Printer
	rules   ladder.Rules
	coached bool

	controls
}

// New returns the view of a Ladder table. If coached, it judges each play and discard.
func New(table *view.Table, coached bool) (view.Game, error) {
	rules, err := ladderwire.ParseRules(table.Info.GetSettings().GetRules().GetLadder())
	if err != nil {
		return nil, err
	}
	shown := controls{hand: pick.Hand{Words: table.Words}, deck: pick.Deck{Size: cards.PackSize}}
	return &game{Game: told.New(table.Words, rules), table: table, words: table.Words, rules: rules, coached: coached, controls: shown}, nil
}

func (g *game) Load(snapshot *dealerv1.Snapshot) []narration.Note {
	notes := g.Game.Load(snapshot)
	g.hand.Hold(g.State.Hand)
	return notes
}

// Beats pauses on each step but the player's own move, which they are waiting to see.
func (g *game) Beats(steps *dealerv1.Steps) []view.Beat {
	var beats []view.Beat
	for i, step := range steps.GetLadder().GetSteps() {
		alone := &ladderv1.Steps{Steps: []*ladderv1.Step{step}}
		beats = append(beats, view.Beat{Steps: &dealerv1.Steps{Game: &dealerv1.Steps_Ladder{Ladder: alone}}, Slow: i > 0})
	}
	return beats
}

func (g *game) Apply(steps *dealerv1.Steps) []narration.Note {
	notes := g.Game.Apply(steps)
	g.hand.Hold(g.State.Hand)
	g.givingUp = false
	return notes
}

// Recap gives the rungs cleared, then the last rung's score and target.
func (g *game) Recap() string {
	return fmt.Sprintf("%d/%d (%d/%d)", g.State.Cleared(), len(g.rules.Targets), g.State.Score, g.Target())
}

func (g *game) Summarise(fields narration.Fields) {
	fields["result"], fields["score"], fields["rungs"] = g.result(), g.State.Score, g.State.Cleared()
}

func (g *game) result() string {
	if stage := g.State.Stage; stage == ladder.Won || stage == ladder.Lost {
		return text.Word(ladderv1.Stage(stage))
	}
	return "open"
}
