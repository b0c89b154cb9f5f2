package portable

import (
	"context"

	"github.com/feltwire/feltwire/internal/platform/database"
)

// DaySecret implements store.Tables.
func (s *Store) DaySecret(ctx context.Context, day string, fresh []byte) ([]byte, error) {
	return Result(ctx, s.transact, func(tx Tx) (secret []byte, err error) {
		if _, err = tx.Exec("INSERT INTO days (day, secret) VALUES ($1, $2) ON CONFLICT DO NOTHING", day, fresh); err == nil {
			err = tx.Row("SELECT secret FROM days WHERE day = $1", day).Scan(&secret)
		}
		return secret, err
	})
}

// DaySecrets implements store.Tables.
func (s *Store) DaySecrets(ctx context.Context, from string) ([][]byte, error) {
	return database.List(database.On(ctx, s.readers), database.Column[[]byte], "SELECT secret FROM days WHERE day >= $1", from)
}
