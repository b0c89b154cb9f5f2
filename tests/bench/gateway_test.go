package bench

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"
	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const gatewayBots = 1000

// BenchmarkGateway plays the same bots over gRPC, then over a WebSocket each, then over gRPC again, since a shared
// machine's speed drifts. Direct, they share one connection, as those of `bot` do, which lets gRPC gather many messages
// into each system call. So it also plays them apart: over gRPC, with a connection each.
func BenchmarkGateway(b *testing.B) {
	for name, settings := range map[string]*dealerv1.Settings{"staked": nil, "practice": {Practice: &dealerv1.Practice{}}} {
		b.Run(name+"-1000", func(b *testing.B) {
			server := serve(b, "--web", "127.0.0.1:0", "--starting-chips", "1000000")
			client, err := sdk.Dial(server.Addr)
			check(b, err)
			defer client.Close() //nolint:errcheck // it fails only if closed already
			players := make([]*sdk.Client, gatewayBots)
			var registering errgroup.Group
			for i := range players {
				registering.Go(func() (err error) {
					players[i], err = client.Register(b.Context(), "bot")
					return err
				})
			}
			check(b, registering.Wait())

			direct := func(ctx context.Context, player *sdk.Client) (playStream, error) { return player.Dealer().Play(ctx) }
			before, _ := crowdRate(b, server, players, settings, direct, *span/4)
			through, throughCPU := crowdRate(b, server, players, settings, socketTo(server), *span/2)
			after, directCPU := crowdRate(b, server, players, settings, direct, *span/4)
			apart, _ := crowdRate(b, server, players, settings, connectionTo(server), *span/4)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(through/apart, "of-direct-apart")
			b.ReportMetric((before+after)/2, "direct-commands/s")
			b.ReportMetric(through, "socket-commands/s")
			b.ReportMetric(2*through/(before+after), "of-direct")
			b.ReportMetric(directCPU, "direct-cpu-µs/command")
			b.ReportMetric(throughCPU, "socket-cpu-µs/command")
		})
	}
}

type playStream interface {
	Send(*dealerv1.PlayRequest) error
	Recv() (*dealerv1.PlayResponse, error)
}

type opener func(context.Context, *sdk.Client) (playStream, error)

// crowdRate returns the commands answered in a second once every bot is seated, and the server's CPU time for each.
func crowdRate(b *testing.B, server *testbin.Service, players []*sdk.Client, settings *dealerv1.Settings, open opener, length time.Duration) (rate, cpuMicros float64) {
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	bots, ctx := errgroup.WithContext(ctx)
	var seated, prompts atomic.Int64
	join := &dealerv1.Join{Settings: settings, PromptsOnly: true, Key: time.Now().String()}
	for _, player := range players {
		bots.Go(func() error {
			stream, err := open(ctx, player)
			if err == nil {
				err = playAsDealer(stream, join, &seated, &prompts)
			}
			if ctx.Err() != nil {
				return nil
			}
			return err
		})
	}
	for seated.Load() < gatewayBots && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
	first, err := used(server.Process)
	check(b, err)
	prompts.Store(0)
	began := time.Now()
	time.Sleep(length)
	commands, seconds := float64(prompts.Load()), time.Since(began).Seconds()
	last, err := used(server.Process)
	check(b, err)
	stop()
	check(b, bots.Wait())
	return commands / seconds, (last.cpuSeconds - first.cpuSeconds) * 1e6 / commands
}

// playAsDealer bets the least and hits to 17, until the stream ends.
func playAsDealer(stream playStream, join *dealerv1.Join, seated, prompts *atomic.Int64) error {
	err := stream.Send(&dealerv1.PlayRequest{Commands: []*dealerv1.Command{{Kind: &dealerv1.Command_Join{Join: join}}}})
	for err == nil {
		var response *dealerv1.PlayResponse
		response, err = stream.Recv()
		for _, event := range response.GetEvents() {
			prompt := event.GetPrompt()
			if snapshot := event.GetSnapshot(); snapshot != nil {
				seated.Add(1)
				prompt = snapshot.Prompt
			} else if event.GetRefusal() != nil || event.GetDetached() != nil {
				return fmt.Errorf("a bot got %v", event)
			}
			if prompt != nil {
				prompts.Add(1)
				command := answerAsDealer(prompt.GetBlackjack())
				command.TurnId = prompt.TurnId
				err = stream.Send(&dealerv1.PlayRequest{Commands: []*dealerv1.Command{command}})
			}
		}
	}
	return err
}

func answerAsDealer(question *blackjackv1.Question) *dealerv1.Command {
	switch {
	case question == nil:
		return sdk.Bet(1_00)
	case slices.Contains(question.Actions, blackjackv1.Action_ACTION_DECLINE):
		return sdk.Blackjack(blackjackv1.Action_ACTION_DECLINE)
	case question.Total < 17:
		return sdk.Blackjack(blackjackv1.Action_ACTION_HIT)
	default:
		return sdk.Blackjack(blackjackv1.Action_ACTION_STAND)
	}
}

func connectionTo(server *testbin.Service) opener {
	return func(ctx context.Context, player *sdk.Client) (playStream, error) {
		own, err := sdk.Dial(server.Addr)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = own.Close() })
		return own.WithToken(player.Token()).Dealer().Play(ctx)
	}
}

var webListening = regexp.MustCompile(`web listening on (\S+)`)

func socketTo(server *testbin.Service) opener {
	url := "ws://" + webListening.FindStringSubmatch(server.Log())[1] + dealerv1.DealerService_Play_FullMethodName
	return func(ctx context.Context, player *sdk.Client) (playStream, error) {
		conn, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // the socket owns it
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
		return socketStream{conn}, conn.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"token":%q}`, player.Token()))
	}
}

type socketStream struct{ conn *websocket.Conn }

func (s socketStream) Send(request *dealerv1.PlayRequest) error {
	frame, err := proto.Marshal(request)
	if err != nil {
		return err
	}
	return s.conn.Write(context.Background(), websocket.MessageBinary, frame)
}

func (s socketStream) Recv() (*dealerv1.PlayResponse, error) {
	_, frame, err := s.conn.Read(context.Background())
	if err != nil {
		return nil, err
	}
	response := &dealerv1.PlayResponse{}
	return response, proto.Unmarshal(frame, response)
}
