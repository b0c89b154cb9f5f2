package dealer_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"go.uber.org/goleak"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var practice = &dealerv1.Join{Settings: &dealerv1.Settings{Practice: &dealerv1.Practice{}}}

func (r *rig) fill(token string, seats int) *client {
	c := r.open(token)
	joins := make([]*dealerv1.Command, seats)
	for i := range joins {
		joins[i] = joining(uint32(i), practice)
	}
	c.send(joins...)
	for range seats {
		if event := c.next(); event.GetSnapshot() == nil {
			r.t.Fatalf("a join got %v", event)
		}
	}
	return c
}

func TestSeatsAreLimitedForAStreamAndForAToken(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	full := r.fill(p.token, 1024)
	full.send(joining(1024, practice))
	full.refused(dealerv1.Reason_REASON_LIMIT_REACHED)
	for range 3 {
		r.fill(p.token, 1024)
	}
	c := r.open(p.token)
	c.join(practice)
	c.refused(dealerv1.Reason_REASON_LIMIT_REACHED)
	r.plays()
	full.hangUp()
	eventually(t, "the seats were given back", func() bool { return r.metric("seats") == 3*1024+1 })
	r.sit(p.token, practice)
}

func TestStreamsTablesAndSpectatorsAreLimited(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	for range 64 {
		r.sit(p.token, practice)
	}
	wantReason(t, r.open(p.token).ending(), dealerv1.Reason_REASON_LIMIT_REACHED)

	create := func(i int) error {
		return errorOf(r.CreateTable(r.as(p.token), &dealerv1.CreateTableRequest{Name: fmt.Sprint("t", i)}))
	}
	for i := range 100 {
		equal(t, "creating a table", create(i), nil)
	}
	wantReason(t, create(100), dealerv1.Reason_REASON_LIMIT_REACHED)

	app := r.app("audience")
	must(r.CreateTable(r.as(app), &dealerv1.CreateTableRequest{Name: "t0"}))
	for range 256 {
		r.watch(app, "t0").next()
	}
	wantReason(t, r.watch(app, "t0").ending(), dealerv1.Reason_REASON_LIMIT_REACHED)
	r.plays()
}

func TestOversizedRequestsAreRefused(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	c := r.open(p.token)
	c.send(slices.Repeat([]*dealerv1.Command{sdk.SitOut()}, 4097)...)
	wantReason(t, c.ending(), dealerv1.Reason_REASON_LIMIT_REACHED)
	equal(t, "commands answered", len(c.heard), 0)

	c = r.open(p.token)
	c.join(&dealerv1.Join{Settings: &dealerv1.Settings{Practice: &dealerv1.Practice{
		Cards: slices.Repeat([]cardsv1.Card{stacked("As").Practice.Cards[0]}, 10_001),
	}}})
	c.refused(dealerv1.Reason_REASON_BAD_REQUEST)
	c.join(&dealerv1.Join{Key: string(make([]byte, 1<<20))})
	equal(t, "the status of a request over 1 MiB", status.Code(c.ending()), codes.ResourceExhausted)

	for _, page := range []*dealerv1.ListRoundsRequest{{PageSize: 1001}, {PageSize: -1}, {PageToken: "x"}} {
		wantReason(t, errorOf(r.ListRounds(r.as(p.token), page)), dealerv1.Reason_REASON_BAD_REQUEST)
	}
}

func TestUnknownFieldsOfSettingsAreNotKept(t *testing.T) {
	r := start(t)
	padded := asking()
	padded.Practice, padded.TurnClock = &dealerv1.Practice{}, durationpb.New(time.Minute)
	create := func(name string) error {
		return errorOf(r.CreateTable(r.as(adminToken), &dealerv1.CreateTableRequest{Name: name, Settings: padded}))
	}
	equal(t, "creating the table", create("t"), nil)
	for _, message := range []proto.Message{padded, padded.Practice, padded.TurnClock} {
		message.ProtoReflect().SetUnknown(protowire.AppendBytes(protowire.AppendTag(nil, 999, protowire.BytesType), make([]byte, 1000)))
	}
	equal(t, "the padded settings differ from the stored ones", create("t"), nil)
}

