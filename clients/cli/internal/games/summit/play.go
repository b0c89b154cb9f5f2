package summit

import (
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
)

// preview scores a play that the state has accepted.
func (g *game) preview(named []summit.Card) *telling.Play {
	return &telling.Play{Scored: summitwire.Scored(g.state.Preview(named)), In: g.Run}
}

// fire shows a beat of a play's score. A spectator sees its cards rise.
func (g *game) fire(step *summitv1.Step) {
	g.fresh = len(g.firing.Counted())
	g.firing = &telling.Play{Scored: step.GetScored(), In: g.Run}
	g.selectCards(telling.ParseCards(step.GetMove().GetCards()), false)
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
func (g *game) drawSteps(theme *draw.Theme, p *telling.Play, width, height int) (lines []string) {
	firings := p.GetFirings()
	for grain := eachStep; grain <= eachPhase && (lines == nil || len(lines) > height); grain++ {
		lines = nil
		for start, end := 0, 1; end <= len(firings); end++ {
			if end == len(firings) || !together(firings[start], firings[end], grain) {
				total := telling.Product(firings[end-1].GetChips(), firings[end-1].GetMultHundredths())
				lines, start = append(lines, theme.Spread(g.drawStep(theme, p, firings[start:end], grain), theme.Strong.Render(total), width)), end
			}
		}
	}
	return lines[max(len(lines)-height, 0):]
}

func (g *game) drawStep(theme *draw.Theme, p *telling.Play, group []*summitv1.Firing, grain int) string {
	first := group[0]
	var card string
	switch {
	case first.GetCard() == nil:
	case grain == eachPhase && first.GetHeld():
		card = g.words.T("summit.held_cards")
	case grain == eachPhase:
		card = g.words.T("summit.scoring_cards")
	default:
		card = g.tags(theme, telling.ParseCards([]*summitv1.Card{first.GetCard()}))
	}
	if first.GetSource() == summitv1.Firing_SOURCE_HAND {
		return telling.Join(g.Source(p, first), theme.Faint.Render(g.LevelText(p.In, p.GetHand())))
	} else if len(group) == 1 {
		return telling.Join(card, g.Source(p, first), theme.Faint.Render(g.words.Effect(first.GetEffect())))
	}
	var sources []string
	for _, f := range group {
		if source := g.Source(p, f); source != "" && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return telling.Join(card, theme.Faint.Render(strings.Join(sources, ", ")))
}
