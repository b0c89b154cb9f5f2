package table

import (
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func TestARoundThatAnEarlierReleaseHadYetToPublishIsKept(t *testing.T) {
	want := &dealerv1.Round{
		TableId: "7", ShoeId: []byte("shoe"), WagerId: []byte("wager"), FinishedAt: timestamppb.New(time.UnixMilli(1e12)),
		Result: &dealerv1.Result{Round: 3, BetCents: 100}, Bets: []*dealerv1.Bet{{AmountCents: 100}},
	}
	entry, err := decodeEntry(encode(&stored.Entry{Format: 1, History: &stored.History{Rounds: []*stored.PlayerRound{{PlayerId: "ann", Round: want}}}}))
	if err != nil {
		t.Fatal(err)
	}
	kept := entry.History.Rounds[0]
	got, err := store.DecodeRound(slices.Concat(kept.Sitting, kept.Rest), kept.FinishedMs)
	if err != nil || kept.PlayerId != "ann" || !proto.Equal(got, want) {
		t.Errorf("%s has %v, %v", kept.PlayerId, got, err)
	}
}
