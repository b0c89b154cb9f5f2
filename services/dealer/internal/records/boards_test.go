package records

import (
	"testing"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

func ladderRules(rules *ladderv1.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: rules}}
}

func TestAListedBoardsRulesLeadBackToIt(t *testing.T) {
	for _, rules := range []*dealerv1.Rules{
		blackjackRules(&blackjackv1.Rules{Preset: "vegas"}), blackjackRules(&blackjackv1.Rules{Decks: new(int32(3))}),
		ladderRules(&ladderv1.Rules{}), ladderRules(&ladderv1.Rules{Plays: new(int32(7))}),
		summitRules(&summitv1.Rules{}), summitRules(&summitv1.Rules{Daily: true}),
		summitRules(&summitv1.Rules{Deck: new("lean"), Difficulty: new(int32(2))}),
	} {
		board := must(all.Resolve(rules)).Scoring.Board
		if got := must(all.Resolve(board.Rules())).Scoring.Board.Key; got != board.Key {
			t.Errorf("the rules %v lead to the board %q, want %q", board.Rules(), got, board.Key)
		}
	}
}

func TestARecordListsItsLatestBoardsOnceEach(t *testing.T) {
	tally := newTally("ann", store.Record{Stats: &dealerv1.Stats{}})
	note := func(n int64) *dealerv1.Rules {
		board := must(all.Resolve(ladderRules(&ladderv1.Rules{Plays: new(int32(1 + n%8)), Discards: new(int32(n / 8))}))).Scoring.Board
		tally.noteBoard(board)
		return board.Rules()
	}
	for i := range int64(keptBoards + 5) {
		note(i)
	}
	again, last := note(20), note(21)
	note(20)
	note(21)
	if boards := tally.Stats.Boards; len(boards) != keptBoards || !proto.Equal(boards[0], last) || !proto.Equal(boards[1], again) || proto.Equal(boards[2], last) {
		t.Errorf("the record lists %d boards, starting with %v", len(boards), boards[:3])
	}
}

func TestRoundsThatAnEarlierReleaseCountedListTheirBoard(t *testing.T) {
	h := newHistory(t, "ann")
	h.publish("ann", ungraded(classicRounds(3), dealerv1.PlayedBy_PLAYED_BY_PERSON)...)
	former := store.Record{Stats: &dealerv1.Stats{Rounds: 3}, CountedBefore: 3, GradedAfresh: true}
	stats := must(newRecorder(upgraded{h, former}).Stats(t.Context(), "ann"))
	if len(stats.Boards) != 1 || stats.Boards[0].GetBlackjack().GetPreset() != "classic" {
		t.Errorf("the record lists the boards %v, want the classic one", stats.Boards)
	}
}
