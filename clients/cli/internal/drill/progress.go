package drill

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/moby/sys/atomicwriter"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/internal/strategy/chart"
)

// A miss must be paid off with this many right answers, up to maxDebt for one hand.
const debtPerMiss, maxDebt = 2, 6

// Score counts answers.
type Score struct {
	Asked int `json:"asked"`
	Right int `json:"right"`
}

func (s *Score) add(right bool) {
	s.Asked++
	if right {
		s.Right++
	}
}

// progress is what is saved of one player.
type progress struct {
	Strategy Score `json:"strategy"`
	Counting Score `json:"counting"`
	// Debts holds the right answers that each hand still needs, by its cell in the chart.
	Debts map[string]int `json:"debts"`
	// Level is how many cards more than the least the counting drill shows at once.
	Level int `json:"level"`
}

// CellName names a hand against an upcard, such as "hard 16 v 10".
func CellName(label string, upcard int) string { return label + " v " + chart.Column(upcard) }

func (p *progress) owe(cell string, change int) {
	if p.Debts[cell] = min(p.Debts[cell]+change, maxDebt); p.Debts[cell] <= 0 {
		delete(p.Debts, cell)
	}
}

// Book is one player's page in the data folder's record of drills.
type Book struct{ Data, Player string }

// Note makes the mistakes of a sitting come up more often in the strategy drill.
func (b Book) Note(report *coach.Report) error {
	if report == nil || len(report.Costliest) == 0 {
		return nil
	}
	_, err := b.update(func(p *progress) {
		for _, mistake := range report.Costliest {
			p.owe(CellName(mistake.Hand, mistake.Upcard), debtPerMiss*int(mistake.Count))
		}
	})
	return err
}

// update reads, changes and saves the progress under a lock, so that two terminals lose nothing of each other's.
func (b Book) update(change func(*progress)) (*progress, error) {
	path := filepath.Join(b.Data, "drills.json")
	if err := os.MkdirAll(b.Data, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(b.Data, "drills.lock"))
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	defer lock.Close() //nolint:errcheck // the lock ends with the process at the latest

	var players map[string]*progress
	saved, err := os.ReadFile(path)
	if err == nil {
		if err := json.Unmarshal(saved, &players); err != nil {
			return nil, fmt.Errorf("%s is damaged; mend it, or remove it to start afresh: %w", path, err)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if players == nil {
		players = map[string]*progress{}
	}
	if players[b.Player] == nil {
		players[b.Player] = &progress{}
	}
	mine := players[b.Player]
	if mine.Debts == nil {
		mine.Debts = map[string]int{}
	}
	change(mine)
	if saved, err = json.MarshalIndent(players, "", "  "); err != nil {
		return nil, err
	}
	return mine, atomicwriter.WriteFile(path, saved, 0o600)
}
