package bot_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func TestTheLedgerAgreesWithEachKindOfRun(t *testing.T) {
	f := newFolder(t)
	var runs []summary
	for _, flags := range []string{
		"--bots 7",
		"--bots 2 --seats 9 --bet 5 --rules european",
		"--bots 6 --table friday",
		"--bots 9 --table hall --tables 2 --strategy hilo",
		"--bots 3 --game ladder --strategy greedy",
		"--bots 3 --bet 500 --strategy random",
		"--name crowd --seats 40 --think 1ms --bet 300 --strategy random",
		"--name bench --seats 4 --table bench --clock 10m --bet 300 --strategy random",
	} {
		run := f.bot("--rounds 100 " + flags)
		if run.Rounds != 100 || run.Commands < 100 || run.P50Ms <= 0 || run.P99Ms < run.P50Ms || math.Abs(run.EVPct-100*run.Net/run.Bet) > 1e-9 {
			t.Errorf("%s: %+v", flags, run)
		}
		runs = append(runs, run)
	}
	if runs[0].Bet != 100 || runs[1].Bet != 500 {
		t.Errorf("100 bets of 1 and of 5 came to %v and %v", runs[0].Bet, runs[1].Bet)
	}
	// Every chip that was granted is a new player's or a refill.
	var granted struct{ Accounts, Granted int }
	f.start("audit --json").decode(&granted)
	if refills := runs[5].Refills + runs[6].Refills + runs[7].Refills; refills == 0 || granted.Granted != 1000*(granted.Accounts+refills) {
		t.Errorf("the bots counted %d refills, and the ledger has %+v", refills, granted)
	}
	f.bot("--practice --rounds 50")
	f.agrees(runs...)
}

func TestAChallengeIsBegunAgain(t *testing.T) {
	run := newFolder(t).bot("--rules high-roller --set goal=2000 --bet 1000 --rounds 60")
	if run.Rounds != 60 || run.Won == 0 || run.Lost == 0 {
		t.Errorf("%+v", run)
	}
}

