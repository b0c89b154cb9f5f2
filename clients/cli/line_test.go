package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

type object = map[string]any

// player runs commands on one data folder, in English.
type player struct {
	t    *testing.T
	args []string
}

// newPlayer gets a dealer that stays up, which is quicker than starting one for each command.
func newPlayer(t *testing.T) player {
	t.Parallel()
	dealer := testbin.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	return player{t, []string{"--data", t.TempDir(), "--server", dealer.Addr}}
}

func (p player) command(input string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.t.Context(), testbin.Path(p.t), append(args, p.args...)...)
	cmd.Stdin, cmd.Env = strings.NewReader(input), append(os.Environ(), "LC_ALL=en_US.UTF-8")
	return cmd
}

func (p player) try(input string, args ...string) (stdout, stderr string, code int) {
	var out, errs bytes.Buffer
	cmd := p.command(input, args...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	_ = cmd.Run() // the code says how it ended
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

func (p player) run(input string, args ...string) string {
	p.t.Helper()
	out, errs, code := p.try(input, args...)
	if code != 0 || strings.Contains(out, "!!") {
		p.t.Fatalf("%q: exit %d\n%s%s", args, code, out, errs)
	}
	return out
}

// objects runs a command with --json, and returns every line of its output.
func (p player) objects(input string, args ...string) (lines []object) {
	p.t.Helper()
	for line := range strings.Lines(p.run(input, append(args, "--json")...)) {
		var o object
		if err := json.Unmarshal([]byte(line), &o); err != nil {
			p.t.Fatalf("%v: %s", err, line)
		}
		lines = append(lines, o)
	}
	return lines
}

func last(lines []object) object { return lines[len(lines)-1] }

func named(lines []object, event string) (found []object) {
	for _, line := range lines {
		if line["event"] == event {
			found = append(found, line)
		}
	}
	return found
}

func expect(t *testing.T, got, want object) {
	t.Helper()
	for key, value := range want {
		if fmt.Sprint(got[key]) != fmt.Sprint(value) {
			t.Errorf("%s is %v, want %v, in %v", key, got[key], value, got)
		}
	}
}

func contains(t *testing.T, output string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(output, want) {
			t.Errorf("no %q in:\n%s", want, output)
		}
	}
}

// standing bets 10 and stands until its lines run out. A line that is not legal is only refused.
func standing(rounds int) string { return strings.Repeat("bet 10\ndecline\nstand\n", rounds) }

func TestReferenceGames(t *testing.T) {
	p := newPlayer(t)
	games, err := os.ReadFile(filepath.Join(testbin.Root(), "internal/games/blackjack/engine/testdata/rounds.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	played := 0
	for line := range strings.Lines(string(games)) {
		var game struct {
			Args, Lines []string
			Expect      object
		}
		if err := json.Unmarshal([]byte(line), &game); err != nil {
			t.Fatal(err)
		}
		played++
		t.Run(fmt.Sprint(played), func(t *testing.T) {
			lines := player{t, p.args}.objects(strings.Join(game.Lines, "\n")+"\n", append([]string{"play"}, game.Args...)...)
			expect(t, last(lines), game.Expect)
		})
	}
	if played < 60 {
		t.Errorf("only %d games were read", played)
	}
}

func TestPlayNeedsNoSetUp(t *testing.T) {
	t.Parallel()
	p := player{t, []string{"--data", t.TempDir()}}
	for _, args := range [][]string{{"play"}, {}} {
		out := p.run("bet 10\nhit\nstand\n", append(args, "--cards", "5s Td 6h 7c 9d", "--json")...)
		if want := "\n" + `{"rounds":1,"net":10,"balance":1010,"refused":0}` + "\n"; !strings.HasSuffix(out, want) {
			t.Errorf("%q ended otherwise than %s:\n%s", args, want, out)
		}
	}
}

func TestInputAsPeopleSaveIt(t *testing.T) {
	p := newPlayer(t)
	for _, input := range []string{
		"\ufeffBET  10\r\n\r\n\tHit \r\nS", "bet10\ry\rn\rq\rbet 10\r", "ｂｅｔ　１０\nｈ\nｓ\n", "bet 10.00\nh\ns\nquit\n",
	} {
		lines := p.objects(input, "play", "--cards", "5♠️, 10d 6H,7 9")
		expect(t, last(lines), object{"rounds": 1, "net": 10, "refused": 0})
	}
}

func TestBadLinesAreRefusedAndMoveNoChip(t *testing.T) {
	p := newPlayer(t)
	bad := [][2]string{
		{"bet 0", "bad_bet"}, {"bet -5", "bad_bet"}, {"bet 2.5", "bad_bet"}, {"bet 2001", "bad_bet"}, {"bet", "bad_bet"},
		{"bet ten", "bad_bet"}, {"bet 1e2", "bad_bet"}, {"bet 99999999999999999999", "bad_bet"}, {"bet 10 10", "bad_bet"},
		{"bet 1001", "insufficient_chips"}, {"hit", "illegal_move"}, {"hint", "illegal_move"}, {"again", "illegal_move"},
		{"refill", "no_refill"}, {"dance", "bad_request"}, {"\x1b[2J\xff", "bad_request"}, {strings.Repeat("x", 1<<20), "bad_request"},
	}
	var input strings.Builder
	for _, line := range bad {
		input.WriteString(line[0] + "\n")
	}
	lines := p.objects(input.String(), "play", "--set", "max_bet=2000")
	expect(t, last(lines), object{"rounds": 0, "net": 0, "balance": 1000, "refused": len(bad)})
	for i, refusal := range named(lines, "refused") {
		expect(t, refusal, object{"reason": bad[i][1], "legal": "[bet quit]"})
	}
	if prompts := len(named(lines, "prompt")); prompts != len(bad)+1 {
		t.Errorf("%d prompts for %d refusals", prompts, len(bad))
	}
}

func TestBadFlagsNameTheirCause(t *testing.T) {
	p := newPlayer(t)
	for command, cause := range map[string]string{
		"play --cards Zz": "Zz", "play --game ladder --cards A": "--cards", "play --rules monaco": "monaco",
		"play --set decks=9": "decks", "play --lang fr": "en, ko, ja", "play --with-bots 7": "0 to 6", "play --seed -1": "--seed",
		"play --game ladder --with-bots 1": "solo", "play --clock 1s": "--table", "play --table a/b": "name", "play now": "now",
		"play --table x --clock 1ms": "100", "watch --table nowhere": "nowhere", "watch": "--table", "plya": "play",
		"history --format xml": "xml", "history --replay 1": "holds 0", "history --limit -1": "--limit",
	} {
		if out, errs, code := p.try("bet 10\n", strings.Fields(command)...); code != 2 || out != "" || !strings.Contains(errs, cause) {
			t.Errorf("%s: exit %d, want 2 and %q\n%s%s", command, code, cause, out, errs)
		}
	}
}

func TestUnreachableServer(t *testing.T) {
	t.Parallel()
	gone := testbin.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	gone.Kill()
	_, errs, code := player{t, []string{"--data", t.TempDir(), "--server", gone.Addr}}.try("bet 10\n", "play")
	if contains(t, errs, gone.Addr); code != 1 {
		t.Errorf("exit %d, want 1", code)
	}
}

func TestUnfinishedRoundWaits(t *testing.T) {
	t.Parallel()
	p := player{t, []string{"--data", t.TempDir(), "--rules", "low-ace"}} // no two cards make 21, so each round asks
	before := p.objects("bet 10\n", "play")
	expect(t, last(before), object{"rounds": 0, "net": 0, "balance": 990})
	after := p.objects("stand\n", "play")
	asked := last(named(before, "prompt"))
	expect(t, named(after, "prompt")[0], object{"cards": asked["cards"], "upcard": asked["upcard"]})
	expect(t, last(after), object{"rounds": 1, "refused": 0, "balance": 1000 + last(after)["net"].(float64)})
}

func TestRefillIsNoPartOfNet(t *testing.T) {
	lines := newPlayer(t).objects("bet 500\ns\nbet 500\ns\nbet 1\nrefill\n", "play", "--cards", "T T 8 T T T 8 T")
	expect(t, last(lines), object{"rounds": 2, "net": -1000, "balance": 1000, "refused": 1})
}

func TestChallengeInLines(t *testing.T) {
	p := newPlayer(t)
	play := func(input string) object {
		return last(p.objects(input, "play", "--rules", "high-roller", "--set", "goal=2000", "--cards", "T T T 9 T T 8 T"))
	}
	expect(t, play("bet 1000\n"), object{"result": "open", "balance": 0})
	expect(t, play("bet 1000\ns\nbet 5\n"), object{"result": "won", "balance": 2000, "refused": 1})
	expect(t, play("bet 1000\ns\nagain\n"), object{"result": "open", "balance": 1000, "net": 1000})
	expect(t, play("bet 1000\ns\nagain\nbet 1000\ns\n"), object{"result": "lost", "rounds": 2, "net": 0})
}

func TestCoachInLines(t *testing.T) {
	p := newPlayer(t)
	args := []string{"play", "--coach", "--cards", "6 6 5 T 2"}
	lines := p.objects("bet 100\nhint\ncount\nstand\n", args...)
	hint, mistake := named(lines, "hint")[0], named(lines, "mistake")[0]
	advised := last(player{t, nil}.objects("", "advise", "--hand", "6 5", "--upcard", "6"))
	expect(t, hint, object{"best": "double", "ev": advised["ev"]})
	ev := hint["ev"].(object)
	cost := ev["double"].(float64) - ev["stand"].(float64)
	expect(t, mistake, object{"hand": "hard 11", "best": "double", "played": "stand", "cost": fmt.Sprintf("%.2f", 100*cost)})
	expect(t, named(lines, "count")[0], object{"running": 3})
	summary := last(lines)
	expect(t, summary, object{"decisions": 1, "mistakes": 1, "net": -100, "refused": 0})
	if sum := summary["expected"].(float64) + summary["luck"].(float64); fmt.Sprintf("%.2f", sum) != "-100.00" {
		t.Errorf("luck and skill add up to %v", sum)
	}
	if quiet := p.objects("bet 100\ndouble\n", args...); len(named(quiet, "mistake")) > 0 {
		t.Errorf("the best play was called a mistake: %v", quiet)
	}
}

func TestTheCoachBlamesNobodyForCountingOrForNotCounting(t *testing.T) {
	p := newPlayer(t)
	// Eight low cards go by, and then 16 faces a ten: the chart hits, and a counter stands.
	const opening = "bet 1\nh\nh\ns\nbet 100\n"
	args := []string{"play", "--coach", "--rules", "single-deck", "--cards", "2 6 3 5 5 4 5 4 T T 6 7 T"}
	stood, hit := last(p.objects(opening+"s\n", args...)), p.objects(opening+"h\n", args...)
	expect(t, stood, object{"rounds": 2, "mistakes": 0})
	expect(t, last(hit), object{"rounds": 2, "mistakes": 0})
	if stood["expected"].(float64) <= last(hit)["expected"].(float64) || len(named(hit, "off_index")) > 0 {
		t.Errorf("standing was worth %v, and hitting gave %v", stood["expected"], hit)
	}
	expect(t, named(p.objects(opening+"h\n", append(args, "--by-count")...), "off_index")[0], object{"index": "stand", "played": "hit"})
}

func TestTheCoachKeepsAMistakeFromBeforeTheHandWasResumed(t *testing.T) {
	p := newPlayer(t)
	// Under these rules a hand is still open after a double, and most doubles are mistakes.
	args := []string{"play", "--coach", "--rules", "low-ace", "--set", "double=any", "--set", "double_then=play-on"}
	for range 50 {
		lines := p.objects("bet 1\ndouble\n", args...)
		resumed := last(p.objects("stand\n", args...))
		if len(named(lines, "mistake")) == 1 && len(named(lines, "settled")) == 0 {
			if resumed["decisions"] != 2.0 || resumed["mistakes"] == 0.0 {
				t.Errorf("after %v the summary is %v", named(lines, "mistake"), resumed)
			}
			return
		}
	}
	t.Error("no double was a mistake")
}

func TestSentencesSuitAScreenReader(t *testing.T) {
	p := newPlayer(t)
	for language, want := range map[string]string{"en": "Dealer shows ace of hearts.", "ko": "하트", "ja": "ハート"} {
		out := p.run("bet 10\ninsure\nsplit\nhint\ndouble\nnonsense\nstand\n", "play", "--coach", "--lang", language, "--cards", "8s Ah 8d 6c 3c Td 9s")
		if contains(t, out, want); strings.ContainsAny(out, "\x1b\r♠♥♦♣│─") {
			t.Errorf("symbols in:\n%s", out)
		}
	}
}

const royalFlush = "As Ks Qs Js Ts 4h 3d 2c "

func TestLadderInLines(t *testing.T) {
	p := newPlayer(t)
	play := func(input string, args ...string) []object {
		return p.objects(input, append([]string{"play", "--game", "ladder", "--cards", strings.Repeat(royalFlush, 7)}, args...)...)
	}
	const royal = "play as ks qs js 10s\n"
	won := "bet 10\n" + royal + "copy As\n" + royal + "remove 2c\n" + strings.Repeat(royal+"pass\n", 3) + royal
	expect(t, last(play(won)), object{"result": "won", "rungs": 6, "score": 1248, "rounds": 1, "net": 20, "refused": 0})
	expect(t, last(play(won+"again\n")), object{"result": "open", "rungs": 0, "balance": 1010, "refused": 0})
	expect(t, last(play("bet 10\nplay 2c\n", "--set", "plays=1")), object{"result": "lost", "rungs": 0, "score": 7, "net": -10})

	lines := play("bet 10\nplay\nplay As Ks Qs Js Ts 4h\nplay 9h\nplay As As\ndiscard 2c\npass\nplay A\nhint\ndeck\nhands\n", "--set", "discards=0")
	reasons := []string{"bad_card_count", "bad_card_count", "card_not_held", "card_not_held", "no_discards", "illegal_move", "bad_request"}
	expect(t, last(lines), object{"result": "open", "score": 0, "refused": len(reasons)})
	for i, refusal := range named(lines, "refused") {
		expect(t, refusal, object{"reason": reasons[i]})
	}
	expect(t, named(lines, "hint")[0], object{"best": "play As Ks Qs Js Ts", "points": 1248})
}

func TestPlayKeepsCommitmentsForVerify(t *testing.T) {
	p := newPlayer(t)
	lines := p.objects(standing(5), "play", "--rules", "low-ace")
	checks := named(lines, "shoe_checked")
	if len(checks) != 5 {
		t.Fatalf("%d shoes were checked, want 5", len(checks))
	}
	for _, check := range checks {
		expect(t, check, object{"ok": true, "rounds": 1})
	}
	expect(t, last(p.objects("", "verify")), object{"verified": 5, "pending": 0, "failed": 0})
	notes, _ := filepath.Glob(filepath.Join(p.args[1], "*", "*.jsonl"))
	if len(notes) != 1 {
		t.Fatalf("notebooks: %q", notes)
	}
	notebook, err := os.ReadFile(notes[0])
	if err != nil {
		t.Fatal(err)
	}
	contains(t, string(notebook), lines[0]["commitment"].(string))
}
