package chart

import (
	"bytes"
	"encoding/csv"
	"math"
	"slices"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestAChartFollowsTheNumberOfCardsUnderACharlie(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"charlie=5", "charlie=6", "charlie=5 double_cards=any dealer_22=push"} {
		rules := reference.Rules(t, "decks=infinite "+text)
		if got, want := Basic(rules).Return(), solver.Edge(rules); math.Abs(got-want) > 1e-12 {
			t.Errorf("%s: the chart returns %.9f, and best play %.9f", text, got, want)
		}
	}
	rules := reference.Rules(t, "decks=infinite charlie=5")
	basic := Basic(rules)
	for hand, want := range map[string]blackjack.Action{"A 8": blackjack.Stand, "A 2 2 4": blackjack.Hit} {
		if q := reference.Question(t, rules, hand, "7"); basic.Decide(q.Hand, 7, q.Actions) != want {
			t.Errorf("%s against 7 does not %v", hand, want)
		}
	}

	var file bytes.Buffer
	if err := csv.NewWriter(&file).WriteAll(basic.Table()); err != nil || !strings.Contains(file.String(), "soft 19 with 4 cards,H") {
		t.Fatalf("the chart is saved as\n%s%v", &file, err)
	}
	if read, err := Read(bytes.NewReader(file.Bytes()), rules); err != nil || !slices.EqualFunc(read.Table(), basic.Table(), slices.Equal) {
		t.Errorf("the saved chart came back otherwise: %v", err)
	}
	if _, err := Read(&file, reference.Rules(t, "classic")); err == nil || !strings.Contains(err.Error(), "needs rules with a Charlie") {
		t.Errorf("without a Charlie, the saved chart gave %v", err)
	}
}
