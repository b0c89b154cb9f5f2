package games_test

import (
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/testkit/reference"
	"github.com/feltwire/feltwire/internal/wire"
)

func ladderTable(t *testing.T, rules string) *dealerv1.Settings {
	return &dealerv1.Settings{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: ladderwire.Rules(reference.LadderRules(t, rules))}}}
}

func ladderMove(t *testing.T, action ladderv1.Action, named string) *dealerv1.Command {
	return sdk.Ladder(&ladderv1.Move{Action: action, Cards: wire.Cards(reference.Cards(t, named))})
}

// hint returns the best play in hand, or between rungs a copy of a card.
func hint(t *testing.T, prompt *dealerv1.Prompt) *dealerv1.Command {
	rules, state, err := ladderwire.ParseQuestion(prompt.GetLadder())
	if err != nil {
		t.Fatal(err)
	}
	if state.Stage == ladder.Editing {
		return ladderMove(t, ladderv1.Action_ACTION_COPY, "Ks")
	}
	return sdk.Ladder(ladderwire.Move(state.Hint(&rules)))
}

func TestABadLadderMoveIsRefusedWithItsReasonAndChangesNothing(t *testing.T) {
	settings := ladderTable(t, "discards=1")
	settings.Practice = &dealerv1.Practice{Cards: wire.Cards(reference.Cards(t, "As Ks Qs Js Ts 2c 3c 4c 5c"))}
	s := sit(t, startDealer(t), &dealerv1.Join{Settings: settings})
	s.answer(sdk.Bet(1000))
	s.answer(ladderMove(t, ladderv1.Action_ACTION_DISCARD, "2c"))
	asked := s.prompt()

	const play = ladderv1.Action_ACTION_PLAY
	for says, bad := range map[string]struct {
		*dealerv1.Command
		reason dealerv1.Reason
	}{
		"not 0":                  {ladderMove(t, play, ""), dealerv1.Reason_REASON_BAD_CARD_COUNT},
		"not 6":                  {ladderMove(t, play, "As Ks Qs Js Ts 3c"), dealerv1.Reason_REASON_BAD_CARD_COUNT},
		"2c is not in the hand":  {ladderMove(t, play, "As 2c"), dealerv1.Reason_REASON_CARD_NOT_HELD},
		"As is named more often": {ladderMove(t, play, "As As"), dealerv1.Reason_REASON_CARD_NOT_HELD},
		"no discard is left":     {ladderMove(t, ladderv1.Action_ACTION_DISCARD, "3c"), dealerv1.Reason_REASON_NO_DISCARDS},
		"cannot remove now":      {ladderMove(t, ladderv1.Action_ACTION_REMOVE, "3c"), dealerv1.Reason_REASON_ILLEGAL_MOVE},
		"a Ladder move":          {sdk.Blackjack(1), dealerv1.Reason_REASON_ILLEGAL_MOVE},
		"unknown card number":    {sdk.Ladder(&ladderv1.Move{Action: play, Cards: []cardsv1.Card{263}}), dealerv1.Reason_REASON_BAD_REQUEST},
	} {
		s.answer(bad.Command)
		refusal := s.await(func(e *dealerv1.Event) bool { return e.GetRefusal() != nil }).GetRefusal()
		if refusal.GetReason() != bad.reason || !strings.Contains(refusal.GetMessage(), says) {
			t.Errorf("got %v, want %v and %q", refusal, bad.reason, says)
		}
		if again := s.prompt(); !proto.Equal(again.GetLadder(), asked.GetLadder()) || again.GetBalanceCents() != asked.GetBalanceCents() {
			t.Errorf("after %v, the prompt is %v", refusal, again)
		}
	}

	s.answer(ladderMove(t, play, "Js As Ts Ks Qs"))
	if run := s.prompt().GetLadder().GetRun(); run.GetScore() != 1248 || run.GetStage() != ladderv1.Stage_STAGE_EDITING {
		t.Errorf("a royal flush left the run at %v", run)
	}
}

