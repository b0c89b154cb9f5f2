// Package ladder follows a run of Ladder, and tells it.
package ladder

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Game is a narration.Game. It follows a run by its steps, with the engine's own State.
type Game struct {
	State ladder.State
	// Last is the rung's latest play, if it has had one.
	Last ladder.Step

	words *text.Printer
	rules ladder.Rules
}

// New returns the game under some rules.
func New(words *text.Printer, rules ladder.Rules) *Game { return &Game{words: words, rules: rules} }

// Load takes the run from a snapshot, and tells how it stands if it is open.
func (g *Game) Load(snapshot *dealerv1.Snapshot) []narration.Note {
	state, err := ladderwire.ParseView(&g.rules, snapshot.GetLadder())
	if err != nil {
		return g.unreadable(err)
	}
	if g.State = state; !state.Open() {
		return nil
	}
	note := narration.Note{Event: "run", Fields: g.standing(), Text: g.rungText() + " " + g.scoreText()}
	if state.Stage == ladder.Playing {
		note.Text += " " + g.handText()
	}
	return []narration.Note{note}
}

func (g *Game) unreadable(err error) []narration.Note {
	return []narration.Note{{Text: g.words.T("ladder.unreadable", "cause", err.Error()), Tone: narration.Bad}}
}

// Shuffle does nothing, since each run has its own deck.
func (g *Game) Shuffle() {}

// Start clears the table for a run.
func (g *Game) Start(*dealerv1.RoundStarted) { g.State, g.Last = ladder.State{}, ladder.Step{} }

// Apply follows steps, and tells of each.
func (g *Game) Apply(steps *dealerv1.Steps) []narration.Note {
	parsed, err := ladderwire.ParseSteps(&g.rules, steps.GetLadder())
	if err != nil {
		return g.unreadable(err)
	}
	notes := make([]narration.Note, len(parsed))
	for i, step := range parsed {
		g.State.Follow(&g.rules, step)
		switch step.Kind {
		case ladder.RungStarted:
			g.Last = ladder.Step{}
		case ladder.Played:
			g.Last = step
		}
		notes[i] = g.tell(step)
	}
	return notes
}

// Ask tells one of the game's prompts.
func (g *Game) Ask(*dealerv1.Prompt) narration.Note {
	note := narration.Note{Fields: g.standing()}
	note.Fields["question"] = "play"
	note.Text = g.words.T("ladder.ask.play", "need", Number(g.Target()-g.State.Score),
		"plays", g.words.T("ladder.rules.plays", "count", g.State.Plays),
		"discards", g.words.T("ladder.rules.discards", "count", g.State.Discards))
	if g.State.Stage == ladder.Editing {
		note.Fields["question"], note.Text = "edit", g.words.T("ladder.ask.edit")
	}
	return note
}

// Title names the game and its rules in a word or two.
func (g *Game) Title() string { return g.words.T("ladder.title") }

// Rules gives the rules that matter most, a few words each.
func (g *Game) Rules() []string {
	return []string{
		g.words.T("ladder.rules.rungs", "count", len(g.rules.Targets)),
		g.words.T("ladder.rules.plays", "count", g.rules.Plays),
		g.words.T("ladder.rules.discards", "count", g.rules.Discards),
		g.words.T("ladder.chips." + g.rules.Chips.String()),
	}
}

// Target returns the score that clears the rung.
func (g *Game) Target() int { return g.State.Target(&g.rules) }

// standing is the run as JSON.
func (g *Game) standing() narration.Fields {
	s := &g.State
	return narration.Fields{
		"rung": s.Rung, "rungs": s.Cleared(), "target": g.Target(), "score": s.Score, "plays": s.Plays, "discards": s.Discards,
		"hand": Codes(s.Hand), "draw_pile": Codes(s.Undrawn.Cards()), "deck": Codes(s.Deck.Cards()),
	}
}
