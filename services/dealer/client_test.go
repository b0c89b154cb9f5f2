package dealer_test

import (
	"context"
	"slices"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/wire"
)

// A client is a bare Play stream with one seat. Unlike the SDK it hides nothing, and repeats nothing.
type client struct {
	t        testing.TB
	stream   dealerv1.DealerService_PlayClient
	hangUp   context.CancelFunc
	unread   []*dealerv1.Event
	heard    []*dealerv1.Event
	snapshot *dealerv1.Snapshot
	prompt   *dealerv1.Prompt // nil once answered
}

func (r *rig) open(token string) *client {
	ctx, hangUp := context.WithCancel(r.as(token))
	return &client{t: r.t, stream: must(r.Play(ctx)), hangUp: hangUp}
}

func (r *rig) sit(token string, join *dealerv1.Join) *client {
	r.t.Helper()
	c := r.open(token)
	c.join(join)
	if event := c.next(); event.GetSnapshot() == nil {
		r.t.Fatalf("the join got %v", event)
	}
	return c
}

func joining(seat uint32, join *dealerv1.Join) *dealerv1.Command {
	return &dealerv1.Command{Seat: seat, Kind: &dealerv1.Command_Join{Join: join}}
}

func (c *client) join(join *dealerv1.Join) { c.send(joining(0, join)) }

func (c *client) leave() {
	c.send(&dealerv1.Command{Kind: &dealerv1.Command_Leave{Leave: &dealerv1.Leave{}}})
	c.detached(dealerv1.Reason_REASON_LEFT)
}

func (c *client) send(commands ...*dealerv1.Command) {
	_ = c.stream.Send(&dealerv1.PlayRequest{Commands: commands}) // Recv has the error
}

func (c *client) recv() (*dealerv1.Event, error) {
	for len(c.unread) == 0 {
		response, err := c.stream.Recv()
		if err != nil {
			return nil, err
		}
		c.unread = response.Events
	}
	event := c.unread[0]
	c.unread, c.heard = c.unread[1:], append(c.heard, event)
	if snapshot := event.GetSnapshot(); snapshot != nil {
		c.snapshot, c.prompt = snapshot, snapshot.Prompt
	} else if event.GetPrompt() != nil {
		c.prompt = event.GetPrompt()
	}
	return event, nil
}

func (c *client) next() *dealerv1.Event {
	c.t.Helper()
	event, err := c.recv()
	if err != nil {
		c.t.Fatalf("the stream ended: %v", err)
	}
	return event
}

// ending reads to the end of the stream.
func (c *client) ending() (err error) {
	for err == nil {
		_, err = c.recv()
	}
	return err
}

// await reads up to the first event of a kind.
func await[Kind any](c *client, get func(*dealerv1.Event) *Kind) *Kind {
	c.t.Helper()
	for {
		if found := get(c.next()); found != nil {
			return found
		}
	}
}

func (c *client) asked() *dealerv1.Prompt {
	c.t.Helper()
	for c.prompt == nil {
		c.next()
	}
	return c.prompt
}

func (c *client) answer(command *dealerv1.Command) {
	c.t.Helper()
	command.TurnId, c.prompt = c.asked().TurnId, nil
	c.send(command)
}

func (c *client) refused(want dealerv1.Reason) {
	c.t.Helper()
	if got := await(c, (*dealerv1.Event).GetRefusal); got.Reason != want || got.Message == "" {
		c.t.Errorf("got the refusal %v, want %s", got, want)
	}
}

func (c *client) detached(want dealerv1.Reason) *dealerv1.Detached {
	c.t.Helper()
	got := await(c, (*dealerv1.Event).GetDetached)
	equal(c.t, got.Message, got.Reason, want)
	return got
}

var (
	hit   = blackjackv1.Action_ACTION_HIT
	stand = blackjackv1.Action_ACTION_STAND
)

// finish stands until the round is paid.
func (c *client) finish() *dealerv1.Settled {
	c.t.Helper()
	for {
		if question := c.prompt.GetBlackjack(); slices.Contains(question.GetActions(), stand) {
			c.answer(sdk.Blackjack(stand))
		} else if question != nil {
			c.answer(sdk.Blackjack(blackjackv1.Action_ACTION_DECLINE))
		}
		if settled := c.next().GetSettled(); settled != nil {
			return settled
		}
	}
}

// round plays one round, and returns its net.
func (c *client) round(cents int64) int64 {
	c.t.Helper()
	c.answer(sdk.Bet(cents))
	return net(c.finish().Result)
}

func net(result *dealerv1.Result) int64 { return result.PayoutCents - result.StakedCents }

func blackjack(rules *blackjackv1.Rules) *dealerv1.Settings {
	return &dealerv1.Settings{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: rules}}}
}

// asking has rules under which every deal asks a question: with low aces, no two cards make 21.
func asking() *dealerv1.Settings { return blackjack(&blackjackv1.Rules{Preset: "low-ace"}) }

func stacked(list string) *dealerv1.Settings {
	return &dealerv1.Settings{Practice: &dealerv1.Practice{BalanceCents: 100_00, Cards: wire.Cards(must(cards.ParseList(list)))}}
}

// plays fails the test unless a newcomer can play a staked round, and be paid for it.
func (r *rig) plays() {
	r.t.Helper()
	p := r.register("bystander")
	won := r.sit(p.token, &dealerv1.Join{}).round(1_00)
	equal(r.t, "a bystander's balance", r.balance(p), 1000_00+won)
}
