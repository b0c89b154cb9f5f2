package gateway

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

const (
	text, binary = websocket.MessageText, websocket.MessageBinary

	// With low aces no deal ends at once, so the bet stays staked.
	sitDown  = `{"commands": [{"join": {"table": "den", "settings": {"seats": 1, "rules": {"blackjack": {"preset": "low-ace"}}}}}]}`
	placeBet = `{"commands": [{"turnId": 1, "bet": {"amountCents": 1000}}]}`
)

type visitor struct {
	t      *testing.T
	ctx    context.Context
	conn   *websocket.Conn
	form   websocket.MessageType
	unread []*dealerv1.Event
}

func (r *rig) dial(method string, header http.Header) *visitor {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	r.t.Cleanup(cancel)
	conn, _, err := websocket.Dial(ctx, "ws://"+r.addr+api+method, &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // the socket owns it
	if err != nil {
		r.t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	r.t.Cleanup(func() { _ = conn.CloseNow() })
	return &visitor{t: r.t, ctx: ctx, conn: conn, form: text}
}

func (r *rig) open(method, token string) *visitor {
	r.t.Helper()
	return r.dial(method, nil).send(fmt.Sprintf(`{"token": %q}`, token))
}

// send takes JSON, and sends a PlayRequest in the visitor's form.
func (v *visitor) send(request string) *visitor {
	frame := []byte(request)
	if v.form == binary {
		var parsed dealerv1.PlayRequest
		equal(v.t, request, protojson.Unmarshal(frame, &parsed), nil)
		frame = must(proto.Marshal(&parsed))
	}
	_ = v.conn.Write(v.ctx, v.form, frame) // the next read has the reason
	return v
}

// await reads up to the first event of a kind. A WatchResponse has the shape of a PlayResponse.
func await[Kind any](v *visitor, get func(*dealerv1.Event) *Kind) *Kind {
	v.t.Helper()
	for {
		for i, event := range v.unread {
			if found := get(event); found != nil {
				v.unread = v.unread[i+1:]
				return found
			}
		}
		form, frame, err := v.conn.Read(v.ctx)
		unmarshal := map[websocket.MessageType]func([]byte, proto.Message) error{text: protojson.Unmarshal, binary: proto.Unmarshal}[v.form]
		var response dealerv1.PlayResponse
		if err != nil || form != v.form || unmarshal(frame, &response) != nil {
			v.t.Fatalf("got the %v frame %.100q, and the error %v", form, frame, err)
		}
		v.unread = response.Events
	}
}

func (v *visitor) closes(code codes.Code, words string) {
	v.t.Helper()
	var err error
	for err == nil {
		_, _, err = v.conn.Read(v.ctx)
	}
	want := closeCodeBase + websocket.StatusCode(code)
	if code == codes.OK {
		want = websocket.StatusNormalClosure
	}
	if closed, _ := errors.AsType[websocket.CloseError](err); closed.Code != want || !strings.Contains(closed.Reason, words) {
		v.t.Errorf("got %v, want code %d and %q", err, want, words)
	}
}

func (v *visitor) sits() *dealerv1.Snapshot {
	v.t.Helper()
	return await(v.send(sitDown), (*dealerv1.Event).GetSnapshot)
}

func TestAHandIsPlayedAndWatchedOverSockets(t *testing.T) {
	t.Parallel()
	for _, form := range []websocket.MessageType{text, binary} {
		r := start(t)
		token := r.register()
		player := r.open("Play", token)
		player.form = form
		player.sits()
		spectator := r.open("Watch", r.register()).send(`{"table": "den"}`)
		await(spectator, (*dealerv1.Event).GetSnapshot)

		turn := await(player.send(placeBet), (*dealerv1.Event).GetPrompt).TurnId
		player.send(fmt.Sprintf(`{"commands": [{"turnId": %d, "blackjack": {"action": "ACTION_STAND"}}]}`, turn))
		result := await(player, (*dealerv1.Event).GetSettled).Result
		equal(t, "the balance", r.balance(token), 1000_00-10_00+result.PayoutCents)
		equal(t, "the spectator saw the result", proto.Equal(await(spectator, (*dealerv1.Event).GetRoundEnded).Results[0], result), true)

		must(r.direct.WithToken(token).Dealer().CloseTable(t.Context(), &dealerv1.CloseTableRequest{Name: "den"}))
		spectator.closes(codes.OK, "")
		r.stopGateway()
		player.closes(codes.Unavailable, "shutting down")
	}
}

func TestABadFrameIsRefusedAndCostsNoChips(t *testing.T) {
	t.Parallel()
	r := start(t)
	token := r.register()
	r.dial("Play", nil).send(sitDown).closes(codes.Unauthenticated, "first frame")
	r.open("Play", strings.Repeat("x", maxTokenBytes)).closes(codes.Unauthenticated, "first frame")
	r.open("Play", "unknown").closes(codes.Unauthenticated, "not known")
	r.open("Watch", token).send(`{"table": "none"}`).closes(codes.NotFound, "no table")
	for _, bad := range []struct {
		form  websocket.MessageType
		frame string
		code  codes.Code
		words string
	}{
		{text, placeBet[:len(placeBet)-1], codes.InvalidArgument, "not a PlayRequest"},
		{text, `{"` + strings.Repeat("쓰", 200) + `": 1}`, codes.InvalidArgument, "unknown field"}, // the reason is cut to fit
		{binary, placeBet, codes.InvalidArgument, "not a PlayRequest"},
		{text, placeBet + strings.Repeat(" ", maxRequestBytes), codes.ResourceExhausted, "at most 1048576 bytes"},
	} {
		player := r.open("Play", token)
		equal(t, "the open turn", player.sits().Prompt.TurnId, 1)
		equal(t, "the write", player.conn.Write(player.ctx, bad.form, []byte(bad.frame)), nil)
		player.send(placeBet).closes(bad.code, bad.words)
	}
	r.open("Watch", token).send(`{"table": "den"}`).send(`{}`).closes(codes.InvalidArgument, "one request")
	equal(t, "the balance", r.balance(token), 1000_00)
	equal(t, "the log has the token", strings.Contains(r.log(), token), false)
}

func TestACommandSentJustBeforeHangingUpIsTaken(t *testing.T) {
	t.Parallel()
	r := start(t)
	token := r.register()
	player := r.open("Play", token)
	player.sits()
	_ = player.send(placeBet).conn.Close(websocket.StatusGoingAway, "") // the gateway may hang up first
	eventually(t, "the bet was staked", func() bool { return r.balance(token) == 990_00 })
}

func TestASilentSocketIsToldWhatItLacks(t *testing.T) {
	t.Parallel()
	r := start(t, func(_ *Config, l *limits) { l.requestTime = 2 * time.Second })
	unnamed, aimless := r.dial("Play", nil), r.open("Watch", r.register())
	unnamed.closes(codes.DeadlineExceeded, "token")
	aimless.closes(codes.DeadlineExceeded, "request")
}

func TestASocketThatStopsReadingIsClosedAndKeepsItsHand(t *testing.T) {
	t.Parallel()
	r := start(t, func(_ *Config, l *limits) { l.pingEvery, l.pong = 50*time.Millisecond, 2*time.Second })
	token := r.register()
	slow := r.open("Play", token)
	slow.sits()
	asked := await(slow.send(placeBet), (*dealerv1.Event).GetPrompt)
	eventually(t, "the gateway gave up", func() bool { return strings.Contains(r.log(), "does not read") })
	slow.closes(codes.ResourceExhausted, "does not read")

	equal(t, "the same question waits", proto.Equal(r.open("Play", token).sits().Prompt, asked), true)
	equal(t, "the balance, less the open bet", r.balance(token), 990_00)
}

func TestASocketEndsWithItsDealerOrItsToken(t *testing.T) {
	t.Parallel()
	registry := prometheus.NewRegistry()
	r := start(t, func(config *Config, _ *limits) { config.Metrics = registry })
	banned, other := r.register(), r.open("Play", r.register())
	player := r.open("Play", banned)
	player.sits()
	equal(t, "a socket is counted", measured(registry, "feltwire_gateway_sockets") >= 1, true)
	id := must(r.direct.WithToken(banned).Dealer().GetPlayer(t.Context(), &dealerv1.GetPlayerRequest{})).Player.Id
	must(r.direct.WithToken(adminToken).Admin().SetBanned(t.Context(), &dealerv1.SetBannedRequest{PlayerId: id, Banned: true}))
	player.closes(codes.PermissionDenied, "banned")
	r.stopDealer()
	other.closes(codes.Unavailable, "dealer")
}
