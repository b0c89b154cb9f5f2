// Package screen is the full-screen game: a stack of pages in one frame, run by Bubble Tea.
//
// Pages are plain objects that one goroutine calls. Whatever may wait runs through spawn, and hands back a function to
// be run on that goroutine.
package screen

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/text/width"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/drill"
	"github.com/feltwire/feltwire/clients/cli/internal/memory"
	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/platform/link"
)

// Options are what every page needs.
type Options struct {
	Words  *text.Printer
	Lobby  *seat.Lobby
	Book   drill.Book
	Memory *memory.Memory
	// ASCII draws with no other characters, and Still turns the animation off.
	ASCII, Still bool
}

// page is what the frame holds.
type page interface {
	// body fills a size, which is at least 80 by 17.
	body(width, height int) string
	chrome() chrome
	press(key string)
	// click takes a cell of what body last drew.
	click(x, y int)
}

// then is the end of a piece of work, and runs in Update.
type then func()

type app struct {
	Options
	ctx           context.Context
	theme         *draw.Theme
	width, height int
	pages         []page
	remarks       []narration.Note
	queued        []tea.Cmd
	layout        layout

	// farewell gives what is printed once the screen has closed, and the program's error.
	farewell func(*draw.Theme) (string, error)
}

func run(ctx context.Context, options Options, open func(*app)) error {
	profile := colorprofile.Detect(os.Stdout, os.Environ())
	if os.Getenv("NO_COLOR") != "" { // any value counts, and Detect takes only those that read as true
		profile = min(profile, colorprofile.ASCII)
	}
	work, stop := context.WithCancel(ctx)
	defer stop()
	a := &app{Options: options, theme: draw.NewTheme(profile, options.ASCII)}
	program := tea.NewProgram(a, tea.WithColorProfile(profile), tea.WithoutSignalHandler(), tea.WithFilter(assumeSize))
	a.ctx = link.OnWait(work, func(cause error) { go program.Send(then(func() { a.complain(cause) })) })
	open(a)
	defer context.AfterFunc(ctx, program.Quit)()
	_, err := program.Run()
	if stop(); a.farewell != nil {
		// The cloth's colours would not read on every background.
		last, lastErr := a.farewell(draw.NewTheme(min(profile, colorprofile.ANSI), options.ASCII))
		if err = errors.Join(err, lastErr); last != "" {
			fmt.Fprintln(&colorprofile.Writer{Forward: os.Stdout, Profile: profile}, last)
		}
	}
	return err
}

// assumeSize serves a terminal that does not know its own size, such as a serial line.
func assumeSize(_ tea.Model, msg tea.Msg) tea.Msg {
	if msg == (tea.WindowSizeMsg{}) {
		return tea.WindowSizeMsg{Width: minWidth, Height: minHeight}
	}
	return msg
}

func (a *app) Init() tea.Cmd { return a.flush() }

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if len(a.pages) == 0 {
		return a, nil
	}
	switch msg := msg.(type) {
	case then:
		if msg != nil {
			msg()
		}
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.PasteMsg:
		a.write(msg.Content)
	case tea.KeyPressMsg:
		if msg.Text != "" && a.write(msg.Text) {
			break
		}
		// Caps lock and a Japanese input method's wide letters give the same keys.
		a.press(strings.ToLower(width.Fold.String(msg.String())))
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft && a.fits() {
			a.click(msg.X, msg.Y)
		}
	}
	a.complain(a.Memory.Trouble())
	return a, a.flush()
}

func (a *app) press(key string) {
	switch {
	case key == "ctrl+c" || key == "q" && !a.fits():
		a.queued = append(a.queued, tea.Quit)
	case key == "ctrl+z":
		a.queued = append(a.queued, tea.Suspend)
	case a.fits():
		a.top().press(key)
	}
}

func (a *app) View() tea.View {
	v := tea.View{AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	switch {
	case len(a.pages) == 0 || a.width == 0:
	case a.fits():
		v.Content = a.frame()
	default:
		v.Content = a.theme.Middle(lipgloss.Wrap(a.Words.T("screen.too_small"), a.width, ""), a.width, a.height)
	}
	return v
}

func (a *app) flush() tea.Cmd {
	queued := a.queued
	a.queued = nil
	return tea.Batch(queued...)
}

func (a *app) spawn(work func() then) {
	a.queued = append(a.queued, func() tea.Msg { return work() })
}

func (a *app) after(delay time.Duration, do then) {
	a.queued = append(a.queued, tea.Tick(delay, func(time.Time) tea.Msg { return do }))
}

func (a *app) top() page { return a.pages[len(a.pages)-1] }

func (a *app) showing(p page) bool { return len(a.pages) > 0 && a.top() == p }

func (a *app) push(p page) { a.pages, a.remarks = append(a.pages, p), nil }

func (a *app) replace(p page) { a.pages[len(a.pages)-1], a.remarks = p, nil }

// pop goes back a page, or from the first one ends the program.
func (a *app) pop() {
	if a.pages, a.remarks = a.pages[:len(a.pages)-1], nil; len(a.pages) == 0 {
		a.queued = append(a.queued, tea.Quit)
		return
	}
	a.farewell = nil
	a.refreshTop()
}

func (a *app) refreshTop() {
	if stale, ok := a.top().(interface{ refresh() }); ok {
		stale.refresh()
	}
}

// fail closes the page, and tells why on the one before it, or else as the program ends.
func (a *app) fail(err error) {
	if a.pop(); len(a.pages) == 0 {
		a.farewell = func(*draw.Theme) (string, error) { return "", err }
	}
	a.complain(err)
}

func (a *app) complain(err error) {
	if err != nil {
		a.remark(narration.Note{Text: text.Clean(err.Error()), Tone: narration.Bad})
	}
}

// wait shows a page with nothing on it while work runs. The work's end is dropped if the player has left that page.
func (a *app) wait(work func() then) {
	blank := &waitPage{a}
	a.push(blank)
	a.spawn(func() then {
		end := work()
		return func() {
			if a.showing(blank) {
				end()
			}
		}
	})
}

type waitPage struct{ *app }

func (p *waitPage) body(width, height int) string {
	return p.theme.Middle(p.theme.Faint.Render(p.Words.T("screen.wait")+p.theme.Ellipsis), width, height)
}

func (p *waitPage) chrome() chrome { return chrome{aids: []view.Key{p.backKey()}} }

func (p *waitPage) press(key string) {
	if isBack(key) {
		p.pop()
	}
}

func (p *waitPage) click(int, int) {}

func isBack(key string) bool { return key == "q" || key == "esc" }

func (a *app) key(name, label string, blanks ...any) view.Key {
	k := view.Key{Name: name, Label: a.Words.T("key."+label, blanks...)}
	switch name {
	case "enter":
		k.Cap = "Enter"
	case "esc":
		k.Cap = "Esc"
	case "tab":
		k.Cap = "Tab"
	case "up", "down":
		k.Cap = a.theme.UpDown
	case "right":
		k.Cap = a.theme.LeftRight
	}
	return k
}

func (a *app) backKey() view.Key {
	if len(a.pages) == 1 {
		return a.key("q", "quit")
	}
	return a.key("q", "back")
}
