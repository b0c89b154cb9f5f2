package skill

import (
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

type ruleSet struct {
	blackjack.Rules
	canonical string
}

type decision struct {
	question blackjack.Question
	seen     *blackjack.Tally
	played   blackjack.Action
}

// For returns the grader of one table, or nil if its game is not graded.
func (g *Grader) For(rules *dealerv1.Rules) table.Grader {
	if rules.GetBlackjack() == nil {
		return nil
	}
	return &tableGrader{grader: g, message: rules.GetBlackjack()}
}

type tableGrader struct {
	grader  *Grader
	message *blackjackv1.Rules
	rules   *ruleSet // nil until a round is graded, which at most tables is never
}

func (*tableGrader) Note(asked *dealerv1.Prompt, move *dealerv1.Command) *stored.Decision {
	return &stored.Decision{Question: asked.GetBlackjack(), Seen: asked.GetSeen(), Played: move.GetBlackjack().GetAction()}
}

func (t *tableGrader) Grade(playerID string, decisions []*stored.Decision) {
	if t.rules == nil {
		t.rules, _ = parseRules(t.message) // a table's rules are valid
	}
	round := job{playerID: playerID, rules: t.rules}
	for _, d := range decisions {
		question, errQuestion := blackjackwire.ParseQuestion(&t.rules.Rules, d.GetQuestion())
		seen, errSeen := blackjackwire.ParseTally(d.GetSeen())
		if errQuestion == nil && errSeen == nil {
			round.decisions = append(round.decisions, decision{question, seen, blackjack.Action(d.GetPlayed())})
		}
	}
	t.grader.offer(round)
}
