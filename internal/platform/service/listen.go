// Package service is the plumbing that the dealer and the ledger share: listening, serving, draining, dialling, bearer
// tokens and the data folder. What belongs to a whole process, such as flags and logs, is in package process.
package service

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"syscall"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Endpoint is where to listen, and how that is protected.
type Endpoint struct {
	Addr            string // HOST:PORT; port 0 picks a free one
	TLSCert, TLSKey string // PEM files: both or neither
	Insecure        bool   // allows an address other than loopback without TLS
}

// Listen opens the endpoint. The TLS configuration is nil if it has none; applying it is up to the caller.
func (e Endpoint) Listen() (net.Listener, *tls.Config, error) {
	if err := checkAddr(e.Addr); err != nil {
		return nil, nil, err
	}
	config, err := e.tlsConfig()
	if err != nil {
		return nil, nil, err
	}
	if config == nil && !e.Insecure && !IsLoopback(e.Addr) {
		return nil, nil, usage.Errorf("%s can be reached from other machines: give --tls-cert and --tls-key, or --insecure", e.Addr)
	}
	listener, err := net.Listen("tcp", e.Addr)
	if isAddrInUse(err) {
		return nil, nil, fmt.Errorf("cannot listen on %s: %w; stop the program that has the port, or choose another", e.Addr, syscall.EADDRINUSE)
	}
	return listener, config, err
}

// wsaEAddrInUse is Winsock's WSAEADDRINUSE. On Windows, Go's EADDRINUSE is a number that no call returns.
const wsaEAddrInUse = syscall.Errno(10048)

func isAddrInUse(err error) bool {
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, wsaEAddrInUse)
}

func (e Endpoint) tlsConfig() (*tls.Config, error) {
	if e.TLSCert == "" && e.TLSKey == "" {
		return nil, nil
	}
	if e.TLSCert == "" || e.TLSKey == "" {
		return nil, usage.Errorf("--tls-cert and --tls-key go together")
	}
	certificate, err := LoadCertificate(e.TLSCert, e.TLSKey)
	if err != nil {
		return nil, err
	}
	return &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return certificate.Current(), nil }}, nil
}

// IsLoopback reports whether HOST:PORT can be reached from this machine alone.
func IsLoopback(addr string) bool {
	host, _, _ := net.SplitHostPort(addr) // a malformed address has no host, which is not loopback
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

func checkAddr(addr string) error {
	_, port, err := net.SplitHostPort(addr)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return usage.Errorf("%.80q is not an address: write HOST:PORT, with a port up to 65535", addr)
	}
	return nil
}