func TestACallWhoseRequestNeverComesIsEndedAndOthersAreNot(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	r := start(t)
	p := r.register("ann")
	seated := r.sit(p.token, &dealerv1.Join{Table: "t", Settings: unhurried(asking())})
	spectator := r.watch(p.token, "t")
	spectator.next()
	var silent []grpc.ClientStream
	for _, method := range []string{dealerv1.DealerService_Register_FullMethodName, dealerv1.DealerService_Watch_FullMethodName} {
		silent = append(silent, must(r.conn.NewStream(r.as(p.token), &grpc.StreamDesc{ClientStreams: true}, method)))
	}
	for _, call := range silent {
		equal(t, "the status of a silent call", status.Code(call.RecvMsg(&dealerv1.RegisterResponse{})), codes.Canceled)
	}
	seated.round(1_00)
	await(spectator, (*dealerv1.Event).GetRoundEnded)
}

func TestAFloodOfBadCommandsEndsOnlyItsOwnStream(t *testing.T) {
	r := start(t)
	flooder := r.sit(r.register("flooder").token, &dealerv1.Join{Table: "t", Settings: unhurried(asking())})
	neighbour := r.sit(r.register("neighbour").token, &dealerv1.Join{Table: "t"})
	flooder.answer(sdk.SitOut())
	flood := &dealerv1.PlayRequest{Commands: slices.Repeat([]*dealerv1.Command{sdk.Blackjack(hit)}, 4096)}
	go func() {
		for flooder.stream.Send(flood) == nil { //nolint:revive // sending is the work
		}
	}()
	wantReason(t, flooder.ending(), dealerv1.Reason_REASON_LIMIT_REACHED)
	neighbour.round(1_00)
}

// deafen seats a client that asks for events, until the dealer cannot send any more, and never reads them.
func (r *rig) deafen(c *client) {
	reset := &dealerv1.Command{Seat: 1, Kind: &dealerv1.Command_Restart{Restart: &dealerv1.Restart{}}}
	before := r.metric("command_seconds")
	c.send(joining(1, practice))
	for c.next().Seat != 1 { //nolint:revive // reading is the work
	}
	const snapshots = 4000 // several times the stream's window
	c.send(slices.Repeat([]*dealerv1.Command{reset}, snapshots)...)
	eventually(r.t, "the resets were taken", func() bool { return r.metric("command_seconds") >= before+snapshots })
}

func TestAClientThatDoesNotReadDelaysNobodyAndIsDisconnected(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	r := start(t)
	neighbour := r.sit(r.register("neighbour").token, &dealerv1.Join{Table: "t", Settings: unhurried(asking())})
	deaf := r.sit(r.register("deaf").token, &dealerv1.Join{Table: "t"})
	deaf.answer(sdk.SitOut())
	r.deafen(deaf)
	neighbour.round(1_00)
	eventually(t, "the deaf client's stream was ended", func() bool { return r.metric("seats") == 1 })
	wantReason(t, deaf.ending(), dealerv1.Reason_REASON_SLOW_READER)
}

func TestADealerStopsThoughAClientDoesNotRead(t *testing.T) {
	t.Parallel()
	r := start(t)
	deaf := r.open(r.register("deaf").token)
	r.deafen(deaf)
	r.stopDealer()
	equal(t, "the stream's status", status.Code(deaf.ending()), codes.Unavailable)
}

func TestNoGoroutineOrTableIsLeftAfterStreamsEnd(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	r.balance(p) // every connection is now up
	running := goleak.IgnoreCurrent()

	clean := r.sit(p.token, &dealerv1.Join{Key: "clean"})
	clean.round(1_00)
	equal(t, "closing", clean.stream.CloseSend(), nil)
	midHand := r.sit(p.token, &dealerv1.Join{Table: "t", Settings: &dealerv1.Settings{Seats: 1, Rules: asking().Rules}})
	spectator := r.watch(p.token, "t")
	spectator.next()
	midHand.answer(sdk.Bet(1_00))
	midHand.asked()
	deaf := r.open(p.token)
	r.deafen(deaf)
	for _, c := range []*client{midHand, deaf, r.fill(p.token, 100), r.open(p.token)} {
		c.hangUp()
	}
	must(r.CloseTable(r.as(p.token), &dealerv1.CloseTableRequest{Name: "t"}))
	_ = spectator.ending()
	_ = clean.ending()

	eventually(t, "streams, seats and tables were all gone", func() bool { return r.metric("streams")+r.metric("seats")+r.metric("tables") == 0 })
	var leak error
	defer func() { equal(t, "goroutines", leak, nil) }()
	eventually(t, "the goroutines ended", func() bool {
		leak = goleak.Find(running)
		return leak == nil
	})
}
