package engine_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

// A transcript is a title, the lines `rules`, `balance` and `cards`, and the player's lines after `>`. The rest is
// what the table must answer. It must use exactly the cards given. A blank line parts two transcripts.
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/transcripts/*.txt")
	if len(paths) == 0 {
		t.Fatal("no transcripts")
	}
	for _, path := range paths {
		for want := range strings.SplitSeq(strings.TrimSpace(string(readFile(t, path))), "\n\n") {
			title, _, _ := strings.Cut(want, "\n")
			t.Run(strings.TrimPrefix(title, "# "), func(t *testing.T) {
				if got := perform(t, want); got != want {
					t.Errorf("%s wants\n%s\n\nbut got\n%s", path, want, got)
				}
			})
		}
	}
}

func readFile(t *testing.T, path string) []byte {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return bytes.ReplaceAll(text, []byte("\r"), nil)
}

func perform(t *testing.T, transcript string) string {
	rules, balance := reference.Rules(t, "classic"), chips.Whole(1000)
	var stacked []cards.Card
	var tb *table
	var out []string
	for line := range strings.SplitSeq(transcript, "\n") {
		answer := []string{line}
		switch word, rest, _ := strings.Cut(line, " "); word {
		case "#":
		case "rules":
			rules = reference.Rules(t, rest)
		case "balance":
			balance, _ = chips.Parse(rest)
		case "cards":
			stacked = reference.Cards(t, rest)
			tb = newTable(t, rules, stacked, cmp.Or(rules.Bankroll, balance))
		case ">":
			if tb.say(rest) {
				answer = append(answer, tb.describe()...)
			} else {
				answer = append(answer, "refused")
			}
		default:
			answer = nil
		}
		out = append(out, answer...)
	}
	if tb.shown != len(stacked) {
		t.Errorf("%d of the %d cards were shown", tb.shown, len(stacked))
	}
	return strings.Join(out, "\n")
}

func (tb *table) describe() []string {
	var lines []string
	for _, step := range tb.Steps() {
		if step.Kind == blackjack.SideSettled {
			seat := &tb.Seats()[step.Position]
			lines = append(lines, fmt.Sprintf("%s%v %s", tb.label(seat), step.Side, gain(step.Amount-seat.Sides[step.Side].Stake)))
		}
	}
	if tb.Open() {
		seat, _ := tb.Turn()
		question := tb.Question(tb.funds())
		asked := "? " + tb.label(seat) + cards.Format(question.Cards)
		if question.Hole != 0 {
			asked += fmt.Sprintf(" v %v %v", question.Upcard, question.Hole)
		}
		if asked += ": " + question.Actions.String(); question.Free != 0 {
			asked += "; free: " + question.Free.String()
		}
		return append(lines, asked)
	}
	dealer, _ := tb.Dealer()
	lines = append(lines, "dealer: "+tb.holding(dealer))
	for _, seat := range tb.Seats() {
		for i, hand := range seat.Hands() {
			stake := hand.Stake(seat.Bet)
			lines = append(lines, fmt.Sprintf("%shand %d: %s %s", tb.label(&seat), i+1, tb.holding(&hand), gain(tb.Rules().HandPayout(hand.Outcome, hand.Hand, seat.Bet)-stake)))
		}
		if seat.Insurance > 0 {
			lines = append(lines, tb.label(&seat)+"insurance "+gain(tb.InsurancePayout(&seat)-seat.Insurance))
		}
	}
	return lines
}

func (tb *table) label(seat *blackjack.Seat) string {
	if len(tb.Seats()) == 1 {
		return ""
	}
	return fmt.Sprintf("seat %d ", seat.Position+1)
}

func (tb *table) holding(h *blackjack.Holding) string {
	total, soft := tb.Rules().Total(h.Hand)
	if soft {
		return fmt.Sprintf("%s = soft %d", cards.Format(h.Cards()), total)
	}
	return fmt.Sprintf("%s = %d", cards.Format(h.Cards()), total)
}

func gain(net chips.Chips) string {
	switch {
	case net > 0:
		return "wins " + net.String()
	case net < 0:
		return "loses " + (-net).String()
	}
	return "pushes"
}

func TestScriptedGames(t *testing.T) {
	type summary struct {
		Rounds, Refused int
		Net             chips.Chips
	}
	number := 0
	for line := range bytes.Lines(readFile(t, "testdata/rounds.jsonl")) {
		number++
		t.Run(fmt.Sprint("line ", number), func(t *testing.T) {
			var script struct {
				Args, Lines []string
				Expect      summary
			}
			if err := json.Unmarshal(line, &script); err != nil {
				t.Fatal(err)
			}
			values := map[string]string{}
			for i := 0; i < len(script.Args); i += 2 {
				values[script.Args[i]] += " " + script.Args[i+1]
			}
			rules := reference.Rules(t, values["--rules"]+values["--set"])
			balance := cmp.Or(rules.Bankroll, chips.Whole(1000))
			tb := newTable(t, rules, reference.Cards(t, values["--cards"]), balance)
			var got summary
			for _, line := range script.Lines {
				if !tb.say(line) {
					got.Refused++
				}
			}
			if got.Rounds, got.Net = tb.rounds, tb.balances[0]-balance; got != script.Expect {
				t.Errorf("got %+v, want %+v", got, script.Expect)
			}
		})
	}
}
