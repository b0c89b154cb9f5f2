package database

import (
	"context"
	"database/sql"
	"sync"
)

// Querier reads from a pool of connections. A *sql.DB is one, and so is *Readers.
type Querier interface {
	handle
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// Readers is a pool of SQLite connections that cannot write, and never wait for the writer. A transaction on it is a
// snapshot. Outside one, it prepares each query once and keeps it, so queries must come from a fixed set.
type Readers struct {
	*sql.DB
	prepared sync.Map // of *sql.Stmt, by query
}

// QueryContext runs a query.
func (r *Readers) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	stmt, err := r.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return stmt.QueryContext(ctx, args...)
}

// QueryRowContext runs a query for at most one row.
func (r *Readers) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	stmt, err := r.prepare(ctx, query)
	if err != nil {
		return r.DB.QueryRowContext(ctx, query, args...) // Only database/sql can make a Row that carries an error.
	}
	return stmt.QueryRowContext(ctx, args...)
}

func (r *Readers) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if stmt, ok := r.prepared.Load(query); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := r.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if first, raced := r.prepared.LoadOrStore(query, stmt); raced {
		return first.(*sql.Stmt), stmt.Close()
	}
	return stmt, nil
}
