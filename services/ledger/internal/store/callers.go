package store

import (
	"context"

	"github.com/feltwire/feltwire/internal/platform/database"
)

// ServiceName is the name of caller 0, the ledger's own service token.
const ServiceName = "service"

// MaxCallers is how many token names the books can have. A revoked name counts, since its entries refer to it.
const MaxCallers = 1000

// Caller is a token name.
type Caller struct {
	ID     int64
	Name   string
	Scopes int32 // bit n is the contract's scope n
}

const selectCallers = "SELECT id, name, scopes FROM callers "

func scanCaller(r database.Row) (c Caller, err error) {
	err = r.Scan(&c.ID, &c.Name, &c.Scopes)
	return c, err
}

// Caller returns the holder of a token, or ErrNotFound.
func (s *Store) Caller(ctx context.Context, tokenHash []byte) (caller Caller, err error) {
	err = s.backend.read(ctx, func(tx session) error {
		caller, err = one(tx, scanCaller, selectCallers+"WHERE token_hash = $1", tokenHash)
		return err
	})
	return caller, err
}

// Callers returns every name, oldest first.
func (s *Store) Callers(ctx context.Context) (callers []Caller, err error) {
	err = s.backend.read(ctx, func(tx session) error {
		callers, err = database.List(tx, scanCaller, selectCallers+"ORDER BY id")
		return err
	})
	return callers, err
}

const updateCaller = "UPDATE callers SET token_hash = $2, scopes = $3 WHERE name = $1"

// PutCaller sets a name's token and scopes. A name that exists keeps its ID.
func (s *Store) PutCaller(ctx context.Context, name string, tokenHash []byte, scopes int32) error {
	const insert = `INSERT INTO callers (id, name, token_hash, scopes)
		SELECT next, $1, $2, $3 FROM (SELECT coalesce(max(id), 0) + 1 AS next FROM callers) ids WHERE next <= $4`
	return s.backend.write(ctx, func(tx session) error {
		if changed, err := tx.Exec(updateCaller, name, tokenHash, scopes); err != nil || changed > 0 {
			return err
		}
		if added, err := tx.Exec(insert, name, tokenHash, scopes, MaxCallers); err != nil || added > 0 {
			return err
		}
		return ErrTooManyNames
	})
}

// RevokeCaller takes away a name's token and scopes, or returns ErrNotFound.
func (s *Store) RevokeCaller(ctx context.Context, name string) error {
	return s.backend.write(ctx, func(tx session) error {
		if changed, err := tx.Exec(updateCaller, name, nil, 0); err != nil || changed > 0 {
			return err
		}
		return ErrNotFound
	})
}
