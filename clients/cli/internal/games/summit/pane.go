package summit

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/pick"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
)

// stepsWidth is that of a score's steps. In a roomy pane the jokers keep their text beside them.
const stepsWidth, roomyWidth = 48, 112

// Draw puts the standing and the boss above the shop, or above the jokers and the hand.
func (g *game) Draw(theme *draw.Theme, width, height int) string {
	g.rows = map[int]int{}
	switch {
	case g.Run.GetPhase() == summitv1.Phase_PHASE_OVER:
		return g.drawEnding(theme, width, height)
	case g.state == nil:
		return g.drawIntro(theme, width, height)
	case g.picker != nil:
		return g.drawPicker(theme, width, height)
	}
	inner, airy := width-2, height >= 24
	lines := []string{g.drawStanding(theme, inner), g.drawBoss(theme, inner)}
	if airy {
		lines = []string{"", lines[0], lines[1], ""}
	}
	size := either(airy && len(g.state.Hand)*(draw.Large.Width+1) <= width, draw.Large, draw.Small)
	room := height - len(lines) - either(g.Playing(), pick.Height(size), 0)
	switch {
	case g.showTables:
		lines = append(lines, g.drawTables(theme, inner, room)...)
	case g.Shopping():
		lines = append(lines, g.drawShop(theme, inner, room, len(lines))...)
	default:
		lines = append(lines, g.drawPanel(theme, inner, room, len(lines))...)
	}
	top := " " + strings.Join(lines, "\n ")
	if g.Shopping() {
		return top
	}
	handLine := height - pick.Height(size)
	return theme.Frame(top, width, handLine) + "\n" + g.hand.Draw(theme, size, width, handLine, g.table.Playing(), g.looks())
}

// Gauge is the stage and its three targets.
func (g *game) Gauge(theme *draw.Theme) string {
	if g.state == nil {
		return ""
	}
	stage, stages := int(g.Run.GetStage()), len(g.rules.Targets)
	parts := []string{theme.Faint.Render(g.words.T(either(stage > stages, "summit.endless", "summit.stage"), "stage", stage, "stages", stages))}
	for _, rung := range g.Run.GetRungs() {
		switch target := humanize.Comma(rung.GetTarget()); {
		case rung.GetRung() < g.Run.GetRung():
			parts = append(parts, theme.Good.Render(theme.Check+" "+target))
		case rung.GetRung() == g.Run.GetRung():
			parts = append(parts, theme.Accent.Render(theme.Pointer+" "+target))
		default:
			parts = append(parts, theme.Faint.Render(target))
		}
	}
	return strings.Join(parts, "  ")
}

func (g *game) drawStanding(theme *draw.Theme, width int) string {
	r := g.Run
	count := func(id string, n int32) string { return g.words.T(id) + " " + theme.Accent.Render(fmt.Sprint(n)) }
	if g.Shopping() {
		return theme.Spread(theme.Accent.Render(g.words.T("summit.shop"))+"  "+theme.Faint.Render(strings.Join(g.Earned, theme.Dot)), count("summit.coins", r.GetCoins()), width)
	}
	score := theme.Accent.Render(humanize.Comma(r.GetScore())) + " / " + theme.Strong.Render(humanize.Comma(r.GetTarget())) + " "
	counts := count("ladder.pane.plays", r.GetPlaysLeft()) + "  " + count("ladder.pane.discards", r.GetDiscardsLeft()) + "  " + count("summit.coins", r.GetCoins())
	bar := min(max(width-lipgloss.Width(score+counts)-2, 0), 40)
	return theme.Spread(score+theme.Bar(float64(r.GetScore())/float64(r.GetTarget()), bar), counts, width)
}

func (g *game) drawBoss(theme *draw.Theme, width int) string {
	told := g.BossText()
	if lipgloss.Width(told) > width {
		told = g.words.T("summit.item", "name", g.words.T(either(g.Run.GetAtBoss(), "summit.boss_here", "summit.boss_ahead")), "text", g.words.Boss(g.Run.GetBoss()))
	}
	return either(g.Run.GetAtBoss(), theme.Bad, theme.Faint).Render(theme.Cut(told, width))
}

// counted is the play whose steps are on show: the one being scored, or else the selection.
func (g *game) counted() *telling.Play {
	if g.firing != nil || g.hand.Selected == 0 || g.hand.Discarding() {
		return g.firing
	}
	return g.preview(g.selected())
}

