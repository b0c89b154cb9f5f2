package connect

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/printable"
)

func (d *Dealer) ownName() string { return cmp.Or(d.flags.Name, defaultName()) }

// Known reports whether the flags name a player who has been here before, so that Player would register nobody.
func (d *Dealer) Known() (bool, error) {
	saved, err := d.savedTokens()
	return d.flags.Token != "" || saved[d.ownName()].Registered, err
}

func (d *Dealer) savedTokens() (all map[string]savedToken, err error) {
	err = d.tokens.update(func(saved map[string]savedToken) bool {
		all = saved
		return false
	})
	return all, err
}

// Rename changes the player's name at the dealer. The name that their token is saved under still finds them, and so
// does the new one unless that is another saved player's, which is what taken reports.
func (d *Dealer) Rename(ctx context.Context, player *sdk.Client, name string) (taken bool, err error) {
	if _, err := player.Dealer().Rename(ctx, &dealerv1.RenameRequest{Name: name}); err != nil || d.flags.Token != "" {
		return false, err
	}
	err = d.tokens.update(func(saved map[string]savedToken) bool {
		taken = !saveIfFree(saved, name, player.Token())
		return true
	})
	return taken, err
}

func saveIfFree(saved map[string]savedToken, name, token string) bool {
	if !saved[name].Registered {
		saved[name] = savedToken{Token: token, Registered: true}
	}
	return saved[name].Token == token
}

// Linked is what came of a link code.
type Linked struct {
	*dealerv1.GetPlayerResponse
	Client *sdk.Client
	// Displaced is the --name of the player whom the flags named until now. It is empty if there was none to keep.
	Displaced string
}

// Link redeems a code, so that the flags name its player from now on. No saved token that works is lost.
func (d *Dealer) Link(ctx context.Context, code string) (linked Linked, err error) {
	own := d.ownName()
	saved, err := d.savedTokens() // before the code is spent, in case the file is damaged
	if err != nil {
		return linked, err
	}
	linked.Client = d.WithToken(sdk.NewToken())
	request := &dealerv1.RedeemLinkCodeRequest{Code: code, Token: linked.Client.Token(), DeviceName: deviceName()}
	if _, err := d.Dealer().RedeemLinkCode(ctx, request); err != nil {
		return linked, err
	}
	if linked.GetPlayerResponse, err = linked.Client.Dealer().GetPlayer(ctx, &dealerv1.GetPlayerRequest{}); err != nil {
		return linked, err
	}
	former := saved[own]
	was, err := d.WithToken(former.Token).Dealer().GetPlayer(ctx, &dealerv1.GetPlayerRequest{})
	needless := sdk.Reason(err) == dealerv1.Reason_REASON_BAD_TOKEN || was.GetPlayer().GetId() == linked.Player.GetId()
	err = d.tokens.update(func(saved map[string]savedToken) bool {
		if needless {
			forget(saved, former.Token)
		}
		for n := 1; !needless && linked.Displaced == ""; n++ {
			if name := fmt.Sprint("unlinked-", n); saveIfFree(saved, name, former.Token) {
				linked.Displaced = name
			}
		}
		saved[own] = savedToken{Token: linked.Client.Token(), Registered: true}
		saveIfFree(saved, linked.Player.GetName(), linked.Client.Token())
		return true
	})
	return linked, err
}

func deviceName() string {
	if name, _ := os.Hostname(); printable.IsName(name) { // an error leaves it empty
		return name
	}
	return "terminal"
}

// Forget drops a token that has been signed out or deleted, so that its names are free for new players.
func (d *Dealer) Forget(player *sdk.Client) error {
	return d.tokens.update(func(saved map[string]savedToken) bool {
		forget(saved, player.Token())
		return true
	})
}

func forget(saved map[string]savedToken, token string) {
	maps.DeleteFunc(saved, func(_ string, kept savedToken) bool { return kept.Token == token })
}

// SavedNames returns, in order, one name for each token for this dealer that is in the data folder.
func (d *Dealer) SavedNames() (names []string, err error) {
	saved, err := d.savedTokens()
	listed := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(saved)) {
		if token := saved[name]; token.Registered && !listed[token.Token] {
			names, listed[token.Token] = append(names, name), true
		}
	}
	return names, err
}
