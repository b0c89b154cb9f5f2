package dealer_test

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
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

func shared(c *dealer.Config) { c.Public, c.Invite = true, "friends" }

func TestTableChipsAreDurableAndRecordedAndNeverThePlayers(t *testing.T) {
	t.Parallel()
	r := start(t, shared)
	p, join := r.register("ann"), &dealerv1.Join{Table: "t", Settings: unhurried(asking())}
	made := must(r.CreateTable(r.as(p.token), &dealerv1.CreateTableRequest{Name: "t", Settings: join.Settings})).Table
	c := r.sit(p.token, join)
	stack := 1000_00 + c.round(500_00)
	c.answer(sdk.Bet(10_00))
	c.asked()
	r.stopDealer()
	r.startDealer()
	c = r.sit(p.token, join)
	equal(t, "the stack after a restart", c.snapshot.Purse.BalanceCents, stack-10_00)
	c.finish()

	listed := must(r.ListTables(r.as(p.token), &dealerv1.ListTablesRequest{})).Tables[0]
	rounds := must(r.ListRounds(r.as(p.token), &dealerv1.ListRoundsRequest{})).Rounds
	equal(t, "who says table chips", [5]bool{made.TableChips, listed.TableChips, c.snapshot.Table.TableChips, c.snapshot.Purse.TableChips, rounds[0].TableChips},
		[5]bool{true, true, true, true, true})
	stats := must(r.GetStats(r.as(p.token), &dealerv1.GetStatsRequest{})).Stats
	board := must(r.GetBoard(r.as(p.token), &dealerv1.GetBoardRequest{Rules: asking().Rules, AllTime: true}))
	equal(t, "rounds, ranked rounds, net, balance and wagers",
		[5]int64{stats.Rounds, board.Own.GetRounds(), stats.NetCents, r.balance(p), r.audit().SettledWagers}, [5]int64{2, 2, 0, 1000_00, 0})
	equal(t, "classic plays for table chips", r.sit(p.token, &dealerv1.Join{}).snapshot.Table.TableChips, false)
}

func TestAStoredTableChangesItsChipsAfterItsOpenRound(t *testing.T) {
	t.Parallel()
	r := start(t, startingChips(300))
	p, join := r.register("ann"), &dealerv1.Join{Table: "t", Settings: unhurried(asking())}
	c, own := r.sit(p.token, join), int64(300_00)
	for _, tableChips := range []bool{true, false} {
		c.answer(sdk.Bet(10_00))
		c.asked()
		r.stopDealer()
		r.config.HouseEdgeOnly = tableChips
		r.startDealer()
		c = r.sit(p.token, join)
		equal(t, "the table's chips and the seat's", [2]bool{c.snapshot.Table.TableChips, c.snapshot.Purse.TableChips}, [2]bool{tableChips, !tableChips})
		next := own
		if settled := c.finish(); tableChips {
			own, next = own+net(settled.Result), 1000_00
		}
		purse := await(c, (*dealerv1.Event).GetPurse)
		for purse.TableChips != tableChips {
			purse = await(c, (*dealerv1.Event).GetPurse)
		}
		equal(t, "the new purse, the next prompt and the balance", [3]int64{purse.BalanceCents, c.asked().BalanceCents, r.balance(p)}, [3]int64{next, next, own})
	}
}

func TestStakedRulesOverrideTheDefault(t *testing.T) {
	t.Parallel()
	r := start(t, shared, func(c *dealer.Config) { c.StakedRules = []*dealerv1.Rules{asking().Rules} })
	p := r.register("ann")
	tableChips := func(settings *dealerv1.Settings) bool {
		return r.sit(p.token, &dealerv1.Join{Settings: settings}).snapshot.Purse.TableChips
	}
	equal(t, "the listed rules, and classic", [2]bool{tableChips(asking()), tableChips(nil)}, [2]bool{false, true})
	equal(t, "a warning", strings.Contains(r.log.String(), `--house-edge-only leaves them out" rules=low-ace`), true)
	r.stopDealer()
	r.config.HouseEdgeOnly = true
	r.startDealer()
	equal(t, "the listed rules with --house-edge-only", tableChips(asking()), true)
}

