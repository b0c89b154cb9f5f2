package connect

import (
	"context"
	"errors"
	"fmt"
	"os/user"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const (
	// MaxNameLength is the most characters that a dealer takes in a player's name.
	MaxNameLength = printable.MaxNameLength

	registrationsAtOnce = 256 // enough to fill the dealer's batches
)

// Player returns the client of the player that the flags name, who is registered on first use.
func (d *Dealer) Player(ctx context.Context) (*sdk.Client, error) {
	if d.flags.Token != "" {
		return d.adoptToken(ctx)
	}
	name := d.ownName()
	players, err := d.Players(ctx, []string{name})
	if err != nil {
		return nil, err
	}
	err = checkToken(ctx, players[0])
	if sdk.Reason(err) == dealerv1.Reason_REASON_BAD_TOKEN {
		err = fmt.Errorf("%q was signed out on this device: "+
			"sign in again with 'feltwire link CODE', or with --token and --name, or choose another --name", name)
	}
	return players[0], err
}

// Players returns a client for each name, and registers the players who are new. Their tokens are saved first,
// so that a registration whose answer is lost is repeated, and makes no second player.
func (d *Dealer) Players(ctx context.Context, names []string) ([]*sdk.Client, error) {
	known, err := d.savedTokens()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if err := printable.CheckPlayerName(name); err != nil && !known[name].Registered {
			return nil, usage.Mark(err)
		}
	}
	players := make([]*sdk.Client, len(names))
	var unregistered []int
	err = d.tokens.update(func(saved map[string]savedToken) (changed bool) {
		for i, name := range names {
			if saved[name].Token == "" {
				saved[name], changed = savedToken{Token: sdk.NewToken()}, true
			}
			if !saved[name].Registered {
				unregistered = append(unregistered, i)
			}
			players[i] = d.WithToken(saved[name].Token)
		}
		return changed
	})
	if err != nil || len(unregistered) == 0 {
		return players, err
	}

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(registrationsAtOnce)
	for _, i := range unregistered {
		group.Go(func() error {
			_, err := players[i].Register(ctx, names[i])
			return err
		})
	}
	if err := group.Wait(); sdk.Reason(err) == dealerv1.Reason_REASON_INVITE_NEEDED {
		return nil, fmt.Errorf("%w; give --server the whole join string, or add --invite", err)
	} else if err != nil {
		return nil, err
	}
	// From now on a token that the dealer does not know was reset, and must not quietly become a new player.
	return players, d.tokens.update(func(saved map[string]savedToken) bool {
		for _, i := range unregistered {
			saved[names[i]] = savedToken{Token: players[i].Token(), Registered: true}
		}
		return true
	})
}

// Bots is Players for names that nobody chose one by one. Those that the dealer has pruned start again as new players.
func (d *Dealer) Bots(ctx context.Context, names []string) ([]*sdk.Client, error) {
	saved, err := d.savedTokens()
	if err != nil {
		return nil, err
	}
	forgotten := make([]bool, len(names))
	var group errgroup.Group
	group.SetLimit(registrationsAtOnce)
	for i, name := range names {
		if saved[name].Registered {
			group.Go(func() error {
				forgotten[i] = sdk.Reason(checkToken(ctx, d.WithToken(saved[name].Token))) == dealerv1.Reason_REASON_BAD_TOKEN
				return nil // any other failure comes again in play
			})
		}
	}
	err = errors.Join(group.Wait(), d.tokens.update(func(now map[string]savedToken) bool {
		for i, name := range names {
			if forgotten[i] && now[name] == saved[name] {
				delete(now, name)
			}
		}
		return slices.Contains(forgotten, true)
	}))
	if err != nil {
		return nil, err
	}
	return d.Players(ctx, names)
}

// adoptToken returns the client for --token, and saves it under --name unless that would lose a token that works.
func (d *Dealer) adoptToken(ctx context.Context) (*sdk.Client, error) {
	player, name := d.WithToken(d.flags.Token), d.flags.Name
	if err := checkToken(ctx, player); err != nil || name == "" {
		return player, err
	}
	saved, err := d.savedTokens()
	former := saved[name].Token
	if err != nil || former != "" && sdk.Reason(checkToken(ctx, d.WithToken(former))) != dealerv1.Reason_REASON_BAD_TOKEN {
		return player, err
	}
	return player, d.tokens.update(func(saved map[string]savedToken) bool {
		saved[name] = savedToken{Token: player.Token(), Registered: true}
		return true
	})
}

// checkToken makes the cheapest call that needs a token.
func checkToken(ctx context.Context, player *sdk.Client) error {
	_, err := player.Dealer().ListTables(ctx, &dealerv1.ListTablesRequest{PageSize: 1})
	return err
}

func defaultName() string {
	if account, err := user.Current(); err == nil {
		name := account.Username[strings.LastIndex(account.Username, `\`)+1:] // Windows puts the domain first
		if printable.IsName(name) {
			return name
		}
	}
	return "player"
}
