package blackjack

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

func (g *game) Draw(theme *draw.Theme, width, height int) string {
	if g.showChart {
		return theme.Middle(g.coach.DrawChart(theme, g.decision(g.table.Prompt)), width, height)
	}
	if !g.table.Shared() {
		return g.drawCloth(theme, width, height)
	}
	side := max(width/4, 28)
	return lipgloss.JoinHorizontal(lipgloss.Top, g.drawCloth(theme, width-side, height), g.drawSeats(theme, side, height))
}

func (g *game) drawCloth(theme *draw.Theme, width, height int) string {
	size, gap := draw.SizeFor(width, height), ""
	if size == draw.Large {
		gap = "\n"
	}
	label := theme.Faint.Render(g.table.Words.T("dealer.label"))
	if g.Round.Dealer.Size() > 0 {
		label += "  " + theme.Strong.Render(g.Total(g.Round.Dealer.Hand))
	}
	focus := g.focus()
	middle := theme.Stack(width, g.inscription(theme, width-4), gap+g.drawBeside(theme, focus))
	if len(g.onOffer()) > 0 {
		middle = gap + g.drawOffer(theme, width)
	}
	return theme.Middle(theme.Stack(width,
		label, fan(theme, g.dealerCards(), size, width-2), gap, middle,
		g.drawHands(theme, focus, size, width),
	), width, height)
}

// fan keeps a place for the first two cards, so that the table holds still while they are dealt.
func fan(theme *draw.Theme, hand []cards.Card, size draw.Size, width int) string {
	if len(hand) >= 2 || width <= 2*size.Width && len(hand) > 0 {
		return theme.Fan(hand, size, width)
	}
	first := theme.Slot(size)
	if len(hand) == 1 {
		first = theme.Card(hand[0], size)
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, first, " ", theme.Slot(size))
}

// inscription prints on the cloth the house edge and as many of the rules as fit, or in their place the end of a challenge.
func (g *game) inscription(theme *draw.Theme, width int) string {
	if over := g.table.Prompt.GetChallengeOver(); over != nil {
		banner := theme.Chosen
		if over.GetChallenge() == dealerv1.Challenge_CHALLENGE_LOST {
			banner = theme.Bad.Reverse(true)
		}
		return banner.Render(theme.Center(g.table.Words.T("screen."+text.Word(over.GetChallenge())), min(width, 44)))
	}
	rules, edge := g.Rules(), theme.Dot+narration.TellEdge(g.table.Words, g.HouseEdge())
	for len(rules) > 1 && lipgloss.Width(strings.Join(rules, theme.Dot)+edge) > width {
		rules = rules[:len(rules)-1]
	}
	return theme.Faint.Render(strings.Join(rules, theme.Dot) + edge)
}

// focus returns the spot whose cards are drawn large: the player's own, or else the one in play.
func (g *game) focus() *engine.Spot {
	if mine := g.SpotAt(g.table.Position); mine != nil {
		return mine
	}
	if playing := g.SpotAt(g.table.Turn); playing != nil {
		return playing
	}
	if g.table.Position < 0 && len(g.Round.Spots) > 0 {
		if g.closing {
			return &g.Round.Spots[len(g.Round.Spots)-1]
		}
		return &g.Round.Spots[0]
	}
	return nil
}

// drawBeside draws what a seat has staked beside its hands.
func (g *game) drawBeside(theme *draw.Theme, s *engine.Spot) string {
	if s == nil {
		return ""
	}
	parts := g.drawSideBets(theme, s)
	if s.Insurance > 0 {
		parts = append(parts, g.drawInsurance(theme, s))
	}
	return strings.Join(parts, "  ")
}

func (g *game) drawInsurance(theme *draw.Theme, s *engine.Spot) string {
	line := g.table.Words.T("hand.insurance", "amount", s.Insurance)
	if s.Hands()[0].Outcome != 0 {
		net := s.InsurancePaid - s.Insurance
		line += "  " + theme.BySign(int64(net)).Render(text.Signed(net))
	}
	return line
}

func (g *game) isActive(s *engine.Spot, index int) bool {
	if g.IsMine(s) && g.table.Playing() {
		return index == s.Active
	}
	return !g.closing && int(g.table.Turn) == s.Position && index == s.Active
}

func (g *game) drawHands(theme *draw.Theme, s *engine.Spot, size draw.Size, width int) string {
	if s == nil {
		return fan(theme, nil, size, width) + "\n\n"
	}
	hands := s.Hands()
	each := min(width/len(hands), 7*size.Width)
	columns := make([]string, len(hands))
	for i, h := range hands {
		total := ""
		if h.Size() > 0 {
			total = theme.Strong.Render(g.Total(h.Hand))
		}
		if g.isActive(s, i) {
			total = theme.Chosen.Render(" " + theme.Pointer + " " + g.Total(h.Hand) + " ")
		}
		if !g.IsMine(s) && len(hands) == 1 {
			total = g.table.Name(int32(s.Position)) + "  " + total
		}
		stake := g.tellStake(h.Hand, s.Bet)
		switch tone := theme.BySign(int64(s.HandNet(i))); {
		case h.Outcome != 0:
			total, stake = total+"  "+tone.Render(text.Signed(s.HandNet(i))), tone.Render(g.Reason(h.Outcome))
			if h.FreeBets(s.Bet) > 0 {
				total += theme.Faint.Render("  " + g.table.Words.T("hand.free_mark"))
			}
		case g.isActive(s, i):
			stake = theme.Accent.Render(stake)
		default:
			stake = theme.Faint.Render(stake)
		}
		columns[i] = theme.Stack(each, fan(theme, h.Cards(), size, each), total, stake)
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, columns...)
}

// tellStake says what rides on a hand that is not settled yet.
func (g *game) tellStake(h engine.Hand, bet chips.Chips) string {
	id := "hand.stake"
	switch {
	case h.IsSurrendered() && h.IsDoubled():
		id = "outcome.rescued"
	case h.FreeBets(bet) > 0 && h.Stake(bet) > 0:
		id = "hand.with_free"
	case h.FreeBets(bet) > 0:
		id = "hand.free"
	case h.IsDoubled():
		id = "hand.doubled"
	}
	return g.table.Words.T(id, "amount", h.Stake(bet), "free", h.FreeBets(bet))
}

func (g *game) Gauge(theme *draw.Theme) string {
	words := g.table.Words
	switch {
	case g.rules.Goal > 0 && g.table.Purse != nil:
		share := float64(g.table.Balance()) / float64(g.rules.Goal)
		gauge := fmt.Sprintf("%s %s %s", theme.Faint.Render(words.T("gauge.challenge")), theme.Bar(share, 20), text.Chips(g.rules.Goal))
		if g.rules.Decks == engine.Infinite {
			return gauge
		}
		return gauge + "  " + g.shoeGauge(theme, 4)
	case g.rules.Decks == engine.Infinite:
		return theme.Faint.Render(words.T("rule.decks=infinite"))
	case g.table.Purse == nil && g.left == 0: // a replay does not know the shoe
		return ""
	default:
		return g.shoeGauge(theme, 16)
	}
}

func (g *game) shoeGauge(theme *draw.Theme, width int) string {
	words := g.table.Words
	gauge := fmt.Sprintf("%s %s %d", theme.Faint.Render(words.T("gauge.shoe")), theme.Bar(float64(g.left)/float64(g.rules.ShoeSize()), width), g.left)
	if g.showCount {
		gauge += "  " + theme.Accent.Render(g.coach.TellCount(&g.seen))
	}
	return gauge
}