func TestASharedDealerGivesThreeRefillsADay(t *testing.T) {
	t.Parallel()
	r := start(t, shared)
	p := r.register("ann")
	broke := func() *client {
		must(r.admin.TakeChips(r.as(adminToken), &dealerv1.TakeChipsRequest{PlayerId: p.id, AmountCents: 1000_00}))
		return r.sit(p.token, &dealerv1.Join{})
	}
	// A refill that the ledger refuses, since a buy-in is open, is not counted.
	allIn := matchOf(2, 1)
	allIn.BuyInCents = 1000_00
	equal(t, "entering", [2]error{r.createMatch(p, allIn), r.enter(p)}, [2]error{})
	c := r.sit(p.token, &dealerv1.Join{})
	c.answer(sdk.Refill())
	c.refused(dealerv1.Reason_REASON_NO_REFILL)
	equal(t, "cancelling", r.cancelMatch(p.token), nil)

	for range 3 {
		c = broke()
		c.answer(sdk.Refill())
		equal(t, "the balance after a refill", c.asked().BalanceCents, 1000_00)
	}
	r.stopDealer()
	r.startDealer()
	c = broke()
	c.answer(sdk.Refill())
	c.refused(dealerv1.Reason_REASON_NO_REFILL)
	equal(t, "the next prompt offers a refill", c.asked().GetBet().CanRefill, false)

	// Every run of this Ladder loses the whole stack.
	hopeless := &ladderv1.Rules{Plays: new(int32(1)), Targets: []int32{1}, ReturnsPct: []int32{0, 0}, MaxBetCents: new(int64(1000_00))}
	c = r.sit(p.token, &dealerv1.Join{Settings: &dealerv1.Settings{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: hopeless}}}})
	c.answer(sdk.Bet(1000_00))
	c.answer(sdk.Ladder(&ladderv1.Move{Action: ladderv1.Action_ACTION_PLAY, Cards: c.asked().GetLadder().Run.Hand[:1]}))
	c.answer(sdk.Refill())
	equal(t, "table chips after a refill, and the balance", [2]int64{c.asked().BalanceCents, r.balance(p)}, [2]int64{1000_00, 0})
}

func TestABetThatCouldNotBePaidIsRefused(t *testing.T) {
	t.Parallel()
	r := start(t, startingChips(1e9))
	p := r.register("ann")
	jackpot := summit(&summitv1.Rules{Targets: []int64{1}, ReturnsPct: []int32{100_000, 100_000}, MaxBetCents: new(int64(1e11))})
	c := r.sit(p.token, &dealerv1.Join{Settings: jackpot})
	equal(t, "the largest bet", c.asked().GetBet().MaxCents, 1e10)
	c.answer(sdk.Bet(1e10 + 1_00))
	c.refused(dealerv1.Reason_REASON_BAD_BET)
	c.bet(1e10).asked()

	// Another service's wagers take the house to within a billion chips of its limit, and the player to the top.
	var operations []*ledgerv1.Operation
	for i := range 1000 {
		wager, payout := timeid.New(), int64(1e15)
		if i == 0 {
			payout -= 1e11 + 1e8
		}
		operations = append(operations,
			&ledgerv1.Operation{Id: wager, Kind: &ledgerv1.Operation_Stake{Stake: &ledgerv1.Stake{WagerId: wager, Account: "player/" + p.id, AmountCents: 1}}},
			&ledgerv1.Operation{Id: timeid.New(), Kind: &ledgerv1.Operation_Settle{Settle: &ledgerv1.Settle{WagerId: wager, StakedCents: 1, PayoutCents: payout}}})
	}
	must(r.books.Apply(r.as(serviceToken), &ledgerv1.ApplyRequest{Operations: operations}))
	other := r.register("bo")
	eventually(t, "the largest bet shrinks", func() bool {
		return r.sit(other.token, &dealerv1.Join{Settings: jackpot}).asked().GetBet().MaxCents == 10_00
	})
	r.sit(other.token, &dealerv1.Join{}).round(100_00)
	equal(t, "the largest bet of the richest", r.sit(p.token, &dealerv1.Join{}).asked().GetBet().MaxCents, 0)

	// The run that was open by then cannot be paid, which must not hold up its player's deletion.
	c.answer(&dealerv1.Command{Kind: &dealerv1.Command_Summit{Summit: &summitv1.Move{Action: summitv1.Action_ACTION_END}}})
	c.detached(dealerv1.Reason_REASON_TABLE_STOPPED)
	r.deletePlayer(p)
	equal(t, "their chips, and open wagers", [2]int64{r.booked(p), r.audit().OpenWagers}, [2]int64{})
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
