package dealer_test

import (
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/narration/text"
)

func TestActTellsARoundInWords(t *testing.T) {
	t.Parallel()
	r := start(t)
	as := r.as(r.register("ann").token)
	act := func(language string, command *dealerv1.Command) *dealerv1.ActResponse {
		return must(r.Act(as, &dealerv1.ActRequest{Join: &dealerv1.Join{Table: "den", Settings: stacked("Th 9c 9d 8s")}, Command: command, Language: language}))
	}
	const hands = "Dealer shows 9 of clubs.\nYou: 10 of hearts, 9 of diamonds. Total 19."
	silent := act("", nil)
	equal(t, "words that were not asked for", silent.Text+silent.PromptText, "")
	bet := answering(silent.Prompt, sdk.Bet(10_00))
	dealt := act("en-GB", bet)
	equal(t, "the deal", dealt.Text+"\n"+dealt.PromptText,
		"Round 1. You bet 10.\n"+hands+"\nYou have 19 against the dealer's 9.")
	equal(t, "the buttons", strings.Join(dealt.ActionLabels, " "), "Hit Stand Double")
	equal(t, "a look in Japanese", act("ja", nil).Text, "ディーラーのアップカードはクラブの9。\nあなた: ハートの10、ダイヤの9。合計19。")
	equal(t, "a second click", act("en", bet).Text, hands+"\nToo late: that turn has passed.")
	equal(t, "the end", act("en", answering(dealt.Prompt, sdk.Blackjack(stand))).Text,
		"You: Stand.\nDealer turns over 8 of spades: 17.\nYou: Beats 17, won 10.\nYou win 10.")
	equal(t, "a repeat of it", act("en", answering(dealt.Prompt, sdk.Blackjack(stand))).Text, "You win 10.\nToo late: that turn has passed.")

	err := errorOf(r.Act(as, &dealerv1.ActRequest{Language: "fr", Command: sdk.Bet(1_00)}))
	wantReason(t, err, dealerv1.Reason_REASON_BAD_REQUEST)
	equal(t, err.Error(), strings.Contains(err.Error(), "language"), true)
}

func TestActTellsABlackjackAndItsRepeat(t *testing.T) {
	t.Parallel()
	r := start(t)
	as := r.as(r.register("ann").token)
	request := &dealerv1.ActRequest{Join: &dealerv1.Join{Table: "den", Settings: stacked("Ah 9c Kd 8s")}, Language: "en"}
	request.Command = answering(must(r.Act(as, request)).Prompt, sdk.Bet(10_00))
	dealt := must(r.Act(as, request)).Text
	equal(t, dealt, strings.Contains(dealt, "You: ace of hearts, king of diamonds. Blackjack.\n"), true)
	equal(t, "a repeat of the bet", must(r.Act(as, request)).Text, "You win 15.\nToo late: that turn has passed.")
}

func TestActTellsEveryGameInEveryLanguage(t *testing.T) {
	t.Parallel()
	r := start(t)
	for _, module := range all.Modules {
		for _, language := range text.Languages {
			as := r.as(r.register("ann").token)
			request := &dealerv1.ActRequest{Join: &dealerv1.Join{Settings: &dealerv1.Settings{Rules: module.Presets()[0].Rules}}, Language: language}
			for moves, settled := 0, false; !settled && moves < 6; moves++ {
				answer := must(r.Act(as, request))
				if told := answer.Text + answer.PromptText; answer.Text == "" || answer.PromptText == "" || strings.Contains(told, "!!") {
					t.Errorf("%s in %s is told as %q", module.Presets()[0].Name, language, told)
				}
				settled = firstIn(answer, (*dealerv1.Event).GetSettled) != nil
				switch prompt := answer.Prompt; {
				case prompt.GetBet() != nil:
					request.Command = answering(prompt, sdk.Bet(max(prompt.GetBet().MinCents, 1_00)))
				case prompt.GetBlackjack() != nil:
					request.Command = answering(prompt, sdk.Blackjack(prompt.GetBlackjack().Actions[0]))
				default:
					request.Command = answering(prompt, must(r.Hint(as, &dealerv1.HintRequest{Prompt: prompt})).Command)
				}
			}
		}
	}
}
