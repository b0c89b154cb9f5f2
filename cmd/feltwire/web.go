package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/clients/web"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/local"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/share"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/platform/link"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/services/dealer"
	"github.com/feltwire/feltwire/services/gateway"
)

const usualWebAddress = "127.0.0.1:2120"

// gatewayFlags are those that `web` and `serve` share.
type gatewayFlags struct {
	gateway.Config
	noHouseBots bool
}

func (g *gatewayFlags) add(flags *pflag.FlagSet) {
	g.Site = web.Files()
	flags.StringVar(&g.PublicURL, "public-url", "", "`URL` at which visitors find the web page, as behind a reverse proxy")
	flags.StringSliceVar(&g.Origins, "allow-origin", nil, "other `sites` whose pages may call the HTTP API, such as https://example.com")
	flags.StringSliceVar(&g.Proxies, "trusted-proxy", nil, "`addresses` or ranges of reverse proxies, whose X-Forwarded-For is believed")
	flags.BoolVar(&g.noHouseBots, "no-house-bots", false, "offer no quick matches on the page, and start no bots to play them")
	command.FromEnv(flags, "public-url", "allow-origin", "trusted-proxy", "no-house-bots")
}

// public reports whether other machines can reach the gateway.
func (g *gatewayFlags) public() bool {
	return g.Listen != "" && (!service.IsLoopback(g.Listen) || g.PublicURL != "")
}

type webFlags struct {
	serveFlags
	server    string
	noBrowser bool
}

func webCommand() *cobra.Command {
	var f webFlags
	cmd := &cobra.Command{
		Use: "web", Short: "Play in a browser, and serve the HTTP API", Args: cobra.NoArgs,
		Long: webHelp,
		Example: `  feltwire web
  feltwire web --share --insecure    # for phones on your home network
  feltwire web --server dealer-1:2121 --public-url https://cards.example.com --trusted-proxy 127.0.0.1`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if isTerminal(os.Stdout) && f.TLSCert == "" { // or a closed window would leave the port taken
				ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGHUP)
				defer stop()
				cmd.SetContext(ctx)
			}
			f.web.Listen = f.Listen
			if !f.shared {
				return f.run(cmd)
			}
			if !cmd.Flags().Changed("listen") && f.web.PublicURL == "" {
				f.web.Listen = ":2120"
			}
			f.Listen, f.opened = "127.0.0.1:0", f.open
			return f.serve(cmd)
		},
	}
	flags, ofDealer := cmd.Flags(), &cobra.Command{}
	f.add(ofDealer)
	for _, name := range []string{
		"data", "listen", "tls-cert", "tls-key", "tls-ca", "insecure", "gateway-token", "house-edge-only",
		"refills-per-day", "log-level", "log-format", "pprof",
	} {
		flags.AddFlag(ofDealer.Flag(name))
	}
	// It has no variable, because a dealer that shares its environment would take the same address.
	flags.Var(ofDealer.Flag("metrics").Value, "metrics", "`address` to serve Prometheus metrics on, at /metrics")
	f.Listen, cmd.Flag("listen").DefValue = usualWebAddress, usualWebAddress
	for _, name := range sharedOnlyFlags {
		cmd.Flag(name).Usage = "with --share, " + cmd.Flag(name).Usage
	}
	f.web.add(flags)
	flags.StringVar(&f.server, "server", "", "dealer's `address`, several parted by commas, or a join string (default: the services on --data)")
	flags.BoolVar(&f.shared, "share", false, "serve friends on the network, and print a link and a QR code that carry the invite")
	flags.BoolVar(&f.noBrowser, "no-browser", false, "do not open the browser")
	command.FromEnv(flags, "server", "no-browser")
	cmd.MarkFlagsMutuallyExclusive("server", "share")
	return cmd
}

// sharedOnlyFlags set up the dealer, which `web` runs itself only with --share.
var sharedOnlyFlags = []string{"house-edge-only", "refills-per-day"}

