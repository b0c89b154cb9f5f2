package advice

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

const maxSystemBytes, maxBetsBytes, maxProgressBytes = 200, 1000, 64 << 10

// drillState is a request's progress. Clients store it, so it only gains fields.
type drillState struct {
	Saved quiz.Progress `json:"saved"`
	Spell quiz.Spell    `json:"spell"`
}

func parseDrillState(progress []byte) (state drillState, err error) {
	if n := len(progress); n > maxProgressBytes || n > 0 && json.Unmarshal(progress, &state) != nil {
		return state, errors.New("progress is not what a dealer sent")
	}
	return state, nil
}

// drillTopics are numbered as quiz.Topic is.
var drillTopics = []blackjackv1.DrillTopic{
	quiz.Strategy: blackjackv1.DrillTopic_DRILL_TOPIC_STRATEGY, quiz.Running: blackjackv1.DrillTopic_DRILL_TOPIC_COUNT,
	quiz.TrueCount: blackjackv1.DrillTopic_DRILL_TOPIC_TRUE, quiz.Indexes: blackjackv1.DrillTopic_DRILL_TOPIC_INDEXES,
	quiz.Bets: blackjackv1.DrillTopic_DRILL_TOPIC_BETS,
}

// Drill marks any answer, and asks the next question.
func (a *Adviser) Drill(ctx context.Context, caller access.Caller, rules blackjack.Rules, request *dealerv1.DrillRequest) (*dealerv1.DrillResponse, error) {
	solving := &drillSolver{Adviser: a, ctx: ctx, caller: caller, rules: &rules}
	drill, err := newDrill(solving, request)
	if err != nil {
		return nil, solving.refusal(err)
	}
	state, err := parseDrillState(request.Progress)
	if err != nil {
		return nil, solving.refusal(err)
	}
	spell := &state.Spell
	response := &dealerv1.DrillResponse{System: drill.Counter.Title, Legend: drill.Legend(), DriftPerDeck: drill.Drift(), Decks: int32(rules.Decks)}
	if request.Answer != nil {
		err = markAnswer(drill, &state, request, response)
	} else if *spell = (quiz.Spell{Seed: rand.Uint64()}); request.Habit != "" {
		err = drill.DrillHabit(spell, &state.Saved, request.Habit)
	}
	if err != nil {
		return nil, solving.refusal(err)
	}
	response.Question, response.Streak = drillQuestion(drill, drill.Ask(spell, &state.Saved)), int32(spell.Streak)
	response.Spell, response.Ever = drillScore(&spell.Score), drillScore(state.Saved.Score(drill.Topic))
	response.Habit, response.HabitOwed = spell.Habit, int32(state.Saved.Debts[spell.Habit])
	for _, system := range count.Systems {
		response.Systems = append(response.Systems, system.Title)
	}
	response.Progress, err = json.Marshal(state)
	return response, err
}

func newDrill(solving *drillSolver, request *dealerv1.DrillRequest) (*quiz.Drill, error) {
	topic := slices.Index(drillTopics, request.Topic)
	if topic < 0 {
		return nil, fmt.Errorf("topic %d is no drill that this dealer knows", request.Topic)
	}
	options, err := counterOptions(request.Counter)
	if err != nil {
		return nil, fmt.Errorf("counter: %w", err)
	}
	return quiz.New(quiz.Topic(topic), solving.rules, options, solving)
}

// drillSolver does one call's costly work through the Adviser's caches and queue.
type drillSolver struct {
	*Adviser
	ctx    context.Context
	caller access.Caller
	rules  *blackjack.Rules
	failed error // why the work was not done
}

// refusal returns what to tell the caller of a drill's error, which is the request's fault unless the work failed.
func (s *drillSolver) refusal(err error) error {
	if s.failed != nil {
		return s.failed
	}
	return refusal.BadRequest("%v", err)
}

func (s *drillSolver) Basic() (*strategy.Strategy, error) {
	var b basic
	b, s.failed = studied(s.ctx, s.Adviser, s.caller, s.charts, s.rules.Canonical(), func() basic { return newBasic(s.rules) })
	return b.plays, s.failed
}

