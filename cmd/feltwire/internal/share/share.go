// Package share makes what `serve --share` needs so that friends can join over a network with one string or link: a
// certificate that they trust by its pin, an address that they can reach, and a QR code.
package share

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/moby/sys/atomicwriter"

	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/internal/platform/service"
)

// Certificate returns the PEM file that holds the data folder's certificate and its key. It is made once and kept, so
// that a join string stays good.
func Certificate(dataDir string) (string, error) {
	path := filepath.Join(dataDir, "share.pem")
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return path, err
	}
	if err := service.MakeDataDir(dataDir); err != nil {
		return "", err
	}
	both, err := selfSigned()
	if err != nil {
		return "", fmt.Errorf("making a certificate: %w", err)
	}
	return path, atomicwriter.WriteFile(path, both, 0o600)
}

func selfSigned() ([]byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "feltwire"}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(100, 0, 0),
		DNSNames: []string{"localhost"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1), net.IPv6loopback},
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	private, err := x509.MarshalPKCS8PrivateKey(key)
	return slices.Concat(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}),
	), err
}

// JoinString returns what a friend passes to --server. For a dealer that listens on every interface, it names this
// machine's address on its network.
func JoinString(address, invite string, pair *tls.Certificate) string {
	return sdk.Server{Addresses: []string{reachable(address)}, Invite: invite, Pin: sdk.Pin(pair.Leaf)}.String()
}
