package sdk_test

import (
	"context"
	"errors"
	"log"
	"log/slog"
	"net"
	"os"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer"
	"github.com/feltwire/feltwire/services/ledger"
)

const startingCents = 1000_00

// TestMain runs a dealer for the examples, and checks at the end that nothing is left running.
func TestMain(m *testing.M) {
	data, err := os.MkdirTemp("", "sdk")
	if err != nil {
		log.Fatal(err)
	}
	address, stop, err := runServices(dealer.Config{Data: data})
	if err = errors.Join(err, os.Setenv("FELTWIRE_SERVER", address)); err != nil {
		log.Fatal(err)
	}
	code := m.Run()
	if err := errors.Join(stop(), os.RemoveAll(data), goleak.Find()); err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// limited returns a context that turns a hang into a failure.
func limited(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx
}

// serve runs a real ledger and dealer until stop is called or the test ends.
func serve(t testing.TB, config dealer.Config) (address string, stop func()) {
	t.Helper()
	if config.Data == "" {
		config.Data = t.TempDir()
	}
	address, stopServices, err := runServices(config)
	check(t, err)
	stop = sync.OnceFunc(func() { check(t, stopServices()) })
	t.Cleanup(stop)
	return address, stop
}

func runServices(config dealer.Config) (address string, stop func() error, err error) {
	config.Listen, config.Logger = "127.0.0.1:0", slog.New(slog.DiscardHandler)
	books, stopLedger, err := runService(func(ctx context.Context, ready func(string)) error {
		return ledger.Run(ctx, ledger.Config{Data: config.Data, Listen: config.Listen, Logger: config.Logger, Ready: ready})
	})
	if err != nil {
		return "", nil, err
	}
	address, stopDealer, err := runService(func(ctx context.Context, ready func(string)) error {
		config.Ledger, config.Ready = []string{books}, ready
		return dealer.Run(ctx, config)
	})
	if err != nil {
		return "", nil, errors.Join(err, stopLedger())
	}
	return address, func() error { return errors.Join(stopDealer(), stopLedger()) }, nil
}

func runService(run func(ctx context.Context, ready func(string)) error) (address string, stop func() error, err error) {
	ctx, cancel := context.WithCancel(context.Background())
	ready, ended := make(chan string, 1), make(chan error, 1)
	go func() { ended <- run(ctx, func(address string) { ready <- address }) }()
	select {
	case address = <-ready:
		return address, func() error { cancel(); return <-ended }, nil
	case err := <-ended:
		cancel()
		return "", nil, err
	}
}

func dial(t testing.TB, server string, options ...sdk.Option) *sdk.Client {
	t.Helper()
	client, err := sdk.Dial(server, options...)
	check(t, err)
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func register(t testing.TB, client *sdk.Client) *sdk.Client {
	t.Helper()
	player, err := client.Register(limited(t), "tester")
	check(t, err)
	return player
}

// hitLow answers blackjack questions, and leaves the rest to Run.
func hitLow(prompt *dealerv1.Prompt) *dealerv1.Command {
	if question := prompt.GetBlackjack(); question != nil {
		return sdk.Blackjack(decide(question))
	}
	return nil
}

// checkAgainstDealer compares what a new player counted with the dealer's history and the ledger's balance.
func checkAgainstDealer(t *testing.T, player *sdk.Client, counted sdk.Totals) {
	t.Helper()
	history, err := player.Dealer().ListRounds(limited(t), &dealerv1.ListRoundsRequest{PageSize: 1000})
	check(t, err)
	me, err := player.Dealer().GetPlayer(limited(t), &dealerv1.GetPlayerRequest{})
	check(t, err)
	if rounds, net := len(history.GetRounds()), me.GetBalanceCents()-startingCents; counted.Rounds != rounds || counted.NetCents != net {
		t.Errorf("counted %d rounds and %d cents; the dealer has %d and %d", counted.Rounds, counted.NetCents, rounds, net)
	}
}

// cutter stands between a client and the real dealer, and breaks the stream in place of passing on a chosen message.
type cutter struct {
	dealerv1.UnimplementedDealerServiceServer
	dealer dealerv1.DealerServiceClient

	mu       sync.Mutex
	cut      func(*dealerv1.Command, *dealerv1.Event) bool // one of the two is nil
	cuts     int
	streams  int
	requests int
}

var errCut = status.Error(codes.Unavailable, "cut")

// cutBetween returns a client of the same player as direct, whose streams pass through a cutter.
func cutBetween(t *testing.T, direct *sdk.Client, cut func(*dealerv1.Command, *dealerv1.Event) bool) (*sdk.Client, *cutter) {
	t.Helper()
	c := &cutter{dealer: direct.WithToken("").Dealer(), cut: cut}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	server := grpc.NewServer()
	dealerv1.RegisterDealerServiceServer(server, c)
	go server.Serve(listener) //nolint:errcheck // it returns when it is stopped
	t.Cleanup(server.Stop)
	client := dial(t, listener.Addr().String()).WithToken(direct.Token())
	_, err = client.Dealer().GetInfo(limited(t), &dealerv1.GetInfoRequest{})
	check(t, err)
	return client, c
}

func forward(ctx context.Context) context.Context {
	return metadata.AppendToOutgoingContext(ctx, "authorization", append(metadata.ValueFromIncomingContext(ctx, "authorization"), "")[0])
}

func (c *cutter) GetInfo(ctx context.Context, request *dealerv1.GetInfoRequest) (*dealerv1.GetInfoResponse, error) {
	return c.dealer.GetInfo(ctx, request)
}

func (c *cutter) ListRounds(ctx context.Context, request *dealerv1.ListRoundsRequest) (*dealerv1.ListRoundsResponse, error) {
	return c.dealer.ListRounds(forward(ctx), request)
}

func (c *cutter) locked(do func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	do()
}

func (c *cutter) loses(command *dealerv1.Command, event *dealerv1.Event) (lost bool) {
	c.locked(func() {
		if lost = c.cut != nil && c.cut(command, event); lost {
			c.cuts++
		}
	})
	return lost
}

func (c *cutter) Play(client dealerv1.DealerService_PlayServer) error {
	c.locked(func() { c.streams++ })
	ctx, cancel := context.WithCancelCause(forward(client.Context()))
	defer cancel(nil)
	upstream, err := c.dealer.Play(ctx)
	if err != nil {
		return err
	}
	go func() { cancel(c.passCommands(client, upstream)) }()
	for {
		response, err := upstream.Recv()
		if errors.Is(context.Cause(ctx), errCut) {
			return errCut
		} else if err != nil {
			return err
		}
		events := response.GetEvents()
		for i, event := range events {
			if c.loses(nil, event) {
				return errors.Join(client.Send(&dealerv1.PlayResponse{Events: events[:i]}), errCut)
			}
		}
		if err := client.Send(response); err != nil {
			return err
		}
	}
}

func (c *cutter) passCommands(client dealerv1.DealerService_PlayServer, upstream dealerv1.DealerService_PlayClient) error {
	for {
		request, err := client.Recv()
		if err != nil {
			return err
		}
		c.locked(func() { c.requests++ })
		for _, command := range request.GetCommands() {
			if c.loses(command, nil) {
				return errCut
			}
		}
		_ = upstream.Send(request) // Recv reports the failure
	}
}