func (s *drillSolver) Indexes(system count.System) (set *index.Set, _ error) {
	work := index.Computation{Rules: *s.rules, System: system, Seed: index.UsualSeed, Threads: 1}
	set, s.failed = studied(s.ctx, s.Adviser, s.caller, s.indexes, s.rules.Canonical()+" "+index.Describe(&system), work.Run)
	return set, s.failed
}

func (s *drillSolver) Advise(q *blackjack.Question) (advice solver.Advice, _ error) {
	s.failed = s.work(s.ctx, func() { advice = s.cache.Under(s.rules).Advise(solver.NewPosition(q, nil)) })
	return advice, s.failed
}

func counterOptions(counter *blackjackv1.Counter) (options strategy.Options, err error) {
	if len(counter.GetSystem()) > maxSystemBytes || len(counter.GetBets()) > maxBetsBytes {
		return options, fmt.Errorf("a system takes at most %d bytes, and bets %d", maxSystemBytes, maxBetsBytes)
	}
	if counter.GetRunningOnly() {
		options.Method.Estimate = count.NoEstimate
	}
	if counter.GetSystem() != "" {
		options.System = new(count.System)
		*options.System, err = count.Parse(counter.GetSystem())
	}
	if counter.GetBets() != "" && err == nil {
		err = options.Ramp.Set(counter.GetBets())
	}
	return options, err
}

// markAnswer asks the last question again, since the state decides it.
func markAnswer(drill *quiz.Drill, state *drillState, request *dealerv1.DrillRequest, response *dealerv1.DrillResponse) error {
	if !drill.CanGoOn(&state.Spell) {
		return errors.New("progress holds cards that these rules' shoe does not")
	}
	answer := fmt.Sprint(request.GetNumber())
	if action, ok := request.Answer.(*dealerv1.DrillRequest_Action); ok {
		answer = blackjack.Action(action.Action).String()
	}
	asked := drill.Ask(&state.Spell, &state.Saved)
	mark, err := drill.Mark(asked, answer)
	if err != nil {
		return fmt.Errorf("%s %w", answer, err)
	}
	if len(request.LatestProgress) > 0 {
		latest, err := parseDrillState(request.LatestProgress)
		if err != nil {
			return err
		}
		state.Saved = latest.Saved
	}
	state.Spell.Advance(asked, mark.Right)
	drill.Learn(&state.Saved, asked, &state.Spell)
	response.Right, response.Best, response.LostBets = &mark.Right, blackjackwire.Action(mark.Best), mark.Lost
	return nil
}

func drillScore(score *quiz.Score) *dealerv1.DrillScore {
	return &dealerv1.DrillScore{Asked: int32(score.Asked), Right: int32(score.Right)}
}

func drillQuestion(drill *quiz.Drill, q *quiz.Question) *blackjackv1.DrillQuestion {
	message := &blackjackv1.DrillQuestion{
		Topic: drillTopics[q.Topic], Cards: wire.Cards(q.Cards), NewShoe: q.NewShoe, Running: q.Running, DecksLeft: q.DecksLeft,
		Answer: q.Number, Tags: drill.Tags(q), Counted: q.Counted, Drift: q.Drift,
	}
	if hand := q.Hand; hand != nil {
		message.Play = &blackjackv1.DrillPlay{
			Hand: hand.Label, Column: chart.Column(hand.Column), Upcard: cardsv1.Card(hand.Upcard), Hole: cardsv1.Card(hand.Hole),
			Choices: drillActions(hand.Actions), Barred: drillActions(hand.Barred),
		}
	}
	if p := q.Play; p != nil {
		message.Play.Count, message.Play.Index = int32(q.Level), int32(p.Index)
		message.Play.AtOrAbove, message.Play.Below = blackjackwire.Action(p.AtOrAbove), blackjackwire.Action(p.Below)
	}
	return message
}

func drillActions(actions blackjack.Actions) (list []blackjackv1.Action) {
	for action := range actions.All() {
		list = append(list, blackjackwire.Action(action))
	}
	return list
}
