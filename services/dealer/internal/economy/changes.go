package economy

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/bank"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// pollInterval is how often a waiting call looks for changes. Waking at each commit would cost more on a busy server.
const pollInterval = 200 * time.Millisecond

var badCursor = refusal.BadField("cursor", "is not one that this call gave")

// Changes returns an app's changes after a cursor, and waits for a while if there are none.
func (e *Economy) Changes(ctx context.Context, appID, cursor string, size int, wait time.Duration) (*dealerv1.ListChangesResponse, error) {
	after, err := strconv.ParseInt(cmp.Or(cursor, "0"), 10, 64)
	if err != nil || after < 0 {
		return nil, badCursor
	}
	for deadline := time.Now().Add(wait); ; {
		entries, through, err := e.entriesAfter(ctx, appID, after, size)
		if err != nil {
			return nil, err
		}
		changes, err := e.describe(ctx, entries)
		if err != nil {
			return nil, err
		}
		if after = through; len(changes) == 0 && len(entries) == size { // All of them were deleted players'.
			continue
		}
		left := time.Until(deadline)
		if len(changes) > 0 || left <= 0 {
			return &dealerv1.ListChangesResponse{Changes: changes, Cursor: strconv.FormatInt(after, 10)}, nil
		}
		select {
		case <-time.After(min(left, pollInterval)):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// entriesAfter returns a page of an app's entries, and the sequence number up to which it has missed none.
//
// The order of its steps matters. A player is stored before their first entry, so every entry up to the head belongs to
// a player who is then put in the group. A later entry may have overtaken a newer player's, and is left for the next call.
func (e *Economy) entriesAfter(ctx context.Context, appID string, after int64, size int) (_ []*ledgerv1.Entry, through int64, err error) {
	head, err := e.Gate.Ledger.Head(ctx)
	if err != nil {
		return nil, 0, refusal.LedgerAway
	} else if after > head {
		return nil, 0, badCursor
	}
	if err := e.groupNewPlayers(ctx, appID); err != nil {
		return nil, 0, err
	}
	entries, err := e.Gate.Ledger.GroupEntries(ctx, appID, after, size)
	if status.Code(err) == codes.OutOfRange {
		return nil, 0, refusal.BadField("cursor", "is older than the changes that the ledger keeps: start again with none")
	} else if err != nil {
		return nil, 0, refusal.LedgerAway
	}
	entries = slices.DeleteFunc(entries, func(entry *ledgerv1.Entry) bool { return entry.Sequence > head })
	if len(entries) == size {
		return entries, entries[size-1].Sequence, nil
	}
	return entries, head, nil
}

func (e *Economy) groupNewPlayers(ctx context.Context, appID string) error {
	for more := true; more; {
		ids, err := e.Store.Ungrouped(ctx, appID, bank.MaxAddedToGroup)
		if err != nil || len(ids) == 0 {
			return err
		}
		accounts := make([]string, len(ids))
		for i, id := range ids {
			accounts[i] = table.Account(id)
		}
		if e.Gate.Ledger.AddToGroup(ctx, appID, accounts) != nil {
			return refusal.LedgerAway
		}
		if err := e.Store.SetGrouped(ctx, ids); err != nil {
			return err
		}
		more = len(ids) == bank.MaxAddedToGroup
	}
	return nil
}

// describe leaves out the entries of deleted players.
func (e *Economy) describe(ctx context.Context, entries []*ledgerv1.Entry) ([]*dealerv1.Change, error) {
	changes, ids := make([]*dealerv1.Change, len(entries)), make([]string, len(entries))
	for i, entry := range entries {
		changes[i] = changeOf(entry)
		ids[i] = changes[i].PlayerId
	}
	slices.Sort(ids)
	userIDs, err := e.Store.UserIDs(ctx, slices.Compact(ids))
	for _, change := range changes {
		change.UserId = userIDs[change.PlayerId]
	}
	return slices.DeleteFunc(changes, func(change *dealerv1.Change) bool { return change.UserId == "" }), err
}

// Statement returns a page of one player's changes, newest first.
func (e *Economy) Statement(ctx context.Context, player store.Player, pageToken string, size int) (*dealerv1.GetStatementResponse, error) {
	page, err := e.Gate.Ledger.Entries(ctx, table.Account(player.ID), pageToken, size)
	if refusal.IsMalformed(err) {
		return nil, refusal.BadPageToken
	} else if err != nil {
		return nil, refusal.LedgerAway
	}
	statement := &dealerv1.GetStatementResponse{NextPageToken: page.NextPageToken}
	for _, entry := range page.Entries {
		change := changeOf(entry)
		change.UserId = player.UserID
		statement.Changes = append(statement.Changes, change)
	}
	return statement, nil
}
