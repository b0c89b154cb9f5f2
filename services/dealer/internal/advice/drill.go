package advice

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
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

// Drill marks any answer, and asks the next question.
func (a *Adviser) Drill(ctx context.Context, caller access.Caller, rules blackjack.Rules, request *dealerv1.DrillRequest) (*dealerv1.DrillResponse, error) {
	drill, err := a.newDrill(ctx, caller, &rules, request)
	if err != nil {
		return nil, err
	}
	var state drillState
	if n := len(request.Progress); n > maxProgressBytes || n > 0 && json.Unmarshal(request.Progress, &state) != nil {
		return nil, refusal.BadRequest("progress is not what a dealer sent")
	}
	spell, response := &state.Spell, &dealerv1.DrillResponse{System: drill.Counter.Title, Legend: drill.Legend()}
	if request.Answer == nil {
		*spell = quiz.Spell{Seed: rand.Uint64()}
	} else if response.Right, err = mark(drill, &state, request); err != nil {
		return nil, refusal.BadRequest("%v", err)
	}
	response.Question, response.Streak = drillQuestion(drill, drill.Ask(spell, &state.Saved)), int32(spell.Streak)
	response.Spell, response.Ever = drillScore(&spell.Score), drillScore(state.Saved.Score(drill.Topic))
	for _, system := range count.Systems {
		response.Systems = append(response.Systems, system.Title)
	}
	response.Progress, err = json.Marshal(state)
	return response, err
}

func (a *Adviser) newDrill(ctx context.Context, caller access.Caller, rules *blackjack.Rules, request *dealerv1.DrillRequest) (*quiz.Drill, error) {
	if request.Topic < blackjackv1.DrillTopic_DRILL_TOPIC_COUNT || request.Topic > blackjackv1.DrillTopic_DRILL_TOPIC_BETS {
		return nil, refusal.BadRequest("topic %d is no drill that this dealer knows", request.Topic)
	}
	options, err := counterOptions(request.Counter)
	if err != nil {
		return nil, refusal.BadRequest("counter: %v", err)
	}
	var busy error
	drill, err := quiz.New(quiz.Topic(request.Topic), rules, options, func(system count.System) (set *index.Set, _ error) {
		work := index.Computation{Rules: *rules, System: system, Seed: index.UsualSeed, Threads: 1}
		set, busy = studied(ctx, a, caller, a.indexes, rules.Canonical()+" "+index.Describe(&system), work.Run)
		return set, busy
	})
	if err != nil && busy == nil {
		err = refusal.BadRequest("%v", err)
	}
	return drill, err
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

// mark asks the last question again, since the state decides it.
func mark(drill *quiz.Drill, state *drillState, request *dealerv1.DrillRequest) (*bool, error) {
	if !drill.CanGoOn(&state.Spell) {
		return nil, errors.New("progress holds cards that these rules' shoe does not")
	}
	answer := fmt.Sprint(request.GetNumber())
	if action, ok := request.Answer.(*dealerv1.DrillRequest_Action); ok {
		answer = blackjack.Action(action.Action).String()
	}
	asked := drill.Ask(&state.Spell, &state.Saved)
	right, answers := asked.Mark(answer)
	if !answers {
		return nil, fmt.Errorf("%s does not answer the question", answer)
	}
	state.Spell.Advance(asked, right)
	state.Saved.Score(drill.Topic).Add(right)
	drill.Learn(&state.Saved, asked, &state.Spell)
	return &right, nil
}

func drillScore(score *quiz.Score) *dealerv1.DrillScore {
	return &dealerv1.DrillScore{Asked: int32(score.Asked), Right: int32(score.Right)}
}

func drillQuestion(drill *quiz.Drill, q *quiz.Question) *blackjackv1.DrillQuestion {
	message := &blackjackv1.DrillQuestion{
		Topic: blackjackv1.DrillTopic(q.Topic), Cards: wire.Cards(q.Cards), NewShoe: q.NewShoe, Running: q.Running, DecksLeft: q.DecksLeft,
		Answer: q.Number, Tags: drill.Tags(q), Counted: q.Counted, Drift: q.Drift,
	}
	if p := q.Play; p != nil {
		message.Play = &blackjackv1.DrillPlay{
			Hand: p.Hand(), Upcard: cardsv1.Card(q.Upcard), Count: int32(q.Level), Index: int32(p.Index),
			AtOrAbove: blackjackwire.Action(p.AtOrAbove), Below: blackjackwire.Action(p.Below),
		}
	}
	return message
}
