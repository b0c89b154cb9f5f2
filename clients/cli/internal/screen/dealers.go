package screen

import (
	"net"

	"github.com/feltwire/feltwire/clients/cli/internal/memory"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/platform/link"
)

const maxJoinString = 1000

// host names the dealer, or is empty for the data folder's own.
func (m *menuPage) host() string {
	if m.dealer == nil {
		return hostOf(m.Lobby.Flags.Server)
	}
	return hostOf(m.dealer.Flags().Server)
}

// hostOf leaves out a join string's invite.
func hostOf(server string) string {
	parsed, err := sdk.ParseServer(server)
	if err != nil {
		return ""
	}
	return text.Clean(parsed.Addresses[0])
}

func (m *menuPage) dealerItems() []menuItem {
	words := m.Words
	move := func(to memory.Dealer) (then, error) {
		return func() {
			m.Memory.Visit(to)
			m.dealer, m.player, m.pages = nil, nil, m.pages[:2]
			m.pop()
		}, m.Lobby.Move(m.ctx, to.Flags(m.Lobby.Flags))
	}
	goTo := func(to memory.Dealer) func() {
		return func() {
			m.wait(func() then {
				moved, err := move(to)
				if err != nil {
					return func() { m.fail(m.explain(err)) }
				}
				return moved
			})
		}
	}
	items := []menuItem{{name: words.T("lobby.join"), line: words.T("lobby.join_line"), parted: true, open: func() {
		p := &askPage{app: m.app, title: words.T("lobby.join"), question: words.T("ask.server"), rule: words.T("ask.server_rule"), input: input{longest: maxJoinString}}
		p.submit = func(server string) { p.try(func() (then, error) { return move(memory.Dealer{Server: server}) }) }
		m.push(p)
	}}}
	if friends := m.Memory.Friends; m.host() != "" {
		items = append(items, menuItem{name: words.T("lobby.go_home"), line: words.T("lobby.go_home_line"), open: goTo(memory.Dealer{})})
	} else if friends.Server != "" {
		items = append(items, menuItem{name: words.T("lobby.go_back"), line: hostOf(friends.Server), open: goTo(friends)})
	}
	return items
}

// openInvite shows what friends need to reach this dealer, or if they cannot, how to start one that they can.
func (a *app) openInvite() {
	a.fetch(func(client dealerv1.DealerServiceClient) (func() page, error) {
		dealer, err := a.Lobby.Reach(a.ctx)
		if err != nil {
			return nil, err
		}
		server, err := sdk.ParseServer(dealer.Server())
		if err == nil && dealer.IsLocal() && server.Pin != "" && server.Invite != "" { // as serve --share leaves it
			_, port, _ := net.SplitHostPort(server.Addresses[0]) // ParseServer has checked it
			server.Addresses = []string{net.JoinHostPort(link.HomeAddress(), port)}
		}
		var checked *dealerv1.CheckInviteResponse
		if err == nil {
			checked, err = client.CheckInvite(a.ctx, &dealerv1.CheckInviteRequest{Invite: server.Invite})
		}
		private := server.IsLocal() && server.Invite == ""
		if !checked.GetAdmits() {
			server.Invite = ""
		}
		return func() page {
			words, title, command := a.Words, a.Words.T("key.invite"), "feltwire --server "+server.String()
			if private {
				return a.handOver(title, words.T("inviting.private"), "feltwire serve --share --web :2120 --insecure", words.T("inviting.then"))
			}
			if dealer.Flags().Insecure {
				command += " --insecure"
			}
			if !checked.GetAdmits() {
				return a.handOver(title, words.T("inviting.run"), command, words.T("company.members_only"))
			}
			if server.Invite == "" {
				return a.handOver(title, words.T("inviting.run"), command, "")
			}
			return a.handOver(title, words.T("inviting.run"), command, words.T("inviting.secret"))
		}, err
	})
}
