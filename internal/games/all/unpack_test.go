package all_test

import (
	"testing"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
)

func appendRecord(t *testing.T, out []byte, game games.Game) []byte {
	out, err := games.AppendRecord(out, game)
	check(t, err)
	return out
}

func unpacked(stored []byte) (*dealerv1.Steps, error) {
	steps := &dealerv1.Steps{}
	if err := proto.Unmarshal(stored, steps); err != nil {
		return nil, err
	}
	return steps, all.Unpack(steps)
}

// One step as earlier releases stored it, then two fields of packed steps that use every part.
const storedSteps = "\x0a\x04\x0a\x02\x08\x03" +
	"\x7a\x05\xb1\x01\x01\x15\x01" +
	"\x7a\x13\xc6\x24\x03\x64\x32\x87\x1e\x04\xc8\x01\x02\x01\x8b\xc4\x03\x0d\x04\x01\x02"

// History holds these bytes, so what they mean can never change.
func TestPackedStepsKeepTheirMeaning(t *testing.T) {
	want := &blackjackv1.Steps{Steps: []*blackjackv1.Step{
		{Kind: blackjackv1.Step_KIND_HOLE_DEALT},
		{Kind: blackjackv1.Step_KIND_CARD, Card: cardsv1.Card(1), Total: 21, Soft: true},
		{Kind: blackjackv1.Step_KIND_ACTED, Action: blackjackv1.Action_ACTION_DOUBLE, AmountCents: 100, FreeCents: 50},
		{Kind: blackjackv1.Step_KIND_HAND_SETTLED, Outcome: blackjackv1.Outcome_OUTCOME_PUSH, AmountCents: 200, Position: 2, Hand: 1},
		{Kind: blackjackv1.Step_KIND_SIDE_BET_SETTLED, AmountCents: 13, SideBet: "match", Prizes: []blackjackv1.Prize{1, 2}},
	}}
	got, err := unpacked([]byte(storedSteps))
	if err != nil || !proto.Equal(got.GetBlackjack(), want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add([]byte(storedSteps))
	f.Fuzz(func(t *testing.T, stored []byte) {
		steps, err := unpacked(stored)
		if left := steps.ProtoReflect().GetUnknown(); err == nil && len(left) > 0 {
			t.Errorf("%x is left packed", left)
		}
	})
}
