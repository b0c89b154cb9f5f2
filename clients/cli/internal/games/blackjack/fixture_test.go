package blackjack

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// The browser's tests/table.test.ts reads the same file, whose README describes it.
func TestEventsLeadToTheFixturesViews(t *testing.T) {
	var scenes []struct {
		Name    string
		Moments []struct {
			Event, Felt json.RawMessage
			Table       string
		}
	}
	fixture, err := os.ReadFile("../../../../testdata/tables.json")
	if err != nil || json.Unmarshal(fixture, &scenes) != nil || len(scenes) == 0 {
		t.Fatalf("the fixture cannot be read: %v", err)
	}
	words, _ := text.New("en")
	for _, scene := range scenes {
		t.Run(scene.Name, func(t *testing.T) {
			table := view.New(words, func(table *view.Table) (view.Game, error) {
				rules, err := blackjackwire.ParseRules(table.Info.GetSettings().GetRules().GetBlackjack())
				return New(table, rules, nil, 0), err
			})
			for i, moment := range scene.Moments {
				var event dealerv1.Event
				if err := protojson.Unmarshal(moment.Event, &event); err != nil {
					t.Fatal(err)
				}
				for _, note := range table.Apply(&event, time.Time{}) {
					if strings.Contains(note.Text, "!!") {
						t.Errorf("moment %d is told as %q", i, note.Text)
					}
				}
				if got := describeTable(table); moment.Table != "" && got != moment.Table {
					t.Errorf("moment %d leads to %q, want %q", i, got, moment.Table)
				}
				if moment.Felt != nil {
					checkFelt(t, table.Game.(*game), moment.Felt)
				}
			}
		})
	}
}

func describeTable(table *view.Table) string {
	parts := []string{fmt.Sprint("turn ", table.Turn), fmt.Sprint("balance ", int64(table.Balance())), fmt.Sprint("last bet ", int64(table.LastBet))}
	say := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	say(table.Staked, "staked")
	say(table.Paused, "paused")
	say(table.Result != nil, "net %d", int64(narration.Net(table.Result)))
	for _, position := range table.Positions() {
		occupant := table.Occupants[position]
		say(occupant.GetSittingOut(), "seat %d sits out", position)
		say(!occupant.GetSittingOut(), "seat %d bets %d", position, occupant.GetBetCents())
	}
	return strings.Join(parts, ", ")
}

func checkFelt(t *testing.T, g *game, felt []byte) {
	t.Helper()
	var message blackjackv1.View
	if err := protojson.Unmarshal(felt, &message); err != nil {
		t.Fatal(err)
	}
	dealt, err := blackjackwire.ParseView(&message)
	if got, want := describeRound(&g.Round), describeRound(&dealt); err != nil || got != want || g.left != int(message.GetCardsLeft()) {
		t.Errorf("the terminal has %d cards left and\n%s\nbut the dealer %d and\n%s\n%v", g.left, got, message.GetCardsLeft(), want, err)
	}
}

func describeRound(round *engine.Round) string {
	lines := []string{fmt.Sprint("dealer ", cards.Format(round.Dealer.Cards()), round.HoleDown)}
	for _, s := range round.Spots {
		lines = append(lines, fmt.Sprint("seat ", s.Position, s.Insurance, s.InsurancePaid, s.Sides, s.SidePaid))
		for i, h := range s.Hands() {
			lines = append(lines, fmt.Sprint(cards.Format(h.Cards()), h.Stake(s.Bet), h.FreeBets(s.Bet), h.IsDoubled(), h.IsSurrendered(), h.Outcome, s.HandPaid[i]))
		}
	}
	return strings.Join(lines, "\n")
}
