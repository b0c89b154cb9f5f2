package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/cli/internal/termtest"
)

// shortRun is a run of one stage, in which any play clears a rung.
var shortRun = []string{"play", "--game", "summit", "--set", "targets=[2]", "--set", "returns_pct=[0, 200]"}

func TestSummitPreviewIsThePlayEvenBeyond32Bits(t *testing.T) {
	p, file := newPlayer(t), filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(file, []byte("[[joker]]\nname = \"Giant\"\non = \"play\"\nmult = 999999999\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	args := slices.Concat(shortRun, []string{"--cards", "Ks Kh", "--jokers", file, "--set", "start_jokers=Giant"})
	const input = "bet 0\njokers\npreview Ks Kh\nplay Ks Kh\n"
	out := p.run(input, args...)
	contains(t, out, "1. Giant: +999,999,999 mult.", "Boss ahead", "Reach the target before", "Score 30,000,000,030 of 2.")
	if sum := "making 30 times 1,000,000,001. Pair, 30 times 1,000,000,001 makes 30,000,000,030."; strings.Count(out, sum) != 2 {
		t.Errorf("want %q for the preview and for the play:\n%s", sum, out)
	}
}

func TestSummitRefusalsNameTheirCause(t *testing.T) {
	input := "bet 0\nbuy 1\nplay 2c\nplay\nplay Ks\nplay Ks\nbuy 9\nsell 1\nreroll\nreroll\nbuy x\n"
	lines := newPlayer(t).objects(input, slices.Concat(shortRun, []string{"--cards", "Ks Kh Kd Kc Qs Qh Qd Qc", "--seed", "1", "--set", "coins=0"})...)
	var reasons []string
	for _, refusal := range named(lines, "refused") {
		reasons = append(reasons, fmt.Sprint(refusal["reason"]))
	}
	if want := "illegal_move card_not_held bad_card_count illegal_move empty_slot empty_slot too_few_coins bad_request"; strings.Join(reasons, " ") != want {
		t.Errorf("refused for %v, want %s", reasons, want)
	}
}

func TestSummitRunIsResumedRecordedAndDealtAgainBySeed(t *testing.T) {
	p, play := newPlayer(t), []string{"play", "--game", "summit", "--set", "targets=[2]", "--set", "returns_pct=[0, 100]"}
	dealt := named(p.objects("bet 0\n", play...), "drawn")[0]["hand"].([]any)
	contains(t, p.run("", play...), "Your round will wait")

	lines := p.objects(fmt.Sprintf("play %s\nend\n", dealt[0]), play...)
	expect(t, named(lines, "run")[0], object{"hand": dealt})
	summary := named(lines, "run_summary")[0]
	expect(t, last(lines), object{"result": "lost", "rungs": 1, "net": 0, "seed": summary["seed"]})

	again := p.objects("bet 0\n", append(play, "--seed", fmt.Sprint(summary["seed"]))...)
	expect(t, named(again, "drawn")[0], object{"hand": dealt})
	contains(t, p.run("bet 0\nend\n", play...), "Rungs cleared: 0/3.") // A run under changed rules set no best.
	contains(t, p.run("", "history"), "Summit", "1/3")
	if coached := p.objects("bet 0\n", append(play, "--coach")...); len(named(coached, "hint")) != 1 {
		t.Errorf("--coach gave no hint: %v", coached)
	}
}

func TestAStandardSummitRunIsSetBesideThePlayersBest(t *testing.T) {
	p := newPlayer(t)
	p.run("", "bot", "--name", "ann", "--game", "summit", "--strategy", "greedy", "--rounds", "20")
	contains(t, p.run("bet 0\nend\n", "play", "--name", "ann", "--game", "summit"), "Rungs cleared: 0/24 (your best is ")
}

func TestTheDailyRunTellsNoSeedDuringItsDay(t *testing.T) {
	p := newPlayer(t)
	lines := p.objects("bet 0\nend\n", "play", "--game", "summit", "--rules", "daily")
	if summary := named(lines, "run_summary")[0]; summary["seed"] != nil || summary["replay"] != nil || last(lines)["seed"] != nil {
		t.Errorf("the summary is %v, and the last line %v", summary, last(lines))
	}
	contains(t, p.run("", "history", "--replay", "1"), "Rungs cleared: 0/24", "stays secret")
}

func TestSummitOnTheFullScreen(t *testing.T) {
	t.Parallel()
	term := open(t, slices.Concat(shortRun, []string{"--seed", "7", "--set", "coins=30", "--set", "start_jokers=Tandem,Cairn", "--cards", "Ks Kh 9d 9c 7s 5h 3d 2c"})...)
	term.Wait("Your bet  10 ")
	answer(term, enter, "Select up to 5 cards", "Boss ahead")
	answer(term, "12", "Tandem x2.5 mult", "30 x 5 = 150")
	answer(term, enter, "The shop is open. Coins: 41.")
	answer(term, "4", "Enter  Buy")
	answer(term, enter, "Charms 1/2", "Coins 36")
	term.Type(strings.Repeat(termtest.Down, 3) + ">")
	term.Until("the new order", func(s string) bool {
		return strings.Index(s, "Cairn") < strings.Index(s, "Tandem") && strings.Contains(s, "Sell for")
	})
	answer(term, "x", "Sold Tandem.", "Reroll for 4")
	answer(term, "u", "Selected 0 of 1")
	answer(term, " ?", "Hint:", "Selected 1 of 1")
	answer(term, enter, "New cards: As+prism.", "Reroll for 4")
	answer(term, "r", "Reroll for 6")
	for _, next := range []string{"Next rung", "The run is won."} {
		answer(term, "n", "You need")
		answer(term, "?", "Hint: play", "This clears the rung")
		answer(term, enter, next)
	}
	answer(term, "n", "Stage 2, endless", "You need")
	answer(term, "e", "Summit reached", "3/3", "--seed 7", "You win 10.")
	quit(t, term, "1 round played")
}

func TestEnterFollowsAHintToDiscard(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"summit", "ladder"} {
		term := open(t, "play", "--game", game, "--seed", "1", "--cards", "As Ks 9s 6s 7h 4d Jc 2d")
		term.Wait("Your bet")
		answer(term, enter, "with 4 plays and 3 discards")
		answer(term, "?", "Enter discards these cards", "Enter  Discard")
		answer(term, enter, "with 4 plays and 2 discards")
	}
}

func TestAFullShopShowsEveryOfferInTheSmallestWindow(t *testing.T) {
	t.Parallel()
	term := open(t, slices.Concat(shortRun, []string{"--seed", "7", "--set", "coins=30", "--set", "start_jokers=Tandem,Cairn,Two Boots,Still Lake,Full Purse"})...)
	term.Wait("Your bet")
	answer(term, enter, "Select up to 5 cards")
	answer(term, "1"+enter, "The shop is open.")
	answer(term, "4"+enter, "Charms 1/2")
	for _, offer := range []string{"1", "2", "3", "5", "6"} {
		answer(term, offer, "▸"+offer+" $", "1 $", "6 $", "Tandem", "Full Purse")
	}
}

func TestMenuStartsAndResumesSummit(t *testing.T) {
	t.Parallel()
	term := open(t)
	term.Wait("Balance 1,000")
	pick(term, "Summit", "Daily run")
	pick(term, "Standard deck", "Lean deck", "36 cards")
	pick(term, "Daily run", "Your first try counts", "No bet")
	hand := cloth(answer(term, enter, "You need 250 more"))
	answer(term, "q", "Your round will wait")
	answer(term, enter+"q", "Quick play")
	if resumed := cloth(pick(term, "Resume", "You need 250 more")); resumed != hand {
		t.Errorf("left\n%s\nand came back to\n%s", hand, resumed)
	}
}
