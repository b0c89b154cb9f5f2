package seat

import (
	"context"
	"errors"
	"sync"

	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const maxPage = 1000

// Lobby is the way to the dealer. It connects on first use, so that a screen can be drawn before that.
type Lobby struct {
	Flags connect.Flags
	Local connect.Local
	// Reached, if set, is called once the dealer that Flags name has answered, on any goroutine.
	Reached func()

	mu     sync.Mutex
	dealer *connect.Dealer
	player *sdk.Client
	closed bool
	// left holds the dealers moved from, which stay open: one may run the services that the present one uses.
	left []*connect.Dealer
}

// Reach returns the dealer, and registers nobody.
func (l *Lobby) Reach(ctx context.Context) (*connect.Dealer, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	err := l.reach(ctx)
	return l.dealer, err
}

func (l *Lobby) reach(ctx context.Context) (err error) {
	if l.closed {
		return context.Canceled
	}
	if l.dealer == nil {
		if l.dealer, err = l.Flags.Open(ctx, l.Local); err == nil && l.Reached != nil {
			l.Reached()
		}
	}
	return err
}

// Move goes to the dealer that other flags name, or if that one does not answer stays where it is.
func (l *Lobby) Move(ctx context.Context, flags connect.Flags) error {
	dealer, err := flags.Open(ctx, l.Local)
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		dealer.Close()
		return context.Canceled
	}
	if l.dealer != nil {
		l.left = append(l.left, l.dealer)
	}
	l.dealer, l.player = dealer, nil
	return nil
}

// Link redeems a code, and is its player from then on.
func (l *Lobby) Link(ctx context.Context, code string) (connect.Linked, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.reach(ctx); err != nil {
		return connect.Linked{}, err
	}
	linked, err := l.dealer.Link(ctx, code)
	if err == nil {
		l.player = linked.Client
	}
	return linked, err
}

// Open returns the dealer and the player, who is registered on first use.
func (l *Lobby) Open(ctx context.Context) (dealer *connect.Dealer, player *sdk.Client, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.reach(ctx); err != nil {
		return nil, nil, err
	}
	if l.player == nil {
		if player, err = l.dealer.Player(ctx); err != nil {
			return nil, nil, err
		}
		l.player = player
	}
	return l.dealer, l.player, nil
}

// Close hangs up, and stops any services that were started.
func (l *Lobby) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.dealer != nil && !l.closed {
		for _, dealer := range append(l.left, l.dealer) {
			dealer.Close()
		}
	}
	l.closed = true
}

// Player returns the player and their balance.
func (l *Lobby) Player(ctx context.Context) (*dealerv1.GetPlayerResponse, error) {
	_, player, err := l.Open(ctx)
	if err != nil {
		return nil, err
	}
	return player.Dealer().GetPlayer(ctx, &dealerv1.GetPlayerRequest{})
}

// Tables returns every listed table.
func (l *Lobby) Tables(ctx context.Context) ([]*dealerv1.Table, error) {
	_, player, err := l.Open(ctx)
	if err != nil {
		return nil, err
	}
	var tables []*dealerv1.Table
	for request := (&dealerv1.ListTablesRequest{PageSize: maxPage}); ; {
		page, err := player.Dealer().ListTables(ctx, request)
		tables = append(tables, page.GetTables()...)
		if request.PageToken = page.GetNextPageToken(); request.PageToken == "" {
			return tables, err
		}
	}
}

// explain makes an error of a refusal, and one of usage if the player's flags were its cause.
func explain(words *text.Printer, reason dealerv1.Reason, message string) error {
	err := errors.New(words.Explain(reason, message))
	switch reason {
	case dealerv1.Reason_REASON_BAD_REQUEST, dealerv1.Reason_REASON_BAD_RULES,
		dealerv1.Reason_REASON_TABLE_NOT_FOUND, dealerv1.Reason_REASON_TABLE_DIFFERS, dealerv1.Reason_REASON_MATCH_NOT_FOUND,
		dealerv1.Reason_REASON_LEAGUE_NOT_FOUND:
		return usage.Mark(err)
	default:
		return err
	}
}
