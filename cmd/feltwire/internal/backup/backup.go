// Package backup copies the dealer's and the ledger's databases as they stood at one instant, and puts such a pair
// back. A backup is a folder of SQLite files whichever database it came from, so it is also the way between the two.
//
// Copying one database after the other would not give a pair: a later ledger has wagers that no table knows, and an
// earlier one lacks stakes that tables have played on. So a backup takes the ledger's write lock, starts a snapshot of
// each database, and releases the lock before it copies. The dealer's copy is then rewritten without its free pages,
// which may hold the names of deleted players.
package backup

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/moby/sys/atomicwriter"

	"github.com/feltwire/feltwire/cmd/feltwire/internal/books"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/services/dealer"
	"github.com/feltwire/feltwire/services/ledger"
)

const (
	dealerName = "dealer"
	ledgerName = "ledger"

	manifestFile   = "backup.json"
	manifestFormat = 1
)

// Site is where the two databases are. The ledger is with the dealer unless one of its own fields is set.
type Site struct {
	Data, Database             string
	LedgerData, LedgerDatabase string
}

type part struct {
	name string
	database.Place
}

func (s Site) parts() (d, l part) {
	d = part{dealerName, database.Place{Data: s.Data, URL: s.Database}}
	if s.LedgerData == "" && s.LedgerDatabase == "" {
		return d, part{ledgerName, d.Place}
	}
	return d, part{ledgerName, database.Place{Data: cmp.Or(s.LedgerData, s.Data), URL: s.LedgerDatabase}}
}

func (p part) exists(ctx context.Context) (bool, error) {
	exists, err := p.Has(ctx, p.name)
	if errors.Is(err, database.ErrBadURL) {
		err = usage.Mark(err)
	}
	return exists, err
}

// Summary describes a backup.
type Summary struct {
	TakenAt    time.Time `json:"taken_at"`
	LedgerID   string    `json:"ledger_id"`
	Entries    int64     `json:"entries"`
	OpenWagers int64     `json:"open_wagers"`
}

func (s Summary) String() string {
	return fmt.Sprintf("the books at %s, with %d entries and %d open wagers", s.TakenAt.Format(time.RFC3339), s.Entries, s.OpenWagers)
}

// manifest is written last, so a folder that has one is a whole backup.
type manifest struct {
	Format int `json:"format"`
	Summary
	SHA256 map[string]string `json:"sha256"` // by path, with slashes
}

// Take writes a backup to a folder that is new or empty, while play goes on.
func Take(ctx context.Context, site Site, dir string) (summary Summary, err error) {
	d, l := site.parts()
	for _, p := range []part{d, l} {
		if exists, err := p.exists(ctx); err != nil {
			return summary, err
		} else if !exists {
			return summary, usage.Errorf("there is no %s to back up: %s is missing or empty", p.name, p.Describe(p.name))
		}
	}
	if err := makeEmpty(dir); err != nil {
		return summary, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, empty(dir))
		}
	}()

	needs, err := dealer.Backup(ctx, dealer.Config{Data: d.Data, Database: d.URL}, dir, func(snapshot func() error) error {
		return ledger.Backup(ctx, ledger.Config{Data: l.Data, Database: l.URL}, dir, func() error {
			summary.TakenAt = time.Now().UTC().Truncate(time.Second)
			return snapshot()
		})
	})
	if err != nil {
		return summary, err
	}
	report, err := books.Inspect(ctx, dir)
	if err != nil {
		return summary, err
	}
	summary.LedgerID, summary.Entries, summary.OpenWagers = report.LedgerID, report.Entries, report.OpenWagers
	if needs.GetLedgerId() == "" && report.Entries > 0 {
		return summary, usage.Errorf("these two are no pair: the dealer's database is new, and the ledger has %d entries", report.Entries)
	}
	if needs.GetLedgerId() != "" && (needs.GetLedgerId() != report.LedgerID || needs.GetSequence() > report.Entries) {
		return summary, usage.Errorf("these two are no pair: the dealer has seen entry %d of the books %s, and the ledger has %d entries of the books %s",
			needs.GetSequence(), needs.GetLedgerId(), report.Entries, report.LedgerID)
	}
	return summary, seal(d.Data, l.Data, dir, summary)
}

// belongings are the files beside the databases that cannot be made again: tokens, the certificate of --share, and
// what the folder's own players have saved.
var belongings = []string{"*.token", "share.pem", "drills.json", "tokens/*.json", "fairness/*.jsonl"}

// ledgerToken is the service token of a ledger that has a folder of its own. The dealer's may differ, or be a flag.
const ledgerToken = ledgerName + "/" + service.ServiceTokenFile

func seal(data, ledgerData, dir string, summary Summary) error {
	names := []string{dealerName + ".db", ledgerName + ".db"}
	for _, pattern := range belongings {
		found, _ := fs.Glob(os.DirFS(data), pattern) // it fails only for a malformed pattern
		for _, name := range found {
			if err := copyFile(data, dir, name); err != nil {
				return err
			}
		}
		names = append(names, found...)
	}
	if ledgerData != data {
		if err := copyFile(ledgerData, filepath.Join(dir, ledgerName), service.ServiceTokenFile); err == nil {
			names = append(names, ledgerToken)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	m := manifest{Format: manifestFormat, Summary: summary, SHA256: map[string]string{}}
	for _, name := range names {
		var err error
		if m.SHA256[name], err = checksum(dir, name); err != nil {
			return err
		}
	}
	text, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	return atomicwriter.WriteFile(filepath.Join(dir, manifestFile), append(text, '\n'), 0o600)
}
