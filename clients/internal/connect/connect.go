// Package connect takes a command from its flags to a dealer and a player. It keeps players' tokens in the data folder.
package connect

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/platform/link"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Local returns a function that finds the dealer on a data folder, starting the services if need be,
// and one that stops any that it started.
type Local = func(dir string) (locate func(context.Context) (sdk.Server, error), stop func())

// Flags say which dealer to use, and as whom.
type Flags struct {
	Server, Name, Token, Data, Invite, TLSCA string
	TLS, Insecure                            bool
}

// Add adds the flags, each with its environment form.
func (f *Flags) Add(flags *pflag.FlagSet) {
	flags.StringVar(&f.Server, "server", "", "dealer's address, several parted by commas, or a join string (default: the services on --data)")
	flags.StringVar(&f.Name, "name", "", "player's name; each name is a player, whose token is saved in --data")
	flags.StringVar(&f.Token, "token", "", "act with this token; with --name, it replaces a saved token that no longer works")
	flags.StringVar(&f.Invite, "invite", "", "the operator's invite, to register where one is needed")
	flags.BoolVar(&f.TLS, "tls", false, "use TLS even to this machine")
	flags.StringVar(&f.TLSCA, "tls-ca", "", "use TLS, and trust the certificates in this PEM file")
	flags.BoolVar(&f.Insecure, "insecure", false, "use no TLS even to another machine")
	command.FromEnv(flags, "server", "name", "token", "invite", "tls", "tls-ca", "insecure")
	command.DataFlag(flags, &f.Data)
}

// Dealer is a connection to a dealer that has answered. Its own Client has no token.
type Dealer struct {
	*sdk.Client
	flags  Flags
	tokens tokenFile
	server atomic.Pointer[sdk.Server]
	dial   func() (*sdk.Client, error)
	stop   func()
}

// Open connects to the dealer that the flags name, or else to the data folder's.
func (f *Flags) Open(ctx context.Context, local Local) (*Dealer, error) {
	if strings.ContainsFunc(f.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, usage.Errorf("--token has a space or a character that is not ASCII, which no token has")
	}
	d := &Dealer{flags: *f, stop: func() {}}
	var err error
	if f.Server != "" {
		err = d.useServer()
	} else {
		err = d.useLocal(ctx, local)
	}
	if err == nil {
		err = d.greet(ctx)
	}
	if err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func (d *Dealer) useServer() error {
	server, err := sdk.ParseServer(d.flags.Server)
	if err != nil {
		return usage.Errorf("--server: %w", err)
	}
	if d.flags.Invite != "" {
		server.Invite = d.flags.Invite
	}
	options, err := d.flags.transport()
	d.server.Store(&server)
	d.dial = func() (*sdk.Client, error) { return sdk.Dial(server.String(), options...) }
	return err
}

func (f *Flags) transport() ([]sdk.Option, error) {
	switch {
	case f.Insecure && (f.TLS || f.TLSCA != ""):
		return nil, usage.Errorf("--insecure contradicts --tls and --tls-ca")
	case f.Insecure:
		return []sdk.Option{sdk.WithInsecure()}, nil
	case f.TLSCA != "":
		config, err := link.Trust(f.TLSCA)
		return []sdk.Option{sdk.WithTLS(config)}, err
	case f.TLS:
		return []sdk.Option{sdk.WithTLS(nil)}, nil
	default:
		return nil, nil
	}
}

func (d *Dealer) useLocal(ctx context.Context, local Local) error {
	if local == nil {
		return usage.Errorf("give --server")
	}
	find, stop := local(d.flags.Data)
	locate := func(ctx context.Context) (sdk.Server, error) {
		server, err := find(ctx)
		if err == nil {
			d.server.Store(&server)
		}
		return server, err
	}
	d.stop = stop
	d.dial = func() (*sdk.Client, error) { return sdk.DialFunc(locate) }
	_, err := locate(ctx) // now, so that a service that cannot start says why in its own words
	return err
}

func (d *Dealer) greet(ctx context.Context) (err error) {
	if d.Client, err = d.dial(); err != nil {
		return err
	}
	info, err := d.Dealer().GetInfo(ctx, &dealerv1.GetInfoRequest{})
	if err != nil {
		return hintAtTLS(err)
	}
	d.tokens = newTokenFile(d.flags.Data, d.origin(), info.GetId())
	return nil
}

var tlsHints = map[link.Mismatch]string{
	link.ServerIsPlain:     "it has no TLS, so --insecure is needed",
	link.ServerIsUntrusted: "use its join string, or give its certificate to --tls-ca",
	link.ServerHangsUp:     "if it has TLS, use its join string, --tls or --tls-ca",
}

func hintAtTLS(err error) error {
	if hint := tlsHints[link.Diagnose(err)]; hint != "" {
		return fmt.Errorf("%w; %s", err, hint)
	}
	return err
}

// origin names whom the user chose to trust. Any server can claim a dealer's id, so tokens are kept by this too.
// Ports are left out, as a dealer may get a new one at each start.
func (d *Dealer) origin() string {
	server := d.server.Load()
	if d.IsLocal() {
		return "this machine"
	}
	if server.Pin != "" {
		return "pin " + server.Pin
	}
	var hosts []string
	for _, address := range server.Addresses {
		host, _, _ := net.SplitHostPort(address) // ParseServer has checked it
		hosts = append(hosts, strings.ToLower(host))
	}
	slices.Sort(hosts)
	return strings.Join(slices.Compact(hosts), ",")
}

// IsLocal reports whether the dealer is on this machine.
func (d *Dealer) IsLocal() bool { return d.flags.Server == "" || d.server.Load().IsLocal() }

// Server returns what another program's --server needs to reach the same dealer just now. It may hold an invite.
func (d *Dealer) Server() string { return d.server.Load().String() }

// Flags returns the flags that opened d.
func (d *Dealer) Flags() Flags { return d.flags }

// Redial opens one more connection to the dealer, to spread a heavy load. Close it before d.
func (d *Dealer) Redial(ctx context.Context) (*sdk.Client, error) {
	client, err := d.dial()
	if err != nil {
		return nil, err
	}
	// This dealer has answered before, so it is worth more patience than a new connection has by itself.
	for {
		_, err := client.Dealer().GetInfo(ctx, &dealerv1.GetInfoRequest{})
		if err == nil {
			return client, nil
		}
		if ctx.Err() != nil || sdk.Reason(err) != dealerv1.Reason_REASON_UNAVAILABLE {
			_ = client.Close() // the first error is the one to tell
			return nil, err
		}
	}
}

// Close ends the connection, and stops any services that were started for it.
func (d *Dealer) Close() {
	if d.Client != nil {
		_ = d.Client.Close() // it fails only if closed already
	}
	d.stop()
}
