package sdk

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"google.golang.org/grpc"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/link"
)

// Client is a connection to a dealer, and the token that its calls carry. It is safe for concurrent use.
type Client struct {
	conn  *connection
	token string
}

// NewToken returns a random token for a new player. To keep the player, save it before calling [Client.Register].
func NewToken() string { return rand.Text() }

// WithToken returns a client that acts with a player's, an app's or the operator's token, on the same connection.
func (c *Client) WithToken(token string) *Client { return &Client{conn: c.conn, token: token} }

// Token returns the client's token, which is a secret.
func (c *Client) Token() string { return c.token }

// Register returns a client that acts as the player with c's token, on the same connection. It makes that player if the
// dealer does not know the token, or if c has none, so it is safe to repeat. A join string supplies the invite.
func (c *Client) Register(ctx context.Context, name string) (*Client, error) {
	if c.token == "" {
		c = c.WithToken(NewToken())
	}
	anonymous := c.WithToken("").Dealer()
	if !c.conn.reached.Load() { // DialFunc learns the invite by connecting
		if _, err := anonymous.GetInfo(ctx, &dealerv1.GetInfoRequest{}); err != nil {
			return nil, err
		}
	}
	request := &dealerv1.RegisterRequest{Name: name, Token: c.token, Invite: c.conn.server.Load().Invite}
	if _, err := anonymous.Register(ctx, request); err != nil {
		return nil, err
	}
	return c, nil
}

// Dealer returns the dealer's calls, with the client's token. While the dealer is away a unary call is repeated for up
// to a minute, or for two seconds if it has never answered. A call that fails returns an [*Error].
func (c *Client) Dealer() dealerv1.DealerServiceClient {
	return dealerv1.NewDealerServiceClient(caller{c})
}

// Admin returns the operator's calls, with the client's token. They are never repeated.
func (c *Client) Admin() dealerv1.AdminServiceClient {
	return dealerv1.NewAdminServiceClient(caller{c})
}

// Close ends the connection, for every client and session that shares it.
func (c *Client) Close() error { return c.conn.grpc.Close() }

// caller adds the token and the retries to the generated clients.
type caller struct{ *Client }

func (c caller) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, opts ...grpc.CallOption) (grpc.ClientStream, error) {
	stream, err := c.conn.grpc.NewStream(link.WithToken(ctx, c.token), desc, method, opts...)
	if err != nil {
		return nil, c.conn.explain(err)
	}
	return stream, nil
}

func (c caller) Invoke(ctx context.Context, method string, request, response any, opts ...grpc.CallOption) error {
	repeatable := strings.HasPrefix(method, "/"+dealerv1.DealerService_ServiceDesc.ServiceName+"/")
	began, wait := time.Now(), link.BeginWait(ctx)
	defer wait.End()
	for attempt := 0; ; attempt++ {
		err := c.conn.grpc.Invoke(link.WithToken(ctx, c.token), method, request, response, opts...)
		if err == nil {
			c.conn.reached.Store(true)
			return nil
		}
		failure := c.conn.explain(err)
		// A crowd of bots that registers at once can wait its turn. Any other limit is the caller's to hear of.
		crowded := failure.Reason == dealerv1.Reason_REASON_LIMIT_REACHED && method == dealerv1.DealerService_Register_FullMethodName
		patience := firstPatience
		if c.conn.reached.Load() {
			patience = callPatience
		}
		if !repeatable || !failure.away() && !crowded || time.Since(began) > patience {
			return failure
		}
		if wait.Retry(failure); !sleep(ctx, failure.delay(attempt)) {
			return failure
		}
	}
}