// drawPanel lists the jokers and charms, and beside them the steps of a score. Its last line is that score.
func (g *game) drawPanel(theme *draw.Theme, width, height, top int) []string {
	p := g.counted()
	if p == nil {
		lines := g.drawItems(theme, g.items(), 0, width, height-1, top)
		if len(lines) == 0 {
			lines = []string{theme.Faint.Render(g.JokerCount())}
		}
		foot := theme.Faint.Render(either(g.table.Playing(), g.words.T("ladder.pane.select"), ""))
		if g.hand.Discarding() {
			foot = theme.Accent.Render(g.words.T("ladder.pane.to_discard"))
		} else if g.Last != nil {
			foot = theme.Faint.Render(g.words.T("ladder.pane.last")) + "  " + g.words.Hand(g.Last.GetHand()) + "  " + theme.Strong.Render(g.Last.Sum())
		}
		return append(padded(lines, height-1), theme.Center(foot, width))
	}
	left := width - stepsWidth - 2
	lines, steps := padded(g.drawItems(theme, g.items(), 0, left, height, top), height), padded(g.drawSteps(theme, p, stepsWidth, height-1), height-1)
	for y, step := range append(steps, g.drawTotal(theme, p)) {
		lines[y] = theme.Fit(lines[y], left+2) + step
	}
	return lines
}

func padded(lines []string, height int) []string {
	return append(lines, make([]string, max(height-len(lines), 0))...)
}

func (g *game) drawTotal(theme *draw.Theme, p *telling.Play) string {
	switch {
	case p == g.firing:
		last := p.GetFirings()[len(p.GetFirings())-1]
		return theme.Spread("", theme.Field(telling.Product(last.GetChips(), last.GetMultHundredths())), stepsWidth)
	case p.GetBarred():
		return theme.Spread("", theme.Bad.Render(g.words.T("summit.barred")), stepsWidth)
	case p.GetScore() >= g.Run.GetTarget()-g.Run.GetScore():
		return theme.Spread(theme.Good.Render(g.words.T("ladder.pane.clears")), theme.Field(p.Sum()), stepsWidth)
	default:
		return theme.Spread("", theme.Field(p.Sum()), stepsWidth)
	}
}

// looks labels each card with its mark, and gives one that scores its chips.
func (g *game) looks() func(place int) pick.Look {
	places, adds := slices.Collect(g.hand.Selected.Places()), map[int]int64{}
	for _, f := range g.counted().Counted() {
		if f.GetSource() == summitv1.Firing_SOURCE_CARD && int(f.GetPlace()) < len(places) {
			adds[places[f.GetPlace()]] += f.GetEffect().GetChips()
		}
	}
	return func(place int) (look pick.Look) {
		if card := g.Run.GetHand()[place]; card.GetMuted() {
			look.Label = g.words.T("summit.muted")
		} else if card.GetMark() != 0 {
			look.Label = g.words.MarkName(card.GetMark())
		}
		if adds[place] > 0 {
			look.Adds = fmt.Sprint("+", adds[place])
		}
		return look
	}
}

func faces(list []summit.Card) []cards.Card {
	found := make([]cards.Card, len(list))
	for i, card := range list {
		found[i] = card.Face
	}
	return found
}

// drawTables puts the table of hands above or beside the cards that may come.
func (g *game) drawTables(theme *draw.Theme, width, height int) []string {
	var rows [][]string
	for _, h := range slices.Backward(g.Run.GetHands()) {
		rows = append(rows, []string{g.handLabel(h.GetHand()), theme.Strong.Render(fmt.Sprintf("%d x %d", h.GetChips(), h.GetMult()))})
	}
	hands := draw.Columns("lr", rows...)
	id, pile := g.pile()
	deck := []string{theme.Faint.Render(g.words.T(either(id == "undrawn", "ladder.pane.undrawn", "ladder.pane.deck"), "n", len(pile)))}
	var counts ladder.Pile
	for _, card := range telling.ParseCards(pile) {
		counts[card.Face]++
	}
	deck = append(deck, pick.Tally(theme, &counts)...)
	if len(hands) > height { // the last row goes under the deck
		hands, deck = hands[:len(hands)-1], append(deck, hands[len(hands)-1])
	}
	tables := lipgloss.JoinHorizontal(lipgloss.Top, strings.Join(hands, "\n"), "    ", strings.Join(deck, "\n"))
	return strings.Split(theme.Stack(width, append([]string{tables, ""}, g.markTexts()...)...), "\n")
}
