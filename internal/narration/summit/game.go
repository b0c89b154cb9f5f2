// Package summit follows a run of Summit, and tells it. It also words the jokers, bosses, charms and decks.
package summit

import (
	"github.com/dustin/go-humanize"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Game is a narration.Game. It tells a run from the dealer's latest view of it.
type Game struct {
	Run *summitv1.View
	// Last is the latest play of the rung.
	Last *Play
	// Earned lists what clearing the rung paid.
	Earned []string

	words Wording
	rules summit.Rules
}

// New returns the game under some rules.
func New(words *text.Printer, rules summit.Rules) *Game {
	return &Game{words: Wording{words}, rules: rules}
}

// Load takes the run from a snapshot, and tells how it stands if it is open.
func (g *Game) Load(snapshot *dealerv1.Snapshot) []narration.Note {
	var told string
	switch g.Run = snapshot.GetSummit(); {
	case g.Playing():
		told = Join(g.rungText(), g.BossText(), g.OwnedText(), g.scoreText(), g.handText())
	case g.Shopping():
		told = Join(g.BossText(), g.OwnedText(), g.ShopText())
	default:
		return nil
	}
	return []narration.Note{{Event: "run", Fields: g.standing(), Text: told}}
}

// Shuffle does nothing, since each run has its own deck.
func (g *Game) Shuffle() {}

// Start clears the table for a run.
func (g *Game) Start(*dealerv1.RoundStarted) { g.Run, g.Last = nil, nil }

// Apply takes the run after one move, and tells of each of the move's steps.
func (g *Game) Apply(steps *dealerv1.Steps) (notes []narration.Note) {
	before := g.Run
	g.Run = steps.GetSummit().GetRun()
	for _, step := range steps.GetSummit().GetSteps() {
		notes = append(notes, g.Tell(step, before))
	}
	return notes
}

// Conclude says whether the run was won.
func (g *Game) Conclude(*dealerv1.Result) narration.Note {
	return narration.Note{Text: g.words.Sentences(g.Verdict())}
}

// Ask tells one of the game's prompts.
func (g *Game) Ask(*dealerv1.Prompt) narration.Note {
	note, r := narration.Note{Fields: g.standing()}, g.Run
	if g.Playing() {
		note.Fields["question"] = "play"
		note.Text = g.words.T("ladder.ask.play", "need", humanize.Comma(r.GetTarget()-r.GetScore()),
			"plays", g.words.T("ladder.rules.plays", "count", int(r.GetPlaysLeft())),
			"discards", g.words.T("ladder.rules.discards", "count", int(r.GetDiscardsLeft())))
	} else {
		note.Fields["question"] = "shop"
		note.Text = g.words.T("summit.ask.shop", "coins", r.GetCoins(), "price", r.GetRerollPrice(), "target", humanize.Comma(r.GetTarget()))
	}
	if g.Shopping() && int(r.GetRungsCleared()) == g.rules.Rungs() {
		note.Text = g.words.T("summit.ask.won")
	}
	return note
}

// Title names the game and its rules in a word or two.
func (g *Game) Title() string {
	if g.rules.Daily {
		return Join(g.words.T("summit.daily"), text.Clean(g.rules.Day))
	}
	return g.words.T("summit.title")
}

// Rules gives the rules that matter most, a few words each.
func (g *Game) Rules() []string {
	return []string{
		g.words.T("summit.stages", "count", len(g.rules.Targets)),
		g.words.T("summit.deck", "deck", g.words.Name(g.rules.Deck)),
		g.words.T("summit.difficulty", "n", g.rules.Difficulty),
	}
}

// Playing reports whether a rung is in play.
func (g *Game) Playing() bool { return g.Run.GetPhase() == summitv1.Phase_PHASE_PLAYING }

// Shopping reports whether the shop is open.
func (g *Game) Shopping() bool { return g.Run.GetPhase() == summitv1.Phase_PHASE_SHOPPING }

// Result returns "open", "won" or "lost".
func (g *Game) Result() string {
	switch {
	case g.Run.GetPhase() != summitv1.Phase_PHASE_OVER:
		return "open"
	case g.Run.GetWon():
		return "won"
	default:
		return "lost"
	}
}

// Verdict tells how the run ended.
func (g *Game) Verdict() string { return g.words.T("summit.over." + g.Result()) }

// ParseCards reads what the dealer sent. A card that is too new for this program has no face, and is drawn face down.
func ParseCards(list []*summitv1.Card) []summit.Card {
	parsed, _ := summitwire.ParseCards(list)
	return parsed
}
