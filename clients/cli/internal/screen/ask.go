package screen

import (
	"errors"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/printable"
)

// input is a line of free text that is being typed.
type input struct {
	typed   []rune
	longest int
	// allowed lists the characters that it takes. Empty is all that are safe to show.
	allowed string
}

// typist is a page that may be taking text, which then does not reach it as keys.
type typist interface{ typing() *input }

// write reports whether the page on show took the text.
func (a *app) write(text string) bool {
	page, ok := a.top().(typist)
	if !ok || !a.fits() || page.typing() == nil {
		return false
	}
	in := page.typing()
	for _, r := range printable.Replace(string(in.typed)+text, -1)[len(string(in.typed)):] {
		if len(in.typed) < in.longest && (in.allowed == "" || strings.ContainsRune(in.allowed, r)) {
			in.typed = append(in.typed, r)
		}
	}
	return true
}

func (in *input) String() string { return strings.TrimSpace(string(in.typed)) }

func (in *input) press(key string) {
	switch key {
	case "backspace":
		in.typed = in.typed[:max(len(in.typed)-1, 0)]
	case "ctrl+u":
		in.typed = nil
	}
}

// draw shows the end of a text that is too long.
func (in *input) draw(theme *draw.Theme, width int) string {
	line := string(in.typed) + "_"
	return theme.Field(ansi.TruncateLeft(line, ansi.StringWidth(line)-width+3, ""))
}

// askPage asks for one line.
type askPage struct {
	*app
	title, question, rule string
	input                 input
	submit                func(string)
	// other is what Tab leads to, if anything, and otherKey names it.
	other    func()
	otherKey view.Key
	// leave is what Esc does, if not to go back.
	leave func()
	busy  bool
}

func (p *askPage) typing() *input { return &p.input }

func (p *askPage) body(width, height int) string {
	theme := p.theme
	return theme.Middle(theme.Stack(width, theme.Strong.Render(p.question), "", p.input.draw(theme, width-4), "", theme.Faint.Render(p.rule)), width, height)
}

func (p *askPage) chrome() chrome {
	c := chrome{moves: []view.Key{p.key("enter", "accept")}, aids: []view.Key{p.key("esc", "back")}}
	if p.title != "" {
		c.title = []string{p.title}
	}
	if p.leave != nil {
		c.aids[0] = p.key("esc", "quit")
	}
	if p.other != nil {
		c.aids = append([]view.Key{p.otherKey}, c.aids...)
	}
	if p.busy {
		c.question = p.theme.Faint.Render(p.Words.T("screen.wait") + p.theme.Ellipsis)
	}
	return c
}

func (p *askPage) press(key string) {
	switch {
	case key == "esc" && p.leave != nil:
		p.leave()
	case key == "esc":
		p.pop()
	case p.busy:
	case key == "tab" && p.other != nil:
		p.other()
	case key == "enter" && p.input.String() == "":
		p.complain(errors.New(p.Words.T("screen.empty")))
	case key == "enter":
		p.submit(p.input.String())
	default:
		p.input.press(key)
	}
}

func (p *askPage) click(int, int) {}

// try has the answer tried at the dealer. If that fails, the page stays as typed, and says why.
func (p *askPage) try(work func() (then, error)) {
	p.busy, p.remarks = true, nil
	p.spawn(func() then {
		done, err := work()
		return func() {
			if p.busy = false; p.showing(p) && err == nil {
				done()
			} else if p.showing(p) {
				p.complain(p.explain(err))
			}
		}
	})
}

// explain puts a refusal in the player's language.
func (a *app) explain(err error) error {
	if reason := sdk.Reason(err); reason != dealerv1.Reason_REASON_UNSPECIFIED {
		return errors.New(a.Words.Explain(reason, err.Error()))
	}
	return err
}

// fetch shows a blank page while the dealer is asked, and then the page that is made of the answer.
func (a *app) fetch(ask func(dealerv1.DealerServiceClient) (func() page, error)) {
	a.wait(func() then {
		_, client, err := a.Lobby.Open(a.ctx)
		var made func() page
		if err == nil {
			made, err = ask(client.Dealer())
		}
		return func() {
			if err != nil {
				a.fail(a.explain(err))
			} else {
				a.replace(made())
			}
		}
	})
}
