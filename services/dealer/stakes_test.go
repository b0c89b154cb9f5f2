package dealer_test

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer"
)

func TestChipsOnOpenWagersCountAgainstARefill(t *testing.T) {
	t.Parallel()
	r := start(t, startingChips(10))
	p := r.register("ann")
	riding := r.sit(p.token, &dealerv1.Join{Key: "a", Settings: asking()})
	riding.answer(sdk.Bet(10_00))
	riding.asked()
	broke := r.sit(p.token, &dealerv1.Join{Key: "b"})
	broke.answer(sdk.Refill())
	broke.refused(dealerv1.Reason_REASON_NO_REFILL)
	equal(t, "the next prompt offers a refill", broke.asked().GetBet().CanRefill, false)
	equal(t, "balance", r.balance(p), 0)
}

func TestRulesThatFavourThePlayerAreNamedAndCanBeLeftOut(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *dealer.Config) { c.Invite = "friends" })
	named := func(want string) {
		t.Helper()
		if log := r.log.String(); !strings.Contains(log, want) {
			t.Errorf("the log lacks %q:\n%s", want, log)
		}
	}
	named(`--house-edge-only leaves them out" rules="friendly, low-ace, high-roller, ladder`)
	p, kept := r.register("ann"), &dealerv1.Join{Table: "t", Settings: unhurried(asking())}
	c := r.sit(p.token, kept)
	c.answer(sdk.Bet(1_00))
	c.asked()

	r.stopDealer()
	r.config.HouseEdgeOnly = true
	r.startDealer()
	c = r.sit(p.token, kept)
	c.finish()
	c.answer(sdk.Bet(1_00))
	c.refused(dealerv1.Reason_REASON_RULES_NOT_STAKED)
	r.plays()

	r.stopDealer()
	generous, mean := blackjack(&blackjackv1.Rules{NaturalPaysPct: new(int32(200))}), blackjack(&blackjackv1.Rules{NaturalPaysPct: new(int32(120))})
	r.config.StakedRules = []*dealerv1.Rules{mean.Rules, generous.Rules}
	r.startDealer()
	named(`for practice only" rules="item 2 of --staked-rules"`)
	r.sit(p.token, &dealerv1.Join{Settings: mean}).round(1_00)
	c = r.open(p.token)
	c.join(&dealerv1.Join{Settings: generous})
	c.refused(dealerv1.Reason_REASON_RULES_NOT_STAKED)
}

func TestReconnectingChangesNoGrade(t *testing.T) {
	t.Parallel()
	r := start(t)
	skill := func(name string, reconnects, gradedAtTheEnd bool) *dealerv1.Skill {
		settings := stacked("5s 6d 6h Tc 9c Th")
		settings.Seats = 1
		p, join := r.register(name), &dealerv1.Join{Table: name, Settings: settings, Graded: true}
		c := r.sit(p.token, join)
		for i, command := range []*dealerv1.Command{sdk.Bet(1_00), sdk.Blackjack(hit), sdk.Blackjack(stand)} {
			if reconnects {
				join.Graded = i < 2 || gradedAtTheEnd
				c = r.sit(p.token, join)
			}
			c.answer(command)
			c.asked()
		}
		return must(r.GetSkill(r.as(p.token), &dealerv1.GetSkillRequest{})).Skill
	}
	want := skill("steady", false, true)
	if want.Rounds != 1 || want.Decisions != 2 || want.Mistakes != 1 {
		t.Errorf("on one stream, the grade is %v", want)
	}
	for name, gradedAtTheEnd := range map[string]bool{"fickle": true, "shy": false} {
		if got := skill(name, true, gradedAtTheEnd); !proto.Equal(got, want) {
			t.Errorf("%s has %v, not %v", name, got, want)
		}
	}
}
