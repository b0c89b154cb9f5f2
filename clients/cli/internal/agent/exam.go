package agent

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/games/blackjack"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/exam"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// candidate is a model at an exam. A question's turn is its number.
type candidate struct {
	paper   *exam.Paper
	rules   string
	answers []engine.Action
	handIn  func(*exam.Marks) error
	err     error
}

// Examine puts a paper to a model, and hands in the marks after its last answer. Until then it is told nothing of them.
func Examine(ctx context.Context, paper *exam.Paper, handIn func(*exam.Marks) error) error {
	words, err := modelWords()
	if err != nil {
		return err
	}
	c := &candidate{paper: paper, handIn: handIn, rules: lines(
		fmt.Sprintf("This is an exam of %d blackjack decisions. Each is a new hand, off the top of a full shoe. Choose the move with the best "+
			"expected result under these rules, which may not be the usual ones. No card is drawn, and the marks come at the end.", len(paper.Questions)),
		blackjackRules(words, &paper.Rules))}
	s := newServer("Feltwire is setting you a blackjack exam. Call look for the rules and the first question, and answer each with act.")
	addTool(s, "look", reads, "The exam's rules and the open question, or the marks once it is over.", c.look)
	addTool(s, "act", changes, "Answer the open question, and get the next. An answer is final, unless it is stale or illegal.", c.act)
	addTool(s, "rules", reads, "The same as look.", c.look)
	if err := s.run(ctx); err != nil || c.over() {
		return errors.Join(err, c.err)
	}
	return fmt.Errorf("the exam was left after %d of %d questions", len(c.answers), len(paper.Questions))
}

func (c *candidate) over() bool { return len(c.answers) == len(c.paper.Questions) }

func (c *candidate) look(context.Context, nothing) answer { return c.tell(c.rules) }

func (c *candidate) act(_ context.Context, m move) answer {
	if c.over() {
		return c.tell("Every question is answered, so nothing changed.").refused()
	} else if m.TurnID != uint64(len(c.answers)+1) {
		return c.tell(fmt.Sprintf("Turn %d is not the open turn, so nothing changed.", m.TurnID)).refused()
	}
	legal := c.paper.Questions[len(c.answers)].Actions
	var offered []blackjackv1.Action
	for action := range legal.All() {
		offered = append(offered, blackjackwire.Action(action))
	}
	named, _ := blackjack.ParseAction(strings.ToLower(strings.TrimSpace(m.Move)), offered)
	action, err := blackjackwire.ParseAction(named)
	if err != nil || !legal.Has(action) {
		return c.tell("That is not one of the legal moves, so nothing changed.").refused()
	}
	if c.answers = append(c.answers, action); c.over() {
		c.err = c.handIn(c.paper.Mark(c.answers))
	}
	return c.tell("")
}

func (c *candidate) tell(first string) answer {
	if c.over() {
		var table strings.Builder
		marks := c.paper.Mark(c.answers)
		_ = marks.Write(&table) // a Builder never fails
		return answer{Text: lines(first, "The exam is over. Costs are in opening bets.", strings.TrimSpace(table.String())), Marks: marks}
	}
	q := &c.paper.Questions[len(c.answers)]
	total, soft := c.paper.Rules.Total(q.Hand)
	a := answer{TurnID: uint64(len(c.answers) + 1), State: map[string]any{
		"question": "blackjack", "cards": cards.Format(q.Cards), "total": total, "soft": soft, "upcard": q.Upcard.String(),
	}}
	for action := range q.Actions.All() {
		a.Legal = append(a.Legal, action.String())
	}
	about := map[bool]string{false: "hard", true: "soft"}[soft] + fmt.Sprint(" ", total)
	if q.Hands > 1 {
		about += fmt.Sprintf(", one of %d hands from a split", q.Hands)
	}
	if q.Hand.IsDoubled() {
		about += ", already doubled"
	}
	if q.Hand.IsFreeDoubled() {
		about += " for free"
	}
	if q.Hand.IsFreeBet() {
		about += ", riding on a free bet"
	}
	dealer := q.Upcard.String()
	if q.Hole != 0 {
		a.State["hole"], dealer = q.Hole.String(), dealer+" "+q.Hole.String()
	}
	offer := map[engine.Actions]string{
		engine.EarlySurrenderActions: "Surrender now, before the dealer can have shown blackjack, or continue with the hand?",
		engine.InsuranceActions:      "Insure for half the bet? It pays 2 to 1 if the dealer has blackjack.",
	}[q.Actions]
	if q.Free != 0 {
		offer = fmt.Sprintf("Free: %v.", q.Free)
	}
	a.Text = lines(first, fmt.Sprintf("Question %d of %d. You hold %s (%s), and the dealer shows %v.", a.TurnID, len(c.paper.Questions), cards.Format(q.Cards), about, dealer),
		offer, fmt.Sprintf("turn_id %d. Legal: %s.", a.TurnID, strings.Join(a.Legal, " | ")))
	return a
}
