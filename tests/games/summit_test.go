package games_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func summitTable(rules *summitv1.Rules) *dealerv1.Join {
	return &dealerv1.Join{Settings: &dealerv1.Settings{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: rules}}}}
}

// oneStage is won by any three plays.
func oneStage() *summitv1.Rules {
	return &summitv1.Rules{Targets: []int64{1}, ReturnsPct: []int32{0, 250}, Coins: new(int32(40))}
}

func (s *seat) run() *summitv1.View { return s.prompt().GetSummit().GetRun() }

func (s *seat) say(line string) {
	move, err := summit.ParseMove(line)
	if err != nil {
		s.t.Fatal(err)
	}
	s.answer(sdk.Summit(summitwire.Move(move)))
}

// playFive makes a play that no boss of the first stage bars.
func (s *seat) playFive() {
	s.answer(sdk.Summit(&summitv1.Move{Action: summitv1.Action_ACTION_PLAY, Cards: s.run().GetHand()[:5]}))
}

func (s *seat) result() *dealerv1.Result {
	return s.await(func(e *dealerv1.Event) bool { return e.GetSettled() != nil }).GetSettled().GetResult()
}

func (s *seat) leave() {
	s.Leave(0)
	s.await(func(e *dealerv1.Event) bool { return e.GetDetached() != nil })
}

func (s *seat) refused(want dealerv1.Reason) {
	s.t.Helper()
	if got := s.await(func(e *dealerv1.Event) bool { return e.GetRefusal() != nil }).GetRefusal(); got.GetReason() != want {
		s.t.Errorf("got %v, want %v", got, want)
	}
}

