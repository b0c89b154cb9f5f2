package main

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/admin"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/local"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/process"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer"
)

func dealerCommands() []*cobra.Command {
	return []*cobra.Command{serveCommand(), dealerCommand(), admin.Command(local.Open)}
}

// dealerFlags are those that `serve` and `dealer` share.
type dealerFlags struct {
	process.Flags
	config      dealer.Config
	stakedRules []string
	jokers      string
}

func (f *dealerFlags) add(cmd *cobra.Command) {
	flags, c := cmd.Flags(), &f.config
	f.Add(flags, "127.0.0.1:2121")
	process.CAFlag(flags, &c.TLSCA)
	flags.StringVar(&c.Advertise, "advertise", "", "`address` at which others reach this dealer (default: --listen)")
	flags.StringVar(&c.AdminToken, "admin-token", "", "the operator's `token` (default: admin.token in --data)")
	flags.StringVar(&c.GatewayToken, "gateway-token", "",
		"`token` for which a dealer believes a gateway about its visitors' addresses (default: "+service.GatewayTokenFile+" in --data)")
	flags.StringVar(&c.Invite, "invite", "", "`secret` that new players must give (default, off loopback: "+service.InviteFile+" in --data)")
	flags.BoolVar(&c.OpenRegistration, "open-registration", false, "let anyone register, with no invite")
	flags.StringSliceVar(&f.stakedRules, "staked-rules", nil,
		"the only `rules` that play for players' own chips: PRESET, FILE, GAME or GAME:FILE (default: any on loopback, else blackjack that favours the house)")
	flags.BoolVar(&c.HouseEdgeOnly, "house-edge-only", false, "play for table chips wherever the rules favour the player, on loopback and in --staked-rules too")
	flags.StringVar(&f.jokers, "jokers", "", "a TOML `file` of your own jokers, for every shop here to offer")
	flags.BoolVar(&c.AdoptLedger, "adopt-ledger", false, "start a new database on books that are in use, though their players are lost")
	flags.Var((*process.Age)(&c.RetainPlayers), "retain-players",
		"delete players who have been away this long, such as 365d, or a tenth of it if they never played (default: keep all)")
	c.StartingChips = flags.Int64("starting-chips", 1000, "what a new player gets")
	c.RefillChips = flags.Int64("refill-chips", 1000, "what a player who is broke may ask for; 0 is nothing")
	flags.Func("refills-per-day", "how many refills a player may have in a day: a `number`, or unlimited (default: unlimited on loopback, else 3)",
		func(text string) error {
			limit, err := strconv.ParseInt(text, 10, 64)
			if text == "unlimited" {
				limit = -1
			} else if err != nil || limit < 0 {
				return errors.New("give a number from 0, or unlimited")
			}
			c.RefillsPerDay = &limit
			return nil
		})
	command.FromEnv(flags, "advertise", "admin-token", "invite", "open-registration", "staked-rules", "house-edge-only", "adopt-ledger",
		"gateway-token", "jokers", "retain-players", "starting-chips", "refill-chips", "refills-per-day")
	cmd.MarkFlagsMutuallyExclusive("invite", "open-registration")
}

// start sets up the process, and returns the dealer's Config in it.
func (f *dealerFlags) start(cmd *cobra.Command, name string, needsInvite bool) (dealer.Config, *process.Process, error) {
	c := f.config
	for _, rules := range f.stakedRules {
		staked, err := rulesflag.Named(rules)
		if err != nil {
			return c, nil, err
		}
		c.StakedRules = append(c.StakedRules, staked)
	}
	if f.jokers != "" {
		var err error
		if c.Jokers, err = rulesflag.ReadJokers(f.jokers); err != nil {
			return c, nil, err
		}
	}
	if (needsInvite || !service.IsLoopback(f.Listen)) && c.Invite == "" && !c.OpenRegistration {
		var err error
		if c.Invite, err = service.Secret(f.Data, service.InviteFile); err != nil {
			return c, nil, err
		}
	}
	p, err := f.Start(cmd.Context(), name, cmd.ErrOrStderr())
	if err != nil {
		return c, nil, err
	}
	if err := errors.Join(f.CheckToken(p.Logger, "--admin-token", c.AdminToken), f.CheckToken(p.Logger, "--gateway-token", c.GatewayToken)); err != nil {
		p.Stop()
		return c, nil, err
	}
	c.Data, c.Database, c.Retain, c.ServiceToken = f.Data, f.Database, f.Retain, f.ServiceToken
	c.Listen, c.TLSCert, c.TLSKey, c.Insecure = f.Listen, f.TLSCert, f.TLSKey, f.Insecure
	c.Logger, c.Metrics, c.Ready = p.Logger, p.Metrics, p.Ready
	return c, p, nil
}

func dealerCommand() *cobra.Command {
	var f dealerFlags
	cmd := &cobra.Command{
		Use: "dealer", Short: "Run the dealer alone, against a ledger", Args: cobra.NoArgs,
		Long: dealerHelp,
		Example: `  feltwire dealer --ledger 127.0.0.1:2122
  feltwire dealer --ledger ledger-1:2122,ledger-2:2122 --database postgres://db/feltwire \
    --listen :2121 --advertise dealer-1:2121 --tls-cert dealer.crt --tls-key dealer.key`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			config, p, err := f.start(cmd, "feltwire-dealer", false)
			if err != nil {
				return err
			}
			defer p.Stop()
			return local.RunDealer(cmd.Context(), config)
		},
	}
	f.add(cmd)
	cmd.Flags().StringSliceVar(&f.config.Ledger, "ledger", []string{"127.0.0.1:2122"}, "`addresses` of the ledger")
	command.FromEnv(cmd.Flags(), "ledger")
	return cmd
}
