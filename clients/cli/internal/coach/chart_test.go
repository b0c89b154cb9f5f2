package coach

import (
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestTheChartFollowsTheHandAndFitsTheSmallestPane(t *testing.T) {
	t.Parallel()
	words, err := text.New("en")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		rules, hand, dealer string
		doubled             bool
		caption             string
	}{
		{"double-exposure", "T 9", "K Q", false, "Against the dealer's hard 11 to hard 20"},
		{"double-exposure", "T 2", "2 3", false, "Against the dealer's hard 4 to hard 13"},
		{"double-exposure", "T 2", "A 3", false, "Against the dealer's soft 12 to soft 20"},
		{"spanish-21", "7s 8s", "4", false, "Plays, with a bonus draw in spades"},
		{"spanish-21", "2 3 4 6", "4", false, "Plays, with 4 cards"},
		{"spanish-21", "6 5 2", "A", true, "X rescue"},
	} {
		rules := reference.Rules(t, c.rules+" decks=infinite")
		q := reference.Question(t, rules, c.hand, c.dealer)
		if c.doubled {
			q.Hand = q.Hand.AsDoubled()
			q.Actions = rules.Legal(q.Hand, 1, 1)
		}
		coach := New(words, nil, *rules, Options{})
		coach.Study()
		drawn := ansi.Strip(coach.DrawChart(draw.NewTheme(colorprofile.ASCII, false), Decision{Question: blackjackwire.Question(rules, *q)}))
		if width, height := lipgloss.Size(drawn); !strings.Contains(drawn, c.caption) || width > 80 || height > 17 {
			t.Errorf("%+v is drawn %d by %d, as\n%s", c, width, height, drawn)
		}
	}
}
