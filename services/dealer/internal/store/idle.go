package store

import "context"

// Idler is a player who has been away.
type Idler struct {
	ID     string
	SeenMs int64 // 0 if their last visit was before visits were noted
	Played bool  // whether they have a record or a grade
}

// Idlers is what pruning players needs.
type Idlers interface {
	// SetPresent notes a visit by each of these players, and passes over an id that is nobody's.
	SetPresent(ctx context.Context, ids []string, atMs int64) error
	// Idle returns those last seen before a time, by id and after an id. It leaves out the banned.
	Idle(ctx context.Context, beforeMs int64, after string, limit int) ([]Idler, error)
	// DeleteIdle is Identities.Delete, but returns ErrNotFound for a player who has since been seen or banned.
	DeleteIdle(ctx context.Context, player Idler) error
	// EachEntry visits the last entry of every table that has one, as they all stood at one instant. It takes no table.
	EachEntry(ctx context.Context, visit func(entry []byte) error) error
}
