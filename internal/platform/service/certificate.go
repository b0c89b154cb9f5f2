package service

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

// served holds each certificate in use, by its files. It is the process's, as the signal to reload is.
var served sync.Map // of certificateFiles to *Certificate

type certificateFiles struct{ cert, key string }

// Certificate is a key pair that is being served, and can be read again from its files.
type Certificate struct {
	files   certificateFiles
	current atomic.Pointer[edition]
}

type edition struct {
	pair     tls.Certificate
	replaced chan struct{}
}

// LoadCertificate reads a key pair from PEM files. All that serve the same files share one Certificate.
func LoadCertificate(certFile, keyFile string) (*Certificate, error) {
	files := certificateFiles{certFile, keyFile}
	found, _ := served.LoadOrStore(files, &Certificate{files: files})
	c := found.(*Certificate)
	if err := c.reload(); err != nil {
		return nil, usage.Mark(err)
	}
	return c, nil
}

// ReloadCertificates reads every certificate again, for the connections to come, and returns how many there are.
// One whose files are bad stays as it was.
func ReloadCertificates() (count int, err error) {
	for _, c := range served.Range {
		count, err = count+1, errors.Join(err, c.(*Certificate).reload())
	}
	return count, err
}

func (c *Certificate) reload() error {
	pair, err := tls.LoadX509KeyPair(c.files.cert, c.files.key)
	if err != nil {
		return fmt.Errorf("reading --tls-cert %s and --tls-key %s: %w", c.files.cert, c.files.key, err)
	}
	if former := c.current.Swap(&edition{pair, make(chan struct{})}); former != nil {
		close(former.replaced)
	}
	return nil
}

// Current returns the key pair that a connection gets just now.
func (c *Certificate) Current() *tls.Certificate { return &c.current.Load().pair }

// Follow calls use with the current key pair, and then from a goroutine with each other key that replaces it, until ctx ends.
func (c *Certificate) Follow(ctx context.Context, use func(*tls.Certificate)) {
	seen := c.current.Load()
	use(&seen.pair)
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-seen.replaced:
			}
			former := seen
			if seen = c.current.Load(); !bytes.Equal(seen.pair.Leaf.RawSubjectPublicKeyInfo, former.pair.Leaf.RawSubjectPublicKeyInfo) {
				use(&seen.pair)
			}
		}
	}()
}
