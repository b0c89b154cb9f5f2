package screen

import (
	"cmp"
	"context"
	"fmt"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/drill"
	felt "github.com/feltwire/feltwire/clients/cli/internal/games/blackjack"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/narration"
)

const maxCountLength = 10

// Drill runs one drill.
func Drill(ctx context.Context, options Options, which drill.Options) error {
	return run(ctx, options, func(a *app) { a.openDrill(which) })
}

type drillPage struct {
	*app
	session *drill.Session
	which   drill.Options
	typed   string
	// missed keeps the cards of a wrong answer on show, beside its correction.
	missed bool
}

func (a *app) openDrill(which drill.Options) {
	a.wait(func() then {
		session, err := drill.Start(a.Words, a.Book, which)
		return func() {
			if err != nil {
				a.fail(err)
				return
			}
			a.replace(&drillPage{app: a, session: session, which: which})
			a.farewell = func(*draw.Theme) (string, error) { return session.Summary().Text, session.Err }
		}
	})
}

// takesNumber reports whether the answer is typed.
func (p *drillPage) takesNumber() bool { return len(p.session.Question.Actions) == 0 }

func (p *drillPage) body(width, height int) string {
	theme, q, size := p.theme, p.session.Question, draw.SizeFor(width, height)
	if p.takesNumber() {
		if len(q.Cards)*(size.Width+1) > width {
			size = draw.Small
		}
		answer := p.field(p.Words.T("drill.answer"), fmt.Sprintf("%3s", cmp.Or(p.typed, "?")))
		return theme.Middle(theme.Stack(width, theme.Fan(q.Cards, size, width-2), "", "", theme.Strong.Render(q.Text), "", answer), width, height)
	}
	return theme.Middle(theme.Stack(width,
		theme.Faint.Render(p.Words.T("dealer.label")), theme.Fan([]cards.Card{q.Upcard, q.Hole}, size, width), "",
		theme.Fan(q.Cards, size, width), "", theme.Strong.Render(q.Text),
	), width, height)
}

func (p *drillPage) chrome() chrome {
	words, session := p.Words, p.session
	c := chrome{
		title: []string{words.T("drill." + session.Topic.String() + "_title")}, gauge: p.theme.Faint.Render(session.Lesson()),
		purse: fmt.Sprintf("%s %d/%d%s%s", p.theme.Good.Render(p.theme.Check), session.Score.Right, session.Score.Asked,
			p.theme.Dot, words.T("drill.streak", "n", session.Streak)),
		moves: felt.ActionKeys(words, session.Question.Actions), aids: []view.Key{p.backKey()},
	}
	if p.takesNumber() {
		c.moves = []view.Key{{Cap: "- 0-9", Label: words.T("key.type")}, p.key("enter", "answer")}
	}
	if session.Topic != quiz.Strategy {
		c.aids = append([]view.Key{{Name: "tab", Cap: "Tab", Label: words.T("drill.next")}}, c.aids...)
	}
	if p.missed {
		c.moves = []view.Key{p.key("enter", "next")}
	}
	return c
}

func (p *drillPage) press(key string) {
	switch {
	case isBack(key):
		p.pop()
		p.remark(narration.Note{Text: p.session.Summary().Text, Tone: narration.Info})
	case key == "tab" && p.which.Topic != quiz.Strategy:
		p.which.Topic = p.which.Topic%quiz.Bets + 1
		p.pages = p.pages[:len(p.pages)-1] // the next takes this one's place
		p.openDrill(p.which)
	case p.missed: // The correction stays on show, in case this key was a second Enter.
		p.next()
	case !p.takesNumber():
		p.answer(key)
	case key == "enter":
		p.answer(p.typed)
	default:
		edit(&p.typed, key, "+-."+digits, maxCountLength)
	}
}

func (p *drillPage) answer(given string) {
	if verdict, answered := p.session.Answer(given); answered {
		p.remarks = []narration.Note{verdict}
		p.complain(p.session.Err)
		if p.missed = verdict.Tone == narration.Bad; !p.missed {
			p.next()
		}
	}
}

func (p *drillPage) next() {
	p.missed, p.typed = false, ""
	p.session.Next()
}

func (p *drillPage) click(int, int) {}