func TestEachStrategyEarnsWhatItShould(t *testing.T) {
	f := newFolder(t)
	chart := filepath.Join(f.dir, "mine.csv")
	csv, err := os.ReadFile("../../examples/simple.csv")
	f.check(err)
	f.check(os.WriteFile(chart, csv, 0o600))
	run := f.bot("--seed 1 --seats 50 --rounds 20000 --strategy basic --strategy dealer --strategy stand --strategy random --strategy " + chart)
	for i, want := range []struct {
		name        string
		least, most float64
	}{{"basic", -0.6, -0.3}, {"dealer", -6, -5}, {"stand", -17, -15}, {"random", -60, -35}, {"mine", -4, -1}} {
		got := run.Strategies[i]
		if slack := 3 * got.StderrPct; got.Name != want.name || got.Bots != 1 || got.Rounds != 4000 ||
			got.StderrPct < 1.4 || got.StderrPct > 2.6 || got.EVPct < want.least-slack || got.EVPct > want.most+slack {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestASeedRepeatsARun(t *testing.T) {
	f := newFolder(t)
	f.serve()
	for _, flags := range []string{
		"--bots 4 --seats 5 --rounds 1003 --strategy random --strategy hilo",
		"--bots 5 --table seeded --rounds 503 --strategy random --strategy basic",
		"--bots 3 --game ladder --rounds 30 --strategy greedy",
	} {
		first, again, other := f.bot("--seed 0 "+flags), f.bot("--seed 0 "+flags), f.bot("--seed 1 "+flags)
		if first.results != again.results || first.results == other.results {
			t.Errorf("%s: seed 0 gave %+v, then %+v; seed 1 gave %+v", flags, first.results, again.results, other.results)
		}
	}
}

func TestNoTwoSeatsGetTheSameCards(t *testing.T) {
	f := newFolder(t)
	f.serve()
	// A strategy for each bot shows each one's results, and the same cards would give the same results.
	seen := map[results]bool{}
	for _, seed := range []string{"1", "2"} {
		for _, seat := range f.bot("--rounds 1600 --seed " + seed + strings.Repeat(" --strategy basic", 4)).Strategies {
			seen[seat.results] = true
		}
	}
	one, two := f.bot("--seed 1 --rounds 400"), f.bot("--seed 1 --rounds 800 --seats 2")
	if len(seen) != 8 || two.Commands == 2*one.Commands && two.Net == 2*one.Net {
		t.Errorf("%d different results from 8 seats; one seat %+v, two %+v", len(seen), one.results, two.results)
	}
}

func TestThinkingAndRampingTakeTheirTime(t *testing.T) {
	f := newFolder(t)
	if run := f.bot("--practice --rounds 5 --think 60ms"); run.Seconds < 0.03*float64(run.Commands) {
		t.Errorf("each command should wait at least half of --think: %+v", run)
	}
	if run := f.bot("--practice --bots 4 --rounds 4 --ramp 800ms"); run.Seconds < 0.6 || run.Rounds != 4 {
		t.Errorf("the last bot should start after 600 ms: %+v", run)
	}
	run := f.bot("--bots 3 --for 500ms --think 10ms")
	if run.Seconds < 0.5 {
		t.Errorf("it stopped early: %+v", run)
	}
	f.agrees(run)
}

func TestSkillIsGradedAndRanked(t *testing.T) {
	f := newFolder(t)
	address := f.serve().Addr
	if out := f.start("leaders").exits(0); !strings.HasPrefix(out, "Nobody") {
		t.Errorf("an empty board: %q", out)
	}
	const flags = "--seed 1 --grade --seats 8 --rounds 1800 --strategy stand --strategy basic --strategy dealer"
	for range 2 { // a summary grades its own run, and the board all of them
		teams := f.bot(flags).Strategies
		stand, basic, dealer := teams[0].Skill, teams[1].Skill, teams[2].Skill
		if basic.Rounds != 600 || basic.LostPer100 > 0.05 || dealer.LostPer100 < 3 || stand.LostPer100 < 2*dealer.LostPer100 || stand.Costliest[0].Played != "stand" {
			t.Fatalf("stand %+v\nbasic %+v\ndealer %+v", stand, basic, dealer)
		}
	}

	const want = "[{1 basic-2 1200} {2 dealer-3 1200} {3 stand-1 1200}]"
	type line struct {
		Rank   int64
		Name   string
		Rounds int64
	}
	var board struct{ Leaders []line }
	if f.start("leaders --json").decode(&board); fmt.Sprint(board.Leaders) != want {
		t.Errorf("the board is %v, want %s", board.Leaders, want)
	}
	var paged []line
	dealer, request := f.newPlayer(address).Dealer(), &dealerv1.ListLeadersRequest{PageSize: 1}
	for range 3 {
		page, err := dealer.ListLeaders(t.Context(), request)
		f.check(err)
		for _, leader := range page.GetLeaders() {
			paged = append(paged, line{leader.GetRank(), leader.GetName(), leader.GetSkill().GetRounds()})
		}
		request.PageToken = page.GetNextPageToken()
	}
	if fmt.Sprint(paged) != want {
		t.Errorf("page by page, the board is %v", paged)
	}
	if out := f.start("leaders --limit 1").exits(0); !strings.HasSuffix(out, " basic-2\n") {
		t.Errorf("the first line alone: %q", out)
	}
	if out := f.start("leaders --rules vegas").exits(0); !strings.HasPrefix(out, "Nobody") {
		t.Errorf("other rules have a board of their own: %q", out)
	}
}

func TestACounterRanksAboveBasicStrategyOnEveryBoard(t *testing.T) {
	f := newFolder(t)
	f.serve()
	// Counting gains more from one deck, so a short run shows it beyond doubt. Flat bets keep every bot solvent.
	const rules = " --rules single-deck"
	graded := map[string]float64{}
	for i, team := range f.bot("--grade --seats 16 --rounds 4500 --spread 1-1 --strategy dealer --strategy basic --strategy hilo" + rules).Strategies {
		graded[fmt.Sprint(team.Name, "-", i+1)] = team.Skill.LostPer100
	}
	var boards struct {
		Leaders, Standings []struct {
			Name  string
			Score float64
			Lost  float64 `json:"lost_bets_per_100_rounds"`
		}
	}
	f.start("leaders --json" + rules).decode(&boards)
	f.start("board --bots --all-time --json" + rules).decode(&boards)
	if len(boards.Leaders) != 3 || len(boards.Standings) != 3 || graded["hilo-3"] >= 0 {
		t.Fatalf("the bots were told %v, and the boards are %+v", graded, boards)
	}
	for i, name := range []string{"hilo-3", "basic-2", "dealer-1"} {
		leader, standing := boards.Leaders[i], boards.Standings[i]
		if leader.Name != name || standing.Name != name || math.Abs(leader.Lost-graded[name]) > 1e-6 || math.Abs(standing.Score-graded[name]) > 1e-6 {
			t.Errorf("%s was told %v, and place %d has %+v and %+v", name, graded[name], i+1, leader, standing)
		}
	}
}

func TestBadInputIsNamedAndMovesNoChip(t *testing.T) {
	f := newFolder(t)
	f.serve()
	for flags, want := range map[string]string{
		"--bet 0":                         "--bet is a whole number",
		"--bet -5":                        "--bet is a whole number",
		"--bet 1.5":                       "--bet is a whole number",
		"--bet 99999999999999999999":      "--bet is a whole number",
		"--bet 501":                       "limits of 1 to 500",
		"--bots 0":                        "--bots is from 1",
		"--seats 1025":                    "--seats is from 1 to 1024",
		"--rounds 0":                      "a whole number from 1",
		"--seed x":                        "--seed takes a whole number",
		"--for 15":                        "--for takes a time with its unit",
		"--for 0s":                        "--for is a time",
		"--for 10":                        "--for",
		"--think -1s":                     "--think",
		"--strategy basik":                `"basik"`,
		"--strategy missing.csv":          "missing.csv",
		"--game ladder --strategy hilo":   `"hilo"`,
		"--game ladder --grade":           "for blackjack",
		"--game poker":                    "poker",
		"--set decks=9":                   "decks",
		"--table full --bots 8":           "--tables",
		"--table no/slash":                "table",
		"--table hasty --clock 1ms":       "100",
		"--tables 2":                      "need --table",
		"--server a:b:c":                  "not an address",
		"--name \x1b[2J":                  "is not allowed",
		"--token abc --bots 2":            "one player's",
		"--insecure --tls --server [::1]": "contradicts",
	} {
		f.fails(2, "bot "+flags, want)
	}
	f.fails(1, "bot --token "+strings.Repeat("x", 30), "token")
	f.agrees()
}

func TestBotsStopWhenTheyCannotPlay(t *testing.T) {
	f := newFolder(t)
	service := f.serve("--starting-chips", "2", "--refill-chips", "0")
	f.fails(1, "bot --strategy random --rounds 100000", "out of chips")
	f.fails(1, "bot --strategy random --rounds 100000 --seats 5 --name crowd", "out of chips")

	_, err := f.newPlayer(service.Addr).Dealer().CreateTable(t.Context(), &dealerv1.CreateTableRequest{Name: "pair", Settings: &dealerv1.Settings{Seats: 2}})
	f.check(err)
	before := f.audit()
	f.fails(1, "bot --table pair --bots 3", "use fewer bots")
	f.fails(2, "bot --table pair --rules vegas", "rules")
	if after := f.audit(); after != before || after.Open != 0 {
		t.Errorf("the books went from %+v to %+v", before, after)
	}

	service.Kill()
	f.fails(1, "bot --server "+service.Addr, "cannot reach the dealer at "+service.Addr)
}
