package games_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/games"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

func load(t testing.TB, language string, rules *dealerv1.Rules, snapshot *dealerv1.Snapshot) (*view.Table, []narration.Note) {
	words, err := text.New(language)
	if err != nil {
		t.Fatal(err)
	}
	snapshot.Table = &dealerv1.Table{Settings: &dealerv1.Settings{Rules: rules, Seats: int32(max(len(snapshot.Occupants), 1))}}
	table := games.Onlooker(words)
	notes := table.Apply(&dealerv1.Event{Kind: &dealerv1.Event_Snapshot{Snapshot: snapshot}}, time.Time{})
	if table.Err != nil {
		t.Fatal(table.Err)
	}
	return table, notes
}

var classic = &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: &blackjackv1.Rules{}}}

// A dealer refuses such names, but a client cannot count on its dealer.
func TestFullestTableWithHostileNamesFits(t *testing.T) {
	names := []string{"", "\x1b[2J\x1b[Hwipe", "\x1b]0;x\atitle", "new\r\nline", "\u202eflip", strings.Repeat("寿", 200), "last"}
	lying := &blackjackv1.View{ActiveHand: 3, Dealer: &blackjackv1.Hand{Cards: []cardsv1.Card{cardsv1.Card_CARD_SIX_OF_CLUBS, 0}, Total: 6}}
	snapshot := &dealerv1.Snapshot{Phase: &dealerv1.Phase{Turn: new(int32(3))}, View: &dealerv1.Snapshot_Blackjack{Blackjack: lying}}
	for i, name := range names {
		hand := &blackjackv1.Hand{Cards: slices.Repeat([]cardsv1.Card{cardsv1.Card_CARD_TWO_OF_HEARTS}, 9), Total: 18, StakeCents: 50000}
		lying.Spots = append(lying.Spots, &blackjackv1.Spot{Position: int32(i), Hands: slices.Repeat([]*blackjackv1.Hand{hand}, 4)})
		snapshot.Occupants = append(snapshot.Occupants, &dealerv1.Occupant{Position: int32(i), Name: name})
	}
	for _, language := range text.Languages {
		table, notes := load(t, language, classic, snapshot)
		pane := table.Game.Draw(draw.NewTheme(colorprofile.ASCII, false), 80, 17)
		pane = strings.NewReplacer("\x1b[1m", "", "\x1b[1;7m", "", "\x1b[m", "").Replace(pane)
		lines := strings.Split(pane, "\n")
		for _, want := range []string{"wipe", "title", "newline", "flip", "寿", "last", "▸"} {
			if !strings.Contains(pane, want) || len(lines) != 17 || slices.ContainsFunc(lines, func(l string) bool { return ansi.StringWidth(l) != 80 }) {
				t.Fatalf("%s: want %q in 80 by 17:\n%s", language, want, pane)
			}
		}
		for _, note := range notes {
			pane += note.Text
		}
		if strings.ContainsAny(pane, "\x1b\r\a\u202e") {
			t.Errorf("%s: a control character got through: %q", language, pane)
		}
	}
}

// prompts returns a table at each kind of prompt.
func prompts(t testing.TB) (tables []*view.Table) {
	rules := ladder.Standard()
	hand, _ := cards.ParseList("As Kd Kc 9h 7s 4d 3c 2c")
	var steps []ladder.Step
	steps = append(steps, ladder.Step{Kind: ladder.RungStarted, Rung: 1}, ladder.Step{Kind: ladder.Drawn, Rung: 1, Cards: hand})
	var state ladder.State
	for _, step := range steps {
		state.Follow(&rules, step)
	}
	run := &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: &ladderv1.Rules{}}}
	actions := []blackjackv1.Action{blackjackv1.Action_ACTION_HIT, blackjackv1.Action_ACTION_STAND}
	for _, prompt := range []*dealerv1.Prompt{
		{Question: &dealerv1.Prompt_Bet{Bet: &dealerv1.BetPrompt{MinCents: 100, MaxCents: 50000}}},
		{Question: &dealerv1.Prompt_ChallengeOver{ChallengeOver: &dealerv1.ChallengeOver{Challenge: dealerv1.Challenge_CHALLENGE_WON}}},
		{Question: &dealerv1.Prompt_Blackjack{Blackjack: &blackjackv1.Question{Actions: actions}}},
		{Question: &dealerv1.Prompt_Ladder{Ladder: ladderwire.Question(&rules, &state)}},
	} {
		table, _ := load(t, "en", classic, &dealerv1.Snapshot{})
		if prompt.GetLadder() != nil {
			table, _ = load(t, "en", run, &dealerv1.Snapshot{View: &dealerv1.Snapshot_Ladder{Ladder: ladderwire.View(&rules, &state)}})
		}
		table.Prompt = prompt
		tables = append(tables, table)
	}
	return tables
}

// FuzzLine holds that any line is either refused in plain words, or is one answer that suits the open prompt.
func FuzzLine(f *testing.F) {
	for _, line := range []string{
		"bet 10", " BET\t1.5 ", "bet 92233720368547758.08", "ｈｉｔ", "y", "split", "again", "q", "hint", "deck", "play As K♦️,kc", "discard 10h",
		"copy", "play As As", "\x1b[2J\xff",
	} {
		f.Add(line)
	}
	tables := prompts(f)
	f.Fuzz(func(t *testing.T, line string) {
		for _, table := range tables {
			answer, err := table.Read(line)
			if err != nil {
				_, refusal := errors.AsType[view.Refusal](err)
				_, explained := errors.AsType[view.Explained](err)
				told := table.Refuse(err).Text
				if !refusal && !explained && !errors.Is(err, view.ErrUnknown) || told == "" || told != text.Clean(told) || strings.Contains(told, "!!") {
					t.Fatalf("%q is refused with %q", line, told)
				}
				continue
			}
			command, prompt := answer.Command, table.Prompt
			suits := answer.Quit || answer.Hint != nil ||
				command.GetBet() != nil && prompt.GetBet() != nil || command.GetAgain() != nil && prompt.GetChallengeOver() != nil ||
				slices.Contains(prompt.GetBlackjack().GetActions(), command.GetBlackjack().GetAction()) ||
				command.GetLadder() != nil && prompt.GetLadder() != nil && len(command.GetLadder().GetCards()) <= poker.MaxPlay
			if !suits {
				t.Fatalf("%q at %v gives %v", line, prompt, command)
			}
		}
	})
}
