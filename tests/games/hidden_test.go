package games_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/reference"
	"github.com/feltwire/feltwire/internal/wire"
)

func TestNoStreamShowsTheHoleCardOrACardToCome(t *testing.T) {
	d := startDealer(t)
	join := &dealerv1.Join{Table: "felt", WithTally: true, Settings: &dealerv1.Settings{
		Seats: 1, Practice: &dealerv1.Practice{Cards: wire.Cards(reference.Cards(t, "2s Ad 3s 7c 4s 9h"))},
	}}
	s := sit(t, d, join)
	early := watch(t, d, "felt")
	for _, command := range []*dealerv1.Command{sdk.Bet(100), sdk.Blackjack(blackjackv1.Action_ACTION_INSURE), sdk.Blackjack(blackjackv1.Action_ACTION_HIT)} {
		s.answer(command)
	}
	s.prompt()
	late, returned := watch(t, d, "felt"), sit(t, d, join)
	early.until(func(e *dealerv1.Event) bool { return strings.Contains(prototext.Format(e), "FOUR_OF_SPADES") })
	tables, err := d.player.Dealer().ListTables(t.Context(), &dealerv1.ListTablesRequest{})
	if err != nil || len(tables.GetTables()) != 1 {
		t.Fatal(tables, err)
	}
	for who, events := range map[string][]*dealerv1.Event{
		"the seat": s.events, "the seat on its return": returned.events, "a spectator": early.events, "a late spectator": late.events,
	} {
		text := prototext.Format(&dealerv1.PlayResponse{Events: events}) + prototext.Format(tables)
		if !strings.Contains(text, "FOUR_OF_SPADES") || strings.Contains(text, "SEVEN_OF_CLUBS") || strings.Contains(text, "NINE_OF_HEARTS") {
			t.Errorf("%s was told\n%s", who, text)
		}
	}
	returned.answer(sdk.Blackjack(blackjackv1.Action_ACTION_STAND))
	returned.prompt()
	late.until(func(e *dealerv1.Event) bool { return strings.Contains(prototext.Format(e), "SEVEN_OF_CLUBS") })
}

func TestASecretStaysHiddenWhileAWagerOnItIsOpen(t *testing.T) {
	d, join := startDealer(t), &dealerv1.Join{Settings: ladderTable(t, "plays=1 targets=100000 returns_pct=0,0")}
	s := sit(t, d, join)
	s.answer(sdk.Bet(100))
	s.prompt()
	s.Leave(0) // the last player's leaving retires a shoe, but not this one
	s.await(func(e *dealerv1.Event) bool { return e.GetDetached() != nil })
	shown := s.events[0].GetSnapshot().GetShoe()
	asked, err := d.player.Dealer().GetShoes(t.Context(), &dealerv1.GetShoesRequest{Ids: [][]byte{shown.GetId()}})
	if err != nil || len(asked.GetShoes()) != 0 {
		t.Fatalf("asking for the live shoe gave %v, %v", asked, err)
	}

	returned := sit(t, d, join)
	returned.answer(hint(t, returned.prompt()))
	returned.await(func(e *dealerv1.Event) bool { return e.GetRoundEnded() != nil })
	before, _ := proto.Marshal(&dealerv1.PlayResponse{Events: slices.Concat(s.events, returned.events)})
	retired := returned.await(func(e *dealerv1.Event) bool { return e.GetShoeRetired() != nil }).GetShoeRetired()
	if !bytes.Equal(retired.GetCommitment(), shown.GetCommitment()) || bytes.Contains(before, retired.GetSecret()) {
		t.Errorf("the shoe was shown as %v and retired as %v; if they match, its secret came early", shown, retired)
	}
}
