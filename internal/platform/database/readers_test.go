package database

import (
	"context"
	"database/sql"
	"errors"
	"testing"
	"time"
)

func TestAReadGivesUpWhileEveryConnectionIsBusy(t *testing.T) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close() //nolint:errcheck // It holds nothing.
	db.SetMaxOpenConns(1)
	readers := &Readers{DB: db}
	busy, err := readers.QueryContext(t.Context(), "SELECT 1")
	if err != nil || busy.Err() != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	if _, err := Column[int](readers.QueryRowContext(ctx, "SELECT 1")); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
