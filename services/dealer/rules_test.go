package dealer_test

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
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

func TestAnyRulesAreListedUnderTheirOwnName(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	r.sit(p.token, &dealerv1.Join{Settings: blackjack(&blackjackv1.Rules{Preset: "side-bets"})}).round(1_00)
	rounds := must(r.ListRounds(r.as(p.token), &dealerv1.ListRoundsRequest{})).GetRounds()
	equal(t, "the preset", rounds[0].GetRules().GetBlackjack().GetPreset(), "side-bets")
}
