package quiz

import (
	"maps"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
)

// A miss must be paid off with DebtPerMiss right answers, up to MaxDebt for one question.
const (
	DebtPerMiss = 2
	MaxDebt     = 6
)

// Score counts answers.
type Score struct {
	Asked int `json:"asked"`
	Right int `json:"right"`
}

// Add counts one answer.
func (s *Score) Add(right bool) {
	s.Asked++
	if right {
		s.Right++
	}
}

// Progress is what is saved of one player.
type Progress struct {
	Strategy  Score `json:"strategy"`
	Counting  Score `json:"counting"`
	TrueCount Score `json:"true_count"`
	Indexes   Score `json:"indexes"`
	Bets      Score `json:"bets"`
	// Debts holds the right answers that each kind of question still needs, by its name.
	Debts map[string]int `json:"debts"`
	// Level is how many cards more than the least the running count's drill shows at once.
	Level int `json:"level"`
}

// Score returns that of all spells at a topic.
func (p *Progress) Score(topic Topic) *Score {
	return map[Topic]*Score{Strategy: &p.Strategy, Running: &p.Counting, TrueCount: &p.TrueCount, Indexes: &p.Indexes, Bets: &p.Bets}[topic]
}

// CellName names a hand against an upcard, such as "hard 16 v 10".
func CellName(label string, upcard int) string { return label + " v " + chart.Column(upcard) }

// Owe changes a debt.
func (p *Progress) Owe(name string, change int) {
	switch debt := min(p.Debts[name]+change, MaxDebt); {
	case debt <= 0:
		delete(p.Debts, name)
	case p.Debts == nil:
		p.Debts = map[string]int{name: debt}
	default:
		p.Debts[name] = debt
	}
}

// owing returns the names of the debts of one kind, in order.
func (p *Progress) owing(prefix string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.Debts)), func(name string) bool { return !strings.HasPrefix(name, prefix) })
}
