// Package summit is Summit's part of the terminal: what it says and reads in line mode, and its pane of the full screen.
package summit

import (
	"fmt"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/narration"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// maxBeats keeps the longest score's animation within what a sitting will wait for.
const maxBeats = 9

// game draws from the dealer's latest view of the run.
type game struct {
	*telling.Game
	table   *view.Table
	words   telling.Wording
	rules   summit.Rules
	coached bool
	// taught holds the tips that have been given. It is nil for all but a player in their first run.
	taught map[string]bool
	// bests are the player's own from before the last run, by the dealer's names for them.
	bests map[string]int64

	// state is the run as the engine has it, for checks, previews and hints. It is nil unless the run is open.
	state   *summit.State
	advice  func() advice
	outcome *summitv1.Outcome

	controls
}

// New returns the view of a Summit table. If coached, it gives the hint unasked. The record is the player's in this
// game, and nil before their first run.
func New(table *view.Table, coached bool, record *dealerv1.GameRecord) (view.Game, error) {
	rules, err := summitwire.ParseRules(table.Info.GetSettings().GetRules().GetSummit())
	if err != nil {
		return nil, err
	}
	g := &game{
		Game: telling.New(table.Words, rules), table: table, words: telling.Wording{Printer: table.Words}, rules: rules,
		coached: coached, bests: map[string]int64{},
	}
	for _, best := range record.GetBests() {
		g.bests[best.GetName()] = best.GetValue()
	}
	if record == nil && table.Purse != nil {
		g.taught = map[string]bool{}
	}
	g.hand.Words, g.pointed = table.Words, none
	return g, nil
}

func (g *game) Load(snapshot *dealerv1.Snapshot) []narration.Note {
	g.outcome = snapshot.GetLastResult().GetSummit()
	if notes := g.show(snapshot.GetSummit()); g.state == nil {
		return notes
	}
	return append(g.Game.Load(snapshot), g.counsel()...)
}

// show takes a view, and tells only why it cannot be played on.
func (g *game) show(run *summitv1.View) []narration.Note {
	if run.GetPhase() != g.Run.GetPhase() {
		g.pointed = none
	}
	g.Run, g.state, g.firing, g.picker, g.givingUp = run, nil, nil, nil, false
	held := telling.ParseCards(run.GetHand())
	faces := make([]cards.Card, len(held))
	for i, card := range held {
		faces[i] = card.Face
	}
	g.hand.Hold(faces)
	if !g.Playing() && !g.Shopping() {
		return nil
	}
	rules := g.rules
	rules.Jokers, rules.StartJokers = nil, nil
	state, err := summitwire.ParseQuestion(&summitv1.Question{Run: run, Rules: summitwire.Rules(&rules)})
	if err != nil {
		return g.unreadable(err)
	}
	g.state, g.advice = state, advise(state)
	return nil
}

func (g *game) unreadable(err error) []narration.Note {
	return []narration.Note{{Text: g.words.T("ladder.unreadable", "cause", text.Clean(err.Error())), Tone: narration.Bad}}
}

func (g *game) Start(round *dealerv1.RoundStarted) {
	if g.counts() {
		g.bests[bestRungs] = max(g.bests[bestRungs], int64(g.outcome.GetRungsCleared()))
		g.bests[bestPlay] = max(g.bests[bestPlay], g.outcome.GetBestScore())
	}
	g.Game.Start(round)
	g.state = nil
}

// knowsSeed reports whether the last run has ended and told its seed. The dealer withholds a daily run's during its day.
func (g *game) knowsSeed() bool {
	return g.outcome.GetSeed() != 0 || g.outcome != nil && !g.rules.Daily
}

// turns returns steps as they come live: one move at a time, each with the run after it. History has only the moves
// and the seed, so its run is played again. Without the seed, only its end can be shown.
func (g *game) turns(steps *summitv1.Steps) []*summitv1.Steps {
	if steps.GetRun() != nil || g.outcome == nil {
		return []*summitv1.Steps{steps}
	}
	if !g.knowsSeed() {
		o := g.outcome
		return []*summitv1.Steps{{Run: &summitv1.View{
			Phase: summitv1.Phase_PHASE_OVER, Won: o.GetWon(), RungsCleared: o.GetRungsCleared(), BestScore: o.GetBestScore(), BestHand: o.GetBestHand(),
		}}}
	}
	again := summit.New(g.rules, nil)
	again.Start(g.outcome.GetSeed(), 0)
	turns := []*summitv1.Steps{summitwire.Steps(again)}
	for _, step := range steps.GetSteps() {
		if move, err := summitwire.ParseMove(step.GetMove()); err == nil && again.State().Check(move) == nil {
			again.Apply(move)
			turns = append(turns, summitwire.Steps(again))
		}
	}
	return turns
}

// Beats counts a play's score up before it shows what follows. Such a beat is one step of no kind, which the dealer
// never sends, with the firings so far.
func (g *game) Beats(steps *dealerv1.Steps) (beats []view.Beat) {
	add := func(steps *summitv1.Steps) {
		beats = append(beats, view.Beat{Steps: &dealerv1.Steps{Game: &dealerv1.Steps_Summit{Summit: steps}}, Slow: len(beats) > 0})
	}
	for _, turn := range g.turns(steps.GetSummit()) {
		for _, step := range turn.GetSteps() {
			firings := step.GetScored().GetFirings()
			for beat, count := 1, min(len(firings), maxBeats); beat <= count; beat++ {
				scored := &summitv1.Scored{Hand: step.GetScored().GetHand(), Scoring: step.GetScored().GetScoring(), Firings: firings[:beat*len(firings)/count]}
				add(&summitv1.Steps{Steps: []*summitv1.Step{{Move: step.GetMove(), Scored: scored}}, Run: &summitv1.View{}})
			}
		}
		add(turn)
	}
	return beats
}

func (g *game) Apply(steps *dealerv1.Steps) (notes []narration.Note) {
	if first := steps.GetSummit().GetSteps(); len(first) == 1 && first[0].GetKind() == summitv1.Step_KIND_UNSPECIFIED {
		g.fire(first[0])
		return nil
	}
	for _, turn := range g.turns(steps.GetSummit()) {
		before := g.Run
		notes = append(notes, g.show(turn.GetRun())...)
		for _, step := range turn.GetSteps() {
			notes = append(notes, g.Tell(step, before))
		}
	}
	return append(notes, g.counsel()...)
}

// Recap gives the rungs cleared, then the last rung's score and target.
func (g *game) Recap() string {
	if g.Run.GetPlaysMade() == 0 || len(g.Run.GetOffers()) > 0 {
		return fmt.Sprintf("%d/%d", g.Run.GetRungsCleared(), g.rules.Rungs())
	}
	return fmt.Sprintf("%d/%d (%d/%d)", g.Run.GetRungsCleared(), g.rules.Rungs(), g.Run.GetScore(), g.Run.GetTarget())
}

func (g *game) Summarise(fields narration.Fields) {
	fields["result"], fields["score"], fields["rungs"] = g.Result(), g.Run.GetScore(), g.Run.GetRungsCleared()
	if g.Result() != "open" && g.knowsSeed() {
		fields["seed"] = fmt.Sprint(g.outcome.GetSeed())
	}
}
