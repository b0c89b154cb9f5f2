package screen

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

const (
	// beat is the wait before a card. A crowded table deals faster.
	beat, crowdedBeat = 220 * time.Millisecond, 110 * time.Millisecond
	// stepsPerFrame lets the screen be drawn, and keys be read, at a table that never pauses.
	stepsPerFrame = 500
	clockTick     = 250 * time.Millisecond
	hurrySeconds  = 5
)

// Table runs the game at one table.
func Table(ctx context.Context, options Options, plan seat.Plan) error {
	return run(ctx, options, func(a *app) {
		if plan.Join.GetTable() == "" || plan.Private || plan.Watch { // nobody else would see the name
			a.openTable(plan)
			return
		}
		a.wait(func() then {
			stranger := a.isStranger()
			return func() {
				sit := func() { a.pages = nil; a.openTable(plan) }
				if stranger {
					a.replace(a.welcome(sit))
				} else {
					sit()
				}
			}
		})
	})
}

type tablePage struct {
	*app
	plan    seat.Plan
	sitting *seat.Sitting
	table   *view.Table
	finish  func() *seat.Summary
	// failure says what went wrong, once finish has returned.
	failure func() error
	bet     betBox
	talk    talk
	// warned says that the last key was q, and was answered with what leaving would cost.
	warned bool
	// movedByEnter says that Enter made the last move. If that ended the round, a second Enter must not stake a new one.
	movedByEnter bool

	// wake is set while the animation waits, and tells that wait from earlier ones.
	wake    *time.Time
	ticking bool
	// standings is set while the player has a match's standings open.
	standings bool
}

func (a *app) openTable(plan seat.Plan) {
	plan.Coaching.Grades = true
	a.wait(func() then {
		_, err := a.Lobby.Player(a.ctx)
		return func() {
			var sitting *seat.Sitting
			if err == nil {
				sitting, err = a.Lobby.Sit(a.ctx, a.Words, plan) // at once, now that the lobby is connected
			}
			if err != nil {
				a.fail(err)
				return
			}
			p := &tablePage{app: a, plan: plan, sitting: sitting, table: sitting.Table}
			a.replace(p)
			p.prepareToLeave()
			p.listen()
		}
	})
}

func (p *tablePage) listen() {
	p.spawn(func() then {
		select {
		case <-p.sitting.Done():
			return nil
		case <-p.sitting.Ready():
		}
		return func() {
			if p.showing(p) {
				if p.listen(); p.wake == nil {
					p.advance(0)
				}
			}
		}
	})
}

// advance shows what has arrived, and stops before a card unless that is among the first so many steps.
func (p *tablePage) advance(hurried int) {
	p.wake = nil
	for steps := 0; ; steps++ {
		pending, slow := p.sitting.Pending()
		switch {
		case p.sitting.Over && p.endsOnStandings():
			return
		case p.sitting.Over:
			p.leave()
			return
		case !pending:
			p.keepTime()
			return
		case steps == stepsPerFrame:
			p.pause(time.Millisecond)
			return
		case slow && steps >= hurried && !p.Still && !p.sitting.Behind():
			if len(p.table.Occupants) > 2 {
				p.pause(crowdedBeat)
			} else {
				p.pause(beat)
			}
			return
		}
		seated := p.seatedInMatch()
		if p.step(); seated && !p.seatedInMatch() {
			p.pause(lastLook)
			return
		}
	}
}

func (p *tablePage) step() {
	for _, note := range p.sitting.Step() {
		if note.Event == "round_started" || note.Event == "round_ended" {
			p.forgetNews()
		}
		if note.Event == "chat" {
			p.talk.hear(note)
		}
		p.remark(note)
	}
	p.Memory.NoteTable(p.table)
}

// forgetNews keeps the coach's word on the move that ended a round.
func (p *tablePage) forgetNews() {
	p.remarks = slices.DeleteFunc(p.remarks, func(note narration.Note) bool { return note.Tone == narration.Info && !p.talk.isFresh(note) })
}

