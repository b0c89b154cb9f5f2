package local

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/moby/sys/atomicwriter"

	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer"
)

const (
	lockFile    = "host.lock"
	addressFile = "dealer.addr"
)

// host is a process's place as the one that runs a data folder's dealer.
type host struct {
	dir  string
	lock *flock.Flock
}

func newHost(dir string) (*host, error) {
	return &host{dir: dir, lock: flock.New(filepath.Join(dir, lockFile))}, service.MakeDataDir(dir)
}

// claim takes the place if it is free.
func (h *host) claim() (bool, error) {
	claimed, err := h.lock.TryLock()
	if err != nil {
		return false, fmt.Errorf("locking the data folder: %w", err)
	}
	if claimed {
		h.forget()
	}
	return claimed, nil
}

func (h *host) release() {
	if h.lock.Locked() {
		h.forget()
	}
	_ = h.lock.Close() // the lock ends with the process at the latest
}

func (h *host) forget() {
	_ = os.Remove(filepath.Join(h.dir, addressFile)) // usually there is none
}

// publish records how to reach the dealer from this machine, and again whenever a reload changes its key.
func (h *host) publish(ctx context.Context, addr string, d dealer.Config, failed func(error)) {
	record := func(pin string) {
		if err := h.record(addr, d.Invite, pin); err != nil {
			failed(err)
		}
	}
	if d.TLSCert == "" {
		record("")
	} else if certificate, err := service.LoadCertificate(d.TLSCert, d.TLSKey); err != nil {
		failed(err)
	} else {
		certificate.Follow(ctx, func(pair *tls.Certificate) { record(sdk.Pin(pair.Leaf)) })
	}
}

// record writes the address. The invite is in it, so it is for the owner alone.
func (h *host) record(addr, invite, pin string) error {
	server := sdk.Server{Addresses: []string{addr}, Invite: invite, Pin: pin}
	if name, port, _ := net.SplitHostPort(addr); net.ParseIP(name).IsUnspecified() {
		server.Addresses[0] = net.JoinHostPort("127.0.0.1", port)
	}
	return atomicwriter.WriteFile(filepath.Join(h.dir, addressFile), []byte(server.String()+"\n"), 0o600)
}

// recorded returns the address in the data folder, or false if there is none just now.
func (h *host) recorded() (sdk.Server, bool, error) {
	text, err := os.ReadFile(filepath.Join(h.dir, addressFile))
	if errors.Is(err, fs.ErrNotExist) {
		return sdk.Server{}, false, nil
	}
	if err != nil {
		return sdk.Server{}, false, err
	}
	server, err := sdk.ParseServer(string(text))
	if invite, rotated := h.rotatedInvite(); rotated {
		server.Invite = invite
	}
	return server, err == nil, err
}

// rotatedInvite returns the invite that the dealer has saved since it recorded its address, if it has.
func (h *host) rotatedInvite() (string, bool) {
	recorded, errRecorded := os.Stat(filepath.Join(h.dir, addressFile))
	saved, errSaved := os.Stat(filepath.Join(h.dir, service.InviteFile))
	invite, err := service.ReadSecret(h.dir, service.InviteFile)
	return invite, errors.Join(errRecorded, errSaved, err) == nil && saved.ModTime().After(recorded.ModTime())
}
