package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

const (
	maxSayLength = 200
	// heardLines of chat are shown above what is being typed.
	heardLines = 4
	// freshFor is how long chat stays among the remarks, which a move or a new round would clear.
	freshFor      = 20 * time.Second
	mutedNameRoom = 10
)

type talkMode int

const (
	silent talkMode = iota
	typing
	reacting
	muting
	viewingPeople
	removing
	closing
)

// talk is a table's chat. It is part of the table's page, so that the hand goes on in view.
type talk struct {
	mode  talkMode
	input input
	heard []heard
}

type heard struct {
	text string
	at   time.Time
}

func (t *talk) hear(note narration.Note) {
	t.heard = append(t.heard[max(len(t.heard)-heardLines+1, 0):], heard{note.Text, time.Now()})
}

func (t *talk) isFresh(note narration.Note) bool {
	return slices.ContainsFunc(t.heard, func(h heard) bool { return h.text == note.Text && time.Since(h.at) < freshFor })
}

func (p *tablePage) typing() *input {
	if p.talk.mode != typing {
		return nil
	}
	return &p.talk.input
}

func (p *tablePage) hasCompany() bool { return p.table.Shared() && !p.plan.Private }

func (p *tablePage) others() []int32 {
	return slices.DeleteFunc(p.table.Positions(), func(position int32) bool { return position == p.table.Position })
}

// pressInTalk reports whether it used the key.
func (p *tablePage) pressInTalk(key string) bool {
	t, seated := &p.talk, p.table.Purse != nil
	number, _ := strconv.Atoi(key) // any other key is 0
	switch {
	case !p.hasCompany():
		return false
	case t.mode == typing && key == "enter" && t.input.String() != "":
		p.say(view.ReadSay(t.input.String()))
		t.input.typed = nil
	case t.mode == typing && key != "enter" && key != "esc":
		t.input.press(key)
	case t.mode >= viewingPeople:
		p.pressInPeople(key)
	case key == "@" && p.hasPeople():
		t.mode = viewingPeople
	case key == "b" && t.mode == silent && p.mayComeBack():
		p.sitting.Back()
	case key == "/" && seated:
		t.mode, t.input.longest = typing, maxSayLength
	case key == "e" && seated && t.mode == silent:
		t.mode = reacting
	case key == "m" && t.mode != muting:
		t.mode = muting
	case t.mode == silent:
		return false
	case t.mode == reacting && number > 0 && number < len(dealerv1.Reaction_name):
		p.say(&dealerv1.Say{What: &dealerv1.Say_Reaction{Reaction: dealerv1.Reaction(number)}})
	case t.mode == muting && slices.Contains(p.others(), int32(number-1)):
		t.mode, p.remarks, t.heard = silent, nil, nil
		p.remark(p.table.Mute(int32(number-1), !p.table.IsMuted(int32(number-1))))
	default:
		t.mode = silent
	}
	return true
}

func (p *tablePage) say(say *dealerv1.Say) {
	p.talk.mode = silent
	p.complain(p.sitting.Say(say))
}

func (p *tablePage) talkAids() (keys []view.Key) {
	switch {
	case !p.hasCompany():
	case p.table.Purse == nil:
		keys = []view.Key{p.key("m", "mute")}
	default:
		keys = []view.Key{p.key("/", "chat"), p.key("e", "react")}
	}
	if p.hasPeople() {
		keys = append(keys, view.Key{Name: "@", Label: p.Words.T("company.people")})
	}
	return keys
}

// talkKeys take the place of all the table's, unless there are none.
func (p *tablePage) talkKeys() (keys []view.Key) {
	switch p.talk.mode {
	case silent:
		return nil
	case typing:
		keys = append(keys, p.key("enter", "send"))
	case reacting:
		for number := 1; number < len(dealerv1.Reaction_name); number++ {
			keys = append(keys, view.Key{Name: fmt.Sprint(number), Label: p.Words.T("reaction." + text.Word(dealerv1.Reaction(number)))})
		}
		keys = append(keys, p.key("m", "mute"))
	case viewingPeople, removing, closing:
		keys = p.peopleKeys()
	case muting:
		for _, position := range p.others() { // by seat, so that nobody's number changes as others come and go
			number, name := fmt.Sprint(position+1), p.theme.Cut(p.table.Name(position), mutedNameRoom)
			if p.table.IsMuted(position) {
				keys = append(keys, p.key(number, "hear_one", "name", name))
			} else {
				keys = append(keys, p.key(number, "mute_one", "name", name))
			}
		}
	}
	return append(keys, p.key("esc", "back"))
}

// drawTalk lays the evening's standings, or what was heard and what is being typed, over the foot of the cloth.
func (p *tablePage) drawTalk(cloth string, width, height int) string {
	var over []string
	switch p.talk.mode {
	case typing:
		for _, h := range p.talk.heard {
			over = append(over, " "+p.theme.Cut(h.text, width-2))
		}
		label := " " + p.Words.T("talk.say") + " "
		over = append(over, label+p.talk.input.draw(p.theme, width-len(label)-1))
	case viewingPeople:
		over = []string{"", " " + p.theme.Accent.Render(p.Words.T("company.standings"))}
		for _, line := range p.table.Evening() {
			over = append(over, " "+p.theme.Cut(line, width-2))
		}
		over = over[:min(len(over), height)]
	default:
		return cloth
	}
	return strings.Join(append(strings.Split(p.theme.Frame(cloth, width, height), "\n")[:height-len(over)], over...), "\n")
}
