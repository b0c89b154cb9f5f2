package screen

import (
	"strings"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
)

// lastLook is how long a match's table stays on view once it has ended.
const lastLook = 3 * time.Second

// showsStandings reports whether a match's standings take the place of the cards.
func (p *tablePage) showsStandings() bool {
	c := p.sitting.Contest
	return c != nil && c.Name != "" && (p.standings || !c.Seated && p.wake == nil)
}

func (p *tablePage) seatedInMatch() bool { return p.sitting.Contest != nil && p.sitting.Contest.Seated }

// pressInMatch lets no key play a hand that the standings hide.
func (p *tablePage) pressInMatch(key string) (taken bool) {
	taken = p.showsStandings() || p.sitting.Contest != nil && key == "tab"
	p.standings = taken && !p.showsStandings()
	return taken
}

// endsOnStandings reports whether the match is over, so that the page stays until the player has read the outcome.
func (p *tablePage) endsOnStandings() bool {
	return p.sitting.Contest != nil && !p.sitting.Contest.Seated && p.sitting.Err == nil
}

func (p *tablePage) drawStandings(width, height int) string {
	const otherLines = 6 // the headings, and the player's own line
	lines := p.sitting.Contest.Lines(p.Words, height-otherLines)
	lines[0] = p.theme.Strong.Render(lines[0])
	for i, line := range lines {
		if strings.HasPrefix(line, ">") {
			lines[i] = p.theme.Accent.Render(line)
		}
	}
	return p.theme.Middle(strings.Join(lines, "\n"), width, height)
}

// inMatch fits a table's chrome to its match.
func (p *tablePage) inMatch(c chrome) chrome {
	contest, words := p.sitting.Contest, p.Words
	if contest == nil || contest.Name == "" {
		return c
	}
	if !contest.Seated {
		c = chrome{title: []string{words.T("match.title"), contest.Name}, aids: []view.Key{p.key("q", "leave")}}
		if !p.showsStandings() {
			c.question = p.outcome(p.table)
		}
		if contest.State == "open" {
			c.question = p.theme.Faint.Render(contest.Quitting(words))
		}
		return c
	}
	own := contest.Own()
	c.title = []string{strings.TrimSpace(contest.Name + " " + contest.Stage(words, own)),
		words.T("match.round", "round", min(own.Rounds+1, contest.Rounds), "rounds", contest.Rounds)}
	c.aids = append([]view.Key{{Name: "tab", Cap: "Tab", Label: words.T("match.standings")}}, c.aids...)
	if contest.Bettor != nil && *contest.Bettor != p.table.Position && !p.sitting.Reconnecting {
		c.question = p.outcome(p.table) + p.theme.Faint.Render(words.T("match.bettor", "name", p.table.Name(*contest.Bettor)))
	}
	return c
}
