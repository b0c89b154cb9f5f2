package lobby

import (
	"errors"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

var errGone = errors.New("the table is closed already")

// CloseSolo closes a solo table, as Close does a named one. One that is gone already is no error.
func (l *Lobby) CloseSolo(id int64) error {
	_, err := use(func() (*slot, error) {
		s, err := l.open(id)
		if errors.Is(err, store.ErrNotFound) {
			err = errGone
		}
		return s, err
	}, func(s *slot) error { return s.table.Close() })
	if errors.Is(err, errGone) {
		return nil
	}
	return err
}
