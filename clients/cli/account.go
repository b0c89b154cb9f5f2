package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/cli/internal/club"
	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Rename returns `feltwire rename`.
func Rename(local connect.Local) *cobra.Command {
	return withErrand(&cobra.Command{
		Use: "rename NAME", Short: "Change the name that others see", Args: cobra.ExactArgs(1),
		Long: "Rename changes your name. A table shows the new one when you next sit down. A name must have a visible character,\n" +
			"and may not be \"You\" in any of the game's languages, or have a # followed by four letters or digits.\n" +
			"\n" +
			"Afterwards --name finds you by the old name or the new one, unless another player in --data has the new one.",
	}, local, rename)
}

func rename(ctx context.Context, t *terminal, args []string) ([]string, any, error) {
	if err := printable.CheckPlayerName(args[0]); err != nil {
		return nil, nil, usage.Mark(err)
	}
	dealer, client, err := t.lobby.Open(ctx)
	if err != nil {
		return nil, nil, err
	}
	taken, err := dealer.Rename(ctx, client, args[0])
	if err != nil {
		return nil, nil, err
	}
	player, err := t.player(ctx)
	lines := []string{player.Line(t.words)}
	if taken {
		lines = append(lines, t.words.T("account.name_taken", "name", args[0]))
	}
	return lines, player, err
}

// Link returns `feltwire link`.
func Link(local connect.Local) *cobra.Command {
	return withErrand(&cobra.Command{
		Use: "link [CODE]", Short: "Play as the same player on another device", Args: cobra.MaximumNArgs(2),
		Long: "link lets you play as the same player, with the same chips and record, on a second computer or in a browser.\n\n" +
			"Run it with no CODE on a device where you already play. It prints a code that works once, for ten minutes. On\n" +
			"the new device, run link with that code and the same server, or enter the code in the browser. Whoever has the\n" +
			"code can sign in as you, so keep it to yourself. 'feltwire account' lists your devices.",
		Example: "  feltwire link\n  feltwire link 7KQ2-M9XD --server cards.example.org",
	}, local, func(ctx context.Context, t *terminal, args []string) ([]string, any, error) {
		if len(args) > 0 { // a space may stand for the hyphen
			return redeem(ctx, t, strings.ToValidUTF8(strings.Join(args, ""), "?"))
		}
		_, client, err := t.lobby.Open(ctx)
		if err != nil {
			return nil, nil, err
		}
		made, err := client.Dealer().CreateLinkCode(ctx, &dealerv1.CreateLinkCodeRequest{})
		code := printable.Text(made.GetCode())
		return []string{code, t.words.T("account.code", "code", code)}, map[string]any{"code": code, "expires_at": made.GetExpiresAt().AsTime()}, err
	})
}

func redeem(ctx context.Context, t *terminal, code string) ([]string, any, error) {
	linked, err := t.lobby.Link(ctx, code)
	player := club.NewPlayer(linked.GetPlayerResponse)
	lines := []string{player.Line(t.words)}
	if linked.Displaced != "" {
		lines = append(lines, t.words.T("account.displaced", "name", linked.Displaced))
	}
	return lines, struct {
		club.Player
		Displaced string `json:"displaced,omitempty"`
	}{player, linked.Displaced}, err
}

type account struct {
	club.Player
	Devices []club.Device `json:"devices"`
}

func (t *terminal) account(ctx context.Context) (a account, err error) {
	_, client, err := t.lobby.Open(ctx)
	if err != nil {
		return a, err
	}
	devices, errDevices := client.Dealer().ListDevices(ctx, &dealerv1.ListDevicesRequest{})
	a.Devices = club.NewDevices(devices)
	a.Player, err = t.player(ctx)
	return a, cmp.Or(errDevices, err)
}

// Account returns `feltwire account`.
func Account(local connect.Local) *cobra.Command {
	cmd := withErrand(&cobra.Command{
		Use: "account", Short: "List or sign out your devices, export your data, or delete your account", Args: cobra.NoArgs,
	}, local, func(ctx context.Context, t *terminal, _ []string) ([]string, any, error) {
		a, err := t.account(ctx)
		return append([]string{a.Line(t.words), ""}, club.DeviceLines(t.words, a.Devices)...), a, err
	})
	cmd.AddCommand(
		withErrand(&cobra.Command{Use: "sign-out ID", Short: "Sign out the device that 'feltwire account' lists under an id", Args: cobra.ExactArgs(1)}, local, signOut),
		exportCommand(local), deleteCommand(local))
	return cmd
}

func signOut(ctx context.Context, t *terminal, args []string) ([]string, any, error) {
	dealer, client, err := t.lobby.Open(ctx)
	if err != nil {
		return nil, nil, err
	}
	a, err := t.account(ctx)
	if err == nil {
		_, err = client.Dealer().SignOutDevice(ctx, &dealerv1.SignOutDeviceRequest{Id: printable.Text(args[0])})
	}
	if err == nil && slices.ContainsFunc(a.Devices, func(d club.Device) bool { return d.Current && strings.EqualFold(d.ID, args[0]) }) {
		err = dealer.Forget(client)
	}
	return []string{t.words.T("account.signed_out")}, map[string]any{"signed_out": strings.ToUpper(args[0])}, err
}

func deleteCommand(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use: "delete --yes", Short: "Delete your name, chips, history and record for good", Args: cobra.NoArgs,
		Long: "Delete signs out every device, finishes your open rounds, returns your chips to the house, and erases your name,\n" +
			"history and record. It cannot be undone: 'feltwire account export' saves a copy first.",
	}
	sure := cmd.Flags().Bool("yes", false, "go ahead")
	return withErrand(cmd, local, func(ctx context.Context, t *terminal, _ []string) ([]string, any, error) {
		dealer, client, err := t.lobby.Open(ctx)
		if err != nil {
			return nil, nil, err
		}
		player, err := t.player(ctx)
		if err != nil {
			return nil, nil, err
		}
		name := club.Tagged(player.Name, player.Tag)
		if !*sure {
			return nil, nil, usage.Errorf("%s", t.words.T("account.sure", "name", name, "balance", player.Balance))
		}
		if _, err = client.Dealer().DeletePlayer(ctx, &dealerv1.DeletePlayerRequest{PlayerId: player.ID}); err == nil {
			err = errors.Join(dealer.Forget(client), t.book().Forget())
		}
		return []string{t.words.T("account.deleted", "name", name)}, map[string]any{"deleted": player.ID}, err
	})
}
