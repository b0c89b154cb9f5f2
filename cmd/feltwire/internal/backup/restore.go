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
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/services/dealer"
	"github.com/feltwire/feltwire/services/ledger"
)

// Check restores a backup to a temporary folder, so that it passes exactly when Restore would, and returns its summary.
func Check(ctx context.Context, dir string) (Summary, error) {
	trial, err := os.MkdirTemp("", "feltwire-check-")
	if err != nil {
		return Summary{}, err
	}
	summary, err := Restore(ctx, dir, Site{Data: trial})
	return summary, errors.Join(err, os.RemoveAll(trial))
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
	// The dealer goes first, since it checks its records before it writes anything.
	err = dealer.Restore(ctx, dealer.Config{Data: d.Data, Database: d.URL}, staged[dealerName])
	if errors.Is(err, database.ErrDamaged) {
		return Summary{}, err
	}
	if err == nil {
		err = ledger.Restore(ctx, ledger.Config{Data: l.Data, Database: l.URL}, staged[ledgerName])
	}
	if err != nil {
		return Summary{}, fmt.Errorf("%w\nbefore another try, delete whatever this one left of %s and %s", err, d.Describe(d.name), l.Describe(l.name))
	}
	return m.Summary, m.restoreBelongings(dir, d.Data, l.Data)
}

// restoreBelongings gives each service its own service token, or else the other's. It replaces no file.
func (m manifest) restoreBelongings(dir, data, ledgerData string) (err error) {
	put := func(name, fromDir, toDir string) {
		if failed := copyFile(fromDir, toDir, name); !errors.Is(failed, fs.ErrExist) {
			err = errors.Join(err, failed)
		}
	}
	for name := range m.SHA256 {
		if filepath.Ext(name) != ".db" && name != ledgerToken {
			put(name, dir, data)
		}
	}
	if m.SHA256[ledgerToken] != "" {
		put(service.ServiceTokenFile, filepath.Join(dir, ledgerName), ledgerData)
		put(service.ServiceTokenFile, filepath.Join(dir, ledgerName), data)
	} else if m.SHA256[service.ServiceTokenFile] != "" {
		put(service.ServiceTokenFile, dir, ledgerData)
	}
	return err
}

// stage keeps the service from starting in its folder, and checks a copy of its database in a temporary folder in there.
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
	if err == nil {
		if err = database.CheckFile(ctx, database.Place{Data: stage}.File(p.name)); err != nil {
			err = fmt.Errorf("%s: %w", database.Place{Data: backup}.File(p.name), err)
		}
	}
	if err != nil {
		done()
	}
	return stage, done, err
}
