package dealer_test

import (
	"fmt"
	"testing"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func withSides(cents int64, sides ...*dealerv1.SideBet) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Bet{Bet: &dealerv1.PlaceBet{AmountCents: cents, SideBets: sides}}}
}

func TestABadSideBetRefusesTheWholeBetAndMovesNothing(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	side := func(name string, cents int64) *dealerv1.SideBet {
		return &dealerv1.SideBet{Name: name, AmountCents: cents}
	}
	rules := &blackjackv1.Rules{Preset: "low-ace", SideMaxBetCents: new(int64(400_00)), SideBets: []*blackjackv1.PayTable{
		{Name: "pairs", OddsPct: []int32{25_00, 12_00, 6_00}}, {Name: "royal", OddsPct: []int32{25_00, 2_50}},
	}}
	c := r.sit(p.token, &dealerv1.Join{Settings: blackjack(rules)})
	equal(t, "the offer", fmt.Sprint(c.asked().GetBet().GetSideBets().GetNames()), "[pairs royal]")
	refused := func(c *client, want dealerv1.Reason, sides ...*dealerv1.SideBet) {
		t.Helper()
		c.answer(withSides(500_00, sides...))
		equal(t, fmt.Sprint("the refusal of ", sides), await(c, (*dealerv1.Event).GetRefusal).Reason, want)
		equal(t, "the balance", must(r.GetPlayer(r.as(p.token), &dealerv1.GetPlayerRequest{})).BalanceCents, 1000_00)
	}
	for _, bad := range []*dealerv1.SideBet{side("poker", 1_00), side("", 1_00), side("royal", 0), side("royal", -1_00), side("royal", 1_50), side("royal", 401_00), side("pairs", 1_00)} {
		refused(c, dealerv1.Reason_REASON_BAD_BET, side("pairs", 1_00), bad)
	}
	refused(c, dealerv1.Reason_REASON_INSUFFICIENT_CHIPS, side("pairs", 400_00), side("royal", 101_00))
	refused(r.sit(p.token, &dealerv1.Join{Settings: asking()}), dealerv1.Reason_REASON_BAD_BET, side("pairs", 1_00))

	c.answer(withSides(500_00, side("royal", 100_00), side("pairs", 400_00)))
	equal(t, "the balance with the cards out", c.asked().GetBalanceCents(), 0)
}

func TestEachSideBetsEdgeIsDescribed(t *testing.T) {
	r := start(t)
	asked := &dealerv1.DescribeRulesRequest{Rules: blackjack(&blackjackv1.Rules{Preset: "side-bets"}).Rules}
	edges := must(r.DescribeRules(r.as(r.register("ann").token), asked)).Descriptions[0].SideBetEdges
	equal(t, "the side bets", len(edges), 5)
	equal(t, "the edge on pairs", fmt.Sprintf("%.6f", edges["pairs"]), "0.061093")
}
