package lobby

import (
	"context"
	"errors"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

var errGone = errors.New("the table is closed already")

// Forget takes deleted players away from a stored table, and closes it if it is their solo table. A table that a fault
// has stopped cannot let one seat go, so it is closed as the operator would close it. One that is gone is no error.
func (l *Lobby) Forget(ctx context.Context, id int64, playerIDs []string) error {
	_, err := use(func() (*slot, error) { return l.openIfStored(id) }, func(s *slot) error {
		if owner, _, solo := strings.Cut(s.row.Key, "/"); solo && owner == playerIDs[0] {
			return s.table.Close()
		}
		return s.table.Forget(playerIDs)
	})
	if refusal.Is(err, dealerv1.Reason_REASON_TABLE_STOPPED) {
		err = l.void(ctx, id)
	}
	if errors.Is(err, errGone) || errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}

// openIfStored returns errGone for a table that has closed, which use would otherwise look for again.
func (l *Lobby) openIfStored(id int64) (*slot, error) {
	s, err := l.open(id)
	if errors.Is(err, store.ErrNotFound) {
		err = errGone
	}
	return s, err
}

// ForgetAtPractice takes deleted players away from this dealer's named practice tables.
func (l *Lobby) ForgetAtPractice(playerIDs []string) {
	for _, practice := range l.PracticeTables() {
		_ = practice.Forget(playerIDs) // A practice table that fails is gone, and its seats with it.
	}
}
