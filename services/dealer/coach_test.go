package dealer_test

import (
	"math"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	game "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/wire"
	"github.com/feltwire/feltwire/services/dealer"
)

func TestRulesAreDescribedAsThisDealerOffersThem(t *testing.T) {
	t.Parallel()
	own := blackjack(&blackjackv1.Rules{Preset: "plain", Decks: new(int32(2))}).Rules
	r := start(t, func(c *dealer.Config) { c.StakedRules = []*dealerv1.Rules{{}, own} })
	as := r.as(r.register("ann").token)
	all := must(r.DescribeRules(as, &dealerv1.DescribeRulesRequest{})).Descriptions
	for i, preset := range game.Presets() {
		equal(t, "a preset", all[i].Name, preset.Name)
		equal(t, preset.Name+" may be staked", all[i].MayStake, preset.Name == "classic")
	}
	classic, ladder, listed := game.Classic(), all[len(game.Presets())], all[len(all)-1]
	if got := all[0].GetHouseEdge(); got != -solver.Edge(&classic) || got <= 0 {
		t.Errorf("the house edge of classic is %v", got)
	}
	if ladder.Name != "ladder" || ladder.MaxSeats != 1 || ladder.HouseEdge != nil || ladder.Rules.GetLadder().GetHandSize() != 8 {
		t.Errorf("Ladder is %v", ladder)
	}
	alone := must(r.DescribeRules(as, &dealerv1.DescribeRulesRequest{Rules: own})).Descriptions
	if len(alone) != 1 || !proto.Equal(alone[0], listed) || listed.Name != "" || !listed.MayStake {
		t.Errorf("the operator's rules are %v in the list, and %v alone", listed, alone)
	}
	tooMany := blackjack(&blackjackv1.Rules{Decks: new(int32(99))}).Rules
	wantReason(t, errorOf(r.DescribeRules(as, &dealerv1.DescribeRulesRequest{Rules: tooMany})), dealerv1.Reason_REASON_BAD_RULES)
}

func TestTheChartMarksAHandAndPricesItsMistakes(t *testing.T) {
	t.Parallel()
	r := start(t)
	p := r.register("ann")
	c := r.sit(p.token, &dealerv1.Join{Table: "school", Settings: stackedOnOneDeck("Ts Td 6s 7h")})
	c.answer(sdk.Bet(1_00))
	request := &dealerv1.GetChartRequest{Source: &dealerv1.GetChartRequest_Table{Table: "school"}, Question: c.asked().GetBlackjack()}
	got := must(r.GetChart(r.as(p.token), request))
	reading, rows := got.Reading, got.Chart.Rows
	if reading.Hand != "hard 16" || reading.Column != 8 || reading.Action != hit || len(reading.Mistakes) != 2 ||
		reading.Mistakes[0].Action != stand || math.Abs(reading.Mistakes[0].LostBets-(hitSixteen-standSixteen)) > 1e-11 {
		t.Errorf("the reading is %v", reading)
	}
	row := rows[slices.IndexFunc(rows, func(row *blackjackv1.ChartRow) bool { return row.Hand == reading.Hand })]
	equal(t, "the cell", row.Cells[reading.Column].Action, hit)
	equal(t, "the cell against a 6", row.Cells[4].Action, stand)
	best := -must(r.DescribeRules(r.as(p.token), &dealerv1.DescribeRulesRequest{Rules: blackjack(oneDeck()).Rules})).Descriptions[0].GetHouseEdge()
	if short := best - got.Chart.ExpectedBets; short <= 0 || short > 0.001 {
		t.Errorf("the chart returns %v, and best play %v", got.Chart.ExpectedBets, best)
	}

	must(r.CreateTable(r.as(p.token), &dealerv1.CreateTableRequest{Name: "exam", Settings: &dealerv1.Settings{NoAdvice: true}}))
	request.Source = &dealerv1.GetChartRequest_Table{Table: "exam"}
	wantReason(t, errorOf(r.GetChart(r.as(p.token), request)), dealerv1.Reason_REASON_ADVICE_OFF)
	wantReason(t, errorOf(r.Hint(r.as(p.token), &dealerv1.HintRequest{Table: "exam"})), dealerv1.Reason_REASON_ADVICE_OFF)
	wantReason(t, errorOf(r.Hint(r.as(p.token), &dealerv1.HintRequest{Prompt: c.asked()})), dealerv1.Reason_REASON_BAD_REQUEST)
}

