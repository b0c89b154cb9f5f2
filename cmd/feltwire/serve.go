package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/local"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/share"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer"
	"github.com/feltwire/feltwire/services/gateway"
	"github.com/feltwire/feltwire/services/ledger"
)

// serveFlags describe the services in one process.
type serveFlags struct {
	dealerFlags
	web    gatewayFlags // there is a gateway if it has an address
	shared bool
	// opened is set for `web`, whose `listening on` is the gateway's. It gets the page's address.
	opened func(link string)

	selfSigned bool
}

func serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use: "serve", Short: "Run a ledger and a dealer in one process", Args: cobra.NoArgs,
		Long: serveHelp,
		Example: `  feltwire serve
  feltwire serve --share
  feltwire serve --share --web :2120 --insecure`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if f.shared && !cmd.Flags().Changed("listen") {
				f.Listen = ":2121"
			}
			return f.serve(cmd)
		},
	}
	f.add(cmd)
	f.web.add(cmd.Flags())
	cmd.Flags().StringVar(&f.web.Listen, "web", "", "`address` to serve the web page and the HTTP API on, such as 127.0.0.1:2120")
	cmd.Flags().BoolVar(&f.shared, "share", false, "listen on the network with TLS, and print a join string for friends; with --web, a link too")
	command.FromEnv(cmd.Flags(), "web", "share")
	return cmd
}

func (f *serveFlags) serve(cmd *cobra.Command) (err error) {
	if f.selfSigned = f.shared && f.TLSCert == ""; f.selfSigned {
		if f.TLSCert, err = share.Certificate(f.Data); err != nil {
			return err
		}
		f.TLSKey = f.TLSCert
	}
	f.config.Public = f.shared || f.web.public()
	config, p, err := f.start(cmd, "feltwire", f.config.Public)
	if err != nil {
		return err
	}
	defer p.Stop()
	services, ctx := errgroup.WithContext(cmd.Context())
	config.Ready = func(addr string) {
		if f.web.Listen != "" {
			services.Go(func() error { return f.runGateway(ctx, cmd, config, addr) })
			return
		}
		if f.shared {
			printJoinString(cmd, config, addr)
		}
		p.Ready(addr)
	}
	services.Go(func() error {
		return local.Serve(ctx, ledger.Config{
			Data: f.Data, Database: f.Database, Retain: f.Retain, ServiceToken: f.ServiceToken,
			Listen: "127.0.0.1:0", Logger: p.Logger, Metrics: p.Metrics,
		}, config)
	})
	return services.Wait()
}

// runGateway serves in front of this process's dealer, and announces both once both listen.
func (f *serveFlags) runGateway(ctx context.Context, cmd *cobra.Command, d dealer.Config, dealerAddr string) error {
	transport := sdk.WithInsecure()
	if d.TLSCert != "" {
		// This process holds the address, so there is nobody else to tell it from, and its certificate may be renewed.
		transport = sdk.WithTLS(&tls.Config{InsecureSkipVerify: true})
	}
	client, err := sdk.Dial(share.Here(dealerAddr), transport, sdk.WithoutProxy())
	if err != nil {
		return err
	}
	defer client.Close() //nolint:errcheck // it fails only if closed already
	config := f.web.Config
	config.Dealer, config.Logger, config.Metrics, config.Insecure = client.Conn(), d.Logger, d.Metrics, d.Insecure
	if config.Token = d.GatewayToken; config.Token == "" {
		if config.Token, err = service.ReadSecret(d.Data, service.GatewayTokenFile); err != nil {
			return err
		}
	}
	// A browser cannot pin the certificate that --share makes, and warns of it. So the page has it only as a last resort.
	if !f.selfSigned || !d.Insecure && !service.IsLoopback(config.Listen) {
		config.TLSCert, config.TLSKey = d.TLSCert, d.TLSKey
	}
	config.Ready = func(addr string) {
		recordPage(d.Data, config, addr)
		secure := config.TLSCert != ""
		link := share.Link(config.PublicURL, addr, secure, d.Invite)
		if f.shared && f.opened == nil {
			printJoinString(cmd, d, dealerAddr)
		}
		if f.shared {
			f.printLink(cmd, link, secure)
		}
		if f.opened == nil { // in one write, so that whoever waits for the first line has both
			fmt.Fprintf(cmd.ErrOrStderr(), "listening on %s\nweb listening on %s\n", dealerAddr, addr)
			return
		}
		fmt.Fprintln(cmd.ErrOrStderr(), "listening on", addr)
		f.opened(link)
	}
	defer f.web.startHouse(ctx, client, d, func() bool { return true })()
	return gateway.Run(ctx, config)
}

// printJoinString prints it again whenever a reload changes the key, which the string pins.
func printJoinString(cmd *cobra.Command, config dealer.Config, listening string) {
	certificate, err := service.LoadCertificate(config.TLSCert, config.TLSKey)
	if err != nil {
		config.Logger.Error("cannot make a join string", "err", err)
		return
	}
	certificate.Follow(cmd.Context(), func(pair *tls.Certificate) {
		fmt.Fprintln(cmd.ErrOrStderr(), "Friends join with `feltwire play --table NAME --server` and this string. Keep it to them:")
		fmt.Fprintln(cmd.OutOrStdout(), share.JoinString(cmp.Or(config.Advertise, listening), config.Invite, pair))
	})
}

func (f *serveFlags) printLink(cmd *cobra.Command, link string, secure bool) {
	out := cmd.ErrOrStderr()
	fmt.Fprintln(out, "Friends scan this code, or open the link. It holds the invite: keep it to them.")
	fmt.Fprint(out, share.QRCode(link, isTerminal(os.Stderr)))
	fmt.Fprintln(cmd.OutOrStdout(), link)
	switch {
	case f.web.PublicURL != "":
	case !f.web.public():
		fmt.Fprintf(out, "Only this machine can open it, since the page is on %s.\nFor friends, serve it on :2120.\n", f.web.Listen)
	case !secure:
		fmt.Fprintln(out, "It is plain HTTP, which others on this network can read.\nIf it does not open, check this machine's firewall.")
	case f.selfSigned:
		fmt.Fprintln(out, "Browsers will warn that this machine signed its own certificate, and an iPhone may not open a table.\nOn a network that you trust, --insecure avoids both.")
	}
}
