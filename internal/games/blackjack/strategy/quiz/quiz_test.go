package quiz

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func newDrill(t *testing.T, topic Topic, system, rules string) *Drill {
	t.Helper()
	known, _ := count.Find(system)
	options := strategy.Options{System: &known}
	text := "hand,upcard,index,at_or_above,below\ninsurance,A,3,,\npair 10,6,4,P,S\nsoft 19,6,1,D,S\n"
	for total := 12; total <= 16; total++ {
		text += fmt.Sprintf("%d,2,%d,S,H\n%[1]d,10,%d,R,H\n", total, 15-total, 16-total)
	}
	var err error
	if options.Indexes, err = index.Read(strings.NewReader(text)); err != nil || options.Ramp.Set("0,1:1,2,4") != nil {
		t.Fatal(err)
	}
	parsed := reference.Rules(t, rules)
	d, err := New(topic, parsed, options, Local{parsed})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// practise asks so many questions, and returns how often each came.
func practise(t *testing.T, d *Drill, saved *Progress, questions int, answer func(*Question) any) map[string]int {
	t.Helper()
	spell, asked := &Spell{Seed: 1}, map[string]int{}
	for range questions {
		q := d.Ask(spell, saved)
		given := answer(q)
		mark, err := d.Mark(q, fmt.Sprint(given))
		if err != nil || !mark.Right && given != wrong || !d.CanGoOn(spell) {
			t.Fatalf("%v is not right for %+v", given, q)
		}
		spell.Advance(q, mark.Right)
		d.Learn(saved, q, spell)
		asked[q.name]++
	}
	return asked
}

const wrong = 99

func TestAnswersAreWhatAPlayerWorksOut(t *testing.T) {
	running := 0
	practise(t, newDrill(t, Running, "red7", "decks=2"), &Progress{}, 100, func(q *Question) any {
		if q.Topic == TrueCount {
			return math.Ceil((float64(running) - 2*(2-q.DecksLeft)) / q.DecksLeft) // any rounding will do here
		} else if q.NewShoe {
			running = 0
		}
		for _, card := range q.Cards {
			if value := blackjack.Value(card); value == blackjack.Ace || value == blackjack.Ten {
				running--
			} else if value < 7 || value == 7 && (card.Suit() == cards.Hearts || card.Suit() == cards.Diamonds) {
				running++
			}
		}
		return running
	})
	practise(t, newDrill(t, TrueCount, "zen", "classic"), &Progress{}, 100, func(q *Question) any { return math.Floor(q.Running / q.DecksLeft) })
	practise(t, newDrill(t, Bets, "hilo", "min_bet=25 max_bet=75"), &Progress{}, 100, func(q *Question) any {
		return 25 * min(max(math.Floor(q.Running/q.DecksLeft), 0), 3)
	})
	indexes := newDrill(t, Indexes, "hilo", "classic")
	asked := practise(t, indexes, &Progress{}, 100, func(q *Question) any {
		if row := q.Play.Row; row.Kind != chart.Pair && row.Number != 0 && chart.TotalRow(&indexes.rules, blackjack.HandOf(q.Cards...)) != row {
			t.Errorf("%v is not %v", q.Cards, row)
		}
		return map[bool]blackjack.Action{true: q.Play.AtOrAbove, false: q.Play.Below}[q.Level >= q.Play.Index]
	})
	if len(asked) != 8 {
		t.Errorf("with no surrender it asks %v", asked)
	}
}

func TestWhatIsMissedComesBackUntilItIsLearnt(t *testing.T) {
	for topic, name := range map[Topic]string{Running: "cards As Kd 7h 2c", TrueCount: "true -7", Bets: "bet -4", Indexes: "index hard 13 v 2 stand"} {
		d, saved := newDrill(t, topic, "hilo", "surrender=late"), &Progress{Debts: map[string]int{name: DebtPerMiss}}
		asked := practise(t, d, saved, 15, func(q *Question) any {
			if q.Play != nil {
				return q.Play.At(q.Level)
			}
			return q.Number
		})
		if asked[name] < DebtPerMiss || len(saved.Debts) > 0 {
			t.Errorf("%v asked %v, and leaves %v", topic, asked, saved.Debts)
		}
	}
	saved := &Progress{}
	if practise(t, newDrill(t, Running, "hilo", "classic"), saved, 100, func(*Question) any { return wrong }); saved.owing(cardsName) == nil || len(saved.owing(cardsName)) > mostCardsOwed {
		t.Errorf("a hundred misses leave %v", saved.Debts)
	}
}

func TestTheChartsPlayIsAlwaysRightInTheCellThatIsNamed(t *testing.T) {
	for _, rules := range []string{"vegas", "low-ace", "endless", "decks=infinite hole_card=shown", "decks=infinite pack=spanish free_double=9-11"} {
		d, missed := newDrill(t, Strategy, "hilo", rules), 0
		practise(t, d, &Progress{}, 150, func(q *Question) any {
			hand := &q.Hand.Question
			if label, _, _ := strings.Cut(strategy.Label(&d.rules, hand), " with "); q.name != CellName(label, chart.ColumnOf(&d.rules, hand)) {
				t.Errorf("%s: %s is dealt as %+v", rules, q.name, hand)
			}
			if mark, err := d.Mark(q, "stand"); err == nil && !mark.Right && mark.Lost > 0 {
				missed++
			}
			return d.basic.Decide(hand, nil)
		})
		if missed < 25 {
			t.Errorf("%s: always standing missed only %d of 150", rules, missed)
		}
	}
}

func TestAHabitAlternatesWithTheCellsAroundIt(t *testing.T) {
	d, spell, saved := newDrill(t, Strategy, "hilo", "surrender=late"), &Spell{Seed: 1}, &Progress{}
	if err := d.DrillHabit(spell, saved, "hard 15 v 10"); err != nil {
		t.Fatal(err)
	}
	sizes, near := map[int]bool{}, regexp.MustCompile(`^hard 1[4-6] v (8|9|10|A)$`)
	for i := range 2*MaxDebt - 1 {
		q := d.Ask(spell, saved)
		if !near.MatchString(q.name) || (q.name == spell.Habit) != (i%2 == 0) {
			t.Fatalf("question %d is %s", i, q.name)
		}
		sizes[len(q.Cards)] = true
		spell.Advance(q, true)
		d.Learn(saved, q, spell)
	}
	if len(saved.Debts) > 0 || !sizes[2] || !sizes[3] {
		t.Errorf("it leaves %v, and dealt hands of %v", saved.Debts, sizes)
	}
	for name, drilled := range map[string]bool{"insurance v A": true, "hard 20 v 6": true, "soft 18 with 4 cards v 3": true, "hard 21 v 2": false, "insurance v 5": false} {
		spell := &Spell{}
		if err := d.DrillHabit(spell, saved, name); (err == nil) != drilled || drilled && d.Ask(spell, saved).name != name {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnIndexThatSurrenderComesBeforeIsAskedWithThreeCards(t *testing.T) {
	rules := reference.Rules(t, "surrender=late")
	plays, _ := index.Read(strings.NewReader("hand,upcard,index,play\n16,10,0,stand"))
	d, err := New(Indexes, rules, strategy.Options{Indexes: plays}, Local{rules})
	if err != nil {
		t.Fatal(err)
	}
	if q := d.Ask(&Spell{}, &Progress{}); len(q.Cards) != 3 || !q.Hand.Barred.Has(blackjack.Surrender) {
		t.Errorf("it asks %+v", q.Hand)
	}
}

func TestLegends(t *testing.T) {
	for want, d := range map[string]*Drill{
		"2 3 4 5 6 7h 7d = +1, 10 J Q K A = -1": newDrill(t, Running, "red7", "classic"),
		"+0 = 0, +1 = 5, +2 = 10, +3 = 20":      newDrill(t, Bets, "hilo", "min_bet=5"),
	} {
		if got := d.Legend(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