func wantRefusedJoin(t *testing.T, d *dealer, join *dealerv1.Join, want dealerv1.Reason) {
	t.Helper()
	s := &seat{Session: d.player.Play(t.Context()), t: t}
	s.Join(join)
	if got := s.await(func(e *dealerv1.Event) bool { return e.GetDetached() != nil }).GetDetached(); got.GetReason() != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASummitRunOutlivesKillsInARungAndInTheShop(t *testing.T) {
	t.Parallel()
	rules := oneStage()
	rules.StartJokers = []string{"Giant", "Cairn"}
	rules.Jokers = []*summitv1.Joker{{Name: "Giant", On: summitv1.Trigger_TRIGGER_PLAY, Effect: &summitv1.Effect{Chips: 1e8, Mult: 1e8}}}
	d, join := startDealer(t), summitTable(rules)
	s := sit(t, d, join)
	kill := func() {
		before := s.prompt()
		d.restart(t)
		s.Close()
		if s = sit(t, d, join); !proto.Equal(before, s.prompt()) {
			t.Fatalf("before the kill the prompt was\n%v\nand after it\n%v", before, s.prompt())
		}
	}
	s.answer(sdk.Bet(1000))
	kill()
	s.playFive()
	s.say("reroll")
	s.say("buy 4")
	kill()
	if run := s.run(); run.GetScore() < 1e16 || len(run.GetCharms()) != 1 || !run.GetOffers()[3].GetSold() || run.GetJokers()[1].GetGrowth() != 1 {
		t.Fatalf("the shop came back as %v", run)
	}

	asked := s.prompt().GetSummit()
	for line, reason := range map[string]dealerv1.Reason{
		"buy 4": dealerv1.Reason_REASON_EMPTY_SLOT, "arrange 1 1": dealerv1.Reason_REASON_EMPTY_SLOT,
		"discard As": dealerv1.Reason_REASON_ILLEGAL_MOVE, "next As": dealerv1.Reason_REASON_BAD_CARD_COUNT,
	} {
		s.say(line)
		if s.refused(reason); !proto.Equal(s.prompt().GetSummit(), asked) {
			t.Errorf("%s changed the run to %v", line, s.prompt())
		}
	}
	for range 2 {
		s.say("next")
		s.playFive()
	}
	s.say("end")
	if result := s.result(); result.GetPayoutCents() != 2500 || !result.GetSummit().GetWon() || result.GetSummit().GetBestScore() < 1e16 {
		t.Errorf("the result is %v", result)
	}
	s.leave()
	wantJSON(t, `{"ok": true, "open_wagers": 0, "settled_wagers": 1, "players_net": 15}`, "audit", "--data", d.data)
	export := filepath.Join(t.TempDir(), "evidence.json")
	wantJSON(t, `{"verified": 1, "pending": 0, "failed": 0}`, "verify", "--data", d.data, "--token", d.token, "--export", export)
	t.Run("verify.py", func(t *testing.T) {
		out, err := exec.Command(testbin.Need(t, "python3"), "-B", "-S", filepath.Join(testbin.Root(), "tools", "verify.py"), export).CombinedOutput()
		if err != nil || !strings.Contains(string(out), `"verified": 1`) {
			t.Errorf("it printed %s, %v", out, err)
		}
	})
}

func TestARunWithNoBetIsKeptAndReplaysAtPractice(t *testing.T) {
	t.Parallel()
	d, harder := startDealer(t), oneStage()
	harder.Difficulty = new(int32(2))
	wantRefusedJoin(t, d, summitTable(harder), dealerv1.Reason_REASON_LOCKED)

	win := func(join *dealerv1.Join) (views []*summitv1.View, outcome *summitv1.Outcome) {
		s := sit(t, d, join)
		s.answer(sdk.Bet(0))
		for !s.run().GetWon() {
			if views = append(views, s.run()); s.run().GetPhase() == summitv1.Phase_PHASE_PLAYING {
				s.playFive()
				continue
			}
			if join.Settings.Practice == nil {
				s.leave()
				d.restart(t)
				s = sit(t, d, join)
			}
			s.say("next")
		}
		s.say("end")
		defer s.leave()
		return views, s.result().GetSummit()
	}
	views, outcome := win(summitTable(oneStage()))
	wantJSON(t, `{"ok": true, "settled_wagers": 0, "players_net": 0}`, "audit", "--data", d.data)
	wantJSON(t, `{"verified": 1, "failed": 0}`, "verify", "--data", d.data, "--token", d.token)
	wantRefusedJoin(t, d, summitTable(harder), dealerv1.Reason_REASON_LOCKED) // A win under easier rules opens nothing.

	practice := summitTable(oneStage())
	practice.Settings.Practice = &dealerv1.Practice{Seed: &outcome.Seed}
	again, same := win(practice)
	if !slices.EqualFunc(views, again, func(a, b *summitv1.View) bool { return proto.Equal(a, b) }) || !proto.Equal(outcome, same) {
		t.Errorf("the run was\n%v\nand its seed gives\n%v", views, again)
	}
}

func TestTheDailyRunIsTheSameForEverybodyAndCountsOnce(t *testing.T) {
	t.Parallel()
	for range 2 {
		if playTheDailyRunOnOneDay(t) {
			return
		}
	}
	t.Fatal("the day changed during both tries")
}

// playTheDailyRunOnOneDay returns false if midnight came before it could compare the tries.
func playTheDailyRunOnOneDay(t *testing.T) bool {
	day := time.Now().UTC().Format(time.DateOnly)
	d, daily := startDealer(t), summitTable(&summitv1.Rules{Daily: true, Day: "2030-01-01"})
	try := func(plays int) (first *summitv1.View) {
		s := sit(t, d, daily)
		s.answer(sdk.Bet(100))
		s.refused(dealerv1.Reason_REASON_BAD_BET)
		s.answer(&dealerv1.Command{Kind: &dealerv1.Command_Bet{Bet: &dealerv1.PlaceBet{Seed: []byte(d.token)[:8]}}})
		first = s.run()
		for range plays {
			s.playFive()
		}
		s.prompt()
		other := proto.CloneOf(daily)
		other.Key = "scout"
		if s = sit(t, d, other); s.run() == nil {
			t.Fatal("a second seat has a daily run of its own")
		}
		s.say("end")
		s.leave()
		return first
	}
	first := try(0)
	d.restart(t)
	second := try(1)
	d.token = sdk.NewToken()
	d.restart(t)
	third := try(1)
	board, err := d.player.Dealer().GetBoard(t.Context(), &dealerv1.GetBoardRequest{Rules: daily.Settings.Rules})
	if board.GetPeriod() != day && err == nil {
		return false
	}
	if !proto.Equal(first, second) || !proto.Equal(first, third) {
		t.Errorf("one day dealt\n%v\n%v\n%v", first, second, third)
	}
	if lines := board.GetStandings(); err != nil || len(lines) != 2 || lines[0].GetScore() <= 0 || lines[1].GetScore() != 0 || board.GetOwn().GetRank() != 1 {
		t.Errorf("the board is %v, %v", board, err)
	}
	s := sit(t, d, daily)
	for range 2 { // The table moves on to another shoe, and rightly reveals neither.
		s.answer(sdk.Bet(0))
		s.say("end")
	}
	s.leave()
	wantJSON(t, `{"verified": 0, "pending": 3, "failed": 0}`, "verify", "--data", d.data, "--token", d.token)

	daily.Settings.Practice = &dealerv1.Practice{}
	wantRefusedJoin(t, d, daily, dealerv1.Reason_REASON_BAD_RULES)
	wantRefusedJoin(t, d, summitTable(&summitv1.Rules{Daily: true, Plays: new(int32(9))}), dealerv1.Reason_REASON_BAD_RULES)
	return true
}

func TestARunKeepsTheHostsJokersThatItBeganWith(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "jokers.toml")
	d, rules := &dealer{data: t.TempDir(), token: sdk.NewToken(), flags: []string{"--jokers", file}}, oneStage()
	rules.StartJokers = []string{"Trail Mix"}
	host := func(mult string) {
		if err := os.WriteFile(file, []byte("[[joker]]\nname = 'Trail Mix'\non = 'play'\nmult = "+mult), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	wantMult := func(s *seat, want int64) {
		t.Helper()
		if got := s.run().GetJokers()[0].GetJoker(); got.GetEffect().GetMult() != want {
			t.Errorf("the joker is %v, want a mult of %d", got, want)
		}
	}
	host("111")
	d.start(t)
	s := sit(t, d, summitTable(rules))
	s.answer(sdk.Bet(100))
	wantMult(s, 111)

	host("222")
	d.restart(t)
	s = sit(t, d, summitTable(rules))
	wantMult(s, 111)
	s.playFive()
	s.say("end")
	s.result()
	s = sit(t, d, summitTable(rules))
	s.answer(sdk.Bet(100))
	wantMult(s, 222)
	wantJSON(t, `{"verified": 1, "failed": 0}`, "verify", "--data", d.data, "--token", d.token)
}
