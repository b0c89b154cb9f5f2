package summit

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/games/summit/wording"
)

// play is a score, and the run that it was made in, whose jokers its firings name by slot.
type play struct {
	*summitv1.Scored
	in *summitv1.View
}

// preview scores a play that the state has accepted.
func (g *game) preview(named []summit.Card) *play {
	return &play{summitwire.Scored(g.state.Preview(named)), g.run}
}

// fire shows a beat of a play's score. A spectator sees its cards rise.
func (g *game) fire(step *summitv1.Step) {
	g.fresh = len(g.firing.firings())
	g.firing = &play{step.GetScored(), g.run}
	g.selectCards(parseCards(step.GetMove().GetCards()), false)
}

func (p *play) firings() []*summitv1.Firing {
	if p == nil {
		return nil
	}
	return p.GetFirings()
}

func (p *play) joker(f *summitv1.Firing) string {
	if slot := int(f.GetSlot()); f.GetSource() == summitv1.Firing_SOURCE_JOKER && slot >= 0 && slot < len(p.in.GetJokers()) {
		return p.in.GetJokers()[slot].GetJoker().GetName()
	}
	return ""
}

// source names what a step came from, apart from its card.
func (g *game) source(p *play, f *summitv1.Firing) string {
	switch f.GetSource() {
	case summitv1.Firing_SOURCE_HAND:
		return g.words.hand(p.GetHand())
	case summitv1.Firing_SOURCE_MARK:
		return g.words.markName(f.GetCard().GetMark())
	case summitv1.Firing_SOURCE_JOKER:
		return g.words.Name(p.joker(f))
	case summitv1.Firing_SOURCE_BOSS:
		return g.words.Name(p.in.GetBoss().GetName())
	default:
		return ""
	}
}

func handID(hand ladderv1.Category) string {
	if hand < 0 || hand > ladderv1.Category_CATEGORY_STRAIGHT_FLUSH {
		return ""
	}
	return summit.HandName(summit.Hand(hand))
}

// tellPlay gives a score step by step.
func (g *game) tellPlay(p *play, fields view.Fields) string {
	var told []string
	steps := make([]view.Fields, len(p.GetFirings()))
	for i, f := range p.GetFirings() {
		source := g.source(p, f)
		steps[i] = view.Fields{"source": text.Word(f.GetSource()), "chips": f.GetChips(), "mult": summit.Mult(f.GetMultHundredths())}
		if f.GetCard() != nil {
			card := parseCards([]*summitv1.Card{f.GetCard()})[0]
			if steps[i]["card"] = card.String(); source == "" {
				source = g.words.Cards(card.Face)
			}
		}
		if name := p.joker(f); name != "" {
			steps[i]["joker"] = name
		}
		effect := g.words.effect(f.GetEffect())
		if f.GetSource() == summitv1.Firing_SOURCE_BOSS {
			effect = g.words.T("summit.boss_here")
		}
		told = append(told, g.words.T("summit.step", "source", source, "effect", effect,
			"chips", humanize.Comma(f.GetChips()), "mult", wording.Multiplier(f.GetMultHundredths())))
	}
	fields["category"], fields["steps"], fields["points"] = handID(p.GetHand()), steps, p.GetScore()
	fields["chips"], fields["mult"] = p.GetChips(), summit.Mult(p.GetMultHundredths())
	if p.GetBarred() {
		return g.words.Sentences(g.words.T("summit.barred"))
	}
	return join(append(told, g.words.T("ladder.value", "category", g.words.hand(p.GetHand()),
		"chips", humanize.Comma(p.GetChips()), "multiplier", wording.Multiplier(p.GetMultHundredths()), "points", humanize.Comma(p.GetScore())))...)
}

// product writes chips and a multiplier in hundredths.
func product(chips, mult int64) string {
	return humanize.Comma(chips) + " x " + wording.Multiplier(mult)
}

func (p *play) sum() string {
	return product(p.GetChips(), p.GetMultHundredths()) + " = " + humanize.Comma(p.GetScore())
}

// How closely a score's steps are listed.
const (
	eachStep = iota
	eachCard
	eachPhase
)

// together reports whether two steps in a row share a line.
func together(a, b *summitv1.Firing, grain int) bool {
	alike := a.GetCard() != nil && b.GetCard() != nil && a.GetHeld() == b.GetHeld()
	return alike && (grain == eachPhase || grain == eachCard && a.GetPlace() == b.GetPlace())
}

// drawSteps lists a score with its running totals, in as much detail as fits. If even the least does not, its end shows.
func (g *game) drawSteps(theme *draw.Theme, p *play, width, height int) (lines []string) {
	firings := p.GetFirings()
	for grain := eachStep; grain <= eachPhase && (lines == nil || len(lines) > height); grain++ {
		lines = nil
		for start, end := 0, 1; end <= len(firings); end++ {
			if end == len(firings) || !together(firings[start], firings[end], grain) {
				total := product(firings[end-1].GetChips(), firings[end-1].GetMultHundredths())
				lines, start = append(lines, theme.Spread(g.drawStep(theme, p, firings[start:end], grain), theme.Strong.Render(total), width)), end
			}
		}
	}
	return lines[max(len(lines)-height, 0):]
}

func (g *game) drawStep(theme *draw.Theme, p *play, group []*summitv1.Firing, grain int) string {
	first := group[0]
	var card string
	switch {
	case first.GetCard() == nil:
	case grain == eachPhase && first.GetHeld():
		card = g.words.T("summit.held_cards")
	case grain == eachPhase:
		card = g.words.T("summit.scoring_cards")
	default:
		card = g.tags(theme, parseCards([]*summitv1.Card{first.GetCard()}))
	}
	if first.GetSource() == summitv1.Firing_SOURCE_HAND {
		return join(g.source(p, first), theme.Faint.Render(g.levelText(p.in, p.GetHand())))
	} else if len(group) == 1 {
		return join(card, g.source(p, first), theme.Faint.Render(g.words.effect(first.GetEffect())))
	}
	var sources []string
	for _, f := range group {
		if source := g.source(p, f); source != "" && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return join(card, theme.Faint.Render(strings.Join(sources, ", ")))
}

func (g *game) levelText(run *summitv1.View, hand ladderv1.Category) string {
	for _, value := range run.GetHands() {
		if value.GetHand() == hand && value.GetLevel() > 1 && (!run.GetAtBoss() || !run.GetBoss().GetNoLevels()) {
			return g.words.T("summit.level", "n", value.GetLevel())
		}
	}
	return ""
}

// fired counts a joker's firings among a play's, from one on.
func (p *play) fired(name string, from int) (times int) {
	for _, f := range p.firings()[min(from, len(p.firings())):] {
		if p.joker(f) == name {
			times++
		}
	}
	return times
}
