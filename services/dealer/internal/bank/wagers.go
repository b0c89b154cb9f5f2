package bank

import (
	"context"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
)

const perPage = 1000

// Staked returns what is on a wager, which is 0 unless it is open.
func (l *Ledger) Staked(ctx context.Context, wagerID []byte) (int64, error) {
	found, err := call(ctx, l, l.client.GetWager, &ledgerv1.GetWagerRequest{WagerId: wagerID})
	if status.Code(err) == codes.NotFound || (err == nil && found.GetWager().PayoutCents != nil) {
		return 0, nil
	}
	return found.GetWager().GetStakedCents(), err
}

// OpenWagers returns those whose first stake has a reference with a prefix. It reads them all to find out.
func (l *Ledger) OpenWagers(ctx context.Context, prefix string) (found []*ledgerv1.Wager, err error) {
	for token := ""; ; {
		page, err := call(ctx, l, l.client.ListOpenWagers, &ledgerv1.ListOpenWagersRequest{PageSize: perPage, PageToken: token})
		if err != nil {
			return nil, err
		}
		for _, wager := range page.Wagers {
			if strings.HasPrefix(wager.GetReference(), prefix) {
				found = append(found, wager)
			}
		}
		if token = page.NextPageToken; token == "" {
			return found, nil
		}
	}
}

// EachPageOfBalances visits the accounts with a prefix that hold chips.
func (l *Ledger) EachPageOfBalances(ctx context.Context, prefix string, visit func([]*ledgerv1.AccountBalance) error) error {
	for token := ""; ; {
		page, err := call(ctx, l, l.client.ListBalances, &ledgerv1.ListBalancesRequest{Prefix: prefix, PageSize: perPage, PageToken: token})
		if err != nil {
			return err
		}
		if err := visit(page.Balances); err != nil {
			return err
		}
		if token = page.NextPageToken; token == "" {
			return nil
		}
	}
}
