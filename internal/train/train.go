// Package train is the packed step of feltwire.train.v1: many solo practice games on a table's engines, whose actions
// and observations travel as arrays. The dealer serves it to those with a token, and `feltwire gym` to its parent.
//
// A game deals what a practice table with its seed would. Its observations are made only of what a player sees.
package train

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/platform/fair"
	"github.com/feltwire/feltwire/internal/wire"
)

// MaxGames is the most on one stream. Some kinds have a lower limit.
const MaxGames = 16_384

// A game plays one episode after another, from one seed.
type game interface {
	// deal starts the next episode, even if one is under way.
	deal()
	// act plays an action of the episode under way, or another in its place if that one is not legal.
	act(action int) outcome
	// observe writes the same fields whatever the state, so that it also gives the layout.
	observe(*row)
	// mark sets the legal actions of the episode under way, in a mask of zeros.
	mark(mask []byte)
}

// A valuer is a game that the solver knows.
type valuer interface{ value(action int) float64 }

type outcome struct {
	reward         float64
	ended, illegal bool
}

// A kind is a game under checked rules and options.
type kind struct {
	start    func(seed uint64, stacked []cards.Card) game
	actions  int
	maxGames int
	share    int // how many games are stepped in one turn on a core
}

// Stream is where requests come from, and where their answers go.
type Stream interface {
	Recv() (*trainv1.TrainRequest, error)
	Send(*trainv1.TrainResponse) error
}

// Host is what serves a stream.
type Host struct {
	// Cores gives a turn to each share of the work, as Caller's.
	Cores  *fair.Queue
	Caller string
	// House, if set, returns Summit's rules with whatever the host adds.
	House func(*dealerv1.Rules) (*dealerv1.Rules, error)
	// Admit, if set, may refuse to hold so many games.
	Admit func(games int) error
}

// Serve answers a stream until it ends. Its error is io.EOF if the client was done.
func (h Host) Serve(ctx context.Context, stream Stream) error {
	b := &batch{Host: h}
	for ctx.Err() == nil {
		request, err := stream.Recv()
		if err != nil {
			return err
		}
		response, err := b.answer(ctx, request)
		if why, ok := errors.AsType[refusal](err); ok {
			response = &trainv1.TrainResponse{Refusal: why.Refusal}
		} else if err != nil {
			return err
		}
		if err := stream.Send(response); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

type refusal struct{ *dealerv1.Refusal }

func (r refusal) Error() string { return r.Message }

func refuse(reason dealerv1.Reason, format string, args ...any) error {
	return refusal{&dealerv1.Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}}
}

func badRequest(format string, args ...any) error {
	return refuse(dealerv1.Reason_REASON_BAD_REQUEST, format, args...)
}

func badRules(err error) error { return refuse(dealerv1.Reason_REASON_BAD_RULES, "%v", err) }

func (b *batch) answer(ctx context.Context, request *trainv1.TrainRequest) (*trainv1.TrainResponse, error) {
	switch opened := b.games != nil; {
	case request.GetOpen() != nil && !opened:
		return b.open(request.GetOpen())
	case request.GetDeal() != nil && opened:
		return b.deal(ctx, request.GetDeal())
	case request.GetStep() != nil && opened:
		return b.step(ctx, request.GetStep())
	}
	return nil, badRequest("a stream takes one Open, and then any Deal or Step")
}

func (b *batch) open(asked *trainv1.Open) (_ *trainv1.TrainResponse, err error) {
	if err := wire.CheckKnown(asked); err != nil {
		return nil, badRules(err)
	}
	if b.House != nil && asked.Rules.GetSummit() != nil {
		if asked.Rules, err = b.House(asked.Rules); err != nil {
			return nil, badRules(err)
		}
	}
	if b.kind, err = kindOf(asked); err != nil {
		return nil, err
	}
	if asked.Games < 1 || asked.Games > uint32(b.maxGames) {
		return nil, badRequest("a stream holds 1 to %d such games, not %d", b.maxGames, asked.Games)
	}
	if b.Admit != nil {
		if err := b.Admit(int(asked.Games)); err != nil {
			return nil, refuse(dealerv1.Reason_REASON_LIMIT_REACHED, "%v", err)
		}
	}
	b.games, b.underWay, b.values = make([]game, asked.Games), make([]bool, asked.Games), asked.Values
	for i := range b.games {
		b.games[i] = b.start(rand.Uint64(), nil)
	}
	layout := &trainv1.Layout{Actions: uint32(b.actions)}
	sample := row{layout: layout}
	b.games[0].observe(&sample)
	b.rowBytes = len(sample.bytes)
	return &trainv1.TrainResponse{Layout: layout}, nil
}

func kindOf(asked *trainv1.Open) (kind, error) {
	ladder, summit := asked.GetRules().GetLadder(), asked.GetRules().GetSummit()
	switch {
	case ladder == nil && summit == nil:
		return blackjackKind(asked)
	case asked.Tally || asked.Values || len(asked.Bets) > 0:
		return kind{}, badRequest("tally, bets and values are for blackjack alone")
	case ladder != nil:
		return ladderKind(ladder, asked.RewardRungs)
	default:
		return summitKind(summit, asked.RewardRungs)
	}
}
