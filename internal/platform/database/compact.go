package database

import (
	"context"
	"errors"
	"os"
)

// Compact rewrites a SQLite file that nothing has open, so that it holds its rows and nothing else. Deleted rows stay
// readable in free pages, and in the unused parts of other pages, until then.
func Compact(ctx context.Context, path string) error {
	compacted := path + ".compact"
	if err := createPrivate(compacted); err != nil {
		return err
	}
	db, err := connectSQLite(path, []string{"synchronous(FULL)"}, 1)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", compacted)
	if err := errors.Join(err, db.Close()); err != nil {
		return errors.Join(NameDamage(err), os.Remove(compacted))
	}
	return os.Rename(compacted, path)
}