// run serves in front of a dealer that is elsewhere, or the data folder's.
func (f *webFlags) run(cmd *cobra.Command) error {
	for _, name := range sharedOnlyFlags {
		if cmd.Flags().Changed(name) {
			return usage.Errorf("--%s needs --share: without it the dealer has its own settings", name)
		}
	}
	ctx, config := cmd.Context(), f.web.Config
	p, err := f.Start(ctx, "feltwire-gateway", cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer p.Stop()
	locate, stop := local.Open(f.Data)
	defer stop()
	client, server, err := f.dial(ctx, locate)
	if err != nil {
		return err
	}
	defer client.Close() //nolint:errcheck // it fails only if closed already
	info, err := client.Dealer().GetInfo(ctx, &dealerv1.GetInfoRequest{})
	if err != nil {
		return service.HintAtTLS(err)
	}
	if config.Token = f.config.GatewayToken; config.Token == "" && (f.server == "" || server.IsLocal()) {
		config.Token, _ = service.ReadSecret(f.Data, service.GatewayTokenFile) // without it, the warning below
	}
	if f.web.public() && config.Token == "" {
		p.Logger.Warn("without the dealer's --gateway-token, its limit on registrations counts all visitors as one")
	}
	if f.web.public() && !info.InviteNeeded {
		p.Logger.Warn("this dealer asks for no invite, so anyone who reaches the page can play; --share makes one")
	}
	config.Dealer, config.Logger, config.Metrics = client.Conn(), p.Logger, p.Metrics
	config.TLSCert, config.TLSKey, config.Insecure = f.TLSCert, f.TLSKey, f.Insecure
	config.Ready = func(addr string) {
		if f.server == "" {
			recordPage(f.Data, config, addr)
		}
		p.Ready(addr)
		f.open(share.Link(config.PublicURL, addr, f.TLSCert != "", server.Invite))
	}
	if f.server == "" {
		// A call to a dealer that has stopped would start another here, and keep its host from starting it again.
		defer f.web.startHouse(ctx, client, dealer.Config{Data: f.Data, Invite: server.Invite, Logger: p.Logger}, client.Connected)()
	}
	return gateway.Run(ctx, config)
}

// recordPage notes the page's address in the data folder, for `admin reset-token` to make a link from.
func recordPage(data string, config gateway.Config, listening string) {
	if err := service.WritePageURL(data, share.Link(config.PublicURL, listening, config.TLSCert != "", "")); err != nil {
		config.Logger.Warn("`admin reset-token` will need --public-url", "err", err)
	}
}

func (f *webFlags) dial(ctx context.Context, locate func(context.Context) (sdk.Server, error)) (*sdk.Client, sdk.Server, error) {
	if f.server == "" {
		server, err := locate(ctx) // at once, so that a service that cannot start says why in its own words
		if err != nil {
			return nil, server, err
		}
		client, err := sdk.DialFunc(locate)
		return client, server, err
	}
	server, err := sdk.ParseServer(f.server)
	if err != nil {
		return nil, server, usage.Errorf("--server: %w", err)
	}
	options := []sdk.Option{sdk.WithoutProxy()}
	if f.config.TLSCA != "" {
		config, err := link.Trust(f.config.TLSCA)
		if err != nil {
			return nil, server, err
		}
		options = append(options, sdk.WithTLS(config))
	} else if f.Insecure {
		options = append(options, sdk.WithInsecure())
	}
	client, err := sdk.Dial(f.server, options...)
	return client, server, err
}

// open shows the page to a person at a terminal. They get the address that friends do, since the page's invitations repeat it.
func (f *webFlags) open(link string) {
	if !isTerminal(os.Stdout) {
		return
	}
	if !f.shared {
		fmt.Fprintln(os.Stderr, "Play at", link)
	}
	fmt.Fprintln(os.Stderr, "Keep this running while you play. Ctrl-C stops it.")
	if !f.noBrowser {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go browser.OpenURL(link) //nolint:errcheck // where there is no browser, the link is on the screen
	}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
