package blackjack

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// density is how tightly the list of seats is packed. The first that fits is used, and the last always does.
type density int

const (
	spaced     density = iota
	packed             // no line between seats
	withoutOwn         // the player's own hands are only on the cloth
	totalsOnly         // split hands that are not in play share a line
)

func (g *game) drawSeats(theme *draw.Theme, width, height int) string {
	inner := width - 3
	var lines []string
	for d := spaced; d <= totalsOnly; d++ {
		if lines = g.seatLines(theme, inner, d); len(lines) <= height {
			break
		}
	}
	lines = strings.Split(theme.Middle(strings.Join(lines, "\n"), inner, height), "\n")
	for i, line := range lines {
		lines[i] = theme.Faint.Render(theme.Border.Left) + " " + line + " "
	}
	return strings.Join(lines, "\n")
}

func (g *game) seatLines(theme *draw.Theme, width int, d density) []string {
	positions := g.table.Positions()
	for _, s := range g.Round.Spots {
		if !g.closing && !slices.Contains(positions, int32(s.Position)) {
			positions = append(positions, int32(s.Position))
		}
	}
	slices.Sort(positions)
	var lines []string
	for i, position := range positions {
		if d == spaced && i > 0 {
			lines = append(lines, "")
		}
		s := g.SpotAt(position)
		lines = append(lines, g.nameLine(theme, position, width))
		switch {
		case s == nil:
			lines = append(lines, "")
		case d >= withoutOwn && position == g.table.Position:
		case d == totalsOnly && len(s.Hands()) > 1 && !g.isActive(s, s.Active):
			lines = append(lines, g.totalsLine(theme, s, width))
		default:
			for index := range s.Hands() {
				lines = append(lines, g.handLine(theme, s, index, width))
			}
		}
	}
	return lines
}

func (g *game) nameLine(theme *draw.Theme, position int32, width int) string {
	words, occupant := g.table.Words, g.table.Occupants[position]
	name, style := g.table.Name(position), theme.Strong
	if position == g.table.Position {
		name, style = words.T("hand.you"), theme.Accent
	}
	staked := chips.Chips(occupant.GetBetCents())
	if s := g.SpotAt(position); s != nil && !g.closing {
		staked = s.Staked()
	}
	var status string
	switch {
	case staked > 0:
		status = words.T("hand.stake", "amount", staked)
	case occupant.GetAway():
		status = words.T("company.away")
	case occupant.GetSittingOut():
		status = words.T("hand.sitting_out")
	case occupant.GetOwner() && position != g.table.Position:
		status = words.T("company.host")
	}
	return theme.Spread(style.Render(name), theme.Faint.Render(status), width)
}

// handLine drops a long hand's first cards, since the newest one matters most.
func (g *game) handLine(theme *draw.Theme, s *engine.Spot, index, width int) string {
	h, lead := &s.Hands()[index], "  "
	total := g.shortTotal(theme, h)
	switch {
	case h.Outcome != 0:
		total += " " + theme.BySign(int64(s.HandNet(index))).Render(text.Signed(s.HandNet(index)))
	case g.isActive(s, index):
		lead, total = theme.Accent.Render(theme.Pointer+" "), theme.Chosen.Render(" "+g.Total(h.Hand)+" ")
	case h.IsDoubled() && h.IsSurrendered():
		total = theme.Faint.Render(g.Reason(engine.Rescued))
	case h.FreeBets(s.Bet) > 0:
		total = theme.Faint.Render(g.table.Words.T("hand.free_mark")+" ") + total
	case h.IsDoubled():
		total = theme.Faint.Render("x2 ") + total
	}
	tags := theme.Tags(h.Cards())
	for from := 1; from < h.Size() && lipgloss.Width(lead+tags+" "+total) > width; from++ {
		tags = theme.Ellipsis + theme.Tags(h.Cards()[from:])
	}
	return theme.Spread(lead+tags, total, width)
}

func (g *game) totalsLine(theme *draw.Theme, s *engine.Spot, width int) string {
	totals, net := make([]string, len(s.Hands())), chips.Chips(0)
	for i, h := range s.Hands() {
		totals[i], net = fmt.Sprint(g.Points(h.Hand)), net+s.HandNet(i)
	}
	result := ""
	if s.Hands()[0].Outcome != 0 {
		result = theme.BySign(int64(net)).Render(text.Signed(net))
	}
	return theme.Spread("  "+strings.Join(totals, theme.Dot), result, width)
}

func (g *game) shortTotal(theme *draw.Theme, h *engine.Holding) string {
	switch {
	case h.Size() == 0:
		return ""
	case h.IsBust():
		return theme.Bad.Render(fmt.Sprint(g.Points(h.Hand)))
	case h.Outcome != 0:
		return fmt.Sprint(g.Points(h.Hand))
	default:
		return g.Total(h.Hand)
	}
}
