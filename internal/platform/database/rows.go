package database

import (
	"context"
	"database/sql"
)

// Row is one row of a result, from database/sql or from pgx.
type Row interface{ Scan(into ...any) error }

// Session runs statements. A Tx is one, and On makes one of a pool or a transaction.
type Session interface {
	Exec(query string, args ...any) (changed int64, err error)
	Query(query string, args ...any) (*sql.Rows, error)
}

type handle interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// On returns a Session on a *sql.DB, *sql.Conn or *sql.Tx, whose statements end with a context.
func On(ctx context.Context, db handle) Session { return bound{ctx, db} }

type bound struct {
	ctx context.Context
	db  handle
}

func (b bound) Exec(query string, args ...any) (int64, error) {
	result, err := b.db.ExecContext(b.ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (b bound) Query(query string, args ...any) (*sql.Rows, error) {
	return b.db.QueryContext(b.ctx, query, args...)
}

// Each calls visit for every row of a query.
func Each(db Session, visit func(Row) error, query string, args ...any) error {
	rows, err := db.Query(query, args...)
	if err != nil {
		return NameDamage(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return NameDamage(rows.Err())
}

// List returns the rows of a query.
func List[T any](db Session, scan func(Row) (T, error), query string, args ...any) ([]T, error) {
	var all []T
	if err := Each(db, Into(scan, func(value T) { all = append(all, value) }), query, args...); err != nil {
		return nil, err
	}
	return all, nil
}

// Into returns a visitor that scans a row and hands it on.
func Into[T any](scan func(Row) (T, error), take func(T)) func(Row) error {
	return func(row Row) error {
		value, err := scan(row)
		if err == nil {
			take(value)
		}
		return err
	}
}

// Column scans a row of one value.
func Column[T any](row Row) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}