// The dealer and the ledger are killed at every prompt of a run, and once more just as its last move is sent.
func TestAStakedRunOutlivesKillsAndIsPaidOnce(t *testing.T) {
	d, join := startDealer(t), &dealerv1.Join{Settings: ladderTable(t, "targets=5,5,5 returns_pct=0,0,0,250")}
	s := sit(t, d, join)
	kill := func() {
		d.restart(t)
		s.Close()
		s = sit(t, d, join)
	}
	s.answer(sdk.Bet(1000))
	const moves = 5 // three plays, and two edits between them
	for range moves {
		before := s.prompt()
		if kill(); !proto.Equal(before, s.prompt()) || before.GetBalanceCents() != 99_000 {
			t.Fatalf("before the kill the prompt was\n%v\nand after it\n%v", before, s.prompt())
		}
		s.answer(hint(t, before))
	}
	go s.Recv() //nolint:errcheck // it only sends the move on its way
	if kill(); s.prompt().GetLadder() != nil {
		s.answer(hint(t, s.prompt()))
	}
	if balance := s.prompt().GetBalanceCents(); balance != 101_500 {
		t.Errorf("the balance is %d cents", balance)
	}

	history, err := d.player.Dealer().ListRounds(t.Context(), &dealerv1.ListRoundsRequest{})
	if rounds := history.GetRounds(); err != nil || len(rounds) != 1 || rounds[0].GetResult().GetPayoutCents() != 2500 ||
		!rounds[0].GetResult().GetLadder().GetWon() || rounds[0].GetResult().GetLadder().GetRungsCleared() != 3 {
		t.Errorf("the history is %v, %v", history, err)
	}
	wantJSON(t, `{"ok": true, "open_wagers": 0, "settled_wagers": 1, "players_net": 15}`, "audit", "--data", d.data)
	wantJSON(t, `{"verified": 1, "pending": 0, "failed": 0}`, "verify", "--data", d.data, "--token", d.token)
}

func TestASpectatorFollowsARunAndThePromptsPredictItsScores(t *testing.T) {
	const rulesText = "chips=face targets=100,200,100000 returns_pct=0,10,20,30"
	d := startDealer(t)
	s := sit(t, d, &dealerv1.Join{Table: "climb", Settings: ladderTable(t, rulesText)})
	spectator := watch(t, d, "climb")
	s.answer(sdk.Bet(1000))
	var previews []int32
	for ; s.prompt().GetLadder() != nil; s.answer(hint(t, s.prompt())) {
		if question, move := s.prompt().GetLadder(), hint(t, s.prompt()).GetLadder(); move.GetAction() == ladderv1.Action_ACTION_PLAY {
			play, _ := wire.ParseCards(move.GetCards())
			category := question.GetCategories()[poker.ByRank.Score(play).Category-poker.HighCard]
			chips := category.GetBaseChips()
			for _, card := range play { // a hint names only cards that score
				chips += question.GetChipsByRank()[card.Rank()-1]
			}
			previews = append(previews, chips*category.GetMultiplier())
		}
	}

	rules := reference.LadderRules(t, rulesText)
	var run ladder.State
	var scores []int32
	var result *dealerv1.Result
	for _, event := range spectator.until(func(e *dealerv1.Event) bool { return e.GetRoundEnded() != nil }) {
		steps, err := ladderwire.ParseSteps(&rules, event.GetSteps().GetLadder())
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range steps {
			if run.Follow(&rules, step); step.Kind == ladder.Played {
				scores = append(scores, int32(step.Scored.Points()))
			}
		}
		if ended := event.GetRoundEnded(); ended != nil {
			result = ended.GetResults()[0]
		}
	}
	if !slices.Equal(scores, previews) || len(scores) < rules.Plays {
		t.Errorf("the dealer scored %v, and the prompts predicted %v", scores, previews)
	}
	if run.Stage != ladder.Lost || !proto.Equal(result.GetLadder(), ladderwire.Outcome(&run)) || result.GetPayoutCents() != int64(100*run.Cleared()) {
		t.Errorf("the spectator's run is %+v, and its result %v", run, result)
	}
}