func (p *tablePage) pause(delay time.Duration) {
	wake := new(time.Now())
	p.wake = wake
	p.after(delay, func() {
		if p.showing(p) && p.wake == wake {
			p.advance(1)
		}
	})
}

// keepTime has the screen drawn again for as long as a clock runs.
func (p *tablePage) keepTime() {
	if p.ticking || p.table.Deadline.IsZero() {
		return
	}
	p.ticking = true
	p.after(clockTick, func() {
		if p.ticking = false; p.showing(p) {
			p.keepTime()
		}
	})
}

func (p *tablePage) press(key string) {
	warned := p.warned
	if p.warned = false; warned {
		p.remarks = slices.DeleteFunc(p.remarks, func(note narration.Note) bool { return note.Event == "warning" })
	}
	if p.pressInTalk(key) {
		return
	}
	if p.wake != nil {
		// The key must not also play a hand that the player has yet to see.
		if p.advance(stepsPerFrame); !p.showing(p) || key != "q" && !strings.Contains(digits, key) {
			return
		}
	}
	switch {
	case key == "q" && !warned && p.sitting.LeavingLoses():
		p.warned = true
		p.remark(narration.Note{Event: "warning", Text: p.Words.T("league.confirm_leaving"), Tone: narration.Bad})
	case key == "q" && !warned && p.table.Staked && p.table.Info.GetSettings().GetTurnClock().AsDuration() > 0:
		p.warned = true
		p.remark(narration.Note{Event: "warning", Text: p.Words.T("stake.leaving"), Tone: narration.Bad})
	case key == "q" || key == "esc" && p.table.Game == nil:
		p.leave()
	case p.table.Game == nil, p.pressInMatch(key):
	case key == "a" && p.table.Prompt.GetChallengeOver() != nil:
		p.do("again")
	case p.reviewing() && (key == "enter" || key == "a"):
		p.movedByEnter = key == "enter"
	case p.table.Prompt.GetBet() != nil && p.pressAtBet(key):
		p.movedByEnter = false
	default:
		reaction := p.table.Game.Press(key)
		if reaction.Line != "" {
			p.movedByEnter = key == "enter"
		}
		p.react(reaction)
	}
}

func (p *tablePage) click(x, y int) {
	if p.wake != nil {
		p.advance(stepsPerFrame)
	} else if p.table.Game != nil {
		p.react(p.table.Game.Click(x, y))
	}
}

func (p *tablePage) react(reaction view.Reaction) {
	if reaction.Taken || reaction.Remark.Text != "" {
		p.remarks = slices.DeleteFunc(p.remarks, func(note narration.Note) bool { return note.Event == "refused" })
	}
	p.remark(reaction.Remark)
	if p.run(reaction.Job); reaction.Line != "" {
		p.do(reaction.Line)
	}
}

func (p *tablePage) do(line string) {
	p.remarks = slices.DeleteFunc(p.remarks, func(note narration.Note) bool { return !p.talk.isFresh(note) && note.Event != "match_started" })
	reply := p.sitting.Do(line)
	if p.run(reply.Job); reply.Refusal != nil {
		p.remark(*reply.Refusal)
	}
}

func (p *tablePage) run(job view.Job) {
	if job == nil {
		return
	}
	asked := p.table.Prompt
	p.spawn(func() then {
		note, err := job(p.ctx)
		return func() {
			switch {
			case !p.showing(p) || asked != nil && asked != p.table.Prompt: // a late hint would be for another hand
			case err != nil:
				p.remark(p.sitting.Fail(err))
			default:
				p.remark(note)
			}
		}
	})
}

func (p *tablePage) body(width, height int) string {
	if p.showsStandings() {
		return p.drawStandings(width, height)
	}
	if p.table.Game == nil {
		return (&waitPage{p.app}).body(width, height)
	}
	return p.drawTalk(p.table.Game.Draw(p.theme, width, height), width, height)
}

