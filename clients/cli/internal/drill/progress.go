package drill

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/moby/sys/atomicwriter"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
)

// Book is one player's page in the data folder's record of drills.
type Book struct{ Data, Player string }

// Note makes the mistakes of a sitting come up more often in the strategy drill.
func (b Book) Note(report *coach.Report) error {
	if report == nil || len(report.Costliest) == 0 {
		return nil
	}
	_, err := b.update(func(p *quiz.Progress) {
		for _, mistake := range report.Costliest {
			p.Owe(quiz.CellName(mistake.Hand, mistake.Upcard), quiz.DebtPerMiss*int(mistake.Count))
		}
	})
	return err
}

// Forget removes the page, which is kept under the player's name.
func (b Book) Forget() error {
	return b.rewrite(func(players map[string]*quiz.Progress) { delete(players, b.Player) })
}

func (b Book) update(change func(*quiz.Progress)) (mine *quiz.Progress, err error) {
	err = b.rewrite(func(players map[string]*quiz.Progress) {
		mine = cmp.Or(players[b.Player], &quiz.Progress{})
		players[b.Player] = mine
		change(mine)
	})
	return mine, err
}

// rewrite reads, changes and saves every page under a lock, so that two terminals lose nothing of each other's.
func (b Book) rewrite(change func(players map[string]*quiz.Progress)) error {
	path := filepath.Join(b.Data, "drills.json")
	if err := os.MkdirAll(b.Data, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(b.Data, "drills.lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close() //nolint:errcheck // the lock ends with the process at the latest

	var players map[string]*quiz.Progress
	saved, err := os.ReadFile(path)
	if err == nil {
		if err := json.Unmarshal(saved, &players); err != nil {
			return fmt.Errorf("%s is damaged; mend it, or remove it to start afresh: %w", path, err)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if players == nil {
		players = map[string]*quiz.Progress{}
	}
	change(players)
	if saved, err = json.MarshalIndent(players, "", "  "); err != nil {
		return err
	}
	return atomicwriter.WriteFile(path, saved, 0o600)
}
