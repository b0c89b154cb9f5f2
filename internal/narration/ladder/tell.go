package ladder

import (
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// tell puts a step into words, once the state has followed it.
func (g *Game) tell(step ladder.Step) narration.Note {
	note := narration.Note{Event: text.Word(ladderv1.Step_Kind(step.Kind)), Fields: narration.Fields{"rung": step.Rung}}
	if len(step.Cards) > 0 {
		note.Fields["cards"] = Codes(step.Cards)
	}
	spoken := g.words.Cards(step.Cards...)
	switch step.Kind {
	case ladder.RungStarted:
		note.Fields["target"], note.Text = g.Target(), g.rungText()
	case ladder.Drawn:
		note.Fields["hand"] = Codes(g.State.Hand)
		note.Text = g.words.T("ladder.drawn", "cards", spoken) + " " + g.handText()
	case ladder.Played:
		AddScored(note.Fields, step.Scored, step.Cards)
		note.Fields["score"] = g.State.Score
		note.Text = g.words.T("ladder.played", "cards", spoken) + " " + g.ValueText(step.Scored) + " " + g.scoreText()
	case ladder.Discarded:
		note.Text = g.words.T("ladder.discarded", "cards", spoken)
	case ladder.RungCleared:
		note.Text, note.Tone = g.words.T("ladder.cleared", "rung", step.Rung), narration.Good
	case ladder.Removed:
		note.Text, note.Tone = g.words.T("ladder.removed", "card", spoken), narration.Info
	case ladder.Copied:
		note.Text, note.Tone = g.words.T("ladder.copied", "card", spoken), narration.Info
	case ladder.Passed:
		note.Text, note.Tone = g.words.T("ladder.passed"), narration.Info
	case ladder.GaveUp:
		note.Text = g.words.T("ladder.gave_up")
	case ladder.RunWon:
		note.Text, note.Tone = g.words.T("ladder.won"), narration.Good
	case ladder.RunLost:
		note.Text = g.words.T("ladder.lost", "short", Number(g.Target()-g.State.Score), "count", g.State.Cleared())
		note.Tone = narration.Bad
	}
	return note
}

// AddScored adds a play's score to a note's fields.
func AddScored(fields narration.Fields, scored poker.Scored, among []cards.Card) {
	fields["category"], fields["scoring"] = CategoryWord(scored.Category), Codes(scored.Scoring.Of(among))
	fields["chips"], fields["multiplier"], fields["points"] = scored.Chips, scored.Category.Multiplier(), scored.Points()
}

// CategoryWord writes a kind of hand as JSON does.
func CategoryWord(category poker.Category) string { return text.Word(ladderv1.Category(category)) }

// CategoryName names a kind of hand.
func (g *Game) CategoryName(category poker.Category) string {
	return g.words.T("ladder.category." + CategoryWord(category))
}

func (g *Game) rungText() string {
	return g.words.T("ladder.rung", "rung", g.State.Rung, "rungs", len(g.rules.Targets), "target", Number(g.Target()))
}

func (g *Game) scoreText() string {
	return g.words.T("ladder.score", "score", Number(g.State.Score), "target", Number(g.Target()))
}

// handText writes the cards as they must be typed.
func (g *Game) handText() string {
	return g.words.T("ladder.hand", "cards", cards.Format(g.State.Hand))
}

// ValueText tells what a play scores.
func (g *Game) ValueText(scored poker.Scored) string {
	return g.words.T("ladder.value", "category", g.CategoryName(scored.Category),
		"chips", scored.Chips, "multiplier", scored.Category.Multiplier(), "points", Number(scored.Points()))
}

// Codes writes cards as they must be typed.
func Codes(list []cards.Card) []string {
	written := make([]string, len(list))
	for i, card := range list {
		written[i] = card.String()
	}
	return written
}

// Number writes points with thousands separators.
func Number(points int) string { return text.Chips(chips.Whole(int64(points))) }
