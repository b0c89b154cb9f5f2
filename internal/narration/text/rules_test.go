package text_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/wording"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

// These messages are named after keys and enums, so no search of the source finds one that is missing.
func TestEveryBlackjackRuleAndOutcomeHasItsWords(t *testing.T) {
	random, phrases := rand.New(rand.NewPCG(1, 1)), map[string]*dealerv1.Phrase{}
	keep := func(list ...*dealerv1.Phrase) {
		for _, phrase := range list {
			phrases[fmt.Sprint(phrase.GetId(), phrase.GetCount(), phrase.GetBlanks()["name"].GetId())] = phrase
		}
	}
	for range 100 {
		rules := reference.RandomRules(t, random)
		keep(wording.Placard(rules)...)
		for side := range rules.Offered() {
			keep(wording.PayTable(rules, side))
		}
		for _, setting := range wording.Form(rules) {
			keep(setting.GetLabel())
			for _, option := range setting.GetOptions() {
				keep(option.GetText(), option.GetConflict())
			}
		}
	}
	for _, language := range text.Languages {
		words, err := text.New(language)
		if err != nil {
			t.Fatal(err)
		}
		var told []string
		for _, phrase := range phrases {
			told = append(told, words.Phrase(phrase))
		}
		for outcome := engine.WonNatural; outcome <= engine.LastOutcome; outcome++ {
			told = append(told, words.T("outcome."+text.Word(blackjackv1.Outcome(outcome)), "dealer", 20))
		}
		for action := engine.Hit; action <= engine.LastAction; action++ {
			told = append(told, words.T("action."+action.String()), words.T("command."+action.String()))
		}
		for _, line := range told {
			if strings.Contains(line, "!!") {
				t.Errorf("%s has no words for %s", language, line)
			}
		}
	}
}
