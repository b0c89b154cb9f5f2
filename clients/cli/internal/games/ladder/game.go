// Package ladder is Ladder's part of the terminal: what it says and reads in line mode, and its pane of the full screen.
package ladder

import (
	"fmt"

	"github.com/feltwire/feltwire/clients/cli/internal/pick"
	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
)

// game follows a run by its steps, with the engine's own State.
type game struct {
	table   *view.Table
	words   *text.Printer
	rules   ladder.Rules
	state   ladder.State
	coached bool
	last    ladder.Step // the rung's latest play, if it has had one

	controls
}

// New returns the view of a Ladder table. If coached, it judges each play and discard.
func New(table *view.Table, coached bool) (view.Game, error) {
	rules, err := ladderwire.ParseRules(table.Info.GetSettings().GetRules().GetLadder())
	if err != nil {
		return nil, err
	}
	shown := controls{hand: pick.Hand{Words: table.Words}, deck: pick.Deck{Size: cards.PackSize}}
	return &game{table: table, words: table.Words, rules: rules, coached: coached, controls: shown}, nil
}

func (g *game) Load(snapshot *dealerv1.Snapshot) []view.Note {
	state, err := ladderwire.ParseView(&g.rules, snapshot.GetLadder())
	if err != nil {
		return g.unreadable(err)
	}
	g.state = state
	if g.hand.Hold(state.Hand); !state.Open() {
		return nil
	}
	note := view.Note{Event: "run", Fields: g.standing(), Text: g.rungText() + " " + g.scoreText()}
	if state.Stage == ladder.Playing {
		note.Text += " " + g.handText()
	}
	return []view.Note{note}
}

func (g *game) unreadable(err error) []view.Note {
	return []view.Note{{Text: g.words.T("ladder.unreadable", "cause", err.Error()), Tone: view.Bad}}
}

func (g *game) Shuffle() {}

func (g *game) Start(*dealerv1.RoundStarted) { g.state, g.last = ladder.State{}, ladder.Step{} }

// Beats pauses on each step but the player's own move, which they are waiting to see.
func (g *game) Beats(steps *dealerv1.Steps) []view.Beat {
	var beats []view.Beat
	for i, step := range steps.GetLadder().GetSteps() {
		alone := &ladderv1.Steps{Steps: []*ladderv1.Step{step}}
		beats = append(beats, view.Beat{Steps: &dealerv1.Steps{Game: &dealerv1.Steps_Ladder{Ladder: alone}}, Slow: i > 0})
	}
	return beats
}

func (g *game) Apply(steps *dealerv1.Steps) []view.Note {
	parsed, err := ladderwire.ParseSteps(&g.rules, steps.GetLadder())
	if err != nil {
		return g.unreadable(err)
	}
	notes := make([]view.Note, len(parsed))
	for i, step := range parsed {
		g.state.Follow(&g.rules, step)
		g.hand.Hold(g.state.Hand)
		g.givingUp = false
		switch step.Kind {
		case ladder.RungStarted:
			g.last = ladder.Step{}
		case ladder.Played:
			g.last = step
		}
		notes[i] = g.tell(step)
	}
	return notes
}

func (g *game) Title() string { return g.words.T("ladder.title") }

func (g *game) Rules() []string {
	return []string{
		g.words.T("ladder.rules.rungs", "count", len(g.rules.Targets)),
		g.words.T("ladder.rules.plays", "count", g.rules.Plays),
		g.words.T("ladder.rules.discards", "count", g.rules.Discards),
		g.words.T("ladder.chips." + g.rules.Chips.String()),
	}
}

// Recap gives the rungs cleared, then the last rung's score and target.
func (g *game) Recap() string {
	return fmt.Sprintf("%d/%d (%d/%d)", g.state.Cleared(), len(g.rules.Targets), g.state.Score, g.target())
}

func (g *game) Summarise(fields view.Fields) {
	fields["result"], fields["score"], fields["rungs"] = g.result(), g.state.Score, g.state.Cleared()
}

func (g *game) result() string {
	if stage := g.state.Stage; stage == ladder.Won || stage == ladder.Lost {
		return text.Word(ladderv1.Stage(stage))
	}
	return "open"
}

func (g *game) target() int { return g.state.Target(&g.rules) }

// standing is the run as JSON.
func (g *game) standing() view.Fields {
	s := &g.state
	return view.Fields{
		"rung": s.Rung, "rungs": s.Cleared(), "target": g.target(), "score": s.Score, "plays": s.Plays, "discards": s.Discards,
		"hand": codes(s.Hand), "draw_pile": codes(s.Undrawn.Cards()), "deck": codes(s.Deck.Cards()),
	}
}

func codes(list []cards.Card) []string {
	written := make([]string, len(list))
	for i, card := range list {
		written[i] = card.String()
	}
	return written
}

// number writes points with thousands separators.
func number(points int) string { return text.Chips(chips.Whole(int64(points))) }
