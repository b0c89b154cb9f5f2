package summit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/narration"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// The dealer's names for personal bests.
const bestRungs, bestPlay = "rungs", "play_score"

// counts reports whether a run here is sure to set the player's bests. Only the dealer knows whether a daily run is a first try.
func (g *game) counts() bool {
	return g.table.Purse != nil && !g.table.Practice() && g.rules.Plain() && !g.rules.Daily
}

// beside puts a figure of the run beside the player's best.
func (g *game) beside(told, name string, value int64) string {
	switch best := g.bests[name]; {
	case value > best && g.counts():
		return g.words.T("summit.over.record", "text", told)
	case best > 0:
		return g.words.T("summit.over.beside", "text", told, "best", humanize.Comma(best))
	default:
		return told
	}
}

// Conclude sums a run up. Its seed is a string in JSON, which has no number that large.
func (g *game) Conclude(result *dealerv1.Result) narration.Note {
	g.outcome, g.taught = result.GetSummit(), nil
	o := g.outcome
	told := []string{g.words.Sentences(g.Verdict())}
	for _, row := range g.summary() {
		told = append(told, g.words.Sentences(g.words.T("content.subject", "subject", row[0], "text", row[1])))
	}
	fields := narration.Fields{
		"won": o.GetWon(), "rungs": o.GetRungsCleared(), "best_score": o.GetBestScore(), "best_hand": telling.HandID(o.GetBestHand()),
		"most_played": telling.HandID(o.GetMostPlayed()), "jokers": append([]string{}, o.GetJokers()...),
	}
	if g.knowsSeed() {
		told = append(told, g.words.T("summit.over.replay"), g.replayCommand())
		fields["seed"], fields["replay"] = fmt.Sprint(o.GetSeed()), g.replayCommand()
	} else {
		told = append(told, g.words.T("summit.over.withheld"))
	}
	return narration.Note{Event: "run_summary", Text: telling.Join(told...), Fields: fields}
}

func (g *game) summary() [][]string {
	r := g.Run
	rows := [][]string{{g.words.T("summit.over.rungs"), g.beside(fmt.Sprintf("%d/%d", r.GetRungsCleared(), g.rules.Rungs()), bestRungs, int64(r.GetRungsCleared()))}}
	if r.GetPlaysMade() > 0 && r.GetPlaysLeft() == 0 && len(r.GetOffers()) == 0 {
		rows = append(rows, []string{g.words.T("summit.over.last"), humanize.Comma(r.GetScore()) + " / " + humanize.Comma(r.GetTarget())})
	}
	if r.GetBestScore() > 0 {
		rows = append(rows,
			[]string{g.words.T("summit.over.best"), g.beside(telling.Join(g.words.Hand(r.GetBestHand()), humanize.Comma(r.GetBestScore())), bestPlay, r.GetBestScore())},
			[]string{g.words.T("summit.over.most"), g.words.Hand(cmp.Or(g.outcome.GetMostPlayed(), r.GetBestHand()))})
	}
	return append(rows, []string{g.words.T("summit.over.jokers"), cmp.Or(g.JokerNames(), g.words.T("content.nothing"))})
}

// replayCommand deals the same run again: its seed, and each rule that is not standard.
func (g *game) replayCommand() string {
	command, usual := fmt.Sprint("feltwire play --game summit --seed ", g.outcome.GetSeed()), summit.Standard()
	for i, pair := range g.rules.Pairs() {
		if pair == usual.Pairs()[i] || strings.HasPrefix(pair[0], "da") { // daily and day only choose the seed
			continue
		}
		if g.words.ForModel && strings.HasPrefix(pair[1], `"`) { // A name may be a stranger's text, and the rules tool quotes it.
			continue
		}
		setting := pair[0] + "=" + text.Clean(strings.Trim(pair[1], `"`))
		if strings.ContainsFunc(setting, func(r rune) bool { return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyz0123456789=_-", r) }) {
			setting = "'" + strings.ReplaceAll(setting, "'", `'\''`) + "'"
		}
		command += " --set " + setting
	}
	if len(g.rules.Jokers) > 0 {
		command += " --jokers FILE"
	}
	return command
}

func (g *game) drawEnding(theme *draw.Theme, width, height int) string {
	heading := theme.Bad.Render(g.Verdict())
	if g.Run.GetWon() {
		heading = theme.Good.Render(g.Verdict())
	}
	var rows [][]string
	for _, row := range g.summary() {
		for _, line := range draw.Wrap(row[1], width-24) {
			rows, row[0] = append(rows, []string{theme.Faint.Render(row[0]), theme.Strong.Render(line)}), ""
		}
	}
	blocks := []string{heading, theme.Faint.Render(strings.Join(g.Rules(), theme.Dot)), "", strings.Join(draw.Columns("ll", rows...), "\n")}
	if g.knowsSeed() && !g.table.Staked && g.table.Position != narration.Nobody {
		blocks = append(blocks, "", theme.Faint.Render(g.words.T("summit.over.replay")), strings.Join(draw.Wrap(g.replayCommand(), width-2), "\n"))
	}
	return theme.Middle(theme.Stack(width, blocks...), width, height)
}

// drawIntro greets a table at which no run has been dealt.
func (g *game) drawIntro(theme *draw.Theme, width, height int) string {
	blocks := []string{theme.Accent.Render(g.Title()), theme.Faint.Render(strings.Join(g.Rules(), theme.Dot)), ""}
	blocks = append(append(blocks, strings.Split(g.words.T("summit.intro"), "\n")...), "")
	if g.rules.Daily {
		blocks = append(blocks, g.words.T("summit.start.daily"))
		return theme.Middle(theme.Stack(width, blocks...), width, height)
	}
	var stages, pays []string
	for cleared, pct := range g.rules.ReturnsPct {
		if pct > 0 {
			stages, pays = append(stages, theme.Faint.Render(fmt.Sprint(cleared))), append(pays, fmt.Sprint(pct, "%"))
		}
	}
	blocks = append(blocks, theme.Faint.Render(g.words.T("summit.pays")), strings.Join(draw.Columns(strings.Repeat("r", len(pays)), stages, pays), "\n"))
	return theme.Middle(theme.Stack(width, blocks...), width, height)
}