func TestHintsPlayALadderRunThatScoresAsPreviewed(t *testing.T) {
	t.Parallel()
	r := start(t)
	p, settings := r.register("ann"), stacked("Ks Kh Kd 7c 7s 4d 3c 2h")
	settings.Practice.Seed = new(uint64(1))
	settings.Rules = &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: &ladderv1.Rules{Targets: []int32{400, 9000}, ReturnsPct: []int32{0, 0, 200}}}}
	c := r.sit(p.token, &dealerv1.Join{Settings: settings})
	c.answer(sdk.Bet(1_00))
	preview := func(command *dealerv1.Command) (*dealerv1.PreviewResponse, error) {
		return r.Preview(r.as(p.token), &dealerv1.PreviewRequest{Prompt: c.asked(), Command: command})
	}
	play := func(list []cardsv1.Card) *dealerv1.Command {
		return &dealerv1.Command{Kind: &dealerv1.Command_Ladder{Ladder: &ladderv1.Move{Action: ladderv1.Action_ACTION_PLAY, Cards: list}}}
	}
	pair := must(preview(play(wire.Cards(must(cards.ParseList("2h 7c 7s")))))).GetLadder()
	if pair.Category != ladderv1.Category_CATEGORY_PAIR || pair.Chips != 10+7+7 || pair.Multiplier != 2 || len(pair.ScoringCards) != 2 {
		t.Errorf("two sevens and a two score %v", pair)
	}
	wantReason(t, errorOf(preview(play(c.asked().GetLadder().Run.Hand[:6]))), dealerv1.Reason_REASON_BAD_CARD_COUNT)
	wantReason(t, errorOf(preview(play(wire.Cards(must(cards.ParseList("As")))))), dealerv1.Reason_REASON_CARD_NOT_HELD)
	wantReason(t, errorOf(preview(nil)), dealerv1.Reason_REASON_ILLEGAL_MOVE)

	edits := 0
	for c.asked().GetLadder() != nil {
		if c.asked().GetLadder().Run.Stage == ladderv1.Stage_STAGE_EDITING {
			edits++
		}
		hint := must(r.Hint(r.as(p.token), &dealerv1.HintRequest{Prompt: c.asked()})).Command
		foreseen, _ := preview(hint) // only a play has one
		c.prompt = nil
		c.send(hint)
		if scored := await(c, (*dealerv1.Event).GetSteps).GetLadder().Steps[0].Scored; !proto.Equal(scored, foreseen.GetLadder()) {
			t.Errorf("%v scored %v, not %v", hint, scored, foreseen)
		}
	}
	equal(t, "edits hinted", edits, 1)
}

func TestTheChartIsByTheDealersTotalWhenTheHoleCardIsShown(t *testing.T) {
	t.Parallel()
	r := start(t)
	card := func(rank cards.Rank) cardsv1.Card { return cardsv1.Card(cards.New(rank, cards.Hearts)) }
	got := must(r.GetChart(r.as(r.register("ann").token), &dealerv1.GetChartRequest{
		Source:   &dealerv1.GetChartRequest_Rules{Rules: &blackjackv1.Rules{Preset: "double-exposure"}},
		Question: &blackjackv1.Question{Cards: []cardsv1.Card{card(10), card(9)}, Upcard: card(cards.King), Hole: card(cards.Queen)},
	}))
	reading, chart := got.Reading, got.Chart
	if reading.Hand != "hard 19" || chart.Columns[reading.Column] != "hard 20" || reading.Action != hit || len(chart.Rows[0].Cells) != len(chart.Columns) {
		t.Errorf("the reading is %v, among the columns %v", reading, chart.Columns)
	}
}
