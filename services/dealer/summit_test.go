package dealer_test

import (
	"math/rand/v2"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/services/dealer"
)

func summit(rules *summitv1.Rules) *dealerv1.Settings {
	return &dealerv1.Settings{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: rules}}}
}

func TestADealerThatStakesSummitStakesEachDeckWithItsHostsJokers(t *testing.T) {
	t.Parallel()
	own := []*summitv1.Joker{{Name: "Host", On: summitv1.Trigger_TRIGGER_PLAY, Effect: &summitv1.Effect{Mult: 9}}}
	r := start(t, func(c *dealer.Config) {
		c.StakedRules, c.Jokers = []*dealerv1.Rules{summit(&summitv1.Rules{}).Rules}, own
	})
	p, lean := r.register("ann"), summit(&summitv1.Rules{Deck: new("lean")})
	described := must(r.DescribeRules(r.as(p.token), &dealerv1.DescribeRulesRequest{Rules: lean.Rules, Phrases: true})).Descriptions[0]
	equal(t, "the figure in the text of the host's joker", described.Phrases["joker/Host"].GetParts()[0].GetBlanks()["n"].GetText(), "9")
	if jokers := described.Rules.GetSummit().Content.Jokers; !described.MayStake || jokers[len(jokers)-1].Name != "Host" {
		t.Errorf("the lean deck is described as %v", described)
	}
	for _, table := range []string{"", "climb"} {
		r.sit(p.token, &dealerv1.Join{Table: table, Settings: lean})
		c := r.sit(p.token, &dealerv1.Join{Table: table, Settings: lean})
		c.answer(sdk.Bet(1_00))
		equal(t, "cards in the deck", len(c.asked().GetSummit().GetRun().GetDeck()), 36)
	}

	rigged := proto.CloneOf(described.Rules.GetSummit().Content)
	rigged.Jokers[0].Cost = 1
	for _, rules := range []*summitv1.Rules{{Jokers: own}, {Content: rigged}, {Coins: new(int32(99))}} {
		equal(t, "table chips", r.sit(p.token, &dealerv1.Join{Settings: summit(rules)}).snapshot.Purse.TableChips, true)
	}
	c := r.open(p.token)
	c.join(&dealerv1.Join{Settings: summit(&summitv1.Rules{Daily: true, Content: rigged})})
	c.refused(dealerv1.Reason_REASON_BAD_RULES)
}

func TestHintsPlayASummitRunThatScoresAsPreviewed(t *testing.T) {
	t.Parallel()
	r := start(t)
	p, settings := r.register("ann"), summit(&summitv1.Rules{Targets: []int64{400, 1e9}, ReturnsPct: []int32{0, 0, 0}, StartJokers: []string{"Cairn", "Ice Axe"}})
	settings.Practice = &dealerv1.Practice{Seed: new(uint64(1))}
	c, random, bought := r.sit(p.token, &dealerv1.Join{Settings: settings}), rand.New(rand.NewPCG(1, 1)), 0
	c.answer(sdk.Bet(0))
	var chance float64
	for c.asked().GetSummit() != nil {
		hint := must(r.Hint(r.as(p.token), &dealerv1.HintRequest{Prompt: c.asked()}))
		foreseen, _ := r.Preview(r.as(p.token), &dealerv1.PreviewRequest{Prompt: c.asked(), Command: hint.Command}) // only a play has one
		if chance = hint.GetClearChance(); c.asked().GetSummit().Run.Rung == 1 && chance < 0.5 {
			t.Errorf("the first rung has the chance %v", chance)
		}
		// A prompt comes from the caller, so one that no table sent must be answered or refused, and never stop the dealer.
		for range 12 {
			garbled := proto.CloneOf(c.asked())
			garble(random, garbled.GetSummit().Run.ProtoReflect())
			if _, err := r.Hint(r.as(p.token), &dealerv1.HintRequest{Prompt: garbled}); err != nil {
				wantReason(t, err, dealerv1.Reason_REASON_BAD_REQUEST)
			}
		}
		c.prompt = nil
		c.send(hint.Command)
		step := await(c, (*dealerv1.Event).GetSteps).GetSummit().Steps[0]
		if !proto.Equal(step.Scored, foreseen.GetSummit()) {
			t.Errorf("%v scored %v, not %v", hint, step.Scored, foreseen)
		}
		if step.Move.Action == summitv1.Action_ACTION_BUY {
			bought++
		}
	}
	if bought == 0 || chance != 0 {
		t.Errorf("the hints bought %d things, and gave a billion points the chance %v", bought, chance)
	}
}

func TestARunTooLargeToPlanIsRefusedAHint(t *testing.T) {
	t.Parallel()
	r := start(t)
	p := r.register("ann")
	settings := summit(&summitv1.Rules{
		HandSize: new(int32(16)), Plays: new(int32(20)), Discards: new(int32(20)), StartJokers: []string{"Echo", "Echo"},
		Jokers: []*summitv1.Joker{{Name: "Echo", On: summitv1.Trigger_TRIGGER_HELD, Effect: &summitv1.Effect{Again: 10}}},
	})
	settings.Practice = &dealerv1.Practice{}
	c := r.sit(p.token, &dealerv1.Join{Settings: settings})
	c.answer(sdk.Bet(0))
	wantReason(t, errorOf(r.Hint(r.as(p.token), &dealerv1.HintRequest{Prompt: c.asked()})), dealerv1.Reason_REASON_LIMIT_REACHED)
}

func TestARestoreDoesNotRevealTheDaysCardsBeforeTheTry(t *testing.T) {
	t.Parallel()
	r := start(t)
	p, daily := r.register("ann"), &dealerv1.Join{Settings: summit(&summitv1.Rules{Daily: true})}
	shoe := r.sit(p.token, daily).snapshot.Shoe
	r.stopDealer()
	backup := t.TempDir()
	must(dealer.Backup(t.Context(), r.config, backup, func(snapshot func() error) error { return snapshot() }))
	r.config.Data = t.TempDir()
	equal(t, "restoring", dealer.Restore(t.Context(), r.config, backup), nil)
	r.startDealer()
	r.sit(p.token, daily)
	equal(t, "revealed shoes", len(must(r.GetShoes(r.as(p.token), &dealerv1.GetShoesRequest{Ids: [][]byte{shoe.Id}})).Shoes), 0)
}

// garble changes or clears a few of a message's fields, at any depth.
func garble(random *rand.Rand, message protoreflect.Message) {
	fields := message.Descriptor().Fields()
	for range 1 + random.IntN(2) {
		field, n := fields.Get(random.IntN(fields.Len())), []int32{-1, 0, 1, 2, 3, 17, 1 << 30}[random.IntN(7)]
		switch list := field.IsList(); {
		case list && field.Message() != nil && message.Get(field).List().Len() > 0 && n > 0:
			garble(random, message.Get(field).List().Get(int(n)%message.Get(field).List().Len()).Message())
		case list:
			message.Clear(field)
		case field.Message() != nil:
			garble(random, message.Mutable(field).Message())
		case field.Kind() == protoreflect.Int32Kind:
			message.Set(field, protoreflect.ValueOfInt32(n))
		case field.Kind() == protoreflect.Int64Kind:
			message.Set(field, protoreflect.ValueOfInt64(int64(n)<<32))
		case field.Kind() == protoreflect.EnumKind:
			message.Set(field, protoreflect.ValueOfEnum(protoreflect.EnumNumber(n)))
		case field.Kind() == protoreflect.BoolKind:
			message.Set(field, protoreflect.ValueOfBool(!message.Get(field).Bool()))
		}
	}
}
