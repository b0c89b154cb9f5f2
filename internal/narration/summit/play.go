package summit

import (
	"github.com/dustin/go-humanize"

	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/games/summit/wording"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Play is a score, and the run that it was made in, whose jokers its firings name by slot.
type Play struct {
	*summitv1.Scored
	In *summitv1.View
}

// Counted returns the firings, of which a nil play has none.
func (p *Play) Counted() []*summitv1.Firing {
	if p == nil {
		return nil
	}
	return p.GetFirings()
}

// JokerOf returns the name of the joker that fired, if one did.
func (p *Play) JokerOf(f *summitv1.Firing) string {
	if slot := int(f.GetSlot()); f.GetSource() == summitv1.Firing_SOURCE_JOKER && slot >= 0 && slot < len(p.In.GetJokers()) {
		return p.In.GetJokers()[slot].GetJoker().GetName()
	}
	return ""
}

// Sum writes the play's chips, multiplier and score.
func (p *Play) Sum() string {
	return Product(p.GetChips(), p.GetMultHundredths()) + " = " + humanize.Comma(p.GetScore())
}

// Fired counts a joker's firings among a play's, from one on.
func (p *Play) Fired(name string, from int) (times int) {
	for _, f := range p.Counted()[min(from, len(p.Counted())):] {
		if p.JokerOf(f) == name {
			times++
		}
	}
	return times
}

// Product writes chips and a multiplier in hundredths.
func Product(chips, mult int64) string {
	return humanize.Comma(chips) + " x " + wording.Multiplier(mult)
}

// Source names what a step came from, apart from its card.
func (g *Game) Source(p *Play, f *summitv1.Firing) string {
	switch f.GetSource() {
	case summitv1.Firing_SOURCE_HAND:
		return g.words.Hand(p.GetHand())
	case summitv1.Firing_SOURCE_MARK:
		return g.words.MarkName(f.GetCard().GetMark())
	case summitv1.Firing_SOURCE_JOKER:
		return g.words.Name(p.JokerOf(f))
	case summitv1.Firing_SOURCE_BOSS:
		return g.words.Name(p.In.GetBoss().GetName())
	default:
		return ""
	}
}

// HandID names a kind of hand as JSON does.
func HandID(hand ladderv1.Category) string {
	if hand < 0 || hand > ladderv1.Category_CATEGORY_STRAIGHT_FLUSH {
		return ""
	}
	return summit.HandName(summit.Hand(hand))
}

// TellPlay gives a score step by step.
func (g *Game) TellPlay(p *Play, fields narration.Fields) string {
	var told []string
	steps := make([]narration.Fields, len(p.GetFirings()))
	for i, f := range p.GetFirings() {
		source := g.Source(p, f)
		steps[i] = narration.Fields{"source": text.Word(f.GetSource()), "chips": f.GetChips(), "mult": summit.Mult(f.GetMultHundredths())}
		if f.GetCard() != nil {
			card := ParseCards([]*summitv1.Card{f.GetCard()})[0]
			if steps[i]["card"] = card.String(); source == "" {
				source = g.words.Cards(card.Face)
			}
		}
		if name := p.JokerOf(f); name != "" {
			steps[i]["joker"] = name
		}
		effect := g.words.Effect(f.GetEffect())
		if f.GetSource() == summitv1.Firing_SOURCE_BOSS {
			effect = g.words.T("summit.boss_here")
		}
		told = append(told, g.words.T("summit.step", "source", source, "effect", effect,
			"chips", humanize.Comma(f.GetChips()), "mult", wording.Multiplier(f.GetMultHundredths())))
	}
	fields["category"], fields["steps"], fields["points"] = HandID(p.GetHand()), steps, p.GetScore()
	fields["chips"], fields["mult"] = p.GetChips(), summit.Mult(p.GetMultHundredths())
	if p.GetBarred() {
		return g.words.Sentences(g.words.T("summit.barred"))
	}
	return Join(append(told, g.words.T("ladder.value", "category", g.words.Hand(p.GetHand()),
		"chips", humanize.Comma(p.GetChips()), "multiplier", wording.Multiplier(p.GetMultHundredths()), "points", humanize.Comma(p.GetScore())))...)
}

// LevelText tells a hand's level, if that is above the first and counts.
func (g *Game) LevelText(run *summitv1.View, hand ladderv1.Category) string {
	for _, value := range run.GetHands() {
		if value.GetHand() == hand && value.GetLevel() > 1 && (!run.GetAtBoss() || !run.GetBoss().GetNoLevels()) {
			return g.words.T("summit.level", "n", value.GetLevel())
		}
	}
	return ""
}
