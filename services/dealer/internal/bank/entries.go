package bank

import (
	"context"

	"google.golang.org/grpc"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
)

// MaxAddedToGroup is how many accounts AddToGroup takes at once.
const MaxAddedToGroup = 100

// call makes one call of the ledger, within the time limit.
func call[Request, Response any](
	ctx context.Context, l *Ledger, method func(context.Context, *Request, ...grpc.CallOption) (*Response, error), request *Request,
) (*Response, error) {
	if !l.Bound() {
		return nil, errUnbound
	}
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	return method(ctx, request)
}

// Head returns the sequence number of the last entry. Unlike Sequence it asks the ledger, so it counts the entries of
// other dealers too.
func (l *Ledger) Head(ctx context.Context) (int64, error) {
	info, err := call(ctx, l, l.client.GetInfo, &ledgerv1.GetInfoRequest{})
	return info.GetMark().GetSequence(), err
}

// Entries returns a page of an account's entries, newest first.
func (l *Ledger) Entries(ctx context.Context, account, pageToken string, size int) (*ledgerv1.ListEntriesResponse, error) {
	return call(ctx, l, l.client.ListEntries, &ledgerv1.ListEntriesRequest{Account: account, PageToken: pageToken, PageSize: int32(size)})
}

// AddToGroup puts accounts in a group.
func (l *Ledger) AddToGroup(ctx context.Context, group string, accounts []string) error {
	_, err := call(ctx, l, l.client.AddToGroup, &ledgerv1.AddToGroupRequest{Group: group, Accounts: accounts})
	return err
}

// GroupEntries returns the entries of a group's accounts after a sequence number, oldest first.
func (l *Ledger) GroupEntries(ctx context.Context, group string, after int64, limit int) ([]*ledgerv1.Entry, error) {
	page, err := call(ctx, l, l.client.ListGroupEntries, &ledgerv1.ListGroupEntriesRequest{Group: group, AfterSequence: after, PageSize: int32(limit)})
	return page.GetEntries(), err
}
