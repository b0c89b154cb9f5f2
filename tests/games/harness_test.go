// Package games_test plays each game against the real binary, through the public contract.
package games_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// dealer is `feltwire serve`, and one player who keeps their token across its restarts.
type dealer struct {
	data, token string
	flags       []string
	service     *testbin.Service
	player      *sdk.Client
}

func startDealer(t *testing.T) *dealer {
	d := &dealer{data: t.TempDir(), token: sdk.NewToken()}
	d.start(t)
	return d
}

func (d *dealer) start(t *testing.T) {
	d.service = testbin.Start(t, append([]string{"serve", "--listen", "127.0.0.1:0", "--data", d.data}, d.flags...)...)
	client, err := sdk.Dial(d.service.Addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = client.Close() })
	if d.player, err = client.WithToken(d.token).Register(t.Context(), "Ada"); err != nil {
		t.Fatal(err)
	}
}

func (d *dealer) restart(t *testing.T) {
	d.service.Kill()
	d.start(t)
}

// seat is a session with one seat, which keeps all that it is told.
type seat struct {
	*sdk.Session
	t      *testing.T
	events []*dealerv1.Event
	open   *dealerv1.Event // the prompt that awaits an answer
}

func sit(t *testing.T, d *dealer, join *dealerv1.Join) *seat {
	s := &seat{Session: d.player.Play(t.Context()), t: t}
	s.Join(join)
	s.prompt()
	return s
}

// await fails the test on a refusal or a lost seat that it was not waiting for.
func (s *seat) await(wanted func(*dealerv1.Event) bool) *dealerv1.Event {
	for {
		event, err := s.Recv()
		if s.events = append(s.events, event); err == nil && wanted(event) {
			return event
		}
		if err != nil || event.GetRefusal() != nil || event.GetDetached() != nil {
			s.t.Fatal(event, err)
		}
	}
}

func (s *seat) prompt() *dealerv1.Prompt {
	if s.open == nil {
		s.open = s.await(func(e *dealerv1.Event) bool { return e.GetPrompt() != nil })
	}
	return s.open.GetPrompt()
}

func (s *seat) answer(command *dealerv1.Command) {
	s.prompt()
	s.Answer(s.open, command)
	s.open = nil
}

type spectator struct {
	t      *testing.T
	stream dealerv1.DealerService_WatchClient
	events []*dealerv1.Event
}

func watch(t *testing.T, d *dealer, table string) *spectator {
	stream, err := d.player.Dealer().Watch(t.Context(), &dealerv1.WatchRequest{Table: table})
	if err != nil {
		t.Fatal(err)
	}
	s := &spectator{t: t, stream: stream}
	s.until(func(e *dealerv1.Event) bool { return e.GetSnapshot() != nil })
	return s
}

// until returns every event from the first up to the one wanted.
func (s *spectator) until(wanted func(*dealerv1.Event) bool) []*dealerv1.Event {
	for !slices.ContainsFunc(s.events, wanted) {
		response, err := s.stream.Recv()
		if err != nil {
			s.t.Fatal(err)
		}
		s.events = append(s.events, response.GetEvents()...)
	}
	return s.events[:slices.IndexFunc(s.events, wanted)+1]
}

// wantJSON runs a command with --json, and compares the fields that want has.
func wantJSON(t *testing.T, want string, args ...string) {
	t.Helper()
	out := testbin.Run(t, "", append(args, "--json")...)
	var got, wanted map[string]any
	if json.Unmarshal([]byte(out), &got) != nil || json.Unmarshal([]byte(want), &wanted) != nil {
		t.Fatalf("%s printed %s", args[0], out)
	}
	for field, value := range wanted {
		if got[field] != value {
			t.Fatalf("%s printed %swant %s", args[0], out, want)
		}
	}
}
