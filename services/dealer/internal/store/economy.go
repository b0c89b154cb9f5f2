package store

import "context"

// Transfer is an app's grant or charge.
type Transfer struct {
	PlayerID, Key string
	OperationID   []byte // in the ledger
	AmountCents   int64  // below 0 for a charge
	Done          bool   // whether the ledger is known to have accepted it
}

// AppPlayer is one of an app's players, with what they have won.
type AppPlayer struct {
	ID, UserID, Name string
	WinningsCents    int64
}

// Economies holds what an app needs to move and follow its players' chips.
type Economies interface {
	// AddTransfer returns the new transfer, or else the one that has its player and key. It returns ErrNotFound if the
	// player is deleted.
	AddTransfer(ctx context.Context, transfer Transfer) (Transfer, error)
	// FinishTransfer marks a transfer as done, and reports whether this call was the one to do so. It raises the ledger
	// mark too.
	FinishTransfer(ctx context.Context, transfer Transfer, ledgerSequence int64) (first bool, err error)
	// DropTransfer frees the key of a transfer that the ledger refused.
	DropTransfer(ctx context.Context, transfer Transfer) error

	// AppPlayers returns all of an app's players who are not banned, in no set order.
	AppPlayers(ctx context.Context, appID string) ([]AppPlayer, error)
	// UserIDs returns the user id of each of these players that is an app's and is not deleted, by player id.
	UserIDs(ctx context.Context, playerIDs []string) (map[string]string, error)
	// Ungrouped returns the ids of an app's players for whom SetGrouped has not been called.
	Ungrouped(ctx context.Context, appID string, limit int) ([]string, error)
	// SetGrouped notes that the ledger has these players' accounts in their app's group.
	SetGrouped(ctx context.Context, playerIDs []string) error
}
