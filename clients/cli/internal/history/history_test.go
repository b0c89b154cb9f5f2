package history

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/timestamppb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// lists gives one item to a page. It stands in for a dealer that has pruned, or at which a round ends between two calls.
type lists struct {
	dealerv1.DealerServiceClient
	changes []*dealerv1.Change
	rounds  []*dealerv1.Round
}

func pageOf[T any](all []T, token string) (page []T, next string) {
	at, _ := strconv.Atoi(token) // No token is the first page.
	if at+1 < len(all) {
		next = strconv.Itoa(at + 1)
	}
	return all[at : at+1], next
}

func (l lists) GetStatement(_ context.Context, request *dealerv1.GetStatementRequest, _ ...grpc.CallOption) (*dealerv1.GetStatementResponse, error) {
	page, next := pageOf(l.changes, request.PageToken)
	return &dealerv1.GetStatementResponse{Changes: page, NextPageToken: next}, nil
}

func (l lists) ListRounds(_ context.Context, request *dealerv1.ListRoundsRequest, _ ...grpc.CallOption) (*dealerv1.ListRoundsResponse, error) {
	page, next := pageOf(l.rounds, request.PageToken)
	return &dealerv1.ListRoundsResponse{Rounds: page, NextPageToken: next}, nil
}

func TestLinesAddUpPastPruningAndARoundThatHasJustEnded(t *testing.T) {
	const stake, payout = dealerv1.ChangeKind_CHANGE_KIND_STAKE, dealerv1.ChangeKind_CHANGE_KIND_PAYOUT
	change := func(second int64, kind dealerv1.ChangeKind, round uint64, amount, balance int64) *dealerv1.Change {
		at := &timestamppb.Timestamp{Seconds: second}
		return &dealerv1.Change{ChangedAt: at, Kind: kind, TableId: "t", Round: round, AmountCents: 100 * amount, BalanceCents: 100 * balance}
	}
	won := func(second int64, round uint64) *dealerv1.Round {
		result := &dealerv1.Result{Round: round, StakedCents: 1000, PayoutCents: 2000}
		return &dealerv1.Round{FinishedAt: &timestamppb.Timestamp{Seconds: second}, TableId: "t", Result: result}
	}
	reader, err := Open(t.Context(), lists{
		changes: []*dealerv1.Change{change(7, stake, 3, -10, 500), change(6, payout, 2, 20, 510), change(4, stake, 2, -10, 490)},
		rounds:  []*dealerv1.Round{won(8, 3), won(5, 2), won(2, 1)},
	}, 1)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for line, err := range reader.Lines() {
		if err != nil {
			t.Fatal(err)
		}
		name, balance := fmt.Sprint("round ", line.Round.GetResult().GetRound()), "?"
		if line.Round == nil {
			name = line.AsChange().Kind
		}
		if line.Balance != nil {
			balance = line.Balance.String()
		}
		got = append(got, fmt.Sprintf("%s: %s makes %s", name, line.Amount, balance))
	}
	const want = "stake: -10 makes 500, round 2: 10 makes 510, round 1: 10 makes ?, earlier: 490 makes 490"
	if got := strings.Join(got, ", "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