func (p *tablePage) chrome() chrome {
	table, words := p.table, p.Words
	if table.Game == nil {
		return p.inMatch(chrome{aids: []view.Key{p.backKey()}})
	}
	c := chrome{title: []string{table.Game.Title()}, gauge: table.Game.Gauge(p.theme), status: p.status(), question: p.question()}
	if name := table.Info.GetName(); name != "" && !p.plan.Private {
		c.title = append(c.title, text.Clean(cmp.Or(table.Info.GetSettings().GetTitle(), name)))
	}
	if table.Practice() {
		c.title = append(c.title, words.T("tables.practice"))
	} else if table.TableChips() {
		c.title = append(c.title, words.T("tables.table_chips"))
	}
	if table.Purse == nil {
		c.purse = words.T("screen.watching")
	} else if c.purse = p.balance(table.Balance()); table.Net() != 0 {
		c.purse += " " + p.theme.BySign(int64(table.Net())).Render("("+text.Signed(table.Net())+")")
	}

	c.moves, c.aids = table.Game.Keys(p.theme)
	switch {
	case p.reviewing() || table.Prompt.GetChallengeOver() != nil:
		c.moves = []view.Key{p.key("a", "again")}
	case table.Prompt.GetBet() != nil:
		c.moves = p.betKeys()
	case p.mayComeBack():
		c.moves = []view.Key{{Name: "b", Label: words.T("company.back")}}
	}
	if slices.Contains(table.Legal(), "hint") {
		c.aids = append([]view.Key{p.key("?", "hint")}, c.aids...)
	}
	c.aids = append(append(c.aids, p.talkAids()...), p.key("q", "leave"))
	if keys := p.talkKeys(); keys != nil {
		c.moves, c.aids = keys[:len(keys)/2], keys[len(keys)/2:]
	}
	return p.inMatch(c)
}

func (p *tablePage) status() string {
	theme, words, table := p.theme, p.Words, p.table
	var parts []string
	if failed := p.sitting.Failed; failed > 0 {
		parts = append(parts, theme.Bad.Render(theme.Cross+" "+words.T("screen.unfair", "n", failed)))
	} else if verified := p.sitting.Verified; verified > 0 {
		parts = append(parts, theme.Good.Render(theme.Check)+" "+theme.Faint.Render(words.T("screen.fair", "n", verified)))
	}
	switch seconds := table.SecondsLeft(time.Now()); {
	case p.sitting.Reconnecting:
		parts = []string{theme.Bad.Render(words.T("screen.reconnecting") + theme.Ellipsis)}
	case table.Paused:
		parts = []string{theme.Bad.Render(words.T("screen.paused"))}
	case table.Company.Waiting && table.Deadline.IsZero():
		parts = append(parts, theme.Accent.Render(words.T("company.paused")))
	case !table.Deadline.IsZero():
		style := theme.Faint
		if table.Prompt != nil && seconds <= hurrySeconds {
			style = theme.Bad
		} else if table.Prompt != nil {
			style = theme.Accent
		}
		parts = append(parts, style.Render(fmt.Sprintf("%d:%02d", seconds/60, seconds%60)))
	}
	return strings.Join(parts, "  ")
}

func (p *tablePage) question() string {
	table, words := p.table, p.Words
	switch {
	case p.sitting.Reconnecting:
		return p.sitting.Reassurance()
	case p.reviewing():
		return p.outcome(table)
	case table.CanBet():
		return p.outcome(table) + p.drawBet()
	case table.Prompt.GetBet() != nil:
		return p.outcome(table) + table.Question().Text
	case table.Prompt != nil:
		return p.theme.Strong.Render(table.Question().Text)
	case p.wake != nil || !table.Shared() || table.Turn == table.Position && table.Turn != narration.Nobody:
		return ""
	case table.Turn != narration.Nobody:
		return p.theme.Faint.Render(words.T("screen.turn", "name", table.Name(table.Turn)))
	case table.Company.Waiting:
		return p.theme.Faint.Render(table.TellWaiting())
	default:
		return p.theme.Faint.Render(words.T("screen.betting"))
	}
}

// outcome leaves room for more on its line.
func (a *app) outcome(table *view.Table) string {
	if table.Result == nil {
		return ""
	}
	return a.theme.BySign(int64(narration.Net(table.Result))).Render(table.Outcome()) + "   "
}
