package screen

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/club"
	"github.com/feltwire/feltwire/clients/cli/internal/memory"
	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

const maxCodeLength = 20

func (m *menuPage) settingsItems() []menuItem {
	words, name := m.Words, ""
	if player := m.player.GetPlayer(); player != nil {
		name = club.Tagged(player.GetName(), player.GetTag())
	}
	m.title = words.T("lobby.settings") // the language may have changed
	return append([]menuItem{
		{name: words.T("lobby.name"), line: name, open: func() {
			p := m.askName(words.T("ask.name"), m.pop)
			p.title, p.input.typed = words.T("lobby.name"), []rune(text.Clean(m.player.GetPlayer().GetName()))
			m.push(p)
		}},
		{name: words.T("lobby.language"), line: words.T("lobby.own_language"), open: m.nextLanguage},
		{name: words.T("lobby.link"), line: words.T("lobby.link_line"), parted: true, open: m.showCode},
		{name: words.T("lobby.code"), line: words.T("lobby.code_line"), open: func() { m.push(m.askCode(m.pop)) }},
		{name: words.T("lobby.devices"), line: words.T("lobby.devices_line"), open: m.openDevices},
	}, m.dealerItems()...)
}

func (m *menuPage) nextLanguage() {
	words, err := text.New(text.Languages[(slices.Index(text.Languages, m.Words.Language)+1)%len(text.Languages)])
	if m.complain(err); err == nil {
		m.Words = words
		m.Memory.Change(func(kept *memory.Kept) { kept.Language = words.Language })
		m.refill()
	}
}

// isStranger reports a first visit that no flag gives a name for. It waits for the dealer, and leaves any failure for
// the next call to tell.
func (a *app) isStranger() bool {
	dealer, err := a.Lobby.Reach(a.ctx)
	if err != nil || dealer.Flags().Name != "" {
		return false
	}
	known, err := dealer.Known()
	return err == nil && !known
}

// welcome asks a stranger for a name, or for the code that makes them known.
func (a *app) welcome(done then) page {
	p := a.askName(a.Words.T("ask.welcome"), done)
	p.leave = func() { a.queued = append(a.queued, tea.Quit) }
	p.otherKey, p.other = a.key("tab", "have_code"), func() {
		a.push(a.askCode(func() {
			a.pop()
			done()
		}))
	}
	return p
}

func (a *app) askName(question string, done then) *askPage {
	p := &askPage{app: a, question: question, rule: a.Words.T("ask.name_rule"), input: input{longest: connect.MaxNameLength}}
	p.submit = func(name string) {
		p.try(func() (then, error) {
			dealer, client, err := a.Lobby.Open(a.ctx)
			if err == nil {
				_, err = dealer.Rename(a.ctx, client, name)
			}
			return done, err
		})
	}
	return p
}

func (a *app) askCode(done then) page {
	words := a.Words
	p := &askPage{app: a, title: words.T("lobby.code"), question: words.T("ask.code"), rule: words.T("ask.code_rule"), input: input{longest: maxCodeLength}}
	p.submit = func(code string) {
		p.try(func() (then, error) {
			linked, err := a.Lobby.Link(a.ctx, code)
			return func() {
				done()
				a.remark(narration.Note{Text: club.NewPlayer(linked.GetPlayerResponse).Line(words), Tone: narration.Good})
				if linked.Displaced != "" {
					a.remark(narration.Note{Text: words.T("account.displaced", "name", linked.Displaced), Tone: narration.Info})
				}
			}, err
		})
	}
	return p
}

func (a *app) showCode() {
	a.fetch(func(dealer dealerv1.DealerServiceClient) (func() page, error) {
		made, err := dealer.CreateLinkCode(a.ctx, &dealerv1.CreateLinkCodeRequest{})
		return func() page {
			code := text.Clean(made.GetCode())
			return a.handOver(a.Words.T("lobby.link"), a.Words.T("lobby.code_warning"), code, a.Words.T("account.code", "code", code))
		}, err
	})
}

func (a *app) openDevices() {
	a.fetch(func(dealer dealerv1.DealerServiceClient) (func() page, error) {
		response, err := dealer.ListDevices(a.ctx, &dealerv1.ListDevicesRequest{})
		return func() page {
			devices := club.NewDevices(response)
			lines := club.DeviceLines(a.Words, devices)
			p := &choicePage{app: a, title: a.Words.T("lobby.devices"), heading: lines[0], rows: lines[1:], choose: a.key("x", "sign_out")}
			p.do = func(at int) {
				switch {
				case devices[at].Current:
					a.remark(narration.Note{Text: a.Words.T("ask.own_device"), Tone: narration.Info})
				case !p.again:
					a.remark(narration.Note{Text: a.Words.T("ask.sign_out"), Tone: narration.Bad})
				default:
					a.signOut(devices[at].ID)
				}
			}
			return p
		}, err
	})
}

// signOut takes the place of the list of devices.
func (a *app) signOut(id string) {
	a.pages = a.pages[:len(a.pages)-1]
	a.fetch(func(dealer dealerv1.DealerServiceClient) (func() page, error) {
		_, err := dealer.SignOutDevice(a.ctx, &dealerv1.SignOutDeviceRequest{Id: id})
		return func() page {
			return &readPage{app: a, title: a.Words.T("lobby.devices"), lines: []string{a.Words.T("account.signed_out")}}
		}, err
	})
}
