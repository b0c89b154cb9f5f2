package dealer_test

import (
	"strconv"
	"strings"
	"testing"

	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/encoding/protowire"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/wire"
)

func wantTooNew(t *testing.T, err error) {
	t.Helper()
	if wantReason(t, err, dealerv1.Reason_REASON_BAD_RULES); !strings.Contains(err.Error(), "too new, upgrade") {
		t.Errorf("the refusal is %q", err)
	}
}

func TestALaterGameIsNotTakenForBlackjack(t *testing.T) {
	r, later := start(t), &dealerv1.Rules{}
	later.ProtoReflect().SetUnknown(protowire.AppendBytes(protowire.AppendTag(nil, 99, protowire.BytesType), nil))
	wantTooNew(t, errorOf(r.CreateTable(r.as(adminToken), &dealerv1.CreateTableRequest{Name: "t", Settings: &dealerv1.Settings{Rules: later}})))
}

func TestARepeatedCreateTableComparesHowTheRulesPlay(t *testing.T) {
	r := start(t)
	create := func(rules *blackjackv1.Rules) error {
		return errorOf(r.CreateTable(r.as(adminToken), &dealerv1.CreateTableRequest{Name: "t", Settings: blackjack(rules)}))
	}
	equal(t, "creating the table", create(&blackjackv1.Rules{Preset: "endless"}), nil)
	equal(t, "repeating it with a moot key", create(&blackjackv1.Rules{Preset: "endless", Penetration: new(0.2)}), nil)
	wantReason(t, create(&blackjackv1.Rules{Preset: "endless", Decks: new(int32(2))}), dealerv1.Reason_REASON_TABLE_DIFFERS)
}

func TestLaterRoundsAreListedOnlyForAProgramThatKnowsThem(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	r.sit(p.token, &dealerv1.Join{Settings: asking()}).round(1_00)
	equal(t, "the rounds of revision 1", len(must(r.ListRounds(r.as(p.token), &dealerv1.ListRoundsRequest{})).GetRounds()), 1)

	r.sit(p.token, &dealerv1.Join{Settings: blackjack(&blackjackv1.Rules{Penetration: new(0.95)})}).round(1_00)
	wantTooNew(t, errorOf(r.ListRounds(r.as(p.token), &dealerv1.ListRoundsRequest{})))
	knowing := metadata.AppendToOutgoingContext(r.as(p.token), wire.RevisionKey, strconv.Itoa(wire.Revision))
	equal(t, "all the rounds", len(must(r.ListRounds(knowing, &dealerv1.ListRoundsRequest{})).GetRounds()), 2)
}
