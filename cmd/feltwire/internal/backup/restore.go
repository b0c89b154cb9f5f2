package backup

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/feltwire/feltwire/cmd/feltwire/internal/books"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/services/dealer"
	"github.com/feltwire/feltwire/services/ledger"
)

// Check returns a backup's summary if each of its files is as it was written.
func Check(dir string) (Summary, error) {
	m, err := verify(dir)
	return m.Summary, err
}

func verify(dir string) (m manifest, err error) {
	text, err := os.ReadFile(filepath.Join(dir, manifestFile))
	if err != nil {
		return m, usage.Errorf("%s is not a finished backup: %w", dir, err)
	}
	err = json.Unmarshal(text, &m)
	if m.Format > manifestFormat {
		return m, usage.Errorf("the backup has format %d, and this version reads %d; upgrade feltwire", m.Format, manifestFormat)
	}
	if err != nil || m.SHA256[dealerName+".db"] == "" || m.SHA256[ledgerName+".db"] == "" {
		return m, usage.Errorf("%s is damaged", filepath.Join(dir, manifestFile))
	}
	for _, name := range slices.Sorted(maps.Keys(m.SHA256)) {
		if !filepath.IsLocal(name) {
			return m, usage.Errorf("%s names %q, which is outside the backup", manifestFile, name)
		}
		sum, err := checksum(dir, name)
		if err != nil {
			return m, usage.Errorf("the backup is incomplete: %w", err)
		}
		if sum != m.SHA256[name] {
			return m, usage.Errorf("%q is damaged, has been played on, or is from another backup", filepath.Join(dir, name))
		}
	}
	return m, nil
}

// Restore puts a backup at a site that has no databases. It replaces no file, and leaves the backup as it is.
func Restore(ctx context.Context, dir string, site Site) (Summary, error) {
	m, err := verify(dir)
	if err != nil {
		return Summary{}, err
	}
	d, l := site.parts()
	staged := map[string]string{}
	for _, p := range []part{d, l} {
		stage, done, err := p.stage(ctx, dir)
		if err != nil {
			return Summary{}, err
		}
		defer done()
		staged[p.name] = stage
	}
	// This also refuses a newer schema before anything is in place.
	if _, err := books.Inspect(ctx, staged[ledgerName]); err != nil {
		return Summary{}, err
	}
	// The dealer goes first: without its ledger it will not start, where a ledger alone would be taken by a new dealer.
	err = dealer.Restore(ctx, dealer.Config{Data: d.Data, Database: d.URL}, staged[dealerName])
	if err == nil {
		err = ledger.Restore(ctx, ledger.Config{Data: l.Data, Database: l.URL}, staged[ledgerName])
	}
	if err != nil {
		return Summary{}, fmt.Errorf("%w\nbefore another try, delete whatever this one left of %s and %s", err, d.Describe(d.name), l.Describe(l.name))
	}
	for name := range m.SHA256 {
		if filepath.Ext(name) != ".db" {
			if err := copyFile(dir, site.Data, name); err != nil && !errors.Is(err, fs.ErrExist) {
				return Summary{}, err
			}
		}
	}
	return m.Summary, nil
}

// stage keeps the service from starting in its folder, and copies its database to a temporary folder in there.
func (p part) stage(ctx context.Context, backup string) (stage string, done func(), err error) {
	unlock, err := service.Lock(p.Data, p.name)
	if err != nil {
		return "", nil, usage.Mark(err)
	}
	exists, err := p.exists(ctx)
	if exists {
		err = usage.Errorf("%s exists, and restore replaces nothing: move it away, or restore to another place", p.Describe(p.name))
	}
	if err == nil {
		stage, err = os.MkdirTemp(p.Data, "restoring-")
	}
	done = func() {
		_ = os.RemoveAll(stage) // a leftover harms nothing
		unlock()
	}
	if err == nil {
		err = copyFile(backup, stage, p.name+".db")
	}
	if err != nil {
		done()
	}
	return stage, done, err
}
