package blackjack

import (
	"strings"
	"sync"

	"charm.land/lipgloss/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/blackjack/wording"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

type houseEdges struct {
	main  float64
	sides map[string]float64
}

// solved holds the edges of each set of rules that has been sat at, since a game is made anew at each reconnect.
var solved sync.Map

func (g *game) edges() houseEdges {
	known, ok := solved.Load(g.rules)
	if !ok {
		edges := houseEdges{-solver.Edge(&g.rules), map[string]float64{}}
		for side := range g.rules.Offered() {
			edges.sides[side.String()] = -solver.SideEdge(&g.rules, side)
		}
		known, _ = solved.LoadOrStore(g.rules, edges)
	}
	return known.(houseEdges)
}

func (g *game) HouseEdge() float64 { return g.edges().main }

func (g *game) SideEdge(name string) float64 { return g.edges().sides[name] }

func (g *game) tellOdds(sides ...engine.Side) narration.Note {
	tables, fields := []string{}, narration.Fields{}
	for _, side := range sides {
		byPrize := map[string]float64{}
		for _, prize := range side.Prizes() {
			byPrize[text.Word(blackjackv1.Prize(prize))] = float64(g.rules.OddsPct(side, prize)) / 100
		}
		fields[side.String()], tables = byPrize, append(tables, g.table.Words.Phrase(wording.PayTable(&g.rules, side)))
	}
	return narration.Note{Event: "odds", Fields: fields, Text: strings.Join(tables, "\n"), Tone: narration.Info}
}

// drawSideBets gives each side bet's stake, or its result once that is known.
func (g *game) drawSideBets(theme *draw.Theme, s *engine.Spot) (parts []string) {
	for side := range engine.Sides {
		bet := s.Sides[side]
		figure, net := text.Chips(bet.Stake), s.SidePaid[side]-bet.Stake
		if bet.Settled {
			figure = theme.BySign(int64(net)).Render(text.Signed(net))
		}
		if bet.Stake > 0 {
			parts = append(parts, g.SideName(side.String())+" "+figure)
		}
	}
	return parts
}

func (g *game) onOffer() []string {
	if !g.table.CanBet() {
		return nil
	}
	return g.table.Prompt.GetBet().GetSideBets().GetNames()
}

// drawOffer gives two lines: each side bet's stake, over its house edge.
func (g *game) drawOffer(theme *draw.Theme, width int) string {
	stakes, edges := []string{theme.Faint.Render(g.table.Words.T("side.title"))}, []string{theme.Faint.Render(g.table.Words.T("menu.edge"))}
	for i, name := range g.onOffer() {
		label := g.SideName(name)
		if stake := g.table.Sides[name]; stake > 0 {
			label = theme.Accent.Render(label + " " + text.Chips(stake))
		}
		if i == g.sideChosen {
			label = theme.Accent.Render(theme.Pointer) + label
		} else {
			label = " " + label
		}
		stakes, edges = append(stakes, label), append(edges, " "+theme.Faint.Render(narration.Edge(g.SideEdge(name))))
	}
	align := strings.Repeat("l", len(stakes))
	lines := strings.Join(draw.Columns(align, stakes, edges), "\n")
	if lipgloss.Width(lines) > width {
		lines = strings.Join(draw.Columns(align[1:], stakes[1:], edges[1:]), "\n")
	}
	return lines
}

func (g *game) sideKeys() (keys []view.Key) {
	if len(g.onOffer()) > 1 {
		keys = append(keys, view.Key{Name: "n", Label: g.table.Words.T("side.next")})
	}
	if len(g.onOffer()) > 0 {
		keys = append(keys, view.Key{Name: "+", Cap: "+ -", Label: g.table.Words.T("side.stake")})
	}
	return keys
}

// pressAtOffer shows the odds of the side bet that a key chooses or changes.
func (g *game) pressAtOffer(key string) view.Reaction {
	names, offer := g.onOffer(), g.table.Prompt.GetBet().GetSideBets()
	if len(names) == 0 {
		return view.Reaction{}
	}
	name, least, most := names[g.sideChosen%len(names)], chips.Chips(offer.GetMinCents()), chips.Chips(offer.GetMaxCents())
	switch stake := g.table.Sides[name]; {
	case key == "n":
		g.sideChosen = (g.sideChosen + 1) % len(names)
	case key == "-" && stake <= least:
		delete(g.table.Sides, name)
	case key == "-" || key == "+" || key == "=":
		g.table.Sides[name] = view.StepBet(stake, least, most, key != "-")
	default:
		return view.Reaction{}
	}
	side, known := engine.ParseSide(names[g.sideChosen%len(names)])
	if !known {
		return view.Reaction{Taken: true}
	}
	return view.Reaction{Remark: g.tellOdds(side)}
}
